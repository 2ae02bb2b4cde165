"""A random walk over the page, on bad Wi-Fi, with tabs that are closed and duplicated."""

import os
import random
import re

from playwright.sync_api import expect

from kiitos.referee import PickUp, Referee, Score
from kiitos.storage.journal import Saved
from support.phones import REDO, UNDO, eventually
from support.serving import call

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
MOST_TABS = 3
WORDS = ["fish", "sheep", "paris", "blarg"]


class Walk:
    """Two people who tap whatever is on offer, and confirm whatever they are asked."""

    def __init__(self, tabs, seed):
        self.tabs, self.dice = tabs, random.Random(seed)
        self.meant, self.taken = [], set()

    def step(self):
        phone = self.dice.choice(self.tabs)
        self.confirm(phone)
        phone.is_doubling = self.dice.random() < 0.3
        usual = [self.book, self.book, self.judge, self.meddle]
        move = self.dice.choice([*usual, *usual, self.reopen, self.duplicate, self.dawdle])
        self.taken.add(move.__name__)
        move(phone)

    def reopen(self, phone):
        self.book(phone)
        phone.close_and_reopen()

    def duplicate(self, phone):
        self.book(phone)
        self.tabs.append(phone.duplicate())
        if len(self.tabs) > MOST_TABS:
            self.tabs.remove(phone)
            phone.page.close()

    def dawdle(self, phone):
        """A form stays open while another tab books, and is then saved."""
        if self.press(phone, "Score pad", "Rules"):
            phone.scope.get_by_label("Seconds").evaluate_all(PRESS, 1)
            other = self.dice.choice([tab for tab in self.tabs if tab is not phone])
            self.confirm(other)
            self.book(other)
            self.press(phone, None, "Save the rules")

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
                ("Score pad", UNDO),
                ("Score pad", REDO),
                ("Judge", re.compile("^length")),
                ("Judge", re.compile("^(Allow|Ban|Forget)")),
            ]
        )
        self.press(phone, tab, name)

    def confirm(self, phone):
        while self.press(phone, None, re.compile("^(Book mine too|Leave it|OK|Cancel)$")):
            pass

    def press(self, phone, tab, name):
        """Whether the button was there to be pressed. Nothing waits for the network."""
        phone.page.clock.run_for(500)
        if tab:
            phone.page.get_by_role("tab", name=tab).dispatch_event("click")
        return phone.button(name).evaluate_all(PRESS, 2 if phone.is_doubling else 1)

    def come_to_rest(self):
        eventually(lambda: all([self.is_at_rest(phone) for phone in self.tabs]))  # noqa: C419

    def is_at_rest(self, phone):
        self.confirm(phone)
        return phone.page.evaluate('!("busy" in document.body.dataset) && !localStorage.length')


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
        phone.page.context.add_init_script(f"({BAD_WIFI})({54321 * seed + number})")
    walk = Walk(pair, seed)
    for _ in range(50):
        walk.step()
    walk.come_to_rest()
    assert walk.taken >= {"reopen", "duplicate", "dawdle"}

    [path] = (home / "games").iterdir()
    referee = Referee.replay(Saved.read(path))
    booked = [action for action in referee.history if isinstance(action, Score | PickUp)]
    assert len(booked) > 10
    assert sorted(booked, key=repr) == sorted(walk.meant, key=repr)
    rules = referee.pad.rules
    for phone in walk.tabs:
        if not (word := phone.page.locator("#word").input_value()):
            phone.page.locator("#word").evaluate(ASK, word := "fish")
        verdict = call(address, f"/api/judge?word={word}&min_length={rules.min_length}")
        phone.is_doubling = False
        phone.open("Judge")
        phone.sees(f"{'YES' if verdict['valid'] else 'NO'}\n{word.upper()}", "#verdict")
        phone.open("Score pad")
        stories = [f"{step.number} {step.story}" for step in reversed(referee.steps)]
        expect(phone.page.locator(".log button")).to_have_text(stories)
        assert phone.totals() == [piles.score(rules) for piles in referee.pad.sheet.piles]
