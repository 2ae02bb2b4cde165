import gzip
import re
from pathlib import Path
from random import Random

import pytest

from kiitos import UnavailableError
from kiitos_lexicon.dictionaries import dictd, webster
from kiitos_lexicon.dictionaries.dictd import DictFile
from support.dictionaries import GCIDE, needs_gcide, write_dict

# Invented articles, in Webster's layout.
ARTICLES = [
    r"""Blorf \Blorf\ (bl[^o]rf), v. t. [imp. & p. p. {Blorft}; p. pr. &
   vb. n. {Blorfing}.] [OE. blorfen, fr. AS. bl[=o]rf [a puff].]
   1. To puff. [Obs.] --Chaucer.
      [1913 Webster]

            He blorft full sore.                  --Spenser.
      [1913 Webster]

   2. (Cookery) To fill with air, as a souffl['e]; as, to blorf an
      egg. It takes practice. [Written also {blorph}.]
      [1913 Webster] -- {Blorf"a*ble}, a.
      [1913 Webster] Blorg
""",
    "Blurf \\Blurf\\, Blurff \\Blurff\\, v. t.\n   See {Blorf}.\n   [1913 Webster]\n",
    "Blorg \\Blorg\\, prop. n.\n   A city of the {Blorfers}.\n   [PJC]\n",
]
AIR = "To fill with air, as a souffle"


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("blorf", [("blorf", "verb", AIR), ("blorf", "verb", "To puff (obsolete)")]),
        ("blorft", [("blorf", "verb", AIR)]),
        ("blorph", [("blorph", "verb", f"Same as BLORF: {AIR}")]),
        ("blurff", [("blurff", "verb", f"Same as BLORF: {AIR}")]),
        ("blorfable", [("blorfable", "adjective", f"From BLORF: {AIR}")]),
        ("blorg", [("Blorg", "noun", "A city of the Blorfers")]),
        ("blorfers", []),
    ],
)
def test_an_article_of_websters(word, expected):
    found = webster.meanings(word, lambda _: ARTICLES, "Webster")
    assert [(m.headword, m.part_of_speech, m.definition) for m in found] == expected


@needs_gcide
@pytest.mark.slow
def test_gcide_is_read_as_gzip_and_a_scan_read_it(english):
    text, dictionary = gzip.decompress(Path(f"{GCIDE}.dict.dz").read_bytes()), DictFile(str(GCIDE))
    lines = [line.split("\t") for line in Path(f"{GCIDE}.index").read_text("latin-1").splitlines()]
    sample = [line for line in Random(1).sample(lines, 1000) if line[0].lower() in english]
    definitions = []
    for headword, *numbers in sample:
        start, length = map(dictd._number, numbers)
        assert text[start : start + length].decode(errors="replace") in dictionary.articles(
            headword
        )
        definitions += [m.definition for m in dictionary.define(headword.lower())[:1]]
    assert len(definitions) > 0.9 * len(sample)
    assert [each for each in definitions if re.search(r"[{}\[\]\\\n]| --|Webster", each)] == []


@pytest.mark.parametrize("zipped", [True, False])
@pytest.mark.parametrize("options", [[], ["--allchars"]])
def test_any_dictionary_in_a_chosen_folder(tmp_path, monkeypatch, zipped, options):
    words = {
        "".join(Random(n).choices("abc-", k=8)).strip("-") + "z": f"Sense {n}{' and on' * 9}"
        for n in range(1500)
    }
    texts = {word: f"<slang> /abc/ 1. n. {sense}. More." for word, sense in words.items()}
    write_dict(tmp_path / "dicts/club", texts, *options, zipped=zipped)
    monkeypatch.setenv("KIITOS_DICTD", str(tmp_path / "dicts"))
    (club,) = dictd.installed()
    for word in sorted(words)[::7]:
        assert [(m.definition, m.source) for m in club.define(word)] == [(words[word], "club")]
    assert club.define("zebra") == club.define("a") == club.define("") == []


@pytest.mark.parametrize(("ending", "lost"), [(".index", 2), (".dict.dz", 30)])
@pytest.mark.parametrize("junk", [False, True])
def test_a_damaged_dictionary_is_named(tmp_path, ending, lost, junk):
    write_dict(tmp_path / "club", {"zebra": "A horse in stripes, which nobody has ever tamed."})
    file = tmp_path / f"club{ending}"
    file.write_bytes(b"junk" * 99 if junk else file.read_bytes()[:-lost])
    with pytest.raises(UnavailableError, match="club is damaged: reinstall"):
        DictFile(str(tmp_path / "club")).define("zebra")


def test_a_folder_that_is_not_there(monkeypatch):
    monkeypatch.setenv("KIITOS_DICTD", "nowhere")
    with pytest.raises(UnavailableError, match="KIITOS_DICTD names nowhere"):
        dictd.installed()
