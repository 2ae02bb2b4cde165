import bz2
import csv
import gzip
import io
import json
import lzma
import tarfile
import zipfile
from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from kiitos import LexiconError
from kiitos_lexicon.lists import headings
from kiitos_lexicon.lists.cells import LABEL
from kiitos_lexicon.lists.lines import LITTLE
from kiitos_lexicon.lists.listing import MOST_WORDS
from kiitos_lexicon.lists.reading import read_lists
from support.lists import COMMONEST, COUNTS, EQUALLY_COMMON, WORDS, lines, read, saved, warnings_of
from support.shell import FORMATS, answer


def zipped(**members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def tarred(content):
    packed, member = io.BytesIO(), tarfile.TarInfo("words.txt")
    member.size = len(content)
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def pretty(value):
    return json.dumps(value, indent=2)


UNCOUNTED = {
    "an array": json.dumps(WORDS),
    "under a key": pretty({"title": "Plants", "tags": ["nature"], "plants": WORDS}),
    "under wrappers": pretty({"meta": {"name": "club"}, "data": {"en": {"list": WORDS}}}),
    "in groups": pretty({"small": WORDS[:2], "large": WORDS[2:]}),
    "by length": pretty({"3": ["ivy"], "4": WORDS[:3], "5": ["birch"]}),
    "in named groups": pretty([{"name": "low", "words": WORDS[:2]}, {"words": WORDS[2:]}]),
    "in rows": json.dumps([WORDS[:3], WORDS[3:]]),
    "keys of ones": pretty(dict.fromkeys(WORDS, 1)),
    "keys of truths": pretty(dict.fromkeys(WORDS, True)),
    "keys of definitions": pretty(dict.fromkeys(WORDS, "a green plant")),
    "keys of kinds": pretty({w: ["noun"] for w in WORDS}),
    "keys of plurals": pretty({w: [f"{w}s"] for w in WORDS}),
    "keys of senses": pretty({w: [{"definition": "a plant"}] for w in WORDS}),
    "numbered keys": pretty(dict(enumerate(WORDS))),
    "records": pretty([{"id": i, "kind": "noun", "plant": w} for i, w in enumerate(WORDS)]),
    "a script's array": "// Plants\nexport const plants = [\n" + lines("  '{w}',") + "];\n",
    "elements": f"<list><title>Plants</title>{lines('<item>{w}</item>')}</list>",
    "attributes": "<a>" + lines('<e kind="noun" id="{i}" text="{w}"/>') + "</a>",
    "an entity": f'<!DOCTYPE a [<!ENTITY n "noun">]><a>{lines("<e><p>&n;</p><k>{w}</k></e>")}</a>',
    "a default": f'<!DOCTYPE a [<!ATTLIST k word CDATA "no">]><a>{lines("<k>{w}</k>")}</a>',
    "features": "<a>"
    + lines('<e><f att="pos" val="noun"/><f att="writtenForm" val="{w}"/></e>')
    + "</a>",
    "stems": lines("{w}/MS", "5\n"),
    "stems with fields": lines("{w}/12,7\tpo:noun", "5\n\tA notice\n"),
    "stems with no count": lines("{w}/S"),
    "sounds": lines("{w} F ER1 N", ";;; A comment\n") + "fern(2) F EH1 N\n",
    "sounds in capitals": lines("{W}  F ER1 N"),
    "phonetics": lines("{w} /fern/"),
    "inflections": lines("{w} N: {w}s"),
    "parts of speech": lines("{w} n. a plant, green"),
    "a tag": lines("{w} noun"),
    "definitions": lines("{w} a green plant"),
    "the kind first": lines("noun,{w}"),
    "a heading in words": lines("{w},kasvi{w}", "English,Finnish\n"),
    "spaces": "moss fern reed\nivy birch\n",
    "one line": " ".join(WORDS),
    "wrapped": "moss, fern,\nreed, ivy,\nbirch\n",
    "a grid": "moss\tfern\treed\nivy\tbirch\t\n",
    "dice": lines("1111{i}\t{w}").replace("11115", "11121"),
    "dice with dashes": lines("1-1-{i} {w}"),
    "lengths": "".join(f"{w},{len(w)}\n" for w in WORDS),
    "YAML": lines("  - {w}", "---\nname: Club\nplants:\n"),
    "sections": lines("{w}", "[plants]\n"),
    "arrows": lines("{w} -> {w}s,{w}y"),
    "a phrase among tags": lines("{w} (n)") + "sea holly (n)\n",
    "articles": lines("the {w}"),
    "ragged": "moss fern reed ivy\nbirch\n",
    "vectors": lines("{w} 0.{n} 0.{i} 0.5 0.25 0.75"),
    "class numbers": f"<a>{lines('<e><s>{w}</s><tn>{n}</tn></e>')}</a>",
    "a licence above": lines("{w}", "Made by the club\nCopyright\nUse it freely\n---\n"),
    "Markdown": lines("| {w} | a plant |", "| Word | Meaning |\n|---|---|\n"),
    "bzip2": bz2.compress(lines("{w}").encode()),
    "xz": lzma.compress(lines("{w}").encode()),
    "zip": zipped(**{"a/words.txt": lines("{w}"), "README": "Hello", "__MACOSX/._a": "x"}),
}
COUNTED = {
    "keys": pretty(COUNTS),
    "keys of records": pretty({w: {"pos": "noun", "freq": n} for w, n in COUNTS.items()}),
    "keys in groups": pretty({"en": COUNTS}),
    "pairs": json.dumps(list(COUNTS.items())),
    "records": pretty({"total": 5, "rows": [{"count": n, "Word": w} for w, n in COUNTS.items()]}),
    "in a fence": f"```json\n{pretty(COUNTS)}\n```\n",
    "in a call": f"load({pretty([{'word': w, 'count': n} for w, n in COUNTS.items()])})",
    "JSON Lines": lines('{{"word": "{w}", "count": {n}}}'),
    "attributes": "<list>" + lines('<w f="{n}" flags="">{w}</w>') + "</list>",
    "elements": f"<list>{lines('<e><count>{n}</count><word>{w}</word></e>')}</list>",
    "a keyboard's": lines(" word={w},f={n}\n  bigram=the,f=1", "dictionary=main:en,version=1\n"),
    "YAML": lines("- word: {w}\n  count: {n}"),
    "YAML keys": lines("{w}: {n}"),
    "backslashes": lines("{w}\t{n}\\"),
    "among phrases": lines("{w} {n}") + "sea holly 9\n",
    "decimals": "moss 2.5\nfern 3.125\nreed 4.5\nivy 1.001\nbirch 5\n",
    "ranks": "".join(f"{w},{rank}\n" for rank, w in enumerate(COMMONEST, 1)),
    "ranks from nought": pretty({w: rank for rank, w in enumerate(COMMONEST)}),
    "tied ranks": "birch,1\nreed,2\nfern,3\nmoss,3\nivy,5\n",
    "rising counts": "ivy,1\nmoss,2\nfern,4\nreed,5\nbirch,9\n",
    "headed ranks": "rank,word\n" + "".join(f"{COMMONEST.index(w) + 1},{w}\n" for w in WORDS),
    "gzip in a zip": zipped(**{"words.json.gz": gzip.compress(pretty(COUNTS).encode())}),
}
REFUSED = {
    "affix file": "# Rules\nTRY esian\nSFX S Y 1\nSFX S 0 s .\n",
    "web page": "<!DOCTYPE html>\n<html><body>\nfern\n</body></html>",
    "SQL dump": "INSERT INTO words (word) VALUES\n('fern'),\n('moss');\n",
    "source code": "#!/bin/sh\nfor word in fern moss\ndo\ndone\n",
    "running text": "The fern grew by the pond. It was\nthe one that the moss had left\nalone.",
    "Excel workbook": zipped(**{"xl/workbook.xml": "<a/>", "xl/sharedStrings.xml": "<a/>"}),
    "2 files": zipped(**{"nouns.txt": "fern\n", "verbs.txt": "wade\n"}),
    "damaged archive": zipped(**{"words.txt": lines("{w}")})[:-30],
    "not a text file": tarred(b"fern\n"),
    "compiled lexicon": (FORMATS / "lexicon-1.kiitos").read_bytes(),
    "not valid JSON": pretty([{"word": w} for w in WORDS])[:-20],
    "JSON with no list": "[]",
    "is nested too deeply": "[" * 100_000,
    "not well-formed XML": "<list><w>fern</w><w>moss</list>",
    "too deeply to be": "<?xml version='1.0'?>" + "<a>" * 5000 + "</a>" * 5000,
    "XML with entities": '<!DOCTYPE a [<!ENTITY x "ha"><!ENTITY y "&x;&x;">]><a>&y;</a>',
    "that name files": '<!DOCTYPE a [<!ENTITY x SYSTEM "words.txt">]><a>&x;</a>',
    "settings": 'title = "Plants"\nwords = ["fern", "moss"]\n',
    "nested YAML": "fern:\n  count: 3\nmoss:\n  count: 4\n",
    "no list of words": pretty({"title": "Plants", "author": "Club"}),
    "empty": "word,count\n",
    "few words": "fern\n" + "".join(f"x{i}\n" for i in range(9)),
}


@pytest.mark.parametrize("content", UNCOUNTED.values(), ids=UNCOUNTED)
def test_each_format_gives_its_words_and_no_others(content):
    assert read(content).find("") == EQUALLY_COMMON


@pytest.mark.parametrize("content", COUNTED.values(), ids=COUNTED)
def test_each_format_gives_its_commonness(content):
    assert read(content).find("") == COMMONEST


@pytest.mark.parametrize(("kind", "content"), REFUSED.items(), ids=REFUSED)
def test_what_is_no_word_list_is_refused_by_name(kind, content):
    with pytest.raises(LexiconError, match=kind):
        read(content)


@pytest.mark.parametrize(("start", "entry"), [("", "ab\n"), ("[", '"ab",')])
@pytest.mark.slow
def test_too_many_entries_are_refused_before_they_are_parsed(start, entry):
    with pytest.raises(LexiconError, match="the limit is 5,000,000"):
        read(start + entry * (MOST_WORDS + 2))


def test_a_hunspell_dictionary_is_read_by_its_affix_file():
    affixes = "SET ISO8859-2\nFLAG long\nNEEDAFFIX ()\nFORBIDDENWORD !!\nSFX S. Y 1\nSFX S. 0 0 .\n"
    stems = "4\nmąka/Aa\nżab/Aa()\nwoda/S.()\nwodda/!!\n".encode("iso-8859-2")
    saved(affixes, "pl.aff")
    packed = zipped(**{"pl.aff": affixes, "pl.dic": stems, "info.txt": "About it"})
    assert list(read(stems, "pl.dic")) == list(read(packed, "pl.zip")) == ["mąka", "woda"]
    assert "enchant:TAG" in warnings_of(stems, "pl.dic")


def test_any_format_serves_as_a_lexicon():
    for name, content in (("plants.json", pretty(COUNTS)), ("plants.zip", UNCOUNTED["zip"])):
        assert answer("judge", "fern", "--lexicon", saved(content, name))["valid"]


def as_csv(counts, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([("word", "count"), *counts.items()])
    return text.getvalue()


def each(pattern):
    return lambda counts: "".join(pattern.format(w=w, n=n) for w, n in counts.items())


WRITERS = {
    "plain": each("{w}\n"),
    "CSV": as_csv,
    "quoted CSV": lambda counts: as_csv(counts, delimiter=";", quoting=csv.QUOTE_ALL),
    "TSV": each("{w}\t{n}\n"),
    "spaced counts": each("{n} {w}\n"),
    "JSON array": lambda counts: json.dumps(list(counts)),
    "JSON keys": json.dumps,
    "JSON records": lambda counts: pretty([{"word": w, "n": n} for w, n in counts.items()]),
    "JSON Lines": each('{{"word": "{w}", "count": {n}}}\n'),
    "XML text": lambda counts: f"<list>{each('<w>{w}</w>')(counts)}</list>",
    "XML attributes": lambda c: f"<a>{''.join(f'<e word={quoteattr(w)}/>' for w in c)}</a>",
    "Hunspell": lambda counts: f"{len(counts)}\n" + each("{w}/AB\n")(counts),
    "labelled": each("word={w},f={n}\n"),
    "headwords": each("{w} N: {w}s\n"),
    "spaces": " ".join,
    "commas": ", ".join,
}
SAVINGS = {
    "as it is": str.encode,
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "Unicode text": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "gzip": lambda text: gzip.compress(text.encode()),
    "zip": lambda text: zipped(words=text),
}
ANY_WORD = st.text("abcdefnorsvwäéłжλ語", min_size=1, max_size=9).filter(
    lambda word: word not in headings.WORD | headings.DATA and not LABEL.fullmatch(word)
)


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
@settings(max_examples=25)
@given(
    st.dictionaries(ANY_WORD, st.integers(1, 10**6), min_size=2, max_size=12),
    st.sampled_from(list(SAVINGS.values())),
)
def test_any_words_written_out_come_back_the_same(write, counts, save):
    if write is WRITERS["spaces"]:
        assume(len(counts) == 2 or not any(map(LITTLE.fullmatch, counts)))
    assert set(read_lists([saved(save(write(counts)))]).source.rarity) == set(counts)


def test_one_line_with_a_little_word_is_read_whole_unless_it_may_be_a_phrase():
    assert list(read("fern of")) == ["fern", "of"]
    with pytest.raises(LexiconError, match="--column all"):
        read("fern of moss")
    assert list(read("fern of moss", column="all")) == ["fern", "moss", "of"]
