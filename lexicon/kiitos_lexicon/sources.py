"""What a user's words do not say of themselves: their language, their deck, their offensive words.

The first two are worked out by comparing the words with the bundled English lexicon.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.decks import ENGLISH_CARDS, derived_cards
from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.errors import check_type
from kiitos_lexicon.index.compiled import Index, Traits, english_index
from kiitos_lexicon.index.parts import Matches, Part
from kiitos_lexicon.languages import alphabet_for

if TYPE_CHECKING:
    from kiitos_lexicon.index.compiler import Source

ENGLISH = "en"
_OBSCENITIES = Path(__file__).with_name("obscenities.txt")
_LETTER_SAMPLE = 4000
_WORD_SAMPLE = 500
_COMMON_WORDS = 40_000
_TOO_FEW_TO_TELL = 200


def source_of_words(words: Iterable[str], name: str) -> "Source":
    """Exactly these words, in any case and script, all equally common."""
    from kiitos_lexicon.index.compiler import Source

    check_type("words", words, Iterable)
    check_type("name", name, str)
    spellings = [Alphabet.UNICODE.word(word) for word in words]
    alphabet = alphabet_for(spellings)
    rarity = dict.fromkeys(map(alphabet.fold, spellings), 0)
    return completed(Source(name=name, alphabet=alphabet, rarity=rarity))


def completed(source: "Source") -> "Source":
    """`source` with a language and a deck where it names none, and that language's marks."""
    words = _commonest(source)
    language = source.language or guessed_language(words)
    return replace(
        source,
        language=language,
        cards=source.cards or _suitable_cards(words, language),
        offensive={*source.offensive, *_offensive_words(language), *_obscenities(source, language)},
    )


def with_guessed_traits(index: Index) -> Index:
    """A file of version 1 has no language or deck, and marks no offensive word of a user's list."""
    words = Matches(Part(shelf, shelf.vocabulary(Vocabulary.COMMON)) for shelf in index.shelves)
    language = guessed_language(words)
    traits = Traits(
        language, _suitable_cards(words, language), frozenset(_offensive_words(language))
    )
    return Index(index.archive, traits)


def guessed_language(words: Sequence[str]) -> str:
    """`en` if these words are mostly English, and otherwise nothing."""
    sample = _sample(words, _WORD_SAMPLE)
    # A long English list has many words that ours lacks, and a short foreign one may share a few.
    enough = 1 / 2 if len(words) < _TOO_FEW_TO_TELL else 2 / 5
    return ENGLISH if sum(map(is_english, sample)) > enough * len(sample) else ""


def _suitable_cards(words: Sequence[str], language: str) -> str:
    """The English deck if it suits these words, and otherwise one derived from their letters."""
    sample = _sample(words, _WORD_SAMPLE)
    foreign = sum(not word.isascii() and not is_english(word) for word in sample)
    may_be_english = language == ENGLISH or (not language and len(words) < _TOO_FEW_TO_TELL)
    if may_be_english and 20 * foreign <= len(sample):
        return ENGLISH_CARDS
    return derived_cards(_sample(words, _LETTER_SAMPLE))


def _commonest(source: "Source") -> list[str]:
    """The words that games are made of, in an order that does not depend on the list's."""
    last = max(sorted(source.rarity.values())[:_COMMON_WORDS], default=0)
    return sorted(word for word, rarity in source.rarity.items() if rarity <= last)


def _sample(words: Sequence[str], size: int) -> Sequence[str]:
    return words[:: max(1, len(words) // size)]


def is_english(word: str) -> bool:
    folded = Alphabet.A_TO_Z.fold(word)
    return any(shelf.number(folded) is not None for shelf in english_index().shelves)


def _offensive_words(language: str) -> set[str]:
    """The bundled marks, which are for English alone."""
    shelves = english_index().shelves if language == ENGLISH else []
    return {word for shelf in shelves for word in shelf.shortest(shelf.offensive())}


def _obscenities(source: "Source", language: str) -> list[str]:
    """The words that the short list for another language marks."""
    for tag, *patterns in map(str.split, _OBSCENITIES.read_text("utf-8").splitlines()):
        if tag == language:
            marked = re.compile(source.alphabet.fold("|".join(patterns)).replace("*", ".*"))
            return list(filter(marked.fullmatch, source.rarity))
    return []
