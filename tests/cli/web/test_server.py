import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import uuid4

import pytest

from kiitos import judge
from support.serving import client, server
from support.shell import answer, kiitos, refusal


@pytest.fixture
def api():
    with server() as (address, _), client(address) as connected:
        yield connected


def start(api):
    return api.post("/api/game", json={"players": ["Ana", "Ben"]}).json()["game"]


def book(api, game, ticket=None, **entry):
    booking = {"game": game["id"], "revision": game["revision"], "ticket": ticket or str(uuid4())}
    return api.post("/api/game/entries", json=booking | {"entry": entry})


def test_the_api_returns_the_commands_json(api):
    kiitos("house", "ban", "sheep")
    for query, line in [
        ("judge?word=Monday", "judge Monday"),
        ("judge?word=sheep", "judge sheep"),
        (
            "judge?word=raft&table=af&super=1&min_length=3",
            "judge raft --table af --super --min-length 3",
        ),
        ("find?letters=she", "find she"),
        ("find?letters=m%3Fky&mode=squeezed&limit=3", "find m?ky --squeezed --limit 3"),
        (
            "hint?table=mone&target=money&seasoning=squeezed-in",
            "hint mone --target money --squeezed",
        ),
        ("hint?table=sh&hand=aer&best=true&lacks=o", "hint sh --hand aer --best --lacks o"),
    ]:
        assert api.get(f"/api/{query}").json() == answer(*line.split())
    assert "/api/judge" in api.get("/openapi.json").json()["paths"]


def test_bad_input_gets_a_4xx_with_its_reason(api):
    replies = [
        api.get(f"/api/{query}")
        for query in (
            *("judge", "judge?word=a&min_length=x", "judge?word=a&seasoning=salt", "nothing"),
            *("judge?word=a&lexicon=other.kiitos", "find?letters=1", "find?letters=a&limit=999999"),
            *(
                "hint?table=dim&target=direct",
                f"hint?hand={'a' * 101}",
                "hint?hand=a&best=1&players=9",
            ),
        )
    ]
    game = start(api)
    replies += [
        api.post("/api/game", content="{", headers={"content-type": "application/json"}),
        api.post("/api/game", json={"players": ["x" * 70_000]}),
        api.post("/api/game", json={"players": ["Ana", "ana"], "replacing": game["id"]}),
        book(api, game, do="pick-up", player=7, cards=3),
        book(api, game, do="end-round", positive=["a", None], negative=[1, 1]),
        book(api, game, do="dance"),
    ]
    assert [(r.status_code // 100, list(r.json())) for r in replies] == [(4, ["error"])] * len(
        replies
    )
    assert len(api.get("/api/find?letters=").json()["words"]) == 10_000


def test_an_import_may_be_far_larger_than_any_other_request(api):
    text = "ban sheep\n" + "# A long remark.\n" * 10_000
    assert api.post("/api/house/import", json={"text": text}).is_success
    assert api.post("/api/house", json={"word": text, "ruling": "ban"}).status_code == 413
    assert api.post("/api/house/import", json={"text": text * 100}).status_code == 413


def test_a_browser_at_a_wrong_address_gets_a_page(api):
    reply = api.get("/judge", headers={"accept": "text/html"})
    assert (reply.status_code, "<p>There is nothing at this address" in reply.text) == (404, True)


def test_it_honours_the_options_it_was_started_with():
    Path("club.txt").write_text("fern\nivy\n")
    with server("--lexicon", "club.txt", "--min-length", 3) as (address, _), client(address) as api:
        assert [api.get(f"/api/judge?word={w}").json()["valid"] for w in ("ivy", "sheep")] == [
            True,
            False,
        ]


def test_another_site_can_neither_change_nor_read_the_game(api):
    players = '{"players": ["Ana", "Ben"]}'
    foreign = {"content-type": "application/json", "origin": "http://other.example"}
    assert api.post("/api/game", content=players, headers=foreign).status_code == 403
    assert (
        api.post("/api/game", content=players, headers={"content-type": "text/plain"}).status_code
        == 415
    )
    assert api.get("/api/game", headers={"host": "other.example"}).status_code == 403
    assert api.get("/api/game").json()["game"] is None


def test_two_phones_book_nothing_twice_and_lose_nothing(api):
    game = start(api)
    statuses = [
        book(api, game, "first", do="pick-up", player=0, cards=3).status_code,
        book(api, game, "first", do="pick-up", player=0, cards=3).status_code,  # A retry.
        book(api, game, do="pick-up", player=0, cards=3).status_code,  # The other phone, the same.
        book(api, game, do="score", player=1, cards=5).status_code,
        book(api, game, do="undo").status_code,  # It has not seen what it would undo.
    ]
    assert statuses == [200, 200, 409, 200, 409]
    assert [player["score"] for player in api.get("/api/game").json()["game"]["players"]] == [-3, 5]


@pytest.mark.slow
def test_eight_clients_at_once_then_a_kill(english):
    words = ["monday", "sheevish", *english.find("she", limit=8)]

    def phone(number):
        with client(address) as api:
            for step, word in enumerate(words):
                assert (
                    api.get("/api/judge", params={"word": word}).json()["message"]
                    == judge(word).message
                )
                cards = 1 + number * len(words) + step
                assert book(api, game, f"t{cards}", do="pick-up", player=0, cards=cards).is_success

    with server() as (address, _), client(address) as api, ThreadPoolExecutor(8) as pool:
        game = start(api)
        list(pool.map(phone, range(8)))
    with server() as (address, _), client(address) as api:
        after = book(api, game, "t1", do="pick-up", player=0, cards=1).json()["game"]
    assert (after["revision"], after["players"][0]["negative"]) == (80, sum(range(81)))


def test_a_busy_port_is_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "--port" in refusal("serve", "--port", busy.getsockname()[1])


def test_without_the_extra_it_says_what_to_install():
    code = "import sys; sys.modules['uvicorn'] = None; from kiitos_cli.main import main; main()"
    done = subprocess.run([sys.executable, "-c", code, "serve"], capture_output=True, text=True)
    assert (done.returncode, "[web]" in done.stderr, done.stderr.count("\n")) == (2, True, 1)


@pytest.mark.parametrize(("word", "table"), [("sheevish", "D I M"), ("sheev", "sheev")])
def test_a_non_word_that_could_not_be_named_is_no_bluff(api, word, table):
    reply = book(api, start(api), do="challenge", challenger=0, setter=1, word=word, table=table)
    assert (reply.status_code, "no bluff" in reply.json()["error"]) == (400, True)
