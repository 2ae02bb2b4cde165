"""No change is lost, or does more than the player asked, however late it reaches the service."""

import json
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from support.phones import UNDO, Held
from support.serving import call


@contextmanager
def offline(phone):
    """The page can still be loaded, as from the browser's cache, but no call gets through."""
    phone.page.context.route("**/api/**", lambda route: route.abort())
    yield
    phone.page.context.unroute("**/api/**")


def at_one_table(phones, address, **options):
    phone, other = phones(address), phones(address)
    phone.start(**options)
    other.open("Score pad")
    other.sees("Round 1")
    return phone, other


def test_an_offline_count_changes_only_the_pile_that_was_typed(phones, address):
    phone = phones(address)
    phone.start()
    phone.book("Kiitos! Ana", "5", then="Ana takes 5")
    with offline(phone):
        phone.tap("Kiitos! Ben", "6", "End round")
        phone.box("Ana negative cards").fill("1")
        phone.tap("End the round")
        phone.tap("Pick up Ben", "2")
    phone.sees("Ben picks up 2", "#story")
    game = call(address, "/api/game")["game"]
    assert (game["rounds"], game["players"][1]["negative"]) == ([[4, 6]], 2)


def test_changes_outlive_their_tab(phones, address):
    phone = phones(address)
    phone.start()
    phone.judge("paris", "NO")
    with offline(phone):
        phone.tap("Allow PARIS at this table")
        phone.open("Score pad")
        phone.tap("Kiitos! Ana", "5")
        phone.close_and_reopen()
        phone.sees("Allow “paris”; Ana scores 5 cards", "#saving")
    phone.sees("Ana takes 5", "#notices")
    phone.judge("paris", "YES")
    assert phone.page.evaluate("localStorage.length") == 0


def test_an_entry_that_release_1_1_left_waiting_is_sent(phones, address):
    game = call(address, "/api/game", {"players": ["Ana", "Ben"]})["game"]["id"]
    entry = {"do": "score", "player": 0, "cards": 5}
    fields = {"game": game, "revision": 0, "noticed": 0, "sender": "7-", "ticket": "7-1"}
    job = {"name": "game/entries", "fields": fields | {"entry": entry}, "label": "Ana scores"}
    phone = phones(address)
    phone.page.evaluate("job => sessionStorage['kiitos outbox /'] = job", json.dumps([job]))
    phone.page.reload()
    phone.sees("Ana takes 5", "#notices")


def test_a_duplicated_tab_is_another_sender(phones, site):
    phone = phones(site)
    phone.start()
    twin = phone.duplicate()
    twin.sees("Round 1")
    phone.book("Kiitos! Ana", "5", then="Ana takes 5")
    twin.tap("Kiitos! Ana", "5", "Leave mine out")
    twin.is_idle()
    assert twin.totals() == [5, 0]


def test_a_late_score_goes_into_its_own_round_and_its_question_outlives_the_tab(phones, address):
    phone, other = at_one_table(phones, address, full=True)
    with offline(phone):
        phone.tap("Pick up Ben", "2", "Kiitos! Ana", "5")
        phone.sees("must wait", "#outlook")
        expect(phone.button("Pick up Ben")).to_be_disabled()
        other.book("End round", "End the round", then="Round 1 ends")
    phone.sees("It would go into round 1", "#dialog")
    phone.close_and_reopen()
    phone.tap("Book mine too")
    phone.sees("Ana scores 5", "#dialog")
    phone.tap("Book mine too", "Scoring card")
    phone.is_idle()
    assert call(address, "/api/game")["game"]["rounds"] == [[10, -2]]


def test_undo_names_its_entry_and_asks_if_that_has_just_changed(phones, site):
    phone, other = at_one_table(phones, site)
    phone.book("Kiitos! Ana", "5", then="Ana takes 5")
    expect(phone.button(UNDO)).to_have_text("Undo: Kiitos! Ana takes 5 cards.")
    other.book("Pick up Ben", "2", then="Ben picks up 2")
    phone.sees("Ben picks up 2", "#story")
    phone.tap(UNDO)
    phone.sees("has just booked", "#dialog")
    assert phone.totals() == [5, -2]
    phone.book("Undo: Ben picks up 2 cards.", then="Undone: Ben")


def test_a_form_cannot_be_cancelled_while_it_saves_and_comes_back_if_refused(phones, address):
    phone = phones(address)
    phone.start()
    held = Held(phone, "game/entries")
    phone.tap("End round", "End the round")
    held.wait_for(1)
    phone.page.keyboard.press("Escape")
    phone.sees("Saving…", "#dialog")
    expect(phone.button("Cancel")).to_have_count(0)
    held.release()
    phone.sees("Round 2 of 3")
    with offline(phone):
        phone.tap("End round")
        expect(phone.box("Ana positive cards")).to_be_focused()
        phone.box("Ana positive cards").fill("155")
        phone.tap("End the round")
        expect(phone.page.locator("#dialog")).to_have_count(0)
    phone.sees("count them again", "#dialog")
    expect(phone.box("Ana positive cards")).to_have_value("155")


def test_an_open_form_neither_misses_nor_overwrites_another_phones_change(phones, site):
    phone, other = phones(site), phones(site)
    phone.tap("Rules")
    phone.tick("Seconds")
    other.tap("Rules")
    other.tick("Completus")
    other.box("Minimum length").fill("3")
    other.tap("Save the rules")
    phone.sees("the rules are now 3+ letters", "#notices")
    phone.sees("no length card, which shows only 4 or 5", "#dialog")
    phone.tap("Save the rules")
    other.sees(re.compile(r"3\+ letters.*Seconds, Completus", re.S))
    other.judge("paris")
    other.tap("Allow PARIS at this table")
    phone.sees("the house words have changed", "#notices")

    phone.start()
    phone.tap("End round")
    other.open("Score pad")
    other.tap("Players", "Rename Ana")
    other.box("Name").fill("Anna")
    other.tap("Save the name")
    phone.sees("now called Anna", "#notices")
    phone.book("End the round", then="Round 1 ends: Anna 0")


def test_the_log_asks_for_a_forgotten_flip_and_before_it_drops_an_extra_round(phones, address):
    rules = {"full": True, "rounds": 1, "tiebreak": True}
    call(address, "/api/game", {"players": ["Ana", "Ben"], **rules})
    phone = phones(address)
    phone.open("Score pad")
    phone.book("End round", "End the round", then="Round 1 ends")
    phone.book("Pick up Ana", "2", then="Ana picks up 2")
    phone.mend(1, "Add an entry before it")
    phone.box("Cards").fill("5")
    phone.tap("Save the entry")
    phone.sees("which card was flipped", "#dialog")
    phone.box("Card flipped after it").select_option(label="Length card")
    phone.tap("Save the entry")
    phone.sees("Drop the extra round?", "#dialog")
    phone.tap("Drop it")
    phone.sees("Ana wins with 5.")
