"""The app's account of its start, with each kind of thing that can go wrong on the way."""

import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from support.app import Tab
from support.hosting import PATIENCE_MS, Host
from support.phones import eventually
from support.webkit import webkit

pytestmark = pytest.mark.app

PAST_A_STALL_MS = 16_000


def test_a_word_judged_at_first_paint_gets_its_ruling_and_later_its_meaning(browser, host):
    requests = []
    browser.on("request", lambda request: requests.append(request.url))
    scripts, glossary, wordnet = map(host.stall, ["main.js", "app/glossary.zip", "app/wordnet.zip"])
    tab = Tab(browser, host.address).says("This happens only once")
    size = sum(path.stat().st_size for path in host.folder.rglob("*") if path.is_file()) / 1e6
    assert abs(int(re.search(r"(\d+) MB", tab.status.inner_text())[1]) - size) < 1.2
    tab.page.wait_for_function("() => document.readyState !== 'loading'")
    tab.judge("sheep").shows("will be judged")
    scripts()
    tab.shows("YES")
    assert "woolly" not in tab.page.inner_text("#verdict")
    assert 0.5 < tab.status.locator("progress").evaluate("bar => bar.value") < 1
    glossary()
    tab.shows("woolly")
    wordnet()
    tab.installed()
    assert tab.devtools("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    assert [url for url in requests if not url.startswith((host.address, "blob:"))] == []
    assert (
        host.sent.count("pyodide/pyodide.asm.wasm")
        == host.sent.count("pyodide/pyodide.asm.js")
        == 1
    )


def test_a_tab_tapped_at_first_paint_opens_once_the_scripts_arrive(browser, host):
    scripts = host.stall("main.js")
    page = Tab(browser, host.address).page
    page.wait_for_function("() => document.readyState !== 'loading'")
    page.get_by_role("tab", name="Hints").click()
    scripts()
    expect(page.get_by_role("tabpanel", name="Hints")).to_be_visible(timeout=PATIENCE_MS)


def test_each_failed_download_gives_its_cause_and_is_tried_again_in_place(browser, host, tmp_path):
    whole, host.folder = host.folder, shutil.copytree(host.folder, tmp_path / "half-uploaded")
    host.cut = {"pyodide/python_stdlib.zip"}
    tab = Tab(browser, host.address).says("The app cannot load: the connection was lost")
    tab.judge("sheep").page.evaluate("window.isTheSamePage = true")
    host.cut = set()
    (host.folder / "pyodide/python_stdlib.zip").write_bytes(b"PK")
    tab.tap("Try again").says("python_stdlib.zip is damaged, or is of another version")
    shutil.copy(whole / "pyodide/python_stdlib.zip", host.folder / "pyodide")
    host.cut = {"app/worker.js"}
    tab.page.wait_for_timeout(500)  # Past a double tap.
    tab.tap("Try again").says("The app cannot start: one of its scripts did not arrive whole")
    host.cut = set()
    (host.folder / "app/glossary.zip").unlink()
    tab.page.wait_for_timeout(500)
    tab.tap("Try again").says(re.compile("The judge works, but .* 404 for app/glossary.zip"))
    tab.shows("YES")
    browser.set_offline(True)
    tab.tap("Try again").says(re.compile("The judge works, but .* the connection was lost"))
    host.folder, host.cut = whole, {"app/icon-512.png"}
    browser.set_offline(False)  # That alone is a retry.
    tab.shows("woolly").says("could not be kept for use offline: the connection was lost")
    host.cut = set()
    tab.tap("Try again").installed()
    assert tab.page.evaluate("window.isTheSamePage")
    assert host.sent.count("pyodide/pyodide.asm.wasm") == 1


def test_scripts_that_fail_give_their_cause_and_a_retry_keeps_the_word(browser, host):
    host.types[".js"] = "text/plain"
    tab = Tab(browser, host.address).says("as text/plain, and must send it as text/javascript")
    tab.judge("sheep")
    del host.types[".js"]
    browser.route("**/*", lambda route: route.abort())
    tab.tap("Try again").says("the connection was lost")
    browser.unroute("**/*")
    tab.tap("Try again").shows("YES")


@pytest.mark.parametrize("name", ["dom.js", "app/library.zip", "app/worker.js"])
def test_a_download_that_hangs_says_so_and_can_be_tried_again(browser, host, name):
    browser.clock.install()
    host.stall(name)
    tab = Tab(browser, host.address)

    def has_stalled():
        tab.page.clock.run_for(PAST_A_STALL_MS)
        tab.page.wait_for_timeout(500)
        return name in host.sent and "the download has stalled" in tab.status.inner_text()

    eventually(has_stalled)
    del host.stalled[name]
    tab.judge("sheep").tap("Try again").shows("YES")


def test_a_host_that_moves_on_during_the_first_visit_gives_its_new_version(browser, host, club_app):
    let_go = host.stall("app/choices.zip")
    tab = Tab(browser, host.address)
    eventually(lambda: "app/choices.zip" in host.sent)
    tab.judge("kissa")
    host.folder = club_app
    let_go()
    tab.shows("YES").installed()


def test_every_later_start_shows_that_it_is_ready_and_leads_to_the_notices(browser, host):
    let_go = host.stall("service-worker.js")
    tab = Tab(browser, host.address).says("Keeping it for use offline")
    tab.page.reload()
    let_go()
    tab.installed()
    host.stop()
    tab = Tab(browser, host.address).installed()
    about = tab.page.locator("#app-about")
    expect(about).to_contain_text("Ready to work offline")
    expect(about).to_contain_text("Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved.")
    with browser.expect_page() as notices:
        about.get_by_role("link", name="Notices and licences").click()
    expect(notices.value.locator("body")).to_contain_text("PYTHON SOFTWARE FOUNDATION LICENSE")


@pytest.mark.parametrize("lack", ["static blocks", "WebAssembly.Tag", "self.WebAssembly"])
def test_a_browser_that_is_too_old_is_told_before_the_download(browser, host, tmp_path, lack):
    if lack == "static blocks":  # Syntax cannot be taken from a browser, so the probe is spoilt.
        host.folder = shutil.copytree(host.folder, tmp_path / "site")
        page = host.folder / "index.html"
        page.write_bytes(page.read_bytes().replace(b"static {", b"unknown {"))
    else:
        browser.add_init_script(f"delete {lack}")
    Tab(browser, host.address).says("too old")
    assert [name for name in host.sent if name.endswith((".js", ".zip", ".wasm"))] == []


def test_the_pinned_pyodide_still_guards_ios_against_its_crash(built_app):
    assert "if(isIOS){return 0}" in (built_app / "pyodide/pyodide.asm.js").read_text("utf-8")


def test_a_browser_that_promises_to_keep_the_app_is_believed(browser, host):
    tab = Tab(browser, host.address).says("may clear it")
    tab.tap("Export games")
    expect(tab.page.get_by_role("heading", name="Games")).to_be_visible(timeout=PATIENCE_MS)
    session = browser.new_cdp_session(tab.page)
    session.send("Browser.grantPermissions", {"permissions": ["durableStorage"]})
    tab.page.reload()
    expect(tab.status).to_have_text("Ready to work offline. Hide", timeout=PATIENCE_MS)


def test_safaris_engine_runs_the_app_and_a_plain_tab_warns_of_its_seven_days(built_app):
    with Host(built_app) as host, webkit() as phone:
        phone.visit(host.address)
        phone.type("Word to judge", "sheep\ue007")
        phone.sees("YES", seconds=300)  # On a busy machine, Python takes minutes to boot here.
        for text in ("woolly", "Ready to work offline", "7 days", "Add to Home Screen"):
            phone.sees(text)
        phone.tap("Export games")
        phone.sees("Every game is kept here")


def test_a_site_installs_after_git_has_handled_it_as_on_windows(browser, built_app, tmp_path):
    def git(*arguments):
        settings = ["core.autocrlf=true", "user.name=Club", "user.email=club@example.org"]
        options = [part for setting in settings for part in ("-c", setting)]
        subprocess.run(["git", *options, *arguments], cwd=site, check=True, capture_output=True)

    site = shutil.copytree(built_app, tmp_path / "site")
    git("init")
    git("add", ".")
    git("commit", "-m", "Publish")
    git("clone", ".", tmp_path / "published")
    with Host(tmp_path / "published") as host:
        Tab(browser, host.address).installed().judge("sheep").shows("woolly")
