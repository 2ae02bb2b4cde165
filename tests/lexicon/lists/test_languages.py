"""Lists in other languages, from the build to a whole game."""

import sys
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiitos import (
    Deck,
    HouseWords,
    InputError,
    Lexicon,
    Match,
    Rules,
    Spellchecker,
    UnavailableError,
    judge,
)
from kiitos_lexicon.index.compiler import compile_index
from kiitos_lexicon.languages import LANGUAGES
from kiitos_lexicon.lexicon import whole
from kiitos_lexicon.lists.reading import read_lists
from support.lists import read, saved, warnings_of
from support.shell import answer, kiitos, refusal

TURKISH = "KIRMIZI\nKİRAZ\nSINIR\nSİNİR\n"


def allowed(lexicon, *words):
    return [word for word in words if judge(word, lexicon=lexicon).is_word]


def checker(tag):
    try:
        return Spellchecker(tag)
    except UnavailableError as error:
        pytest.skip(str(error))


@settings(max_examples=150)
@given(
    st.lists(st.text("aiIİıłŁßœñéйёςΣάםמﬁǅ", min_size=1, max_size=6), min_size=1, max_size=4),
    st.none() | st.sampled_from(list(LANGUAGES)),
    st.booleans(),
)
def test_a_lexicon_allows_each_word_as_its_list_spelt_it(words, language, fold_accents):
    options = {"language": language, "fold_accents": fold_accents, "keep_capitals": True}
    source, (report,) = read_lists([saved("\n".join(words))], **options)
    titles = [entry for entries in report.left_out.values() for entry in entries]
    kept = [word for word in words if word not in titles]
    assert allowed(whole(compile_index(source)), *kept) == kept


def test_spanish_drops_its_accents_and_keeps_its_letter():
    lexicon = read("niño\ncamión\n", language="es")
    assert allowed(lexicon, "niño", "nino", "camión", "camion") == ["niño", "camión", "camion"]


def test_german_keeps_its_nouns_but_no_acronym_or_numeral():
    lexicon = read("Baum\nGröße\nKfZ\nXVII\nlesen\n", language="de")
    assert (list(lexicon), allowed(lexicon, "GRÖSSE")) == (["baum", "grösse", "lesen"], ["GRÖSSE"])
    report = kiitos("lexicon", "build", "list.txt", "-o", "de.kiitos", "--language", "de").stdout
    assert "nouns and names cannot be told apart" in report
    assert answer("judge", "baum", "--define", "--lexicon", "de.kiitos")["meanings"] == []


def test_turkish_has_two_letters_i():
    lexicon = read(TURKISH, language="tr")
    assert list(lexicon) == ["kiraz", "kırmızı", "sinir", "sınır"]
    assert allowed(lexicon, "KIRMIZI", "KIRAZ") == ["KIRMIZI"]
    assert judge("kiraz", lexicon=lexicon).message.startswith("KİRAZ is allowed")
    assert "--language tr" in warnings_of(TURKISH)


def test_house_words_bind_the_word_that_the_lexicon_reads(english):
    house, turkish = HouseWords("house.txt"), read(TURKISH, language="tr")
    house.ban("SINIR", "SHIP", "ΦΊΛΟΣ")
    assert allowed(house.over(turkish), "sinir", "sınır") == ["sinir"]
    assert allowed(house.over(english), "ship") == []
    assert allowed(house.over(read("φίλος\nνερό\n", language="el")), "φίλος", "νερό") == ["νερό"]
    assert house.amend({"sınır": None, "ship": None}) == {"sınır": "ban", "ship": "ban"}
    assert list(house.read()) == ["φίλοσ"]


@pytest.mark.parametrize(("word", "table"), [("φίλος", "φίλοσ"), ("עולמים", "עולם")])
def test_a_final_form_is_the_same_card_and_is_printed(word, table):
    verdict = judge(word, table=table[:4], lexicon=read(f"{word}\n"))
    assert (verdict.word, verdict.message.split()[:3]) == (word, [word.upper(), "is", "allowed"])
    assert kiitos("lexicon", "export", "list.txt").stdout == f"{word}\n"
    assert kiitos("find", word[0], "--lexicon", "list.txt").stdout == f"{word}\n"


@pytest.mark.parametrize("word", ["paral·lel", "کتاب\u200cها"])
def test_a_joiner_is_no_card(word):
    lexicon = read(f"{word}\n")
    assert ([len(cards) for cards in lexicon], allowed(lexicon, word)) == ([len(word) - 1], [word])


@pytest.mark.parametrize(
    ("text", "encoding", "language"),
    [
        ("řeka\nměsto\n", "cp1250", "cs"),
        ("mąka\nśroda\n", "iso-8859-2", "pl"),
        ("жизнь\n", "cp1251", "ru"),
        ("ışık\n", "cp1254", "tr"),
    ],
)
def test_a_language_brings_its_code_pages(text, encoding, language):
    assert list(read(text.encode(encoding), language=language)) == sorted(text.split())


