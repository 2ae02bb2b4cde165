"""What a dictionary says about one spelling."""

from enum import StrEnum
from typing import NamedTuple, Protocol

from kiitos_lexicon.alphabet import APOSTROPHES, HYPHENS, Alphabet, is_letters, unjoined
from kiitos_lexicon.errors import not_one_of


class Reason(StrEnum):
    """Why a word is refused."""

    NOT_LETTERS = "not-letters"
    HYPHENATED = "hyphenated"
    CONTRACTION = "contraction"
    TOO_SHORT = "too-short"
    BANNED = "banned"
    PROPER_NOUN = "proper-noun"
    ABBREVIATION = "abbreviation"
    ACRONYM = "acronym"
    UNKNOWN = "unknown"
    DOES_NOT_FIT = "does-not-fit"
    ALREADY_COMPLETE = "already-complete"


class Vocabulary(StrEnum):
    """How many words a player knows. Each holds all of those before it."""

    BASIC = "basic"
    COMMON = "common"
    LARGE = "large"
    ALL = "all"

    @classmethod
    def _missing_(cls, value: object) -> "Vocabulary":
        raise not_one_of("vocabulary", value, ", ".join(cls))


class Twin(NamedTuple):
    """A form with a spelling's letters that is no plain word: Monday, NATO, T-shirt."""

    form: str
    reason: Reason
    close_call: bool = False


class Entry(NamedTuple):
    source: str
    refusal: Reason | None = None
    twin: Twin | None = None
    vocabulary: Vocabulary = Vocabulary.BASIC
    offensive: bool = False


class Dictionary(Protocol):
    """Whatever can rule on a word, even if it cannot list its words."""

    @property
    def name(self) -> str: ...

    @property
    def alphabet(self) -> Alphabet: ...

    def look_up(self, word: str) -> Entry:
        """The entry for a word that this dictionary's alphabet has folded."""
        ...


def flaw(text: str) -> Reason | None:
    """Why `text` is no plain word by its look alone, if it is not."""
    if not is_letters(unjoined(text)):
        return Reason.NOT_LETTERS
    if any(hyphen in text for hyphen in HYPHENS):
        return Reason.HYPHENATED
    if any(apostrophe in text for apostrophe in APOSTROPHES):
        return Reason.CONTRACTION
    return None
