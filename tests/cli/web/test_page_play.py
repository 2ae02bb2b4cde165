"""The Play screen in Chromium: whole games, on a bad network and on none."""

import re
import shutil
import time
from contextlib import ExitStack
from random import Random

import pytest
from playwright.sync_api import expect

from kiitos import Rules
from kiitos.game import Record, Seat
from support.games import recount
from support.matches import dealt, seeded
from support.phones import Phone
from support.playing import card, make_a_move, name
from support.serving import server
from support.shell import FORMATS, answer

pytestmark = pytest.mark.slow

WITH_A_BOT = [Seat("Ana"), Seat("Easy bot", "easy")]
GAME_SECONDS = 600


@pytest.fixture
def own_phone(browser):
    """Opens Play on a phone that shares no storage with any other."""
    opened = []
    with ExitStack() as contexts:

        def phone(address):
            context = browser.new_context(viewport={"width": 390, "height": 750}, has_touch=True)
            contexts.enter_context(context).clock.install()
            opened.append(Phone(context, address))
            opened[-1].open("Play")
            return opened[-1]

        yield phone
        for each in opened:
            each.page.unroute_all(behavior="ignoreErrors")
    assert [fault for each in opened for fault in each.faults] == []


@pytest.fixture
def short_game():
    """The address of a server whose games are one round with half a deck."""
    with server("--rounds", 1, "--deck", "A4 D2 E6 I3 L2 N3 O3 R4 S4 T3") as (address, _):
        yield address


def play_to_the_end(*phones):
    rng, deadline = Random(1), time.monotonic() + GAME_SECONDS
    while sum(make_a_move(phone, rng) for phone in phones) < len(phones):
        assert time.monotonic() < deadline


def hand(phone):
    expect(phone.page.locator(".hand .card").first).to_be_visible()
    return "".join(phone.page.locator(".hand .card").all_inner_texts())


def without_tips(phone, seat):
    phone.tap(f"I am {seat}", "No more tips")
    return phone


def test_a_whole_game_against_a_bot(site, phones):
    """In the app, the host is gone."""
    phone = phones(site)
    phone.open("Play")
    phone.look("play-choice")
    phone.unfold("Change the rules")
    phone.box("Rounds").fill("1")
    phone.tap("Easy", "Got it")
    for _ in range(6):
        make_a_move(phone, Random(2))
    phone.close_and_reopen()
    phone.open("Play")
    phone.sees("Round 1 of 1")
    play_to_the_end(phone)
    outcome = phone.page.locator(".outcome").inner_text()
    phone.sees(re.compile("Your costliest decisions\n+(Round 1|None cost)"))
    phone.look("play-end")
    phone.tap("Rematch")
    phone.sees("Round 1 of 1 · 56 in the deck")

    phone.open("Games")
    phone.sees(outcome.removeprefix("Game over. You win"))
    phone.tap("Record")
    phone.sees("in 1 game", "#dialog")
    phone.sees("Left out: 1 unfinished game.", "#dialog")


@pytest.mark.parametrize(
    "rules",
    [
        Rules(rounds=1, full=True, super_kiitos=True, seasonings=["seconds", "squeezed-in"]),
        Rules(rounds=1, bluff_takes_table=True, seasonings=["flip", "completus", "open-squeeze"]),
    ],
    ids=["full", "seasoned"],
)
def test_every_rule_can_be_played_by_four(address, own_phone, home, rules):
    seats = [*WITH_A_BOT, Seat("Normal bot", "normal"), Seat("Hard bot", "hard")]
    match = seeded(home, seats, 1, rules)
    phone = own_phone(address)
    phone.tap("I am Ana", "Got it")
    phone.look("play-four")
    play_to_the_end(phone)
    assert Record.read(home / "games" / match).game().winners


def test_two_phones_play_each_move_once_on_a_bad_network(short_game, own_phone, home):
    rng, sent, late = Random(1), set(), []

    def meddle(route):
        """The server gets every request, and some twice. The reply may be lost, or overtaken."""
        reply, luck = route.fetch(), rng.random()
        if route.request.url.endswith("moves") and reply.ok:
            sent.add(route.request.post_data_json["ticket"])
        while late:
            overtaken, its_reply = late.pop()
            overtaken.fulfill(response=its_reply)
        if luck < 0.2:
            route.abort()
        elif luck < 0.4:
            route.fulfill(response=route.fetch())
        elif luck < 0.55:
            late.append((route, reply))
        else:
            route.fulfill(response=reply)

    ana, ben = own_phone(short_game), own_phone(short_game)
    for phone in ana, ben:
        phone.page.route(re.compile("/api/matches"), meddle)
    ana.tap("Play with friends")
    ana.box("Your name").fill("Ana")
    ana.box("Name of player 2").fill("<b>Ben")
    ana.look("play-friends")
    ana.tap("Start the match", "No more tips")
    without_tips(ben, "<b>Ben")
    [path] = (home / "games").iterdir()
    assert [hand(ana), hand(ben)] == [each.upper() for each in Record.read(path).game().cards.hands]
    play_to_the_end(ana, ben)

    saved = re.findall(r'"ticket": "([^"]+)"', re.sub(r'.*"(sit|format)".*', "", path.read_text()))
    assert sorted(saved) == sorted(sent)
    totals = recount(Record.read(path).game())
    for phone in ana, ben:
        cells = phone.page.locator("#play .sheet td b").all_inner_texts()
        assert tuple(int(cell.replace("\u2212", "-")) for cell in cells) == totals
        phone.tap("Rematch")
        phone.sees("18 in the deck")
    assert len(answer("games")["games"]) == 2


