import gzip
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiitos import InputError, Lexicon, LexiconError, judge
from support.lists import COMMONEST, EQUALLY_COMMON, WORDS, lines, read, saved, warnings_of
from support.shell import answer, kiitos, refusal


@pytest.mark.parametrize(
    "content",
    [
        lines("{w}"),
        lines("{w}", "\ufeff", "\r\n").rstrip(),
        lines("{w}", end="\r"),
        *(lines("{w}").encode(wide) for wide in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        gzip.compress(lines("{w}").encode(), mtime=0),
        lines("{W}"),
        lines("{W}", "Plants\n"),
        lines("{w}").title(),
        lines(" {w} \n", "Plants of the club (2026)\n\n# agreed in May\n"),
        lines("{w}  # a plant"),
        lines("- {w}"),
        lines("{i}. {w}"),
        lines('"{w}",'),
        lines("{w}."),
        lines("{W}\ta plant, green [n -S]"),
        lines('{W}\t"a plant'),
        lines("{W} a plant, green"),
        lines("{w}: a plant"),
        lines("a green plant\t{W}"),
        lines("{w}", "```text\n") + "```\n",
        lines("{w} - a plant"),
        lines('{w},"a plant,\nand green"', "Word,Definition\n"),
        lines("{i},{w}", "id,word\n"),
        lines("{w}", "sep=;\n"),
        ", ".join(WORDS),
    ],
)
def test_a_list_as_people_save_it_gives_the_same_words(content):
    assert read(content).find("") == EQUALLY_COMMON


@pytest.mark.parametrize(
    "content",
    [
        lines("{w}\t{n}"),
        lines("{w} {n}"),
        lines("    {n} {w}"),
        lines('"{w}";{n}', "Word;Count\r\n", "\r\n") + ";\r\n",
        lines("{w};{n},5", "sep=;\nSana;Määrä\n"),
        lines('{w},"{n:,}"'),
        lines("{w},{n}", "Plants,\n,\nword,count\n"),
        lines("{w},{n}", "Plants,May\nword,count\n"),
        lines("{i},{w},noun,{n}", "rank,word,pos,frequency\n"),
        lines("{i}\t{w}\t{n}"),
        lines("{w}|{n}e-6"),
    ],
)
def test_counts_give_commonness(content):
    assert read(content).find("") == COMMONEST


@pytest.mark.parametrize("count", ["", "n/a", "NaN", "#REF!", "about 40"])
def test_a_first_row_with_a_poor_count_is_no_heading(count):
    assert read(lines("{w}\t{n}", f"rush\t{count}\n")).find("") == [*COMMONEST, "rush"]


def test_counts_in_several_lists_add_up():
    Path("a.tsv").write_text("fern\t3\nmoss\t4\n")
    Path("b.csv").write_text("fern,3\nreed,5\n")
    assert Lexicon.from_lists(["a.tsv", "b.csv"]).find("") == ["fern", "reed", "moss"]


def test_entries_that_are_no_words_become_reasons():
    Path("mixed.txt").write_text(
        "NATO\nOslo\nMarch\nmarch\nfern\nfern's\nwell-kept\napprox.\nreed\n"
    )
    report = kiitos("lexicon", "build", "mixed.txt", "-o", "mixed.kiitos").stdout
    assert all(text in report for text in ("Kept 3 words", "'Oslo'", "acronyms", "'well-kept'"))
    lexicon = Lexicon.open("mixed.kiitos")
    typed = ("march", "oslo", "nato", "ferns", "wellkept", "approx")
    assert [judge(word, lexicon=lexicon).reason for word in typed] == [
        *(None, "proper-noun", "acronym", "contraction", "hyphenated", "abbreviation")
    ]


def test_a_list_of_capitalised_nouns_names_the_option_that_keeps_them():
    Path("de.txt").write_text("Baum\nMoos\nWald\nlaufen\n")
    assert "--keep-capitals" in kiitos("lexicon", "build", "de.txt", "-o", "de.kiitos").stdout
    assert answer("lexicon", "build", "de.txt", "-o", "de.kiitos", "--keep-capitals")["words"] == 4
    with pytest.raises(LexiconError, match="--keep-capitals"):
        read("Baum\nMoos\nNATO\n")


@pytest.mark.parametrize(
    ("odd", "kept"), [("SPELLINGS", []), ("TV", []), ("McCoy", []), ("oak", ["oak"])]
)
def test_a_list_typed_with_capitals_keeps_its_words_despite_an_odd_one(odd, kept):
    assert list(read(f"{odd}\n" + lines("{w}").title())) == sorted(WORDS + kept)


def test_a_correction_in_brackets_is_a_warning_that_names_the_remedy():
    content = "1. acheive (achieve)\n2. Freind (friend)\n"
    pattern = warnings_of(content).partition("--match '")[2].partition("'")[0]
    assert list(read(content, match=pattern)) == ["achieve", "friend"]
    assert "'acheive (achieve)'" in warnings_of(lines("{w}", "acheive (achieve)\n"))
    assert warnings_of("woman (women)\ncolour (color)\nbank (noun)\n") == ""


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_finnish_keeps_its_letters_apart(encoding):
    Path("fi.txt").write_bytes("pöytä\nsaa\nsää\ntuli\n".encode(encoding))
    report = kiitos("lexicon", "build", "fi.txt", "-o", "fi.kiitos").stdout
    assert ("1252" in report) == (encoding == "latin-1")
    assert kiitos("lexicon", "export", "fi.kiitos").stdout.split() == [
        "pöytä",
        "saa",
        "sää",
        "tuli",
    ]
    assert answer("judge", "poyta", "--lexicon", "fi.kiitos")["reason"] == "unknown"
    assert answer("hint", "pöy", "--lexicon", "fi.kiitos")["moves"][0]["target"] == "pöytä"


def test_accents_can_be_folded():
    Path("fr.txt").write_text("été\ncœur\n", encoding="utf-8")
    build = "lexicon", "build", "fr.txt", "-o", "fr.kiitos"
    assert "--fold-accents" in kiitos(*build).stdout
    assert "--fold-accents" not in kiitos(*build, "--fold-accents").stdout
    assert list(Lexicon.open("fr.kiitos")) == ["coeur", "ete"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("привет\nжизнь", "cp1251"),
        ("słowo\nmąka\nksiążka\nśroda", "cp1250"),
        ("pöytä\nsää", "mac-roman"),
    ],
)
def test_another_code_page_is_found_and_may_be_named(text, encoding):
    assert list(read(text.encode(encoding))) == sorted(text.split())
    assert list(read(text.encode(encoding), encoding=encoding)) == sorted(text.split())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7\nstream\n", "PDF"),
        (b"1\n2\n", "no words"),
        (gzip.compress(b"fern\n" * 99)[:-9], "damaged"),
        (b"ab\n" * 5_000_002, "limit"),
        (gzip.compress(b"a" * 100_000_001, 1), "limit"),
        (None, "folder"),
    ],
    ids=range(7),
)
@pytest.mark.slow
def test_a_failed_build_names_the_cause_and_leaves_the_old_file(content, cause):
    Path("list").mkdir() if content is None else Path("list").write_bytes(content)
    Path("old.kiitos").write_text("as it was")
    done = kiitos("lexicon", "build", "list", "-o", "old.kiitos")
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert Path("old.kiitos").read_text() == "as it was"


