"""The phone page, in a real browser. KIITOS_SCREENSHOTS names a folder for pictures of it."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from support import evening
from support.serving import server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if chromium is None:
        pytest.skip("needs Chromium: apt install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


class Phone:
    def __init__(self, browser, address, **options):
        self.page = browser.new_page(
            viewport={"width": 360, "height": 680}, device_scale_factor=2, **options
        )
        self.faults = []
        self.page.on("pageerror", self.faults.append)
        self.page.on("request", lambda r: r.url.startswith(address) or self.faults.append(r.url))
        self.page.goto(address)

    def tap(self, *names):
        for name in names:
            scope = (
                self.page.locator("dialog[open]")
                if self.page.locator("dialog[open]").count()
                else self.page
            )
            scope.get_by_role("button", name=name, exact=True).click()

    def open(self, tab):
        self.page.get_by_role("tab", name=tab).click()

    def sees(self, text, where="main"):
        expect(self.page.locator(where)).to_contain_text(text, use_inner_text=True)

    def book(self, *taps, then):
        self.tap(*taps)
        self.sees(then, "#story")

    def judge(self, word):
        self.open("Judge")
        self.page.get_by_label("Word to judge").fill(word)
        self.page.keyboard.press("Enter")
        self.sees(word.upper(), "#verdict")

    def start(self, names, *, full=False):
        self.open("Score pad")
        for number, name in enumerate(names, 1):
            self.page.get_by_label(f"Player {number}").fill(name)
        self.page.get_by_label("Full game").set_checked(full)
        self.look("new-game")
        self.tap("Start the game")
        self.sees("Round 1 of 3")

    def look(self, name):
        """Nothing has gone wrong, been fetched from outside, or spilt over the side."""
        assert (self.faults, self.page.evaluate("document.documentElement.scrollWidth")) == (
            [],
            360,
        )
        if folder := os.environ.get("KIITOS_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"{name}.png"))


@pytest.fixture
def phones(browser):
    yield lambda address, **options: Phone(browser, address, **options)
    for context in browser.contexts:
        context.close()


def test_a_ruling_follows_the_rule_cards(phones):
    with server() as (address, _):
        phone = phones(address)
        box = phone.page.get_by_label("Word to judge")
        expect(box).to_be_focused()
        assert [box.get_attribute(name) for name in ("autocorrect", "spellcheck")] == [
            "off",
            "false",
        ]
        phone.judge("monday")
        phone.sees("a proper noun (Monday)", "#verdict")
        phone.look("no")
        phone.judge("dime")
        phone.sees("YES", "#verdict")
        phone.sees("Lexicon: english", "#verdict")
        phone.look("yes")
        phone.tap("length 4+ letters")
        phone.sees("too short", "#verdict")
        phone.page.get_by_text("Check the table too").click()
        phone.page.get_by_label("Letters on the table").fill("af")
        phone.judge("draft")
        phone.sees("does not begin with AF", "#verdict")
        phone.tap("direction Kiitos")
        phone.sees("YES", "#verdict")


def test_hints_by_keyboard_in_the_dark(phones):
    with server() as (address, _):
        phone = phones(address, color_scheme="dark")
        phone.page.get_by_role("tab", name="Judge").press("ArrowLeft")
        phone.page.get_by_label("Table", exact=True).fill("dim")
        phone.page.get_by_label("Your hand").fill("epst")
        phone.page.keyboard.press("Enter")
        phone.sees("dimple", "#moves")
        phone.look("hints")


def test_a_whole_evening(phones):
    with server() as (address, _):
        phone, other = phones(address), phones(address, color_scheme="dark")
        phone.start(evening.NAMES, full=True)
        phone.tap("Kiitos! Ana")
        phone.look("count")
        phone.book("5", then="Ana takes 5")
        phone.look("flip")
        phone.book("Flip scoring", then="worth 2")
        phone.book("Pick up Ben", "4", then="Ben picks up 4")
        phone.book("Takes a fifth card", then="fifth")
        phone.sees("Ana leads.")
        for word, challenger, setter, loser in [
            ("sheeves", "Cai", "Ana", "Cai"),
            ("sheevish", "Ana", "Dee", "Dee"),
        ]:
            phone.judge(word)
            phone.book("Book it as a challenge", challenger, setter, then=f"{loser} takes")
        phone.book("Kiitos! Cai", "6", then="Cai takes 6")
        phone.book("Flip length", then="5+")
        phone.book("Pick up Dee", "6", then="Dee picks up")
        phone.book("Undo", then="Undone")
        phone.book("End round", "End the round", then="Round 1 ends")
        phone.page.reload()
        phone.book("Pick up Ana", "3", then="Ana picks up")
        phone.judge("paris")
        phone.book("Book it as a challenge", "Cai", "Ben", then="PARIS falls")
        phone.book("Overrule", then="PARIS is now allowed")
        phone.book("Kiitos! Ben", "4", then="Ben takes 4")
        phone.book("Flip direction", then="Super Kiitos")
        phone.book("End round", "End the round", then="Round 2 ends")
        phone.tap("End round")
        for name, piles in zip(evening.NAMES, [(9, 4), (3, 7), (0, 0), (12, 2)], strict=True):
            for pile, count in zip(("positive", "negative"), piles, strict=True):
                phone.page.get_by_label(f"{name} {pile} cards").fill(str(count))
        phone.look("piles")
        phone.book("End the round", then="Round 3 ends")

        other.open("Score pad")
        other.sees(evening.OUTLOOK)
        figures = [
            int(cell.replace("\u2212", "-")) for cell in other.page.locator("td").all_inner_texts()
        ]
        assert figures[:12] == [score for scores in evening.ROUNDS for score in scores]
        other.look("over")


def test_a_lost_connection_is_said_and_a_restart_loses_nothing(phones):
    name = "<img src=x onerror=f()>"
    with server() as (address, _):
        phone = phones(address)
        phone.start([name, "W" * 24])
        phone.book(f"Pick up {name}", "3", then=f"{name} picks up 3")
    phone.sees("No connection", "#offline")
    phone.look("offline")
    with server(port=address.rpartition(":")[2]):
        expect(phone.page.locator("#offline")).to_be_hidden()
        phone.book("Undo", then=f"Undone: {name} picks up 3")
    assert phone.page.locator("img").count() == 0


def test_an_entry_whose_answer_was_lost_is_booked_once_and_can_be_made_again(phones):
    with server() as (address, _):
        phone = phones(address)
        phone.start(["Ana", "Ben"])
        phone.page.route("**/entries", lambda route: (route.fetch(), route.abort()), times=1)
        phone.tap("Pick up Ben", "3")
        phone.sees("+0 \u22123", "#players")
        expect(phone.page.locator("#problem")).to_be_hidden()
        phone.tap("Pick up Ben", "3")
        phone.sees("+0 \u22126", "#players")
