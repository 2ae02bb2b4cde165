"""Kinds of list that are easy to misread, each in several shapes and as people save them."""

import json
import re
from pathlib import Path

import pytest

from kiitos import InputError, LexiconError, judge
from kiitos_lexicon.lists.reading import read_lists
from support.lists import read, saved, warnings_of
from support.shell import kiitos, refusal

PLANTS = "birch fern moss reed"
KITCHEN = "gabel löffel messer tasse"
SAVINGS = {
    "as it is": str.encode,
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "Unicode text": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
}
# A list, its words, and its language if that is given.
READ = {
    "articles": ("Deutsch\tEnglisch\nder Löffel\tspoon\ndie Gabel\tfork\ndas Messer\tknife\n"
                 "die Tasse\tcup\n", KITCHEN, "de"),
    "articles on the right": ("spoon;der Löffel\nfork;die Gabel\nknife;das Messer\n"
                              "cup;die Tasse\n", KITCHEN, "de"),
    "articles and endings": ("der Löffel, -\ndie Gabel, -n\ndas Messer, -\ndie Tasse, -n\n",
                             KITCHEN, "de"),
    "a language's heading": ("Französisch,Deutsch\ncuillère,Löffel\nfourchette,Gabel\n"
                             "couteau,Messer\ntasse,Tasse\n", KITCHEN, "de"),
    "elided articles": ("l'arbre - tree\nla fleur - flower\nle pré - meadow\n",
                        "arbre fleur pre", "fr"),
    "one phrase with an article": ("birch\nfern\na priori\nmoss\nreed\n", PLANTS),
    "levels": ("birch n. A2 fern n. B1\nmoss1 n., v. A1, adj. B2\nreed n. B2\n", PLANTS),
    "levels in brackets": ("birch (n) (B1) fern (n) (A2)\nmoss (n)\nreed² (v)\n", PLANTS),
    "levels in a sheet": ("word,level\n\"birch n., v.\",A1\nfern n.,A2\nmoss1 n.,B1\nreed,B2\n",
                          PLANTS),
    "a translation after a note": ("birch (n) koivu\nfern (n) saniainen\nmoss (n) sammal\n"
                                   "reed (n) ruoko\n", PLANTS),
    "shortcuts": ("# Keyboard\nbc\tbirch\ten\n\tfern\ten\nms\tmoss\ten\nrd\treed\ten\n", PLANTS),
    "shortcuts in CSV": ("bh,birch\nfn,fern\nmo,moss\nrd,reed\n", PLANTS),
    "shortcuts with signs": ("bh=birch\nfn=fern\nms=moss\nrd=reed\n", PLANTS),
    "weeks": ("Week 1\n1. fern\n2. birch\n\nWeek 2\n1. reed\n2. moss\n", PLANTS),
    "weeks in brackets": ("Unit one:\n1) fern\n2) birch\nUnit two:\n(1) reed\n(2) moss\n", PLANTS),
    "weeks in a sheet": ("1,fern\n2,birch\n3,reed\n1,moss\n2,ivy\n3,oak\n",
                         "birch fern ivy moss oak reed"),
    "weeks with bare numbers": ("Week 1\n1 fern\n2 birch\n3 reed\nWeek 2\n1 moss\n2 ivy\n3 oak\n",
                                "birch fern ivy moss oak reed"),
    "a week to a line": ("Week 1: fern, birch, reed\nWeek 2: moss\n", PLANTS),
    "a week to a column": ("Week 1,Week 2\nfern,reed\nbirch,moss\n", PLANTS),
    "numbers along a line": ("1. fern 2. birch\n3. reed 4. moss\n", PLANTS),
    "lettered": ("a) fern\nb) birch\nc) reed\nd) moss\n", PLANTS),
    "rarer flags": ("?birch\n@fern\n-moss\nreed@\n", PLANTS),
    "a tab inside a cell": ("word,note\nfern,a\tb\nmoss,c\nreed,d\nbirch,e\n", PLANTS),
    "a few with a note": ("fern\tshady\nmoss\nreed\nbirch\n", PLANTS),
    "pairs and an empty column": ("fern;a;\nmoss;sammal;\nreed;ruoko;\nbirch;koivu;\n", PLANTS),
    "notes first": ("note,word\nby the pond,fern\non a wall,moss\nin the marsh,reed\n"
                    "up the hill,birch\n", PLANTS),
    "notes first, unheaded": ("by the pond;fern\non a wall;moss\nin the marsh;reed\n"
                              "up the hill;birch\n", PLANTS),
    "notes with commas": ('Note,Word\n"wet, shady places",fern\non a wall,moss\n'
                          "in the marsh,reed\nup the hill,birch\n", PLANTS),
    "columns of marks": (" 1:  1  -#  -&   fern\n 1:  -  1#  -&   moss\n 1:  1  -#  -&   sea pea\n"
                         " 1:  1  -#  -&   reed\n 1:  -  -#  1&   birch\n", PLANTS),
    "columns of codes": ("a1 7 x2 fern\na2 7 x2 moss\nb1 7 x3 reed\nb2 7 x3 birch\n", PLANTS),
    "flags after": ("birch+\nfern\nmoss-\nreed%\n", PLANTS),
    "flags before": ("*birch\nfern\n!moss\n+reed\n", PLANTS),
    "flags in JSON": ('["birch*", "fern", "**moss**", "reed^"]', PLANTS),
    "a prefix is no flag": ("birch\nfern\nanti-\nmoss\nreed\n", PLANTS),
    "variants": ("ad/advert\naxe/ax\nkm/h\nfern\n", "ad advert ax axe fern"),
    "variants in a sheet": ("word;note\nox / oxen;farm animals\nfern;a plant\n", "fern ox oxen"),
    "several arrays": ('{"answers": ["fern", "moss"], "allowed": ["birch", "reed"]}', PLANTS),
    "XML with repeated senses": ("<d><e><w>fern</w><s>a b</s><s>c d</s></e><e><w>moss</w></e></d>",
                                 "fern moss"),
}  # fmt: skip
# A list, and the words that the option which its refusal names first must give.
ASKED = {
    "corrections": ("burch->birch\nfirn->fern\nmosss->moss\nreeed->reed, read,\n",
                    "birch fern moss read reed"),
    "corrections in a sheet": ("wrong,right\nbirtch,birch\nfeern,fern\nmosss,moss\nreeed,reed\n",
                               PLANTS),
    "corrections in JSON": ('{"burch": "birch", "feern": "fern", "mosss": "moss", "reeed": "reed"}',
                            PLANTS),
    "headed shortcuts": ("shortcut,phrase\nbirc,birch\nfer,fern\n", "birch fern"),
    "a negative dictionary": ("OOoUserDict1\nlang: en-GB\ntype: negative\n---\nburch==birch\n"
                              "firn==fern\n", "birch fern"),
    "cloze cards": ("#separator:tab\nA {{c1::fern}} grew.\t\tunit1\nSoft {{c1::moss}}.\t\tunit1\n",
                    "fern moss"),
    "cloze cards with hints": ('Cloze,"The {{c1::reed::plant}} and the {{c2::birch}}.",deck\n',
                               "birch reed"),
    "several arrays": ('{"words": ["fern", "moss"], "valid": ["birch", "reed"]}', PLANTS),
    "arrays under a wrapper": ('{"en": {"extra": ["birch", "reed"], "words": ["fern", "moss"]}}',
                               PLANTS),
}  # fmt: skip


