"""The server as another program meets it."""

import re
import subprocess
import sys

import pytest

import kiitos
from support.serving import client, server
from support.shell import answer


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KIITOS_HOME", str(tmp_path_factory.mktemp("home")))
        with server() as (address, _), client(address) as opened:
            yield opened


def test_health_and_define(api):
    assert api.get("/api/health").json() == {"version": kiitos.__version__}
    assert (api.head("/api/health").status_code, api.head("/api/health").content) == (200, b"")
    assert api.get("/api/define?word=geese").json() == answer("define", "geese")


def test_a_batch_is_judged_in_order_as_single_words_are(api):
    words, options = ["draft", "paris", "", "recieve", "draft"], {"table": "af", "suggest": True}
    batch = api.post("/api/judge/batch", json={"words": words, "super": True, **options})
    singles = [api.get("/api/judge", params={"word": w, "super": 1, **options}) for w in words]
    assert batch.json() == {"verdicts": [reply.json() for reply in singles]}
    assert api.post("/api/judge/batch", json={"words": ["sheep"] * 1000}).status_code == 200
    too_many = api.post("/api/judge/batch", json={"words": ["sheep"] * 1001})
    assert (too_many.status_code, "1,000" in too_many.text) == (400, True)


@pytest.mark.parametrize(
    ("query", "said"),
    [("judge?word=a&word=b", "/api/judge/batch"), ("find?letters=a&with=b&with=c", "with is")],
)
def test_no_repeated_parameter_is_dropped(api, query, said):
    reply = api.get(f"/api/{query}")
    assert (reply.status_code, said in reply.text) == (400, True)


def test_a_misspelt_key_is_named(api):
    asked = api.get("/api/judge?word=sheep&wrod=1")
    posted = api.post("/api/judge/batch", json={"words": ["sheep"], "wrod": 1})
    for reply in asked, posted:
        assert (reply.status_code, "wrod: this route takes no such key" in reply.text) == (
            400,
            True,
        )


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [
        ("POST", "/api/judge", "GET, HEAD"),
        ("GET", "/api/rules", "POST"),
        ("DELETE", "/api/game", "GET, HEAD, POST"),
        ("OPTIONS", "/api/hint", "GET, HEAD"),
        ("PUT", "/", "GET, HEAD"),
    ],
)
def test_a_method_that_a_route_lacks(api, method, path, allowed):
    reply = api.request(method, path)
    assert (reply.status_code, reply.headers["allow"]) == (405, allowed)


@pytest.mark.parametrize("kind", ["house", "games"])
def test_a_file_just_over_the_limit(api, kind):
    reply = api.post(f"/api/{kind}/import", json={"text": "allow fern\n" * 960_000})
    assert (reply.status_code, "10 MB" in reply.text) == (413, True)


@pytest.mark.parametrize(
    ("switch", "several"), [("super", "seasoning"), ("super_kiitos", "seasonings")]
)
def test_a_rule_goes_by_either_name_in_every_route(api, switch, several):
    rules, expected = {switch: True, several: ["flip"]}, (True, ["flip"])
    for given in (
        api.get("/api/judge", params={"word": "sheep", **rules}).json()["rules"],
        api.post("/api/rules", json=rules).json()["in_force"],
    ):
        assert (given["super_kiitos"], given["seasonings"]) == expected
    assert "draft" in api.get("/api/find", params={"letters": "raft", **rules}).json()["words"]
    moves = api.get("/api/hint", params={"table": "raft", "hand": "d", **rules}).json()["moves"]
    assert "draft" in [move["table"] for move in moves]


def test_the_reference_has_every_route_and_type_and_fetches_nothing(api):
    page, schema = api.get("/docs").text, api.get("/openapi.json").json()
    for path, methods in schema["paths"].items():
        assert all(f">{method.upper()} {path}</h3>" in page for method in methods)
    assert set(re.findall('href="#(.*?)"', page)) <= set(re.findall('id="(.*?)"', page))
    assert not re.search("<script|<link|<img|https?:", page)


@pytest.mark.slow
def test_requests_made_from_the_schema_get_answers_that_fit_it(address):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance"
    checks += ",response_schema_conformance,unsupported_method"
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{address}/openapi.json"]
    options = ["--checks", checks, "--phases", "fuzzing", "--max-examples", "25", "--seed", "1"]
    done = subprocess.run([*command, *options], capture_output=True, text=True)
    assert (done.returncode, "passed" in done.stdout) == (0, True), done.stdout + done.stderr
