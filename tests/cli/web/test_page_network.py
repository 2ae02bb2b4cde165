"""The page on bad Wi-Fi: replies that are late, out of order or lost."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.phones import Held
from support.serving import server
from support.shell import kiitos


def test_only_the_newest_question_is_answered(phones, address):
    phone = phones(address)
    phone.judge("sheep", "YES")
    held = Held(phone, "judge")
    phone.ask_judge("sheep")
    phone.sees("Judging…\nsheep", "#verdict")
    phone.does_not_see("YES")
    phone.look("waiting")
    phone.ask_judge("fish")
    held.wait_for(2)
    phone.tap("length 4+ letters")
    held.wait_for(3)
    held.release()
    phone.sees("NO\nFISH", "#verdict")

    phone.open("Hints")
    held = Held(phone, "hint(?!.*best)")
    for count, hand in enumerate(["aen", "aenp"], 1):
        phone.ask_hints("dim", hand, "dimple")
        held.wait_for(count)
    held.release()
    phone.sees("You must follow", "#moves")
    held = Held(phone, "hint(?!.*best)")
    phone.tap("direction Kiitos")
    held.wait_for(1)
    phone.does_not_see("follow", "#moves")
    held.drop()
    phone.sees("You must follow", "#moves")


def test_the_moves_are_listed_and_words_judged_while_the_ranking_is_awaited(phones, address):
    phone = phones(address)
    phone.open("Hints")
    held = Held(phone, "hint.*best")
    phone.ask_hints("dim", "aenrst", "dimple")
    phone.sees(re.compile("Working out the best move.*dimension", re.S), "#moves")
    phone.judge("sheep", "YES")
    held.release()
    phone.open("Hints")
    phone.sees("Best: lay N")


def test_the_page_takes_a_word_before_the_service_answers(phones, address):
    phone = phones(address)
    held = Held(phone, "game")
    phone.page.reload()
    phone.ask_judge("sheep")
    phone.sees("Judging…", "#verdict")
    held.release()
    phone.sees("YES", "#verdict")


@pytest.mark.parametrize("fate", ["release", "drop"])
def test_an_entry_made_while_another_is_saving_is_kept(phones, address, fate):
    phone = phones(address)
    phone.start()
    held = Held(phone, "game/entries")
    phone.tap("Pick up Ben", "3", "Pick up Ben", "3", "Kiitos! Ana", "5")
    phone.sees("Ben picks up 3 cards; Ana scores 5 cards", "#saving")
    phone.look("saving")
    getattr(held, fate)()
    phone.is_idle()
    assert phone.totals() == [5, -6]
    expect(phone.page.locator("#trouble")).to_be_empty()


def test_a_late_reply_never_brings_back_an_older_pad(phones, address):
    phone, other = phones(address), phones(address)
    phone.start()
    other.open("Score pad")
    held = Held(phone, "game/entries")
    phone.tap("Pick up Ben", "3")
    other.sees("Ben picks up 3")
    other.book("Kiitos! Ana", "5", then="Ana takes 5")
    phone.sees("Ana takes 5", "#story")
    polls = Held(phone, r"game\?")
    held.release()
    polls.wait_for(1)
    assert phone.totals() == [5, -3]
    polls.release()
    phone.is_idle()


def test_a_lost_connection_is_said_and_a_restart_or_a_reload_loses_nothing(phones):
    name = "<img src=x onerror=f()>"
    with server() as (address, _):
        phone = phones(address)
        phone.start([name, "W" * 24])
        phone.page.route("**/entries", lambda route: route.abort())
        phone.tap(f"Pick up {name}", "3")
        phone.page.reload()
        phone.page.unroute("**/entries")
        phone.sees(f"{name} picks up 3", "#story")
    phone.tap(f"Pick up {name}", "20")
    phone.sees("No connection", "#trouble")
    phone.look("offline")
    with server("--min-length", 5, port=address.rpartition(":")[2]):
        phone.sees(f"{name} picks up 20", "#story")
        expect(phone.page.locator("#trouble")).to_be_empty()
        phone.sees("The resumed game keeps its own rules", "#notes")
        phone.look("note")
    assert (phone.totals(), phone.page.locator("img").count()) == ([-23, 0], 0)


def test_a_turkish_word_keeps_its_dots(phones):
    Path("tr.txt").write_text("kapı\nişik\n", encoding="utf-8")  # noqa: RUF001
    kiitos("lexicon", "build", "tr.txt", "--language", "tr", "-o", "tr.kiitos")
    with server("--lexicon", "tr.kiitos") as (address, _):
        phone = phones(address)
        phone.judge("KAPI", "YES\nKAPI")
        phone.judge("işik", "YES\nİŞİK")
        phone.tap("Ban İŞİK at this table")
        phone.sees("NO\nİŞİK", "#verdict")
        phone.tap("Rules")
        phone.sees(re.compile(r"Deck: .*İ\d"), "#dialog")
