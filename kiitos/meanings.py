"""What a word means, from the dictionaries that are installed. Nothing is fetched."""

from dataclasses import asdict
from urllib.parse import quote

from kiitos.fields import Json
from kiitos_lexicon.dictionaries.wordnet import WordNet
from kiitos_lexicon.entries import Dictionary, as_one_word, checked_dictionary
from kiitos_lexicon.errors import UnavailableError, check_type
from kiitos_lexicon.lexicon import Lexicon

_LOOK_UP = "https://en.wiktionary.org/wiki/"


def define(word: str, *, lexicon: Dictionary | None = None) -> Json:
    """A word's `meanings`, or with none a `link` at which to look it up.

    A dictionary that is missing or damaged raises nothing, since a ruling must not wait for it:
    `meanings_error` says what to do. A lexicon that is not English has no meanings.
    """
    check_type("word", word, str, "a string")
    lexicon = Lexicon.default() if lexicon is None else checked_dictionary(lexicon)
    word = lexicon.alphabet.fold(as_one_word(word))
    link = _LOOK_UP + quote(lexicon.alphabet.written(word), safe="", errors="replace")
    try:
        meanings = WordNet().define(word) if lexicon.language == "en" else []
    except UnavailableError as error:
        return {"meanings": [], "link": link, "meanings_error": str(error)}
    found = [asdict(meaning) | {"source": "WordNet"} for meaning in meanings]
    return {"meanings": found, "link": None if meanings else link}
