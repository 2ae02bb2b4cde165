import pytest

from support.hosting import Host
from support.shell import kiitos


@pytest.fixture
def launch(playwright, chromium, tmp_path):
    """Starts the browser, always on the same profile, after closing it if it is running."""
    running = []

    def launch():
        while running:
            running.pop().close()
        running.append(
            playwright.chromium.launch_persistent_context(
                tmp_path / "profile",
                executable_path=chromium,
                viewport={"width": 360, "height": 680},
            )
        )
        return running[0]

    yield launch
    running.pop().close()


@pytest.fixture
def browser(launch):
    return launch()


@pytest.fixture
def host(built_app):
    with Host(built_app) as started:
        yield started


@pytest.fixture(scope="module")
def club_app(tmp_path_factory):
    """Another version, with other words and only their own meanings."""
    folder = tmp_path_factory.mktemp("club")
    (folder / "club.txt").write_text("word,meaning\nkissa,a cat\nkoira,\nyö,\n", encoding="utf-8")
    (folder / "house.txt").write_text("ban koira\n")
    options = ["--lexicon", folder / "club.txt", "--min-length", 2]
    done = kiitos("app", folder / "site", *options, env={"KIITOS_HOME": str(folder)})
    assert "1 house word;" in done.stdout
    return folder / "site"
