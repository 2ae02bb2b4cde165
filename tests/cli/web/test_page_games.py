"""The Games screen, with a game that goes on elsewhere."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.shell import kiitos

pytestmark = pytest.mark.slow


def test_a_game_comes_back_from_the_prompt_as_one_game_and_can_be_deleted(phones, site):
    phone = phones(site)
    phone.start()
    phone.book("Kiitos! Ana", "5", then="Ana takes 5")
    phone.open("Games")
    with phone.page.expect_download() as download:
        phone.tap("Export")
    download.value.save_as(file := Path("game.jsonl").absolute())
    assert kiitos("table", "--resume", file, stdin="pickup ben 4\n").returncode == 0
    os.utime(file, (1_700_000_000, 1_700_000_000))
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Import")
    chooser.value.set_files(file)
    phone.sees("brought up to date", "#notices")
    phone.does_not_see("Another", "#notices")
    phone.sees("2023")
    expect(phone.page.locator("article.past")).to_have_count(1)
    phone.look("games")
    phone.tap("Delete", "Cancel")
    phone.open("Score pad")
    assert phone.totals() == [5, -4]
    phone.open("Games")
    phone.tap("Delete", "Delete it")
    phone.sees("There are none yet")