def test_a_list_is_never_overwritten_by_its_lexicon():
    Path("list.txt").write_text("fern\n")
    assert "one of the lists" in refusal("lexicon", "build", "list.txt", "-o", "list.txt")


def test_a_plain_list_works_as_a_lexicon():
    Path("list.txt").write_text(lines("{w}"))
    assert kiitos("find", "f", env={"KIITOS_LEXICON": "list.txt"}).stdout == "fern\n"


@settings(max_examples=400)
@given(
    st.binary(max_size=60) | st.text("abÄ1 \t,;:|\"'#-./=()[]{}<>\r\n", max_size=40).map(str.encode)
)
def test_any_bytes_give_words_or_a_clear_error(content):
    try:
        lexicon = read(content)
    except LexiconError as error:
        outcomes = ["list.txt" in str(error)]
    else:
        outcomes = [word in lexicon for word in lexicon]
    assert set(outcomes) == {True}


def test_clipped_words_are_reported_and_quoted_ones_kept():
    content = "'twas\nnothin'\nlb:\nfern\n'moss'\n\u2018reed\u2019\nma\u02bcam\n"
    assert list(read(content)) == ["fern", "moss", "reed"]
    assert "4 of its 7 entries were left out" in warnings_of(content)


def test_one_entry_may_give_two_spellings():
    content = "grey/gray\ncolo(u)r\nbank (noun)\nlead(2)\nkm/h\nfern\n"
    assert list(read(content)) == ["bank", "color", "colour", "fern", "gray", "grey", "lead"]


def test_much_left_out_is_a_warning_that_names_the_remedy():
    saved("word,count\nWhere,900\nThanks,500\nfern,30\nmoss,70\n", "talk.csv")
    built = kiitos("lexicon", "build", "talk.csv", "-o", "talk.kiitos")
    judged = kiitos("judge", "fern", "--lexicon", "talk.csv")
    for done in (built, judged):
        assert done.returncode == 0
        assert all(part in done.stderr for part in ("Warning", "'Where'", "--keep-capitals"))
    assert warnings_of(lines("{w}")) == ""


def test_a_heading_over_one_column_is_skipped_unless_it_is_in_its_place():
    assert list(read("Word\nfern\nmoss\n")) == ["fern", "moss"]
    assert list(read("word\nwordy\nwork\n")) == ["word", "wordy", "work"]
    assert list(read("sana\ntalo\n")) == ["sana", "talo"]
    assert list(read("sana\ntalo\n", "sheet.csv")) == ["talo"]


def test_word_among_words_run_together_is_no_heading():
    assert list(read("word, fern, moss,\nreed, ivy\n")) == ["fern", "ivy", "moss", "reed", "word"]


def test_a_column_that_was_passed_over_is_named_and_can_be_chosen():
    pairs = "grey gray\ncosy cozy\nkerb curb\n"
    assert list(read(pairs)) == ["cosy", "grey", "kerb"]
    assert "--column 2" in warnings_of(pairs)
    for column, words in (("2", ["cozy", "curb", "gray"]), ("all", sorted(pairs.split()))):
        kiitos("lexicon", "build", "list.txt", "-o", "out.kiitos", "--column", column)
        assert list(Lexicon.open("out.kiitos")) == words
    assert "choose from" in refusal("lexicon", "build", "list.txt", "-o", "x", "--column", "9")


def test_counts_that_cannot_be_read_are_a_warning():
    assert "'1.2k'" in warnings_of("fern\t1.2k\nmoss\t3.4k\n")


@pytest.mark.parametrize(
    "options",
    [
        {"paths": "list.txt"},
        {"paths": None},
        {"paths": [7]},
        {"encoding": 8},
        {"language": ["fi"]},
        {"keep_capitals": "yes"},
        {"warn": "me"},
    ],
)
def test_a_wrong_type_is_an_input_error(options):
    with pytest.raises(InputError):
        Lexicon.from_lists(**{"paths": [saved("fern\n")], **options})