def test_a_first_game_teaches_and_a_bluff_is_the_players_own_affair(address, own_phone, home):
    dealt(home, "sv", "h", seats=WITH_A_BOT)
    phone = own_phone(address)
    phone.tap("I am Ana", "Got it")
    phone.sees("Lay a card and name a word")
    phone.tap("Hint")
    phone.sees("with S as the first card", "#dialog")
    phone.tap("Done")
    phone.touch(card(phone, "S"))
    name(phone, "vote")
    phone.sees("VOTE cannot be named", "#play .fault")
    expect(phone.page.locator("#target")).to_have_value("vote")
    phone.look("play-naming")

    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.is_doubling = True
    name(phone, "saturday")
    phone.is_doubling = False
    phone.sees("Easy bot challenges! SATURDAY is not allowed", ".challenge")
    assert [url for url in asked if "judge" in url or "define" in url] == []
    assert sum(url.endswith("moves") for url in asked) == 1
    phone.sees("A caught bluffer takes the card back")
    phone.tap("Got it")
    phone.sees("Your lead")
    phone.does_not_see("Lay a card and name a word")


def test_the_game_goes_on_when_a_tip_is_learnt_elsewhere(address, own_phone, home):
    dealt(home, "sv", "h", seats=WITH_A_BOT)
    phone = own_phone(address)
    phone.tap("I am Ana", "Got it")
    phone.touch(card(phone, "S"))
    name(phone, "saturday")
    phone.sees("A caught bluffer takes the card back")
    phone.page.evaluate("import('./play/memory.js').then((m) => m.remember({isTeaching: false}))")
    phone.page.clock.run_for(10_000)
    phone.sees("Your lead")


def test_a_card_with_two_places_asks_where_and_a_ruling_has_its_meaning(address, own_phone, home):
    dealt(home, "a", "n", super_kiitos=True)
    ana, ben = without_tips(own_phone(address), "Ana"), without_tips(own_phone(address), "Ben")
    ana.touch(card(ana, "A"))
    name(ana, "banana")
    ben.tap("Challenge BANANA")
    ana.sees("fruit", ".challenge")
    ben.touch(card(ben, "N"))
    ben.look("play-places")
    ben.tap("In front")
    ana.sees("Ben follows with N in front: N A.")
    expect(ben.button("Hint")).to_have_count(0)


def test_seats_outlast_the_server_and_can_be_handed_on(own_phone, home):
    dealt(home, "s", "t")
    with server("--lan") as (address, key):
        ana, ben, watcher = (own_phone(f"{address}/?key={key}") for _ in range(3))
        for phone in ana, ben, watcher:
            phone.address = address
            phone.faults.clear()  # Only the first address holds the key.
        without_tips(ana, "Ana")
        ana.touch(card(ana, "S"))
        without_tips(ben, "Ben")
        watcher.tap("Watch", "No more tips")
    name(ana, "sheep")

    with server("--lan", port=address.rpartition(":")[2]):
        watcher.sees("Ana leads S for SHEEP.")
        expect(watcher.page.locator(".hand")).to_have_count(0)
        ben.page.reload()
        assert hand(ben) == "TZZZZZZZ"

        watcher.tap("Take over from Ben", "Take over")
        assert hand(watcher) == "TZZZZZZZ"
        ana.sees("The seat of Ben has changed hands.", "body")
        ben.sees("watching")
        expect(ben.page.locator(".hand")).to_have_count(0)

        ben.start(["Cai", "Dee"])
        watcher.tap("Menu", "Resign", "Resign")
        ana.sees("You win", ".outcome")
        ben.sees("Round 1 of 3", "#game")


def test_what_a_browser_stored_in_format_1_still_opens(address, own_phone, home):
    (home / "games").mkdir(parents=True)
    shutil.copy(FORMATS / "game-3.jsonl", home / "games/kiitos-game-3.jsonl")
    phone, stored = own_phone(address), (FORMATS / "play-1.json").read_text()
    phone.page.evaluate("stored => localStorage.setItem('kiitos play /', stored)", stored)
    phone.page.reload()
    assert hand(phone) == "FHILNPTU"
    phone.tap("Menu", "Leave for now")
    phone.sees("2 rounds · 4+ letters · Flip")
