import shutil

import pytest

from support.shell import kiitos


@pytest.fixture(scope="module")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium():
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    return found or pytest.skip("needs Chromium: apt install chromium")


@pytest.fixture(scope="session")
def built_app(tmp_path_factory):
    """The folder that `kiitos app` writes. A test that uses it is marked `app`."""
    if not shutil.which("npm"):
        pytest.skip("needs npm: apt install npm")
    folder = tmp_path_factory.mktemp("app")
    done = kiitos("app", folder, "--no-house", env={"KIITOS_LEXICON": ""})
    assert done.returncode == 0, done.stderr
    return folder
