"""The built app in Chromium, with a real profile on the disk, served from a sub-path."""

import base64
import gzip
import json
import random
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import Error as BrowserError
from playwright.sync_api import expect

from kiitos import KiitosError, Seasoning
from kiitos.service import Service
from support.app import Tab
from support.hosting import PATIENCE_MS, Host
from support.phones import Phone
from support.shell import FORMATS, answer

pytestmark = pytest.mark.app

# Books a card at a time until it has booked `count`, and logs each ticket once it is acknowledged.
KEEP_BOOKING = """async ([name, count]) => {
  const { ask, change } = await import("./transport.js");
  for (let booked = 0; booked < count; ) {
    const { id, revision } = (await ask("game")).game;
    const entry = { do: "pick-up", player: 0, cards: 1 };
    const ticket = `${name}-${booked}`;
    try {
      await change("game/entries", { game: id, revision, ticket, entry });
      console.log(ticket);
      booked += 1;
    } catch (error) {
      if (error.status !== 409) throw error;
    }
  }
}"""


def kill(page):
    """End the tab's process, with no warning to the page."""
    with page.expect_event("crash"), pytest.raises(BrowserError):
        page.goto("chrome://kill")
    page.close()


def test_the_site_keeps_to_its_size(built_app):
    files = [path for path in built_app.rglob("*") if path.is_file()]
    assert "Princeton" in (built_app / "NOTICES.txt").read_text(encoding="utf-8")
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) <= 15_000_000


def look_ups(english):
    chance = random.Random(16)
    words = chance.sample(list(english), 2500)
    slips = [word[:-1] + chance.choice("aeis") for word in words[:500]]
    odd = ["Paris", "château", "two words", "S H E E P", "ΛΌΓΟΣ", "\ud800", "", "x" * 500, "NASA"]

    def rules():
        seasonings = chance.sample([each.value for each in Seasoning], chance.randint(0, 2))
        return {"super": chance.random() < 0.3, "seasoning": seasonings, "screen": True}

    for word in words + slips + odd:
        table = chance.choice([None, word[:2], word[1:3]])
        vocabulary = chance.choice(["all", "all", "large", "basic"])
        extras = {"define": True, "suggest": chance.random() < 0.02}
        yield "judge", {"word": word, "table": table, "vocabulary": vocabulary, **extras, **rules()}
    for number, word in enumerate(words[:400]):
        hand = "".join(chance.sample("aabcdeeeghiilmnooprrssttuwy", 8))
        position = {"table": word[: chance.randint(1, 4)], "hand": hand, "best": number < 12}
        yield "hint", {**position, "suggestions": True, **rules()}
    for word in words[:50]:
        yield "find", {"letters": word[1:4], "mode": "substring", "limit": 20}


def test_thousands_of_answers_equal_the_librarys(browser, host, english, home, monkeypatch):
    def expected(name, fields):
        try:
            return json.loads(json.dumps(service.ask(name, fields)))
        except KiitosError as error:
            return {"status": 400, "error": str(error)}

    monkeypatch.setenv("KIITOS_DICTD", str(Path.cwd()))  # The app has WordNet alone.
    calls = list(look_ups(english))
    Tab(browser, host.address).installed().page.close()
    replies = Tab(browser, host.address).calls([("ask", *call) for call in calls])
    with Service(home) as service:
        for call, reply in zip(calls, replies, strict=True):
            assert reply == expected(*call), call


def test_whenever_the_tab_is_killed_every_acknowledged_entry_is_there(browser, host):
    tab = Tab(browser, host.address).installed()
    tab.change("game", players=["Ana", "Ben"])
    for turn in range(4):
        acknowledged = []
        tab.page.on("console", lambda line, seen=acknowledged: seen.append(line.text))
        before = tab.negative_pile()
        with tab.page.expect_console_message():
            tab.page.evaluate(f"void ({KEEP_BOOKING})(['turn {turn}', 20])")
        tab.page.wait_for_timeout(13 * turn)
        kill(tab.page)
        tab = Tab(browser, host.address)
        game = tab.ask("game")["game"]
        assert set(acknowledged) <= set(game["tickets"])
        assert before + len(acknowledged) <= tab.negative_pile() == game["revision"]