def words_of(content, **options):
    return read_lists([saved(content)], **options).source.rarity


@pytest.mark.parametrize("save", SAVINGS.values(), ids=SAVINGS)
@pytest.mark.parametrize("case", READ.values(), ids=READ)
def test_a_list_gives_its_words_all_equally_common(case, save):
    text, words, *language = case
    found = words_of(save(text), language=next(iter(language), None))
    assert (" ".join(sorted(found)), len(set(found.values()))) == (words, 1)


@pytest.mark.parametrize(("text", "words"), ASKED.values(), ids=ASKED)
def test_a_refusal_names_the_option_that_settles_it(text, words):
    with pytest.raises(LexiconError) as refused:
        words_of(text)
    option, value = re.search(r"--(\w+) '?([^' ]+)", str(refused.value)).groups()
    assert " ".join(sorted(words_of(text, **{option: value}))) == words


def test_one_of_several_arrays_can_be_chosen():
    text = json.dumps({"words": ["fern"], "valid": ["birch", "reed"]})
    assert list(words_of(text, column="valid")) == ["birch", "reed"]


def test_a_column_of_labels_is_never_taken_for_the_words():
    with pytest.raises(LexiconError, match="--match"):
        words_of("".join(f"Basic\tIt is {n} by the pond.\tplants\n" for n in range(6)))


def test_translations_and_inflections_are_no_corrections():
    assert list(read("talo\thouse\nkissa\tcat\nkoira\tdog\n")) == ["kissa", "koira", "talo"]
    assert list(read("talo,talot\nkissa,kissat\nkoira,koirat\n")) == ["kissa", "koira", "talo"]
    assert "--meanings 2" in warnings_of("talo\thouse\nkissa\tcat\nkoira\tdog\n")


def test_a_pattern_reads_any_file():
    page = "<html><ul><li>fern</li><li>moss</li></ul></html>"
    assert list(read(page, match=r"<li>(\w+)")) == ["fern", "moss"]
    assert list(read("fern: moss\nreed: ivy\n", match=r"\w+$")) == ["ivy", "moss"]
    with pytest.raises(InputError, match="not a regular expression"):
        read(page, match="(")
    with pytest.raises(LexiconError, match="no words when read as matches"):
        read(page, match="oak")


def test_a_hunspell_dictionary_has_the_one_encoding_that_its_affixes_declare():
    saved("SET ISO8859-2\n", "pl.aff")
    words = ["ciężąc", "łąka", "prężąc"]  # The bytes of the first and last are UTF-8 too.
    for encoding in ("iso-8859-2", "utf-8", "utf-16"):
        assert set(read("\n".join(["3", *words]).encode(encoding), "pl.dic")) == set(words)


def test_an_empty_prefix_lets_a_stem_stand_alone():
    saved("FLAG long\nNEEDAFFIX ()\nPFX Um Y 2\nPFX Um 0 0/S. .\nPFX Um 0 kilo .\n", "fr.aff")
    assert list(read("2\nlitre/Um()\nchev/Xx()\n", "fr.dic")) == ["litre"]


@pytest.mark.parametrize("apostrophe", "'\u2019\u02bc")
def test_the_ukrainian_apostrophe_is_no_card(apostrophe):
    lexicon = read(f"м{apostrophe}ясо\nхліб\n", language="uk")
    assert list(lexicon) == ["мясо", "хліб"]
    assert all(judge(word, lexicon=lexicon) for word in ("мясо", f"М{apostrophe}ЯСО"))


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(range(256)) * 4])
def test_a_binary_file_is_not_a_text_file(data):
    Path("picture").write_bytes(data)
    message = refusal("lexicon", "build", "picture", "-o", "out.kiitos")
    assert ("not a text file" in message, "--encoding" in message) == (True, False)


def test_a_build_shows_the_first_words_kept_and_left_out():
    report = kiitos("lexicon", "build", "-", "-o", "out.kiitos", stdin="fern\nx-ray\nmoss\n").stdout
    assert all(words in report for words in ("'fern', 'moss'", "'x-ray'"))
