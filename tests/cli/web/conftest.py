from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from support.hosting import PATIENCE_MS, Host
from support.phones import Phone
from support.serving import server


@pytest.fixture(scope="module")
def browser(playwright, chromium):
    return playwright.chromium.launch(executable_path=chromium)


def new_context(browser):
    opened = browser.new_context(viewport={"width": 390, "height": 750}, has_touch=True)
    opened.clock.install()
    return opened


@pytest.fixture
def context(browser):
    with new_context(browser) as opened:
        yield opened


@pytest.fixture
def phones(request, browser, context):
    """Opens an address on one more phone. None may meet a fault, or fetch from elsewhere.

    The app keeps its games in the browser, so there each is another tab of one phone.
    """
    opened = []

    def phone(address):
        is_app = request.node.get_closest_marker("app")
        own = context if is_app else contexts.enter_context(new_context(browser))
        opened.append(Phone(own, address))
        return opened[-1]

    with ExitStack() as contexts:
        yield phone
        for page in (page for each in browser.contexts for page in each.pages):
            page.unroute_all(behavior="ignoreErrors")
    assert [fault for each in opened for fault in each.faults] == []


@pytest.fixture
def address():
    """Of the server, for a test that meddles with HTTP."""
    with server() as (address, _):
        yield address


@pytest.fixture(params=["http", pytest.param("app", marks=pytest.mark.app)])
def site(request, context):
    """Of the page, for a test that holds under any transport.

    The app is opened once. Then its host is stopped, and the browser goes offline.
    """
    if request.param == "http":
        return request.getfixturevalue("address")
    expect.set_options(timeout=PATIENCE_MS)  # Every tab has to start Python.
    with Host(request.getfixturevalue("built_app")) as host, context.new_page() as page:
        page.goto(host.address)
        expect(page.get_by_text("Ready to work offline")).to_be_visible()
    context.set_offline(True)
    return host.address
