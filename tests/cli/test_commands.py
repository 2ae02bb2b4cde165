import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.shell import KIITOS, Terminal, answer, kiitos, refusal, running


def test_a_verdict_has_the_promised_fields():
    assert answer("judge", "Draft", "--table", "A F", "--super", "--min-length", "5") == {
        "word": "draft",
        "valid": True,
        "is_word": True,
        "reason": None,
        "message": "DRAFT is allowed",
        "headline": "DRAFT is allowed",
        "detail": "",
        "vocabulary": "basic",
        "close_call": False,
        "offensive": False,
        "lexicon": "english",
        "rules": {"min_length": 5, "super_kiitos": True, "seasonings": []},
    }


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("judge sheep shed", 0),
        ("judge sheep monday", 1),
        ("find shee", 0),
        ("find zzzz", 1),
        ("hint shee --hand p", 0),
        ("hint shee --hand x", 1),
        ("--version", 0),
        ("", 0),
    ],
)
def test_exit_codes(line, code):
    assert kiitos(*line.split()).returncode == code


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("judge", "WORD"),
        ("jugde sheep", "'jugde'. Did you mean 'judge'?"),
        ("table Ana,Ben", "spaces between the players"),
        ("play Ana,Ben", "spaces between the players"),
        ("play Ana bot", "bot:normal"),
        ("kettii play Ana bot", "bot:smart"),
        ("judge sheep --table S H E", "kiitos judge sheep --table SHE"),
        ("judge sheep --table 12", "letters"),
        ("judge sheep -s salt", "salt"),
        ("judge sheep --min-length 1", "minimum length"),
        ("judge sheep --lexicon missing.kiitos", "missing.kiitos"),
        ("hint she --hand A B C", "--hand ABC"),
        ("hint dim --target direct", "does not fit"),
        ("hint dim --lacks e", "--best"),
        ("find she --limit 3 --all", "contradict"),
        ("find she --mode prefix --super", "contradicts"),
        ("find she --max-length 3", "minimum length"),
        (f"find {'e' * 101}", "100 letters"),
    ],
)
def test_an_error_is_one_line_and_never_a_ruling(line, said):
    assert said in refusal(*line.split())


@pytest.mark.parametrize(
    ("options", "mode"),
    [
        ("", "prefix"),
        ("--super", "substring"),
        ("--mode super", "substring"),
        ("--squeezed", "subsequence"),
        ("-s open-squeeze", "subsequence"),
    ],
)
def test_find_gives_a_pipe_every_word(english, options, mode):
    expected = english.restricted(offensive=False).find("mon", mode, min_length=4)
    assert kiitos("find", "M,O,N", *options.split()).stdout.split() == expected
    assert answer("find", "mon", *options.split(), "--limit", 3) == {
        "words": expected[:3],
        "total": len(expected),
    }


def test_find_as_word_players_search(english):
    assert {"pizza", "pinza"} & set(kiitos("find", "pi?za", "--max-length", 5).stdout.split())
    assert "pizza" not in kiitos("find", "pi??a", "--spellable").stdout.split()
    everything = kiitos("find", "", "--count", "--offensive", "--min-length", 0).stdout
    assert int(everything) == len(english)


def test_hint_json():
    assert answer("hint", "AN", "--hand", "b n a", "--target", "banana", "--super") == {
        "action": "follow",
        "target_valid": True,
        "moves": [
            {"card": "a", "position": 2, "table": "ana", "target": "banana"},
            {"card": "b", "position": 0, "table": "ban", "target": "banana"},
            {"card": "n", "position": 0, "table": "nan", "target": "banana"},
        ],
    }


def test_each_line_of_stdin_is_answered_at_once():
    replies = []
    with running("judge", "-", "--json") as process:
        for line in [
            "sheep",
            "",
            '{"word": "draft", "id": 7, "table": "af", "rules": {"super": true}}',
            '{"word": 5, "id": "a"}',
            '{"word": "sheep", "rules": {"min_length": 0}}',
            '{"word": "sheep"',
            "[" * 100_000,
        ]:
            process.stdin.write(line + "\n")
            replies.append(json.loads(process.stdout.readline()))
    assert [(r.get("id"), r.get("valid"), "error" in r) for r in replies] == [
        *((None, True, False), (None, False, False), (7, True, False), ("a", None, True)),
        *[(None, None, True)] * 3,
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_stdin_as_people_save_it(encoding, end):
    done = kiitos("judge", "-", stdin=f"sheep{end}café".encode(encoding))
    assert (done.returncode, done.stdout.count("is allowed")) == (0, 2)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
@pytest.mark.parametrize(
    "line", ["judge 日本語", "hint sh", "play --seed 1", "kettii play --seed 1"]
)
def test_a_narrow_encoding_is_no_error(encoding, line):
    done = kiitos(*line.split(), env={"PYTHONIOENCODING": encoding})
    assert (done.returncode < 2, done.stderr) == (True, "")


def test_a_closed_pipe_is_silent():
    with running("find", "e", "--super", "--all") as process:
        assert process.stdout.readline().strip().isalpha()
        process.stdout.close()
        assert process.stderr.read() == ""
        assert process.wait(60) not in (1, 2)


def test_ctrl_c_exits_130():
    with running("judge", "-") as process:
        process.stdin.write("sheep\n")
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read().strip()) == (130, "")


