"""What a word means, from the dictionaries that are installed. Nothing is fetched."""

import re
from collections import Counter
from dataclasses import replace
from urllib.parse import quote

from kiitos.plumbing.fields import Json
from kiitos_lexicon.alphabet import MOST_LETTERS, Alphabet
from kiitos_lexicon.dictionaries.installed import Glossary, installed_dictionaries
from kiitos_lexicon.dictionaries.meaning import Meaning
from kiitos_lexicon.dictionaries.wordnet import WordNet
from kiitos_lexicon.entries import Dictionary, as_one_word, checked_dictionary
from kiitos_lexicon.errors import UnavailableError, check_type, printable
from kiitos_lexicon.lexicon import Lexicon

_LOOK_UP = "https://en.wiktionary.org/wiki/"
_KEYS = ("headword", "part_of_speech", "definition", "source", "name", "offensive")


def define(word: str, *, lexicon: Dictionary | None = None) -> Json:
    """A word's `meanings`, the best first, or with none a `link` at which to look it up.

    A dictionary that is missing or damaged raises nothing, since a ruling must not fail with it:
    `meanings_error` says what to do. A lexicon that is not English has no meanings.
    """
    check_type("word", word, str, "a string")
    lexicon = Lexicon.default() if lexicon is None else checked_dictionary(lexicon)
    word = " ".join(lexicon.alphabet.fold(as_one_word(word)).split())
    if len(word) > MOST_LETTERS or not any(map(str.isalnum, word)):
        return {"meanings": [], "link": None}
    link = _LOOK_UP + quote(lexicon.alphabet.written(word), safe="", errors="replace")
    try:
        meanings = _meanings(word, lexicon) if lexicon.language == "en" else []
    except UnavailableError as error:
        return {"meanings": [], "link": link, "meanings_error": str(error)}
    found = [{key: getattr(meaning, key) for key in _KEYS} for meaning in meanings]
    return {"meanings": found, "link": None if found else link}


def meaning_lines(found: Json, most: int | None = None) -> list[str]:
    """What `define` found, as printable lines: all of it, or the `most` that a table needs."""
    meanings = found["meanings"] if most is None else _gist(found["meanings"])[:most]
    lines = list(map(_line, meanings))
    if not meanings:
        link = f" Look it up: {found['link']}" if found["link"] else ""
        lines.append(f"No meaning is at hand.{link}")
    if error := found.get("meanings_error"):
        lines.append(error[0].upper() + error[1:])
    return list(map(printable, lines))


def portable_wordnet() -> dict[str, bytes]:
    """The installed WordNet, abridged to under half its size: each file's name and contents.

    A folder of these files serves as `WNSEARCHDIR`. Its file NOTICE must go wherever they go.
    """
    from kiitos_lexicon.dictionaries.abridging import abridged

    english = Lexicon.default()

    def could_be_named(lemma: str) -> bool:
        entry = english.look_up(re.sub("[^a-z]", "", lemma))
        return lemma.isalpha() or entry.refusal is None or entry.twin is not None

    return abridged(WordNet(), could_be_named)


def _meanings(word: str, lexicon: Dictionary) -> list[Meaning]:
    """The bundled list tells a name from a word, whichever English lexicon the table uses."""
    english, plain = Lexicon.default(), Alphabet.A_TO_Z.fold(word)
    glossary, entry = Glossary(installed_dictionaries(), english), english.look_up(plain)
    if entry.refusal is None:
        return glossary.of_a_word(plain)
    if entry.twin is None and lexicon.look_up(word).refusal is None:
        return glossary.of_a_word(plain) or glossary.of_a_refused_word(plain)
    meanings = glossary.of_a_refused_word(plain)
    if entry.twin and entry.twin.close_call and lexicon.look_up(word).refusal:
        return [_too_rare(each) if each.headword.islower() else each for each in meanings]
    return meanings


def _too_rare(meaning: Meaning) -> Meaning:
    """Unlabelled, it would seem to prove the refused word legal."""
    return replace(
        meaning, definition=f"(the sense that is too rare to count) {meaning.definition}"
    )


def _gist(meanings: list[Json]) -> list[Json]:
    """The senses of the first one's kind, with one for each part of speech before any has two."""
    turns: Counter[tuple[str, str]] = Counter()
    ranked = []
    for meaning in meanings:
        if all(meaning[mark] == meanings[0][mark] for mark in ("name", "offensive")):
            group = meaning["headword"], meaning["part_of_speech"]
            turns[group] += 1
            ranked.append((turns[group], meaning))
    return [meaning for _, meaning in sorted(ranked, key=lambda pair: pair[0])]


def _line(meaning: Json) -> str:
    part = f" ({meaning['part_of_speech']})" if meaning["part_of_speech"] else ""
    return f"{meaning['headword']}{part}: {meaning['definition']} [{meaning['source']}]"