def test_a_guess_at_the_encoding_is_shown_and_points_to_the_option():
    assert "'řeka'" in (warnings := warnings_of("řeka\nvoda\n".encode("cp1250")))
    assert "--encoding" in warnings


def test_a_lexicon_keeps_the_deck_that_it_was_given():
    build = "lexicon", "build", saved("sää\nsade\n"), "-o", "fi.kiitos", "--language", "fi"
    kiitos(*build, "--deck", "A9 D9 E9 S9 Ä9")
    facts = answer("lexicon", "info", "fi.kiitos")
    assert (facts["language"], facts["deck"]) == ("fi", "A9 D9 E9 S9 Ä9")
    assert "the card Ñ" in refusal(*build, "--deck", "A9 Ñ9")


@pytest.mark.parametrize(
    ("tag", "words", "others"),
    [
        ("en_GB", ["château", "chateau", "CAFÉ"], ["chatteau"]),
        ("el", ["λόγος", "ΛΟΓΟΣ"], ["λόγοςς"]),
        ("de", ["Straße", "STRASSE", "haus"], ["mutze", "GmbH"]),
        ("es", ["canción", "cancion", "niño"], ["mañaña"]),
    ],
)
def test_enchant_is_asked_as_the_language_spells(tag, words, others):
    assert allowed(checker(tag), *words, *others) == words


@pytest.mark.parametrize("value", [None, 7, b"fi"])
def test_a_spell_checker_takes_only_strings(value):
    for call in (Spellchecker, checker("fi").look_up):
        with pytest.raises(InputError):
            call(value)


@pytest.fixture
def commonest_candidates(monkeypatch):
    """The real wordfreq, cut to its commonest words so that vetting them takes no time."""
    wordfreq = pytest.importorskip("wordfreq")
    every_word = wordfreq.get_frequency_dict
    monkeypatch.setattr(
        wordfreq,
        "get_frequency_dict",
        lambda tag: dict(islice(every_word(tag, "small").items(), 3000)),
    )


@pytest.mark.usefixtures("commonest_candidates")
@pytest.mark.parametrize(
    ("tag", "words", "others"),
    [
        ("fi", ["kiitos", "päivä"], ["helsinki", "the"]),
        ("de_DE", ["Straße", "Haus", "groß"], ["usa", "gmbh"]),
        ("es", ["canción", "mañana"], ["madrid"]),
    ],
)
def test_a_spell_checker_becomes_a_whole_game(tag, words, others):
    checker(tag)
    lexicon = Lexicon.from_lists([f"enchant:{tag}"])
    assert allowed(lexicon, *words, *others) == words
    assert all(credit in lexicon.notices for credit in ("SUBTLEX", "Copyright"))
    match = Match.new(["bot:normal", "bot:easy"], seed=1, rules=Rules(rounds=1), lexicon=lexicon)
    assert match.waiting_for is None
    assert match.view(0).rules.deck == Deck(lexicon.cards) != Rules().deck


def test_without_the_extra_or_the_dictionary_it_says_what_to_install(monkeypatch):
    checker("fi")
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    with pytest.raises(UnavailableError, match=r"kiitos\[languages\]"):
        Lexicon.from_lists(["enchant:fi"])
    assert "hunspell-is" in refusal("lexicon", "build", "enchant:is", "-o", "is.kiitos")


@pytest.mark.usefixtures("commonest_candidates")
def test_a_lexicon_asks_the_spell_checker_that_it_was_built_from():
    checker("fi")
    Lexicon.from_lists(["enchant:fi"], compact=True).save("fi.kiitos")
    lexicon, rare = Lexicon.open("fi.kiitos"), "pöydissämmekin"
    assert rare not in lexicon
    assert allowed(lexicon, rare, "pöydissämmekim", "helsinki", "xiii") == [rare]
    assert judge(rare, lexicon=lexicon).lexicon == "enchant:fi"
    assert judge(rare, lexicon=lexicon, vocabulary="common").reason == "obscure"
    assert allowed(lexicon.with_words(ban=["kiitos"]), rare, "kiitos") == [rare]
    assert allowed(lexicon.with_words(ban=[rare]), rare) == []
    assert allowed(lexicon.restricted(spellable_from="kiitos"), rare, "päivä") == []


def test_a_lexicon_does_without_a_spell_checker_that_is_not_installed():
    source = replace(read_lists([saved("talo\n")]).source, spellcheckers=["zz"])
    assert allowed(whole(compile_index(source)), "talo", "talot") == ["talo"]


@pytest.mark.parametrize(("options", "ruling"), [([], "is not"), (["--enchant", "fi"], "is")])
def test_play_takes_a_second_opinion(options, ruling):
    checker("fi")
    play = "play", "Ana", "Ben", "--seed", "1", "--deck", "T20 Y20", "--rounds", "1"
    said = kiitos(*play, *options, stdin="tuolimme\nchallenge\n").stdout
    assert f"TUOLIMME {ruling} allowed" in said
