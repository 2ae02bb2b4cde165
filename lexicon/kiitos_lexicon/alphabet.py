"""How typed text becomes cards, and how cards are printed."""

import re
import unicodedata
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, ClassVar

from kiitos_lexicon.errors import InputError, quoted

MOST_LETTERS = 100
WILDCARD = "?"
HYPHENS = "-\u2010\u2011\u2012\u2013\u2014"
APOSTROPHES = "'`\u2018\u2019\u02bc\u00b4"
MODIFIER_APOSTROPHE = "\u02bc"  # Unicode counts it as a letter.
QUOTES = APOSTROPHES + '"\u201c\u201d\u201e\u201a\u00ab\u00bb\u2039\u203a'
LIGATURES = (("æ", "ae"), ("œ", "oe"), ("ø", "o"), ("ß", "ss"))
HEBREW_FINALS = (("ך", "כ"), ("ם", "מ"), ("ן", "נ"), ("ף", "פ"), ("ץ", "צ"))

_INVISIBLE = "\ufeff\u200b\u200e\u200f"
_SPACES = " \t\r\n\u00a0\u2009\u202f\u3000" + _INVISIBLE
_DOTLESS_I = "\N{LATIN SMALL LETTER DOTLESS I}"
_SIGMA = "\N{GREEK SMALL LETTER SIGMA}"
_FINAL_FORMS = {card: final for final, card in (("ς", _SIGMA), *HEBREW_FINALS)}
# Written inside a word, but no card: Catalan's l·l, the apostrophe of Ukrainian's м'ясо, the
# joiners of Persian, a soft hyphen.
_JOINERS = (
    f"(?<=[lL])[·\u2027](?=[lL])|(?<=[А-я])[{APOSTROPHES}](?=[яюєїЯЮЄЇ])|[\u200c\u200d\u00ad]"
)
# Accents, and the optional vowel points of Hebrew and Arabic. Other scripts' marks are letters.
_ACCENTS = "[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]"


@dataclass(frozen=True, kw_only=True)
class Alphabet:
    """A lexicon's rules for letters. In English an accent is decoration; in Finnish, Ä is a card.

    Folding twice changes nothing, and neither does folding any alphabet's cards by `UNICODE`.
    """

    A_TO_Z: ClassVar["Alphabet"]
    UNICODE: ClassVar["Alphabet"]
    TURKIC: ClassVar["Alphabet"]  # Like UNICODE, but for the capital I.

    drops_accents: bool = False
    own_letters: str = ""  # These keep their marks, though other accents are dropped.
    same_as: tuple[tuple[str, str], ...] = ()  # A letter, and the cards that stand for it.
    dotless_i: bool = False  # The capital I belongs to the dotless letter, as in Turkish.
    only_a_to_z: bool = False

    @classmethod
    def from_json(cls, stored: Any) -> "Alphabet":
        """What `to_json` wrote, or the bare name that a lexicon of version 1 holds."""
        if isinstance(stored, str):
            return {"a-z": cls.A_TO_Z, "unicode": cls.UNICODE}[stored]
        same_as = tuple((letter, cards) for letter, cards in stored["same_as"])
        return cls(**{**stored, "same_as": same_as})

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def value(self) -> str:
        """The kind of alphabet, as `kiitos lexicon info --json` names it."""
        return "a-z" if self.only_a_to_z else "unicode"

    # From text to cards

    def fold(self, text: str) -> str:
        """`text` as cards would show it: one case, and accents only where they count."""
        if text.isascii() and not self.dotless_i:
            return text.lower()
        is_plain = text.isalpha() and MODIFIER_APOSTROPHE not in text
        text = self.lower(text if is_plain else without_joiners(text))
        return unicodedata.normalize("NFC", text.translate(self._cards))

    def lower(self, text: str) -> str:
        """`text` in this alphabet's small letters, with its accents."""
        # Python would lower-case the dotted capital to two characters.
        text = unicodedata.normalize("NFC", text).replace("İ", "i")
        return (text.replace("I", _DOTLESS_I) if self.dotless_i else text).lower()

    def spells(self, folded: str) -> bool:
        """Whether folded text is one or more letters of this alphabet, and nothing else."""
        return is_letters(folded) and (folded.isascii() or not self.only_a_to_z)

    def word(self, typed: str) -> str:
        """A word as people type it, folded. Anything else is an error."""
        if _text(typed).isascii() and typed.isalpha() and len(typed) <= MOST_LETTERS:
            return self.fold(typed)
        return self._checked(self.fold(trimmed(typed)), typed)

    def letters(self, typed: str, *, wildcards: bool = False) -> str:
        """A table or a hand as people type it: `she`, `S H E` or `s,h,e`. It may be empty."""
        if not (joined := "".join(_text(typed).replace(",", " ").split())):
            return ""
        folded = self.fold(trimmed(joined, keep=WILDCARD * wildcards))
        if folded:
            self._checked(folded.replace(WILDCARD, "a") if wildcards else folded, typed)
        return folded

    # From cards to text

    def written(self, word: str) -> str:
        """A whole word's cards in small letters, ending in a final form if there is one: λόγος."""
        final = _FINAL_FORMS.get(word[-1:])
        if final and len(word) > 1 and self.fold(final) == word[-1]:
            return word[:-1] + final
        return word

    def capitals(self, cards: str) -> str:
        """Cards as they are printed, one for one. In Turkish, the capital of i is İ."""
        return capitals(cards.replace("i", "İ") if self.dotless_i else cards)

    @cached_property
    def _cards(self) -> "_Cards":
        return _Cards(self)

    def _checked(self, folded: str, typed: str) -> str:
        if len(folded) > MOST_LETTERS:
            raise InputError(f"{quoted(typed)} is too long: the limit is {MOST_LETTERS} letters")
        if not self.spells(folded):
            letters = "the letters A to Z" if self.only_a_to_z else "letters"
            raise InputError(f"{quoted(typed)} is not made of letters: use only {letters}")
        return folded


