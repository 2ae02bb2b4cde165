"""The page on bad Wi-Fi: replies that are late, out of order or lost."""

import os
import random
import re
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kiitos.referee import PickUp, Referee, Score
from kiitos.storage.journal import Saved
from support.phones import Held, eventually
from support.serving import call, server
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
    held = Held(phone, "hint")
    for count, hand in enumerate(["aen", "aenp"], 1):
        phone.ask_hints("dim", hand, "dimple")
        held.wait_for(count)
    held.release()
    phone.sees("You must follow", "#moves")
    held = Held(phone, "hint")
    phone.tap("direction Kiitos")
    held.wait_for(1)
    phone.does_not_see("follow", "#moves")
    held.drop()
    phone.sees("You must follow", "#moves")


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


# A fifth of the calls are lost, on the way there or back, and the rest are late by up to 0.6 s.
BAD_WIFI = """
(seed) => {
    const realFetch = fetch;
    const chance = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const leg = async () => {
        await new Promise((resolve) => setTimeout(resolve, chance() * 300));
        if (chance() < 0.1) throw new TypeError("lost");
    };
    window.fetch = async (url, options) => {
        await leg();
        const response = await realFetch(url, {...options, signal: undefined});
        await leg();
        return response;
    };
}
"""
WORDS = ["fish", "sheep", "paris", "blarg"]


class Walk:
    """Two people who tap whatever is on offer, and confirm whatever they are asked."""

    def __init__(self, pair, seed):
        self.pair, self.dice = pair, random.Random(seed)
        self.meant = []

    def step(self):
        phone = self.dice.choice(self.pair)
        self.confirm(phone)
        phone.is_doubling = self.dice.random() < 0.3
        self.dice.choice([self.book, self.book, self.judge, self.meddle])(phone)

    def book(self, phone):
        seat, cards = self.dice.randrange(2), self.dice.randrange(5, 9)
        kind, label = self.dice.choice([(Score, "Kiitos!"), (PickUp, "Pick up")])
        self.press(phone, "Score pad", f"{label} {['Ana', 'Ben'][seat]}")
        if self.press(phone, None, str(cards)):
            self.meant.append(kind(seat, cards))

    def judge(self, phone):
        phone.page.locator("#word").evaluate(ASK, self.dice.choice(WORDS))

    def meddle(self, phone):
        tab, name = self.dice.choice(
            [
                ("Score pad", "Undo"),
                ("Score pad", "Redo"),
                ("Judge", re.compile("^length")),
                ("Judge", re.compile("^(Allow|Ban|Forget)")),
            ]
        )
        self.press(phone, tab, name)

    def confirm(self, phone):
        while self.press(phone, None, re.compile("^(Book mine too|OK|Cancel)$")):
            pass

    def press(self, phone, tab, name):
        """Whether the button was there to be pressed. Nothing waits for the network."""
        phone.page.clock.run_for(500)
        if tab:
            phone.page.get_by_role("tab", name=tab).dispatch_event("click")
        return phone.button(name).evaluate_all(PRESS, 2 if phone.is_doubling else 1)

    def come_to_rest(self):
        for phone in self.pair:
            eventually(partial(self.is_at_rest, phone))

    def is_at_rest(self, phone):
        self.confirm(phone)
        return phone.page.locator("body[data-busy]").count() == 0


ASK = "(box, word) => { box.value = word; box.form.requestSubmit(); }"
PRESS = """
([button], times) => {
    if (!button?.isConnected || button.disabled) return false;
    const wasHeard = [];
    document.addEventListener("click", () => wasHeard.push(true), {capture: true, once: true});
    for (let time = 0; time < times; time++) button.click();
    return wasHeard.length > 0;
}
"""


def test_after_a_random_walk_the_screens_equal_the_referee(phones, address, home):
    seed = int(os.environ.get("KIITOS_WALK_SEED", "1"))
    call(address, "/api/game", {"players": ["Ana", "Ben"]})
    pair = [phones(address), phones(address)]
    for number, phone in enumerate(pair):
        phone.judge("fish")
        phone.page.evaluate(BAD_WIFI, 12345 * seed + number)
    walk = Walk(pair, seed)
    for _ in range(40):
        walk.step()
    walk.come_to_rest()

    [path] = (home / "games").iterdir()
    referee = Referee.replay(Saved.read(path))
    booked = [action for action in referee.history if isinstance(action, Score | PickUp)]
    assert len(booked) > 10
    assert sorted(booked, key=repr) == sorted(walk.meant, key=repr)
    rules = referee.pad.rules
    for phone in pair:
        word = phone.page.locator("#word").input_value()
        verdict = call(address, f"/api/judge?word={word}&min_length={rules.min_length}")
        phone.is_doubling = False
        phone.open("Judge")
        phone.sees(f"{'YES' if verdict['valid'] else 'NO'}\n{word.upper()}", "#verdict")
        phone.open("Score pad")
        stories = [f"{step.number} {step.story}" for step in reversed(referee.steps)]
        expect(phone.page.locator(".log button")).to_have_text(stories)
        assert phone.totals() == [piles.score(rules) for piles in referee.pad.sheet.piles]
