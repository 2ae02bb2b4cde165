"""House words: a table's own rulings, which overrule any dictionary."""

from collections.abc import Iterable
from typing import NamedTuple

from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.entries import Entry, Reason
from kiitos_lexicon.errors import check_type

HOUSE = "house words"


class House(NamedTuple):
    allowed: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()

    def amended(self, allow: Iterable[str], ban: Iterable[str], alphabet: Alphabet) -> "House":
        """These rulings and newer ones. A word both allowed and banned at once is banned."""
        check_type("allow", allow, Iterable)
        check_type("ban", ban, Iterable)
        allowed, banned = frozenset(map(alphabet.word, allow)), frozenset(map(alphabet.word, ban))
        return House((self.allowed | allowed) - banned, (self.banned - allowed) | banned)

    def overrule(self, word: str, entry: Entry) -> Entry:
        if word in self.banned:
            return Entry(HOUSE, Reason.BANNED, offensive=entry.offensive)
        if word in self.allowed:
            return Entry(HOUSE, offensive=entry.offensive)
        return entry
