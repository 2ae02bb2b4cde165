import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiitos import InputError
from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.languages import LANGUAGES, alphabet_for, chosen_language

ALPHABETS = [
    Alphabet.UNICODE,
    alphabet_for(["я"]),
    alphabet_for(["я"], fold_accents=True),
    *(language.alphabet for language in LANGUAGES.values()),
]
LETTERS = st.characters(categories=["L", "M"], max_codepoint=0x1FFF)


@pytest.mark.parametrize(
    ("tag", "typed", "cards"),
    [
        ("en", "Château", "chateau"),
        ("fi", "PÖYTÄ", "pöytä"),
        ("fi", "sa\u0308a\u0308", "sää"),
        ("sv", "Idéåäö", "ideåäö"),
        ("de", "Straße", "strasse"),
        ("de", "STRAẞE", "strasse"),
        ("de_DE", "Mütze", "mütze"),
        ("fr", "cœur", "coeur"),
        ("fr", "Élève", "eleve"),
        ("es", "canción", "cancion"),
        ("Spanish", "CAÑA", "caña"),
        ("nl", "ĳzig", "ijzig"),
        ("nl", "zeeën", "zeeen"),
        ("pl", "ŁÓDŹ", "łódź"),
        ("tr", "IŞIK", "ışık"),
        ("tr", "KAPI", "kapı"),
        ("tr", "İNCİR", "incir"),
        ("tr", "kâğıt", "kağıt"),
        ("el", "Λόγος", "λογοσ"),
        ("el", "ΛΟΓΟΣ", "λογοσ"),
        ("ru", "Ёлочный", "елочный"),
        ("ru", "за\u0301йка", "зайка"),
        ("he", "שָׁלוֹם", "שלומ"),
        ("ca", "col·legi", "collegi"),
        ("fa", "گل\u200cهای", "گلهای"),
    ],
)
def test_typed_text_becomes_the_cards_of_its_language(tag, typed, cards):
    assert chosen_language(tag).alphabet.word(typed) == cards


@given(st.sampled_from(ALPHABETS), st.text(LETTERS, max_size=6))
def test_cards_pass_unchanged_through_a_second_folding(alphabet, text):
    cards = alphabet.fold(text)
    assert alphabet.fold(cards) == Alphabet.UNICODE.fold(cards) == cards
    assert alphabet.fold(alphabet.written(cards)) == cards


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_languages_cards_are_read_back_from_their_capitals(language):
    cards, alphabet = "aiz" + (language.own_letters or ""), language.alphabet
    assert alphabet.fold(alphabet.capitals(cards)) == cards
    assert Alphabet.from_json(json.loads(json.dumps(alphabet.to_json()))) == alphabet


def test_a_word_is_printed_with_its_final_form():
    alphabet = alphabet_for(["λόγος", "שלום"])
    assert [alphabet.written(alphabet.word(w)) for w in ("ΣΟΦΌΣ", "שלום")] == ["σοφός", "שלום"]


@pytest.mark.parametrize("tag", ["zz", "", "klingon", 7])
def test_a_language_without_rules_is_refused(tag):
    with pytest.raises(InputError, match="language"):
        chosen_language(tag)