def test_a_game_outlives_its_host_the_network_its_tab_and_the_browser(launch, host):
    def opened(browser):
        phone = Phone(browser, host.address)
        expect(phone.button("Rules")).to_be_visible(timeout=PATIENCE_MS)
        phone.open("Score pad")
        return phone

    def offline():
        browser = launch()
        browser.set_offline(True)
        browser.clock.install()
        return browser

    Tab(launch(), host.address).installed()
    host.stop()
    phone = opened(browser := offline())
    phone.start()
    phone.book("Kiitos! Ana", "5", then="Ana takes 5")
    kill(phone.page)
    phone = opened(browser)
    phone.judge("sheeves")
    phone.book("Book SHEEVES as a challenge", "Ben", then="Ben takes")
    phone.book("End round", "End the round", then="Round 1 ends")
    totals = phone.totals()
    phone = opened(offline())
    phone.sees("Round 2 of 3")
    assert (phone.totals(), totals[0], phone.faults) == (totals, 5, [])


def test_two_tabs_that_book_at_once_lose_nothing_and_share_their_house_words(browser, host):
    one = Tab(browser, host.address).installed()
    other = Tab(browser, host.address)
    assert other.ask("judge", word="sheep")["valid"]
    one.change("game", players=["Ana", "Ben"])
    one.change("house", word="sheep", ruling="ban")
    assert other.ask("judge", word="sheep")["reason"] == "banned"
    one.page.evaluate(f"void (window.booking = ({KEEP_BOOKING})(['one', 25]))")
    other.page.evaluate(KEEP_BOOKING, ["other", 25])
    one.page.evaluate("window.booking")
    assert one.ask("game") == other.ask("game")
    assert one.negative_pile() == 50


def test_with_storage_full_an_entry_is_refused_and_the_sheet_stays_right(launch, host):
    tab = Tab(launch(), host.address).installed()
    tab.change("game", players=["Ana", "Ben"])
    tab.pick_up(3)
    tab = Tab(browser := launch(), host.address)  # A running browser remembers that it had room.
    quota = browser.new_cdp_session(tab.page)
    quota.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    for refused in tab.pick_up(4), tab.change("house", word="sheep", ruling="ban"):
        assert (refused["status"], "storage is full" in refused["error"]) == (500, True)
    assert (tab.negative_pile(), tab.ask("judge", word="sheep")["valid"]) == (3, True)
    quota.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    assert "story" in tab.pick_up(4)
    assert Tab(launch(), host.address).negative_pile() == 7


def test_with_no_room_to_install_it_never_claims_to_work_offline(browser, host):
    quota = browser.new_cdp_session(browser.pages[0])
    quota.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 2_000_000})
    tab = Tab(browser, host.address).says("offline: this device has no room for it")
    assert tab.ask("judge", word="sheep")["valid"]


def test_with_storage_refused_it_judges_and_says_that_it_cannot_save(launch, host, tmp_path):
    block_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "profile/Default").mkdir(parents=True)
    (tmp_path / "profile/Default/Preferences").write_text(json.dumps(block_site_data))
    tab = Tab(launch(), host.address).says("store nothing")
    assert tab.ask("judge", word="sheep")["valid"]
    assert "storage" in tab.change("game", players=["Ana", "Ben"])["error"]
    assert tab.ask("game")["game"] is None


