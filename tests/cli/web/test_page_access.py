"""The page on a small phone, with large text, by keyboard alone, and as axe-core finds it."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.phones import PAST_A_DOUBLE_TAP_MS
from support.serving import call

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
SMALL = {"width": 360, "height": 560}
FINDINGS = """async () => (await axe.run()).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
"""
NAMES = ["Ana", "Maximiliana Wolfeschlege", "Cai", "Dee"]


@pytest.fixture
def phone(phones, address):
    opened = phones(address)
    opened.page.set_viewport_size(SMALL)
    return opened


def every_screen(phone):
    """Yields each screen's name while it is on show."""
    phone.judge("sheep", "YES")
    yield "yes"
    phone.judge("paris", "NO")
    phone.tap("Allow PARIS at this table")
    phone.judge("blarg", "NO")
    yield "no"
    for name, dismissal in ("How to play", "Done"), ("Rules", "Cancel"):
        phone.tap(name)
        yield name
        phone.tap(dismissal)
    phone.open("Hints")
    phone.ask_hints("dim", "aenrst", "dimple")
    phone.sees("Best:")
    yield "hints"
    phone.open("House")
    phone.sees("PARIS")
    yield "house"
    phone.open("Score pad")
    phone.unfold("Change these rules")
    yield "new game"
    phone.start(NAMES)
    phone.tap("Pick up Ana")
    yield "count"
    phone.book("4", then="Ana picks up")
    yield "pad"
    phone.tap("End round")
    yield "piles"
    phone.book("End the round", then="Round 1 ends")
    phone.tap("Players")
    yield "players"
    phone.tap("Done")
    phone.mend(1, "Change it")
    yield "entry"
    phone.tap("Cancel")
    yield "log"
    phone.open("Games")
    phone.sees("Unfinished")
    yield "games"
    phone.tap("Record")
    yield "record"
    phone.page.keyboard.press("Escape")
    phone.open("Play")
    yield "opponents"
    phone.tap("Easy")
    expect(phone.page.locator(".hand .card").first).to_be_visible()
    yield "match"


@pytest.mark.parametrize(("scheme", "text"), [("light", "100%"), ("dark", "150%")])
def test_every_screen_fits_and_axe_finds_nothing_serious(phone, scheme, text):
    if not AXE.exists():
        pytest.skip("needs axe-core: npm install")
    phone.page.evaluate(AXE.read_text(encoding="utf-8"))
    phone.page.emulate_media(color_scheme=scheme)
    phone.page.evaluate("size => document.documentElement.style.fontSize = size", text)
    faults = {}
    for name in every_screen(phone):
        if folder := os.environ.get("KIITOS_SCREENSHOTS"):
            phone.page.screenshot(path=Path(folder, f"{scheme}-{name}.png"), animations="disabled")
        faults[name] = phone.spilling() + phone.page.evaluate(FINDINGS)
    assert {name: found for name, found in faults.items() if found} == {}


def press(phone, name, key="Enter"):
    """Tab to the control that has this name, and press a key on it."""
    is_tab = key.startswith("Arrow")
    control = (
        phone.page.get_by_role("tab", name=name, exact=True)
        if is_tab
        else phone.button(name).or_(phone.box(name))
    )
    expect(control).to_be_enabled()
    for _ in range(40):
        if control.evaluate("control => control === document.activeElement"):
            phone.page.clock.run_for(PAST_A_DOUBLE_TAP_MS)
            return phone.page.keyboard.press(key)
        phone.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def type_in(phone, *texts):
    """Fill the field that has the focus and those after it, and press Enter."""
    phone.page.clock.run_for(PAST_A_DOUBLE_TAP_MS)
    for place, text in enumerate(texts, 1):
        phone.page.keyboard.type(text)
        phone.page.keyboard.press("Tab" if place < len(texts) else "Enter")


def test_every_screen_by_keyboard_alone(phone):
    type_in(phone, "paris")
    press(phone, "Allow PARIS at this table")
    press(phone, "How to play")
    phone.sees("Ana lays D and says DIRECT.", "#dialog")
    phone.page.keyboard.press("Escape")
    expect(phone.button("How to play")).to_be_focused()
    press(phone, "Judge", "ArrowRight")
    press(phone, "Player 1", "A")
    type_in(phone, "na", "Ben")
    press(phone, "Kiitos! Ana")
    press(phone, "5")
    press(phone, "End round")
    type_in(phone, "7")
    phone.sees("Round 1 ends: Ana 7")
    press(phone, "Score pad", "ArrowRight")
    press(phone, "Easy")
    press(phone, "Got it")
    press(phone, "Play", "ArrowRight")
    press(phone, "Table", "d")
    type_in(phone, "im", "dimple", "aenrst")
    phone.sees("Best:")
    press(phone, "Hints", "ArrowRight")
    press(phone, "Ban a word")
    type_in(phone, "sheep")
    phone.sees("SHEEP", "#house")
    press(phone, "House", "ArrowRight")
    press(phone, "Rematch")
    expect(phone.box("Player 1")).to_be_focused()


def test_a_notice_covers_nothing_and_takes_its_own_tap(phone):
    phone.judge("paris", "NO")
    phone.tap("Allow PARIS at this table")
    notice = phone.page.locator("#notices button")
    screen, box = phone.page.locator("main").bounding_box(), notice.bounding_box()
    assert box["y"] >= screen["y"] + screen["height"]
    phone.is_doubling = True
    phone.touch(notice)
    expect(notice).to_have_count(0)
    phone.sees("YES", "#verdict")


def test_only_a_repeated_tap_is_dropped(phone):
    phone.sees("No seasonings")
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
    for name in ("length 4+ letters", "direction Kiitos"):
        phone.button(name).tap()
        phone.is_idle()
        phone.page.clock.run_for(350)
    phone.sees(re.compile(r"5\+ letters.*Super Kiitos", re.S))


def test_the_total_stays_in_sight_and_a_rematch_outlasts_a_reload(phone, address):
    game = call(address, "/api/game", {"players": NAMES, "rounds": 8})["game"]["id"]
    entry = {"do": "end-round", "positive": [14] * 4, "negative": [0] * 4}
    for revision in range(8):
        booking = {"game": game, "revision": revision, "ticket": str(revision), "entry": entry}
        call(address, "/api/game/entries", booking)
    phone.open("Games")
    expect(phone.page.locator("#games tbody td:last-child").first).to_be_in_viewport(ratio=0.99)
    phone.tap("Rematch")
    phone.box("Player 3").fill("Eve")
    phone.page.reload()
    expect(phone.box("Player 3")).to_have_value("Eve")
    for number in (2, 3, 4):
        phone.box(f"Player {number}").fill("")
    phone.tap("Start the game")
    phone.sees("Enter two names")
