"""/openapi.json describes what the server really answers: no key more, and no key less."""

import os
from itertools import count
from pathlib import Path

import jsonschema
import pytest

from support.matches import dealt
from support.serving import client, server

LOOK_UPS = [
    "judge?word=sheep&define=1&suggest=1&screen=1",
    "judge?word=sheevish&define=1&suggest=1&screen=1&seasoning=flip",
    "judge?word=paris",
    "judge?word=sheep&full=1&rounds=2&tiebreak=1&bluff_takes_table=1",
    "judge?word=ice cream&screen=1",
    "judge?word=xoana&vocabulary=basic&deck=A9 X9 O9 N9 S9",
    "find?letters=she&limit=3&define=1",
    "hint?table=dim&target=dimple",
    "hint?table=fi&hand=s&target=fish&min_length=5",
    "hint?table=sh&hand=aer&suggestions=1&screen=1",
    "hint?table=sh&hand=aer&target=shop&best=1&suggestions=1",
    "hint?table=sh&hand=aeelnrst&best=1&players=3",
    "hint?table=sh&hand=zzzzq&best=1",
    "judge",
    "judge/batch?words=sheep&words=paris",
    "define?word=geese",
    "health",
]
ENTRIES = [
    {"do": "choose-leader", "leader": 1},
    {"do": "join", "name": "Cai", "seat": 1},
    {"do": "agree", "seasonings": ["seconds"], "vocabulary": "large"},
    {"do": "score", "player": 0, "cards": 5, "word": "sheep"},
    {"do": "flip", "rule_card": "scoring"},
    {"do": "pick-up", "player": 1, "cards": 4},
    {"do": "take-fifth"},
    {"do": "challenge", "challenger": 0, "setter": 1, "word": "blarg"},
    {"do": "overrule", "cards": 3},
    {"do": "undo"},
    {"do": "redo"},
    {"do": "leave", "player": 3},
    {"do": "end-round", "positive": [5, 0, 0], "negative": [1, 4, 0]},
]


def call_every_route(api):
    for query in LOOK_UPS:
        api.get(f"/api/{query}")
    api.post("/api/judge/batch", json={"words": ["sheep"], "super": True})
    api.get("/api/game")
    api.post("/api/rules", json={"double": True, "deck": "A9 E9 S9 T9 R9"}).raise_for_status()
    api.post("/api/house", json={"word": "blarg", "ruling": "allow"}).raise_for_status()
    api.get("/api/judge?word=blarg&screen=1")
    rules = {"full": True, "rounds": 1, "bluff_takes_table": True}
    game = api.post("/api/game", json={"players": ["Ana", "Ben", "Di"], **rules}).json()["game"][
        "id"
    ]
    for revision, entry in zip(count(), ENTRIES):
        booking = {"game": game, "revision": revision, "ticket": f"t{revision}", "entry": entry}
        reply = api.post("/api/game/entries", json=booking)
        assert reply.is_success, reply.text
    for kind, fields in ("games", {"id": game}), ("house", {}):
        file = api.get(f"/api/{kind}/export", params=fields).json()
        api.post(f"/api/{kind}/import", json=file).raise_for_status()
        api.get(f"/api/{kind}")
    other = api.post("/api/game", json={"players": ["Ana", "Ben"], "replacing": game}).json()
    api.post("/api/games/resume", json={"id": game, "replacing": other["game"]["id"]})
    api.post("/api/game", json={"players": ["Ana", "Ben"]})
    api.post("/api/games/delete", json={"id": other["game"]["id"]})
    api.get("/api/version")
    break_a_tie(api, game)
    call_the_match_routes(api)


def break_a_tie(api, replacing):
    """The mend is refused with 400, as 1.1.0 refused it, and says what is in its way."""
    rules = {"rounds": 1, "tiebreak": True, "replacing": replacing}
    game = api.post("/api/game", json={"players": ["Ana", "Ben"], **rules}).json()["game"]["id"]
    pick_up = {"do": "pick-up", "player": 1, "cards": 4}
    entries = [{"do": "end-round"}, pick_up, {"do": "insert", "after": 0, "entry": pick_up}]
    for revision, entry in enumerate(entries):
        booking = {"game": game, "revision": revision, "ticket": f"t{revision}", "entry": entry}
        reply = api.post("/api/game/entries", json=booking)
    assert (reply.status_code, reply.json()["extra_entries"]) == (400, 1)


def call_the_match_routes(api):
    """Ana leads a rare word, which Ben challenges. He picks up too soon, and resigns."""
    match = {"id": dealt(Path(os.environ["KIITOS_HOME"]), "s", "to", top="opp")}
    api.post("/api/matches", json={"players": ["Ana", "bot:easy"]})
    api.get("/api/matches")
    seats = [
        match | api.post("/api/matches/seats", json=match | {"seat": n}).json() for n in (0, 1)
    ]
    for seat, line in (0, "help"), (0, "shebeen"), (1, "y"), (1, "pickup"), (1, None):
        revision = api.get("/api/matches/screen", params=seats[seat]).json()["revision"]
        api.get("/api/matches/hint", params=seats[seat])
        move = {"line": line} if line else {"action": {"do": "resign"}}
        move |= {"revision": revision, "ticket": str(line)}
        api.post("/api/matches/moves", json=seats[seat] | move).raise_for_status()
    api.get("/api/matches/review", params=match | {"seat": 1})
    for route in "matches/view", "matches/screen":
        api.get(f"/api/{route}", params=match)
    for route in "games", "matches/warm-up", "stats", "stats/export":
        api.get(f"/api/{route}")


@pytest.fixture
def schema_and_replies(monkeypatch):
    replies = []
    hooks = {"response": [lambda reply: replies.append(reply) or reply.read()]}
    with server() as (address, _), client(address, event_hooks=hooks) as api:
        call_every_route(api)
    monkeypatch.setenv("WNSEARCHDIR", "nowhere")
    with server() as (address, _), client(address, event_hooks=hooks) as api:
        api.get("/api/judge?word=paris&define=1")
        api.get("/api/define?word=paris")
        api.get("/openapi.json")
    return replies.pop().json(), replies


def test_real_answers_fit_the_schema_and_use_all_of_it(schema_and_replies):
    schema, replies = schema_and_replies
    described, seen, answered = set(), set(), set()

    def properties(validator, keys, value, model):
        """The usual check, which also notes the keys that are described and those that occur."""
        if isinstance(value, dict):
            described.update((model["title"], key) for key in keys)
            seen.update((model["title"], key) for key in value)
        yield from usual.VALIDATORS["properties"](validator, keys, value, model)

    usual = jsonschema.Draft202012Validator
    noting = jsonschema.validators.extend(usual, {"properties": properties})
    for reply in replies:
        path, method = reply.request.url.path, reply.request.method.lower()
        status = "200" if reply.is_success else "4XX"
        content = schema["paths"][path][method]["responses"][status]["content"]
        model = content["application/json"]["schema"]
        assert "$ref" in model, f"{path} has no type"
        noting(model | {"components": schema["components"]}).validate(reply.json())
        answered.add((path, method, status))

    routes = {(path, method, "200") for path in schema["paths"] for method in schema["paths"][path]}
    assert routes - answered == set(), "these routes need a call in this test"
    assert seen - described == set(), "these keys need a line in their answer's type"
    assert described - seen == set(), "no answer held these keys"
    assert "HTTPValidationError" not in schema["components"]["schemas"]
