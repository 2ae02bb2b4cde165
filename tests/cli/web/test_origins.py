"""`serve --allow-origin`."""

import pytest

from kiitos import InputError
from kiitos_cli.web.origins import origin_of
from support.shell import refusal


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
