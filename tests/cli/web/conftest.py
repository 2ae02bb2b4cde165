import shutil

import pytest
from playwright.sync_api import sync_playwright

from support.phones import Phone
from support.serving import server


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if chromium is None:
        pytest.skip("needs Chromium: apt install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def context(browser):
    with browser.new_context(viewport={"width": 390, "height": 750}, has_touch=True) as opened:
        opened.clock.install()
        yield opened


@pytest.fixture
def phones(context):
    """Opens an address on one more phone. None may meet a fault, or fetch from elsewhere."""
    opened = []

    def phone(address):
        opened.append(Phone(context, address))
        return opened[-1]

    yield phone
    assert [fault for each in opened for fault in each.faults] == []


@pytest.fixture
def address():
    """Of the server, for a test that meddles with HTTP."""
    with server() as (address, _):
        yield address


@pytest.fixture
def site(address):
    """Of the page, for a test that holds under any transport."""
    return address
