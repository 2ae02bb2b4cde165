"""What a dictionary says about one spelling."""

import unicodedata
from enum import StrEnum
from typing import NamedTuple, Protocol

from kiitos_lexicon.alphabet import (
    APOSTROPHES,
    HYPHENS,
    Alphabet,
    is_letters,
    trimmed,
    unjoined,
    without_joiners,
)
from kiitos_lexicon.errors import InputError, not_one_of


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
    OBSCURE = "obscure"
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

    def holds(self, other: "Vocabulary") -> bool:
        """Whether every word of the `other` vocabulary is in this one."""
        return RARITY[other] <= RARITY[self]


RARITY = {vocabulary: rank for rank, vocabulary in enumerate(Vocabulary)}


class Twin(NamedTuple):
    """What a player who says a spelling may have in mind.

    That is a form with the same letters that is no plain word (Monday, NATO, T-shirt) or, with the
    reason `UNKNOWN`, the commoner word that the spelling looks like a slip for.
    """

    form: str
    reason: Reason
    close_call: bool = False

    @classmethod
    def from_row(cls, reason: str, form: str, close: str) -> "Twin":
        return cls(form, Reason(reason), close == "close")

    def to_row(self) -> tuple[str, str, str]:
        """Its fields as `twins.tsv` has them."""
        return self.reason, self.form, "close" if self.close_call else "-"

    @property
    def is_another_form(self) -> bool:
        return self.reason is not Reason.UNKNOWN


class Remark(NamedTuple):
    """What answers an objection to a word: the `sense` for which it counts, or a `note` on its use.

    The note, such as "once an acronym", is of the word's `headword`.
    """

    headword: str
    note: str
    sense: str


class Gloss(NamedTuple):
    """A meaning that a user's list gives, with its word as the list spells it."""

    spelling: str
    meaning: str


class Entry(NamedTuple):
    """A word with no rank, such as a house word, is in every vocabulary."""

    source: str
    refusal: Reason | None = None
    twin: Twin | None = None
    vocabulary: Vocabulary = Vocabulary.BASIC
    offensive: bool = False
    remark: Remark | None = None


class Dictionary(Protocol):
    """Whatever can rule on a word, even if it cannot list its words."""

    @property
    def name(self) -> str:
        """What verdicts call this dictionary."""
        ...

    @property
    def alphabet(self) -> Alphabet:
        """Its letters, and how typed text is folded into them."""
        ...

    @property
    def language(self) -> str | None:
        """Its language's tag, such as "en", if that is known."""
        ...

    def look_up(self, word: str) -> Entry:
        """The entry for a word that this dictionary's alphabet has folded."""
        ...


def checked_dictionary(dictionary: Dictionary) -> Dictionary:
    if not hasattr(dictionary, "look_up"):
        kind = type(dictionary).__name__
        raise InputError(f"a lexicon is a Lexicon or a Spellchecker, not {kind}")
    return dictionary


def as_one_word(typed: str) -> str:
    """`typed` without what surrounds it, and joined up if it was spelt out: `S H E E P`."""
    if typed.isalpha():
        return typed
    typed = trimmed(typed)
    pieces = unicodedata.normalize("NFC", typed).replace(",", " ").split()
    spelt_out = len(pieces) > 1 and all(len(piece) == 1 and piece.isalpha() for piece in pieces)
    return "".join(pieces) if spelt_out else typed


def flaw(text: str) -> Reason | None:
    """Why `text` is no plain word by its look alone, if it is not."""
    if text.isalpha() and text.isascii():
        return None
    if not is_letters(unjoined(text)):
        return Reason.NOT_LETTERS
    if any(hyphen in text for hyphen in HYPHENS):
        return Reason.HYPHENATED
    if not set(APOSTROPHES).isdisjoint(without_joiners(text)):
        return Reason.CONTRACTION
    return None
