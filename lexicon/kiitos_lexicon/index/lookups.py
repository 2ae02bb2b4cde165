"""Looking up one folded word in a view."""

from collections.abc import Sequence
from itertools import count

from kiitos_lexicon.entries import Entry, Reason
from kiitos_lexicon.house import House
from kiitos_lexicon.index.compiled import Index
from kiitos_lexicon.index.parts import Part

# Loading the word table takes as long as this many look-ups, so a few rulings go without it.
BEFORE_THE_TABLE = 500
_MOST_EXCEPTIONS = 20_000


class Lookups:
    """Asks the word table where that has the whole answer, and otherwise the shelves."""

    def __init__(self, index: Index, parts: Sequence[Part], house: House) -> None:
        self._index, self._parts, self._house = index, parts, house
        self._name = index.manifest.name
        self._unknown = Entry(self._name, Reason.UNKNOWN)
        self._asked = count()
        self._tabled = False

    def holds(self, word: str) -> bool:
        """The word may be in any case. One that the table has is folded already."""
        if self._tabled and not (self._exceptions and word in self._exceptions):
            try:
                number = self._number(word)
            except UnicodeEncodeError:
                return False
            if number is not None:
                return self._held[self._marks[number]]
            if word.isascii() and word.islower():
                return False
        if (folded := self._index.alphabet.fold(word)) != word:
            return self.holds(folded)
        self._count_one()
        return self._on_a_shelf(word)

    def entry(self, word: str) -> Entry:
        if self._tabled and word not in self._exceptions:
            try:
                number = self._number(word)
            except UnicodeEncodeError:
                return self._unknown
            if entry := self._unknown if number is None else self._entries[self._marks[number]]:
                return entry
        self._count_one()
        if word in self._house.allowed and not self._on_a_shelf(word):  # Restricted since then.
            return self._unknown
        return self._house.overrule(word, self._compiled_entry(word))

    def _on_a_shelf(self, word: str) -> bool:
        return any(part.holds(word) for part in self._parts)

    def _compiled_entry(self, word: str) -> Entry:
        twin = self._index.twin(word)
        for part in self._parts[: len(self._index.shelves)]:
            if (number := part.shelf.number(word)) is not None:
                refusal = None if part.has(number) else Reason.UNKNOWN
                vocabulary = part.shelf.vocabulary_of(number)
                offensive, remark = part.shelf.is_offensive(number), self._index.remark(word)
                return Entry(self._name, refusal, twin, vocabulary, offensive, remark)
        return Entry(self._name, twin.reason if twin else Reason.UNKNOWN, twin)

    def _count_one(self) -> None:
        if next(self._asked) == BEFORE_THE_TABLE:
            self._load_table()

    def _load_table(self) -> None:
        from kiitos_lexicon.index.tiers import nearest_tier
        from kiitos_lexicon.index.word_table import entries_by_mark, held_by_mark, read_word_table

        nearest = nearest_tier(self._parts, _MOST_EXCEPTIONS)
        if nearest and (table := read_word_table(self._index.archive)):
            tier, extra, missing = nearest
            self._number, self._marks = table
            self._held, self._entries = held_by_mark(tier), entries_by_mark(tier, self._name)
            self._exceptions = {*extra, *missing, *self._house.allowed, *self._house.banned}
            self._tabled = True  # Last, since other threads are reading.
