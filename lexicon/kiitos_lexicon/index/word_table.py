"""The word table, which answers for most spellings with one look-up in a trie.

The trie numbers every word and every twin's spelling, and a byte for each number is its *mark*:
its tier, plus `_NOTED` if it has a twin or a remark.
"""

from array import array
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from kiitos_lexicon.entries import Entry, Reason, Vocabulary
from kiitos_lexicon.index.archive import WORD_TABLE, Archive, Member
from kiitos_lexicon.index.tiers import OFFENSIVE_TIER, Tiered
from kiitos_lexicon.index.tries import (
    Numbering,
    by_number,
    can_read_tries,
    marisa,
    numbered,
    read_trie,
)

_TRIE, _MARKS = f"{WORD_TABLE}spellings.trie", f"{WORD_TABLE}marks.u8"
_NO_WORD = OFFENSIVE_TIER + 1
_NOTED = 8
_EVERY_MARK = range(2 * _NOTED)


class WordTable(NamedTuple):
    number: Numbering
    marks: bytes


def read_word_table(archive: Archive) -> WordTable | None:
    if _TRIE in archive and can_read_tries(archive.manifest):
        return WordTable(archive.once(read_trie, _TRIE), archive.once(Archive.read, _MARKS))
    return None


def word_table_members(words: Tiered, noted: Collection[str]) -> Iterator[Member]:
    if not marisa():
        return
    marks = dict.fromkeys(noted, _NO_WORD)
    for tier, listed in enumerate(words):
        marks.update(dict.fromkeys(listed, tier))
    for spelling in noted:
        marks[spelling] += _NOTED
    trie, numbers = numbered(list(marks))
    yield _TRIE, trie
    yield _MARKS, by_number(array("B", marks.values()), numbers)


def held_by_mark(tier: int) -> Sequence[bool]:
    """For each mark, whether this tier has such a word."""
    return [mark % _NOTED <= tier for mark in _EVERY_MARK]


def entries_by_mark(tier: int, name: str) -> Sequence[Entry | None]:
    """For each mark, such a word's entry in this tier, or None if the mark does not say it all."""
    entries = {
        mark: Entry(name, None if mark <= tier else Reason.UNKNOWN, vocabulary=vocabulary)
        for mark, vocabulary in enumerate(Vocabulary)
    }
    return [entries.get(mark) for mark in _EVERY_MARK]
