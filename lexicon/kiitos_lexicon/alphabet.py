"""What counts as a letter, and how typed text becomes letters."""

import unicodedata
from collections.abc import Iterable
from enum import Enum

from kiitos_lexicon.errors import InputError, quoted

MOST_LETTERS = 100
WILDCARD = "?"
HYPHENS = "-\u2010\u2011\u2012\u2013\u2014"
APOSTROPHES = "'`\u2018\u2019\u02bc\u00b4"
_QUOTES = APOSTROPHES + '"\u201c\u201d\u201e\u201a\u00ab\u00bb\u2039\u203a'
_INVISIBLE = "\ufeff\u200b\u200e\u200f"
_SPACES = " \t\r\n\u00a0\u2009\u202f\u3000" + _INVISIBLE
_UNJOINED = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ß": "ss"})


class Alphabet(Enum):
    """A lexicon's letters. In English an accent is decoration; in Finnish it makes a letter."""

    A_TO_Z = "a-z"
    UNICODE = "unicode"

    @classmethod
    def of(cls, words: Iterable[str]) -> "Alphabet":
        """A list with no accent anywhere is taken to have dropped them."""
        return cls.A_TO_Z if all(map(str.isascii, words)) else cls.UNICODE

    def fold(self, text: str) -> str:
        """`text` as cards would show it: one case, and accents only where they count."""
        if text.isascii():
            return text.lower()
        # Python lower-cases dotted I to two characters, and sigma by its place in the word.
        text = unicodedata.normalize("NFC", text).replace("İ", "i").lower().replace("ς", "\u03c3")
        if self is Alphabet.UNICODE or not is_letters(unjoined(text.replace(WILDCARD, ""))):
            return unicodedata.normalize("NFC", text)
        parts = unicodedata.normalize("NFKD", text.translate(_UNJOINED))
        return "".join(part for part in parts if not unicodedata.combining(part))

    def spells(self, folded: str) -> bool:
        """Whether folded text is one or more letters of this alphabet, and nothing else."""
        return is_letters(folded) and (self is Alphabet.UNICODE or folded.isascii())

    def word(self, typed: str) -> str:
        """A word as people type it, folded. Anything else is an error."""
        if _text(typed).isascii() and typed.isalpha() and len(typed) <= MOST_LETTERS:
            return typed.lower()
        return self._checked(self.fold(trimmed(typed)), typed)

    def letters(self, typed: str, *, wildcards: bool = False) -> str:
        """A table or a hand as people type it: `she`, `S H E` or `s,h,e`. It may be empty."""
        joined = "".join(_text(typed).replace(",", " ").split())
        folded = self.fold(trimmed(joined, keep=WILDCARD * wildcards))
        if folded:
            self._checked(folded.replace(WILDCARD, "a") if wildcards else folded, typed)
        return folded

    def _checked(self, folded: str, typed: str) -> str:
        if len(folded) > MOST_LETTERS:
            raise InputError(f"{quoted(typed)} is too long: the limit is {MOST_LETTERS} letters")
        if not self.spells(folded):
            letters = "the letters A to Z" if self is Alphabet.A_TO_Z else "letters"
            raise InputError(f"{quoted(typed)} is not made of letters: use only {letters}")
        return folded


def is_letters(text: str) -> bool:
    """Whether `text` is letters in any script. Many scripts write their vowels as marks."""
    return text.isalpha() or (
        text[:1].isalpha() and all(unicodedata.category(char)[0] in "LM" for char in text)
    )


def trimmed(typed: str, *, keep: str = "") -> str:
    """`typed` without the spaces, quotes and closing punctuation around it."""
    closing = ".,;:!?)]\u2026".replace(keep, "")
    return typed.lstrip(_SPACES + _QUOTES + "([").rstrip(_SPACES + _QUOTES + closing)


def unjoined(text: str) -> str:
    """`text` without its hyphens and apostrophes."""
    return "".join(char for char in text if char not in HYPHENS + APOSTROPHES)


def capitals(letters: str) -> str:
    """Letters as the cards print them, one for one: a sharp s does not become SS."""
    return "".join(char.upper() if len(char.upper()) == 1 else char for char in letters)


def _text(typed: object) -> str:
    if not isinstance(typed, str):
        raise InputError(f"letters are given as a string, not as {type(typed).__name__}")
    return typed
