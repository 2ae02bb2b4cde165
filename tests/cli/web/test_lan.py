"""`serve --lan` from end to end: a laptop and a phone, on a network that the test makes."""

import json
import os
import re
import subprocess
from contextlib import contextmanager
from itertools import takewhile

import pytest
import segno

from support.network import computer
from support.shell import KIITOS, refusal

HOME_PAGE = "http://10.7.0.2:8000/"


@pytest.fixture
def laptop():
    with computer() as made:
        yield made


@pytest.fixture
def phone(laptop):
    """It shares the Wi-Fi, which is the laptop's default route."""
    with computer() as made:
        laptop.connect("wlan0", "10.7.0.2", made, "10.7.0.1")
        laptop.ip("route add default via 10.7.0.1")
        yield made


@pytest.fixture
def elsewhere():
    with computer() as made:
        yield made


@contextmanager
def serving(laptop, *options):
    """Yields what the server prints as it starts."""
    command = [*laptop.prefix, *KIITOS, "serve", *options]
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", env=environment
    ) as process:
        try:
            yield "".join(takewhile(lambda line: "Ctrl-C" not in line, process.stdout))
        finally:
            process.kill()


def links(screen):
    return re.findall(r"http://\S+", screen)


def shows_code_for(screen, link):
    """Whether the half blocks on the screen are the link's QR code, light on dark."""
    lines = re.findall(r"^[ ▄▀█]+$", screen, re.M)
    dark = [[char not in lit for char in line] for line in lines for lit in ("▀█", "▄█")]
    return dark[:-1] == [list(map(bool, row)) for row in segno.make_qr(link).matrix_iter(border=2)]


def visit(phone, url, *options):
    """The status and the body. The phone keeps its cookies."""
    curl = ["curl", "-s", "--noproxy", "*", "-m", "20", "-b", "jar", "-c", "jar"]
    command = [*phone.prefix, *curl, "-w", "\n%{http_code}", *options, url]
    body, _, status = subprocess.run(command, capture_output=True).stdout.rpartition(b"\n")
    return int(status), body.decode()


@pytest.mark.slow
def test_a_phone_scans_once_and_stays_in_until_the_key_is_renewed(laptop, phone, home):
    with serving(laptop, "--lan") as screen:
        (link,) = links(screen)
        assert link.startswith(f"{HOME_PAGE}?key=")
        assert shows_code_for(screen, link)
        for path in (
            "",
            "style.css",
            "openapi.json",
            "api/game",
            "api/judge?word=a&key=wr%C3%B6ng",
        ):
            assert visit(phone, HOME_PAGE + path)[0] == 401
        players = ("--json", '{"players": ["Ana", "Ben"]}')
        assert visit(phone, f"{HOME_PAGE}api/game", *players)[0] == 401
        assert "Word to judge" in visit(phone, link)[1]
        assert visit(phone, f"{HOME_PAGE}api/game", *players)[0] == 200
    assert (home / "lan.key").stat().st_mode & 0o777 == 0o600

    with serving(laptop, "--lan") as screen:
        assert links(screen) == [link]
        game = json.loads(visit(phone, f"{HOME_PAGE}api/game")[1])["game"]
        assert [player["name"] for player in game["players"]] == ["Ana", "Ben"]

    with serving(laptop, "--lan", "--new-key") as screen:
        status, page = visit(phone, link, "-H", "Accept: text/html")
        assert (status, "<p>To get in, scan the QR code" in page) == (401, True)
        bearer = f"Authorization: Bearer {links(screen)[0].partition('=')[2]}"
        assert visit(phone, f"{HOME_PAGE}api/judge?word=sheep", "-H", bearer)[0] == 200


@pytest.mark.slow
def test_an_allowed_origin_needs_the_key_too(laptop, phone):
    with serving(laptop, "--lan", "--allow-origin", "https://club.example") as screen:
        asking = (f"{HOME_PAGE}api/judge?word=sheep", "-i", "-H", "Origin: https://club.example")
        bearer = f"Authorization: Bearer {links(screen)[0].partition('=')[2]}"
        for options, wanted in ([], 401), (["-X", "OPTIONS"], 204), (["-H", bearer], 200):
            status, reply = visit(phone, *asking, *options)
            assert (status, "allow-origin: https://club.example" in reply) == (wanted, True)


@pytest.mark.slow
def test_without_lan_a_phone_cannot_connect(laptop, phone):
    with serving(laptop):
        assert visit(phone, HOME_PAGE)[0] == 0
        assert visit(laptop, "http://127.0.0.1:8000/")[0] == 200


@pytest.mark.slow
def test_the_code_holds_the_default_route_and_the_others_are_offered(laptop, phone, elsewhere):
    laptop.connect("virbr0", "192.168.122.1", elsewhere, "192.168.122.2")
    laptop.connect("eth0", "192.168.1.5", elsewhere, "192.168.1.6")
    with serving(laptop, "--lan") as screen:
        hosts = re.findall(r"http://([\d.]+)", screen)
        assert hosts == ["10.7.0.2", "192.168.1.5", "192.168.122.1"]
        assert shows_code_for(screen, links(screen)[0])
        assert "--address 192.168.1.5" in screen
        wired = links(screen)[1]
    with serving(laptop, "--lan", "--address", "192.168.1.5") as screen:
        assert shows_code_for(screen, wired)
        assert visit(elsewhere, wired)[0] == 200


@pytest.mark.slow
def test_a_virtual_adapter_is_no_network_but_a_hotspot_is(laptop, elsewhere):
    laptop.connect("docker0", "192.168.0.1", elsewhere, "192.168.0.2")
    with serving(laptop, "--lan") as screen:
        assert ("on no network" in screen, "█" in screen) == (True, False)
        assert visit(laptop, links(screen)[0])[0] == 200
    laptop.connect("wlan0", "10.42.0.1", elsewhere, "10.42.0.2")
    with serving(laptop, "--lan") as screen:
        assert links(screen)[0].startswith("http://10.42.0.1:")
        assert shows_code_for(screen, links(screen)[0])


@pytest.mark.parametrize(
    ("options", "remedy"),
    [(["--new-key"], "add --lan"), (["--lan", "--address", "http://x/"], "192.168")],
)
def test_a_slip_in_the_options_is_refused(options, remedy):
    assert remedy in refusal("serve", *options)
