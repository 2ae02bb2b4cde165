"""`kiitos judge` and `kiitos define`."""

import json
from pathlib import Path
from random import Random

import pytest

from kiitos import judge
from kiitos.service import Service
from support.dictionaries import needs_wordnet
from support.shell import Terminal, answer, kiitos, refusal, running


@pytest.mark.parametrize(
    ("line", "stdin", "code"),
    [
        ("sheep --define --json", "", 0),
        ("sheep recieve --suggest", "", 1),
        ("-", "sheep\nparis\n", 1),
    ],
)
def test_quiet_leaves_only_the_exit_code(line, stdin, code):
    done = kiitos("judge", "-q", *line.split(), stdin=stdin)
    assert (done.returncode, done.stdout, done.stderr) == (code, "", "")


def test_quiet_still_reports_an_error():
    assert "not JSON" in refusal("judge", "-", "--quiet", "--json", stdin="{\n")


def test_a_word_spelt_out_without_quotes():
    assert answer("judge", *"SHEEP")["word"] == "sheep"


def test_the_shell_adds_its_own_way_to_overrule():
    lines = kiitos("judge", "paris", "tesla", "monday").stdout.splitlines()
    assert lines[0].endswith("To overrule: kiitos house allow paris")
    assert lines[1].endswith("To overrule: kiitos house ban tesla")
    assert "overrule" not in lines[2] + kiitos("judge", "paris", "--no-house").stdout


def test_a_terminal_gets_the_headline_on_a_line_of_its_own():
    with Terminal("judge", "sheeves", "--vocabulary", "large", "--suggest") as terminal:
        lines = terminal.wait().splitlines()
    after = lines[lines.index("  SHEEVES is not allowed here: too obscure") + 1 :]
    assert "only the largest dictionaries" in after[0]
    assert "SHEAVES" in after[-1]


def test_the_service_answers_as_the_command_does(tmp_path):
    printed = answer("judge", "sheeves", "--vocabulary", "large", "--suggest", "--define")
    asked = {"word": "sheeves", "vocabulary": "large", "suggest": True, "define": True}
    with Service(tmp_path) as service:
        assert service.ask("judge", asked) == printed
    assert (printed["reason"], printed["vocabulary"]) == ("obscure", "all")
    assert "suggestions" not in answer("judge", "recieve")


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_many_lines_are_answered_in_order(english, options):
    words = [word[::step] for word in english.find("s")[:2500] for step in (1, -1)]
    lines = kiitos("judge", "-", *options, stdin="\n".join(words)).stdout.splitlines()
    messages = [json.loads(line)["message"] for line in lines] if options else lines
    for message, word in zip(messages, words, strict=True):
        assert message.startswith(judge(word).message)


@pytest.mark.parametrize(
    "options", ["", "--vocabulary common --min-length 6", "--lexicon tr.kiitos"]
)
def test_lines_from_stdin_read_as_words_given_one_by_one(english, options):
    Path("tr.txt").write_text("k\u0131rm\u0131z\u0131\nbilgi\nisim\n", encoding="utf-8")
    kiitos("lexicon", "build", "tr.txt", "--language", "tr", "-o", "tr.kiitos")
    kiitos("house", "allow", "sheezle", "pizzzle")
    kiitos("house", "ban", "sheep", "goat")
    some = Random(1).sample(english.matches(""), 150)
    words = [form for word in some for form in (word, f"Re{word}", f"{word}ing", word[1:])]
    words += ["sheezle", "pizzzle", "sheep", "goat", "bilgi", "isim", "KIRMIZI", "BILGI", "x-ray"]
    together = kiitos("judge", "-", *options.split(), stdin="\n\n".join(words))
    apart = kiitos("judge", *words, *options.split())
    assert (together.returncode, together.stdout) == (apart.returncode, apart.stdout)
    assert len(together.stdout.splitlines()) == len(words)


def test_a_waiting_judge_answers_each_line_under_the_newest_house_words():
    with running("judge", "-") as process:
        process.stdin.write("sheep\n")
        assert "SHEEP is allowed" in process.stdout.readline()
        kiitos("house", "ban", "sheep")
        process.stdin.write("sheep\n")
        assert "banned" in process.stdout.readline()


def test_a_line_past_the_limit_is_refused_whole():
    lines = f"sheep{' ' * 70_000}junk\nsheep\n"
    replies = kiitos("judge", "-", "--json", stdin=lines).stdout.splitlines()
    assert [json.loads(reply)["valid"] for reply in replies] == [False, True]


@needs_wordnet
def test_meanings_from_the_shell():
    assert "woolly" in kiitos("define", "sheep").stdout
    assert "woolly" in answer("judge", "sheep", "--define")["meanings"][0]["definition"]
    done = kiitos("define", "qwxz")
    assert (done.returncode, "wiktionary.org/wiki/qwxz" in done.stdout) == (1, True)


@needs_wordnet
def test_define_answers_each_line_at_once():
    with running("define", "-", "--json") as process:
        for word, headwords in [("wines", ["wine"]), ("", []), ("geese", ["goose"])]:
            process.stdin.write(f"{word}\n")
            reply = json.loads(process.stdout.readline())
            assert (reply["word"], [m["headword"] for m in reply["meanings"][:1]]) == (
                word,
                headwords,
            )


def test_without_wordnet_the_verdict_stands():
    missing = {"WNSEARCHDIR": "nowhere"}
    assert "wordnet-base" in refusal("define", "sheep", env=missing)
    done = kiitos("judge", "sheeves", "paitrick", "--define", env=missing)
    assert (done.returncode, done.stderr.count("wordnet-base")) == (0, 1)
