from pathlib import Path

import pytest

import kiitos as library
from kiitos.referee import Referee
from support.shell import answer, kiitos, refusal


def test_a_flag_beats_the_environment_which_beats_a_saved_default(monkeypatch):
    kiitos("config", "set", "vocabulary", "Common")
    done = kiitos("judge", "sheeves")
    assert (done.returncode, "From your saved defaults: vocabulary." in done.stdout) == (1, True)
    assert "vocabulary" in answer("judge", "sheeves")["defaults"]
    assert "saved defaults" in kiitos("find", "sheeves").stderr
    monkeypatch.setenv("KIITOS_VOCABULARY", "basic")
    assert answer("judge", "sheeves")["rules"]["vocabulary"] == "basic"
    assert "From the environment: vocabulary." in kiitos("judge", "sheeves").stdout
    assert "From" not in kiitos("judge", "sheeves", "--vocabulary", "all").stdout
    assert library.judge("sheeves").valid


def test_every_default_can_be_set_beaten_and_unset():
    Path("club.txt").write_text("fern\nmosses\n")
    saved = {"min-length": "5", "super": "yes", "seasoning": "seconds,flip", "define": "on"}
    for key, value in (saved | {"lexicon": "club.txt"}).items():
        assert kiitos("config", "set", key, value).returncode == 0
    assert answer("config", "list")["lexicon"] == str(Path("club.txt").absolute())
    verdict = answer("judge", "mosses")
    rules = {"min_length": 5, "super_kiitos": True, "seasonings": ["flip", "seconds"]}
    assert (verdict["lexicon"], verdict["rules"], "meanings" in verdict) == (
        "club.txt",
        rules,
        True,
    )
    usual = ["--lexicon", "english", "--min-length", 4, "--no-super", "-s", "none", "--no-define"]
    assert kiitos("judge", "sheep", *usual).stdout == "SHEEP is allowed\n"
    for key in answer("config", "list"):
        kiitos("config", "unset", key)
    assert kiitos("judge", "sheep").stdout == "SHEEP is allowed\n"


def test_a_saved_game_keeps_its_own_rules_and_words():
    Path("club.txt").write_text("fern\n")
    kiitos("config", "set", "min-length", 5)
    assert "min-length" in kiitos("table", "Ana", "Ben", "--save", "game").stderr
    kiitos("config", "set", "min-length", 7)
    kiitos("config", "set", "lexicon", "club.txt")
    said = kiitos("table", "--resume", "game", stdin="sheep\n")
    assert ("SHEEP is allowed" in said.stdout, "From" in said.stdout + said.stderr) == (True, False)
    with Referee.resume("game") as referee:
        assert referee.pad.rules.min_length == 5


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("vocabluary common", "choose from vocabulary"),
        ("vocabulary huge", "choose from basic"),
        ("vocabulary common large", "one value"),
        ("min-length 1", "from 2"),
        ("min-length five", "integer"),
        ("super maybe", "boolean"),
        ("seasoning salt", "choose from seconds"),
        ("lexicon missing.kiitos", "no such file"),
    ],
)
def test_a_slip_is_explained_and_saves_nothing(typed, said, home):
    assert said in refusal("config", "set", *typed.split())
    assert not (home / "config.json").exists()


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"vocab": "all"}', '{"super": "yes"}', '{"version": 2}', "\0\xff"]
)
def test_a_damaged_file_is_named_and_rules_on_nothing(text, home):
    home.mkdir()
    (home / "config.json").write_text(text)
    assert "config.json" in refusal("judge", "sheep")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor(encoding, home):
    home.mkdir()
    (home / "config.json").write_text('{\r\n"min-length": 6}\r\n', encoding)
    assert answer("judge", "sheep")["reason"] == "too-short"