Alphabet.A_TO_Z = Alphabet(drops_accents=True, same_as=LIGATURES, only_a_to_z=True)
Alphabet.UNICODE = Alphabet()
Alphabet.TURKIC = Alphabet(dotless_i=True)


class _Cards(dict[int, str]):
    """The table for `str.translate` from small letters to cards, filled as letters are met."""

    def __init__(self, alphabet: Alphabet) -> None:
        kept = zip(alphabet.own_letters, alphabet.own_letters, strict=True)
        self._known = str.maketrans(dict([("ς", _SIGMA), *alphabet.same_as, *kept]))
        self._drops_accents = alphabet.drops_accents
        super().__init__(self._known)

    def __missing__(self, code: int) -> str:
        cards = chr(code)
        # A symbol is left alone, or the trade-mark sign would come apart into T and M.
        if self._drops_accents and unicodedata.category(cards)[0] in "LM":
            parts = unicodedata.normalize("NFKD", cards).lower()
            plain = re.sub(_ACCENTS, "", without_joiners(parts)).translate(self._known)
            cards = plain if not plain or is_letters(plain) else cards
        return self.setdefault(code, cards)


def is_letters(text: str) -> bool:
    """Whether `text` is letters in any script. Many scripts write their vowels as marks."""
    return text.isalpha() or (
        text[:1].isalpha() and all(unicodedata.category(char)[0] in "LM" for char in text)
    )


def trimmed(typed: str, *, keep: str = "") -> str:
    """`typed` without the spaces, quotes and closing punctuation around it."""
    closing = ".,;:!?)]\u2026".replace(keep, "")
    return typed.lstrip(_SPACES + QUOTES + "([").rstrip(_SPACES + QUOTES + closing)


def without_joiners(text: str) -> str:
    return text if text.isascii() else re.sub(_JOINERS, "", text)


def unjoined(text: str) -> str:
    """`text` without its hyphens, apostrophes and joiners."""
    return "".join(char for char in without_joiners(text) if char not in HYPHENS + APOSTROPHES)


def capitals(letters: str) -> str:
    """Letters in capitals, one for one: a sharp s does not become SS.

    Where the lexicon is at hand, `Alphabet.capitals` is right for Turkish too.
    """
    if len(upper := letters.upper()) == len(letters):
        return upper
    return "".join(char.upper() if len(char.upper()) == 1 else char for char in letters)


def _text(typed: object) -> str:
    if not isinstance(typed, str):
        raise InputError(f"letters are given as a string, not as {type(typed).__name__}")
    return typed