def test_looking_up_writes_nothing(home):
    home.write_text("a file, so that nothing can be created below it")
    lines = ("judge sheep", "find shee", "hint shee")
    assert [kiitos(*line.split()).returncode for line in lines] == [0, 0, 0]
    assert "KIITOS_HOME" in refusal("house", "allow", "yeet")


def test_a_terminal_gets_a_large_verdict_and_a_screenful_of_words():
    with Terminal("judge", "monday") as terminal:
        assert "██" in terminal.wait()
        assert "\x1b[31m" in terminal.raw
    with Terminal("find", "she", env={"NO_COLOR": "1"}) as terminal:
        lines = terminal.wait().splitlines()
        assert (len(lines), "more" in lines[-1], "\x1b" in terminal.raw) == (21, True, False)


def test_completion():
    asked = {
        "_KIITOS_COMPLETE": "bash_complete",
        "COMP_WORDS": "kiitos judge -s sq",
        "COMP_CWORD": "3",
    }
    assert kiitos(env=asked).stdout == "plain,squeezed-in\n"


def test_lexicon_info_credits_the_sources():
    assert all(
        name in kiitos("lexicon", "info").stdout for name in ("SCOWL", "WordNet", "modified")
    )
    assert "Beresford" in answer("lexicon", "info", "--notices")["notices"]


def test_lexicon_info_counts_the_house_words_unless_told_not_to(english):
    kiitos("house", "allow", "sheezle")
    assert answer("lexicon", "info")["words"] == len(english) + 1
    assert answer("lexicon", "info", "--no-house")["words"] == len(english)


def test_a_ruling_imports_only_what_it_needs():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *KIITOS[1:], "judge", "sheep"],
        capture_output=True,
        text=True,
    )
    trace = done.stderr
    assert (done.returncode, "kiitos.verdicts" in trace) == (0, True)
    heavy = ("kettii", "enchant", "marisa", "fastapi", "filelock", "kiitos.game", "kiitos.bots")
    assert [name for name in heavy if name in trace] == []


def test_the_library_imports_no_click():
    code = "import sys, kiitos.bots, kiitos.referee; kiitos.hint(); print('click' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


class TestHouseWords:
    def test_every_command_honours_them(self):
        kiitos("house", "ban", "SHEEP")
        kiitos("house", "allow", "sheezle")
        assert answer("judge", "sheep")["reason"] == "banned"
        assert answer("judge", "sheep", "--no-house")["valid"]
        for mode in ("prefix", "substring", "subsequence"):
            found = answer("find", "shee", "--mode", mode)["words"]
            assert ("sheep" in found, "sheezle" in found) == (False, True)
        targets = {move["target"] for move in answer("hint", "shee")["moves"]}
        assert ("sheep" in targets, "sheezle" in targets) == (False, True)
        assert [kiitos("house", "forget", "sheep").returncode for _ in range(2)] == [0, 1]
        assert answer("judge", "sheep")["valid"]

    def test_a_file_edited_by_people_keeps_its_comments(self, home):
        home.mkdir()
        text = "# Ours\r\n\r\nALLOW  Sheezle  # Ben's\r\nban: sheep\r\nallow слово"
        (home / "house.txt").write_text(text, encoding="utf-16", newline="")
        assert answer("judge", "sheezle")["valid"]
        kiitos("house", "allow", "sheep")
        assert kiitos("house", "list").stdout == "allow sheep\nallow sheezle\nallow слово\n"
        assert "# Ben's" in (home / "house.txt").read_text(encoding="utf-8")

    def test_a_line_that_is_no_ruling_is_named_and_kept(self, home):
        home.mkdir()
        (home / "house.txt").write_text("allow yeet\nsheep\n")
        assert "line 2" in refusal("judge", "sheep")
        assert "line 2" in refusal("house", "ban", "shed")
        assert (home / "house.txt").read_text() == "allow yeet\nsheep\n"

    def test_commands_at_once_lose_no_update(self, home):
        words = [f"word{letter}" for letter in "abcdefghijkl"]
        with ThreadPoolExecutor(len(words)) as pool:
            list(pool.map(lambda word: kiitos("house", "allow", word, env={}), words))
        assert answer("house", "list")["allow"] == words
        assert not [name for name in os.listdir(home) if name.endswith(".tmp")]


def test_find_names_the_option_that_shows_hidden_words():
    assert "--vocabulary all" in kiitos("find", "sheeve", "--vocabulary", "basic").stderr
    assert "--offensive" in kiitos("find", "fuck").stderr
    assert kiitos("find", "zzzq").stderr == "No word fits.\n"


def test_a_hint_says_why_the_target_would_lose_a_challenge():
    assert "too short" in kiitos("hint", "ca", "--target", "cat").stdout


@pytest.mark.parametrize("table", [("S", "H", "E"), ("SH", "E")])
def test_a_table_typed_with_spaces_is_not_judged_as_words(table):
    assert "kiitos judge sheep --table SHE" in refusal("judge", "sheep", "--table", *table)


def test_a_spaced_table_with_no_word_is_refused_too():
    assert "kiitos judge WORD --table SHE" in refusal("judge", "--table", "S", "H", "E")


def test_completus_suggests_the_word_that_scores_at_once():
    moves = answer("hint", "dim", "--hand", "e", "--seasoning", "completus")["moves"]
    assert moves[0]["target"] == "dime"