def test_files_pass_between_the_app_and_the_command_line(browser, host, home):
    tab = Tab(browser, host.address)
    game = tab.change("games/import", text=(FORMATS / "table-1.jsonl").read_text())["id"]
    tab.change("house/import", text="allow blarg\r\n")
    Path("game.jsonl").write_text(tab.ask("games/export", id=game)["text"])
    assert answer("replay", "game.jsonl") == answer("replay", FORMATS / "table-1.jsonl")
    home.mkdir(exist_ok=True)
    (home / "house.txt").write_text(tab.ask("house/export")["text"])
    assert answer("judge", "blarg")["valid"]


def test_a_list_s_own_meanings_are_shown(browser, club_app):
    with Host(club_app) as host:
        tab = Tab(browser, host.address)
        assert tab.ask("judge", word="kissa", define=True)["meanings"][0]["definition"] == "a cat"


def test_a_file_is_imported_as_windows_saves_it(browser, host):
    tab = Tab(browser, host.address).says("Ready to work offline")
    for word, encoding in (("pöytä", "cp1252"), ("слово", "utf-16")):
        data = f"allow {word}\r\n".encode(encoding)
        tab.change("house/import", base64=base64.b64encode(data).decode())
    assert [each["word"] for each in tab.ask("house")["words"]] == ["pöytä", "слово"]


def test_a_new_version_waits_to_be_asked_then_replaces_the_old_whole(launch, host, club_app):
    browser = launch()
    tab = Tab(browser, host.address).installed()
    tab.change("game", players=["Ana", "Ben"])
    tab.pick_up(3)
    host.folder, host.sent = club_app, []
    other = Tab(browser, host.address)
    tab.says("A new version is ready").tap("Update")
    tab.says("close the app's other tabs")
    assert other.ask("judge", word="sheep")["valid"]
    other.page.close()
    tab.page.wait_for_timeout(2000)  # Past a double tap, and until the browser has let the tab go.
    with tab.page.expect_event("load", timeout=PATIENCE_MS):
        tab.tap("Update")
    assert "pyodide/pyodide.asm.wasm" not in host.sent
    assert len(tab.page.evaluate("caches.keys()")) == 1
    host.stop()
    tab = Tab(launch(), host.address)
    verdicts = [tab.ask("judge", word=word, define=True) for word in ("sheep", "YÖ", "koira")]
    assert [verdict["valid"] for verdict in verdicts] == [False, True, False]
    assert tab.negative_pile() == 3


def test_a_half_uploaded_version_is_never_used(launch, host, built_app, club_app, tmp_path):
    tab = Tab(launch(), host.address).installed()
    host.folder = shutil.copytree(club_app, tmp_path / "half-uploaded")
    shutil.copy(built_app / "app/choices.zip", host.folder / "app")
    outcome = """async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((changed) => (installing.onstatechange = changed));
      return installing.state;
    }"""
    assert tab.page.evaluate(outcome) == "redundant"
    host.stop()
    assert Tab(launch(), host.address).ask("judge", word="sheep", define=True)["meanings"]


def test_a_damaged_snapshot_costs_only_time(browser, host):
    tab = Tab(browser, host.address).installed()
    tab.page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.put("app/snapshot", new Response(new Uint8Array(65536)));
    }""")
    assert Tab(browser, host.address).ask("judge", word="sheep")["valid"]


def test_a_note_on_the_rules_is_read_once_and_a_second_tab_is_no_phone(launch, host, club_app):
    host.folder = club_app
    tab = Tab(launch(), host.address).installed()
    tab.change("game", players=["Ana", "Ben"], min_length=4)
    assert "another tab" in tab.change("game", players=["Cy", "Dee"])["error"]
    for is_shown in (True, False):
        page = Tab(launch(), host.address).installed().page
        expect(page.get_by_role("button", name="Rules", exact=True)).to_be_visible()
        assert ("keeps its own rules" in page.inner_text("#notes")) == is_shown
        assert "options" not in page.inner_text("#notes")
        if is_shown:
            page.locator("#notes").get_by_role("button", name="OK").click()
