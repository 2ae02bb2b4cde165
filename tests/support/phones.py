"""The page in a real browser, used as a thumb would use it."""

import os
import re
import time
from copy import copy
from pathlib import Path

from playwright.sync_api import expect

expect.set_options(timeout=20_000)

PAST_A_DOUBLE_TAP_MS = 500
PATIENCE_SECONDS = 40
UNDO, REDO = re.compile("^Undo: "), re.compile("^Redo: ")


def eventually(attempt, seconds=PATIENCE_SECONDS):
    """The first true result of a function that is tried again and again."""
    deadline = time.monotonic() + seconds
    while not (result := attempt()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


class Phone:
    """A tab of a context whose clock the tests may wind on, so that nobody waits for a timer."""

    def __init__(self, context, address):
        self.address = address
        self.faults = []
        self.is_doubling = False
        self._use(context.new_page())
        self.page.goto(address)

    def _use(self, page):
        self.page = page
        page.on("pageerror", self.faults.append)
        page.on("request", self._check_is_own)

    def close_and_reopen(self):
        """As a new scan of the QR code does: nothing of the old tab's own storage is left."""
        context = self.page.context
        self.page.close()
        self._use(context.new_page())
        self.page.goto(self.address)

    def duplicate(self):
        """Another tab, which starts with a copy of this one's own storage."""
        twin = copy(self)
        with self.page.expect_popup() as popup:
            self.page.evaluate("void open(location.href)")
        twin._use(popup.value)
        twin.page.wait_for_load_state()
        return twin

    def _check_is_own(self, request):
        if not request.url.startswith((self.address, "blob:")):
            self.faults.append(request.url)

    @property
    def scope(self):
        """The dialog, if one is open, and otherwise the screen."""
        return self.page.locator("#dialog, main:not([inert])")

    def button(self, name):
        return self.scope.get_by_role("button", name=name, exact=True)

    def box(self, label):
        return self.scope.get_by_label(label, exact=True).locator("visible=true")

    def tap(self, *names):
        for name in names:
            self.touch(self.button(name))

    def touch(self, control):
        expect(control).to_be_enabled()
        self.page.clock.run_for(PAST_A_DOUBLE_TAP_MS)
        if self.is_doubling:
            self._touch_twice(control)
        else:
            control.click()

    def _touch_twice(self, control):
        """Two taps on one spot, 180 ms apart by the page's clock however busy the machine is."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)
        self.page.clock.run_for(PAST_A_DOUBLE_TAP_MS)
        control.evaluate("control => control.scrollIntoView({block: 'center'})")
        box = control.bounding_box()
        for _ in range(2):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            time.sleep(0.05)  # For the service to answer in between.
            self.page.clock.run_for(180)
        self.page.clock.resume()

    def open(self, tab):
        self.touch(self.page.get_by_role("tab", name=tab))

    def unfold(self, summary):
        self.touch(self.scope.locator("summary", has_text=summary).locator("visible=true"))

    def tick(self, label):
        self.touch(self.scope.get_by_label(label))

    def sees(self, text, where="main"):
        expect(self.page.locator(where)).to_contain_text(text, use_inner_text=True)

    def does_not_see(self, text, where="main"):
        expect(self.page.locator(where)).not_to_contain_text(text, use_inner_text=True)

    def is_idle(self):
        expect(self.page.locator("body[data-busy]")).to_have_count(0)

    def book(self, *taps, then):
        self.tap(*taps)
        self.sees(then, "#story")

    def ask_judge(self, word):
        self.box("Word to judge").fill(word)
        self.page.keyboard.press("Enter")

    def judge(self, word, then=None):
        self.open("Judge")
        self.ask_judge(word)
        self.sees(then or word.upper(), ".verdict:not(.waiting)")

    def ask_hints(self, table, hand="", target=""):
        self.box("Table").fill(table)
        self.box("Target, if any").fill(target)
        self.box("Your hand, for the best move").fill(hand)
        self.page.keyboard.press("Enter")

    def start(self, names=("Ana", "Ben"), *, full=False):
        self.open("Score pad")
        for number, name in enumerate(names, 1):
            self.box(f"Player {number}").fill(name)
        if full:
            self.unfold("Change these rules")
            self.tick("Full game")
        self.tap("Start the game")
        self.sees("Round 1 of 3", "#game")

    def mend(self, number, *taps):
        if not self.page.locator(".log").is_visible():
            self.unfold("Log")
        self.tap(re.compile(rf"^{number} "), *taps)

    def totals(self):
        cells = self.page.locator(".total").all_inner_texts()
        return [int(cell.replace("\u2212", "-")) for cell in cells]

    def spilling(self):
        return self.page.evaluate(_SPILLING)

    def look(self, name):
        """Nothing spills over the side. KIITOS_SCREENSHOTS names a folder for pictures."""
        folder = os.environ.get("KIITOS_SCREENSHOTS")
        for width, height in ((320, 568), (390, 750)):
            self.page.set_viewport_size({"width": width, "height": height})
            assert self.spilling() == [], (name, width)
            for scheme in ("dark", "light") if folder else ():
                self.page.emulate_media(color_scheme=scheme)
                path = Path(folder, f"{name}-{width}-{scheme}.png")
                self.page.screenshot(path=path, animations="disabled")


_SPILLING = """
[...document.querySelectorAll("html, main, #overlay, #dialog, button, .standing, .verdict")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1)
    .map((each) => each.outerHTML.slice(0, 80))
"""


class Held:
    """Keeps back the replies to some calls, after the server has carried them out."""

    def __init__(self, phone, call):
        self.page, self.pattern, self.replies = phone.page, re.compile(f"/api/{call}"), []
        self.is_holding = True
        self.page.route(self.pattern, self._hold)

    def _hold(self, route):
        if self.is_holding:
            self.replies.append((route, route.fetch()))
        else:
            route.fallback()  # To any other route, such as one that keeps the phone offline.

    def wait_for(self, count):
        # Replies are caught only while Playwright has control.
        eventually(lambda: self.page.wait_for_timeout(1) or len(self.replies) >= count)

    def release(self):
        """The newest reply arrives first."""
        self.is_holding = False
        for route, response in reversed(self.replies):
            route.fulfill(response=response)
            self.page.wait_for_timeout(50)

    def drop(self):
        self.is_holding = False
        for route, _ in self.replies:
            route.abort()
