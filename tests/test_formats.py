"""A file of every format version ever released must open whole. Never regenerate one."""

import shutil

import pytest

from kiitos import Lexicon, define, judge
from kiitos.game import Record
from kiitos.referee import Referee
from kiitos.service import Service
from support import evening
from support.oracles import fits, tables
from support.shell import FORMATS, answer, kiitos


def test_lexicon_1():
    lexicon = Lexicon.open(FORMATS / "lexicon-1.kiitos")
    assert (lexicon.name, lexicon.find("")) == ("club", ["step", "sale", "sheep", "sää"])
    assert lexicon.extensions("s") == {"sa", "sh", "st", "sä"}
    assert lexicon.extensions("ee", "substring") == {"hee", "eep"}
    assert judge("paris", lexicon=lexicon).reason == "proper-noun"


def test_lexicon_2():
    lexicon = Lexicon.open(FORMATS / "lexicon-2.kiitos")
    assert lexicon.find("") == ["step", "sale", "sheep", "sää", "sheeves"]
    assert (lexicon.name, lexicon.language, lexicon.cards) == ("club", "fi", "aaeeehlpsstää")
    assert lexicon.extensions("s") == {"sa", "sh", "st", "sä"}
    assert lexicon.extensions("ee", "substring") == {"hee", "eep", "eev"}
    assert lexicon.restricted(offensive=False).extensions("ee", "substring") == {"hee", "eep"}
    assert lexicon.restricted(vocabulary="common").extensions("s") == {"sa", "st"}
    assert judge("paris", lexicon=lexicon).reason == "proper-noun"


@pytest.mark.parametrize("version", [3, 4])
def test_lexicon_3_and_4(version):
    lexicon = Lexicon.open(FORMATS / f"lexicon-{version}.kiitos")
    assert (lexicon.name, lexicon.language) == ("club", "fi")
    assert lexicon.find("") == ["talo", "kuusi", "pöytä", "hitto"]
    assert lexicon.extensions("") == {"h", "k", "p", "t"}
    assert list(lexicon.restricted(offensive=False)) == ["kuusi", "pöytä", "talo"]
    meanings = define("kuusi", lexicon=lexicon)["meanings"]
    assert [meaning["definition"] for meaning in meanings] == ["six", "a spruce"]
    assert judge("oulu", lexicon=lexicon).reason == "proper-noun"


@pytest.mark.parametrize("version", [2, 3, 4])
@pytest.mark.parametrize("mode", ["prefix", "substring"])
def test_the_move_tables_of_a_lexicon(version, mode, monkeypatch):
    monkeypatch.setattr("kiitos_lexicon.queries.BEFORE_THE_TABLES", 0)
    lexicon = Lexicon.open(FORMATS / f"lexicon-{version}.kiitos")
    words = list(lexicon)
    for stem in {word[at:end] for word in words for end in range(8) for at in range(end + 1)}:
        assert lexicon.exists(stem, mode) == any(fits(stem, word, mode) for word in words)
        for least in len(stem) + 1, len(stem) + 2:
            made = tables(stem, lexicon.letters, mode, False)
            reached = {t for t in made for w in words if len(w) >= least and fits(t, w, mode)}
            assert lexicon.extensions(stem, mode, min_length=least) == reached
    assert lexicon._searches[mode].stems


def test_house_1(home):
    home.mkdir()
    shutil.copy(FORMATS / "house-1.txt", home / "house.txt")
    listed = answer("house", "list")
    assert (listed["allow"], listed["ban"]) == (["paris", "pöytä"], ["jnana"])


def test_game_1():
    assert Record.read(FORMATS / "game-1.jsonl").game().sheet.rounds == (
        (-1, -9, 3, 6),
        (-6, -16, -3, -3),
    )


def test_game_2():
    game = Record.read(FORMATS / "game-2.jsonl").game()
    assert (game.rules.vocabulary, game.sheet.rounds) == ("large", ((-57, 0),))


def test_game_3(home):
    (home / "games").mkdir(parents=True)
    shutil.copy(FORMATS / "game-3.jsonl", home / "games/kiitos-game-3.jsonl")
    ben = {"id": "kiitos-game-3.jsonl", "token": "ben"}
    with Service(home) as service:
        repeat = {"revision": 0, "ticket": "doubt", "line": "y"}
        seen = service.change("matches/moves", ben | repeat)
        seats = service.ask("matches/screen", ben)["seats"]
    assert (seen["seat"], seen["finished"], seen["view"]["piles"][1]["negative"]) == (1, False, 1)
    assert [seat["resigned"] for seat in seats] == [True, False, False]


def test_table_1():
    with Referee.resume(shutil.copy(FORMATS / "table-1.jsonl", "table.jsonl")) as referee:
        assert referee.pad.sheet.rounds == evening.ROUNDS


def test_table_2():
    with Referee.resume(shutil.copy(FORMATS / "table-2.jsonl", "table.jsonl")) as referee:
        assert referee.pad.names == ("Anna", "Dee", "Cai")
        assert referee.pad.sheet.rounds == ((5, 0, -1), (0, 6, 0))


def test_table_3():
    with Referee.resume(shutil.copy(FORMATS / "table-3.jsonl", "table.jsonl")) as referee:
        assert referee.pad.sheet.rounds == ((4, 6),)


def test_kettii_1():
    shutil.copy(FORMATS / "kettii-1.jsonl", "race.jsonl")
    assert "G1 85  G2 13  G3 1" in kiitos("kettii", "play", "--resume", "race.jsonl").stdout


def test_config_1(home):
    home.mkdir()
    shutil.copy(FORMATS / "config-1.json", home / "config.json")
    rules = {"vocabulary": "common", "min_length": 5, "super_kiitos": True, "seasonings": ["flip"]}
    assert answer("judge", "sheep")["rules"] == rules
