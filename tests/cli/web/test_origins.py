"""`serve --allow-origin`."""

from pathlib import Path

import pytest

from kiitos import InputError
from kiitos_cli.web.origins import origin_of
from support.hosting import Host
from support.serving import call, client, server
from support.shell import kiitos, refusal

# What a page gets for each request: the answer's JSON, or "blocked".
FETCH = """([url, options]) =>
  fetch(url, options).then((reply) => reply.json()).catch(() => "blocked")"""


@pytest.fixture
def club():
    Path("index.html").write_text("<!doctype html><title>The club</title>")
    with Host(Path.cwd()) as host:
        yield host


def test_an_allowed_page_may_judge_find_and_hint_and_nothing_else(browser, club):
    def fetch(path, **options):
        return page.evaluate(FETCH, [f"{address}/api/{path}", options])

    kiitos("house", "allow", "blarg")
    allowed = ("--allow-origin", "https://club.example", "--allow-origin", f"{club.origin}/")
    with server(*allowed) as (address, _), browser.new_page() as page:
        before = call(address, "/api/game", {"players": ["Ana", "Ben"]})
        game = before["game"]["id"]
        page.goto(club.address)
        assert fetch("judge?word=blarg")["valid"]
        assert fetch("find?letters=sheep&limit=1", headers={"authorization": "Bearer any"})["words"]
        assert fetch("hint?table=sh")["moves"]
        assert "word" in fetch("judge")["error"]
        for path in "game", "version", "games", f"games/export?id={game}", "house", "house/export":
            assert fetch(path) == "blocked"
        as_json = {"method": "POST", "headers": {"content-type": "application/json"}}
        for path, body in [
            ("house", '{"word": "sheep", "ruling": "ban"}'),
            ("game", f'{{"players": ["Cai", "Dee"], "replacing": "{game}"}}'),
        ]:
            assert fetch(path, body=body, **as_json) == "blocked"
            assert fetch(path, body=body, mode="no-cors", **as_json) == "blocked"
        assert call(address, "/api/game") == before

        page.goto(club.address.replace("127.0.0.1", "localhost"))
        assert fetch("judge?word=sheep") == "blocked"


def test_no_origin_is_allowed_by_default(address):
    with client(address, headers={"origin": "https://club.example"}) as api:
        assert "access-control-allow-origin" not in api.get("/api/judge?word=sheep").headers


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("https://Club.Example/", "https://club.example"),
        (" https://club.example:443", "https://club.example"),
        ("http://club.example:443", "http://club.example:443"),
        ("http://[::1]:5173", "http://[::1]:5173"),
        ("https://pöytä.example", "https://xn--pyt-sla1g.example"),
        ("capacitor://localhost", "capacitor://localhost"),
    ],
)
def test_an_origin_is_read_as_a_browser_sends_it(typed, sent):
    assert origin_of(typed) == sent


@pytest.mark.parametrize(
    "typed",
    [
        "*",
        "null",
        "",
        "club.example",
        "localhost:5173",
        "https://*.example",
        "http://a:b",
        "file:///",
    ],
)
def test_what_names_no_one_site_is_refused(typed):
    with pytest.raises(InputError, match="is not an origin"):
        origin_of(typed)


def test_the_address_of_a_page_is_refused_with_its_origin():
    error = refusal("serve", "--allow-origin", "https://club.example/judge.html")
    assert error.endswith("https://club.example\n")
