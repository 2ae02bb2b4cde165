"""Move tables: for each short stem, the letters that can be added to it. See docs/index.md.

A trie numbers the stems, and a column gives each number its line. A line lists letters by the
commonest tier of words that allows them, and a digit closes each tier: `ae0l1o23y4`.
"""

import sys
from array import array
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.index.archive import MOVE_TABLES, Archive
from kiitos_lexicon.index.shelf import Shelf
from kiitos_lexicon.modes import Mode

if TYPE_CHECKING:
    from types import ModuleType

# The tiers are the inoffensive words of each vocabulary in turn, and then the offensive ones.
OFFENSIVE_TIER = len(Vocabulary)
TIER_MARKS = "01234"


class Column(NamedTuple):
    in_front: bool  # Its letters go in front of the stem, rather than after it.
    completing: bool  # They may make the whole of a word, rather than leave a longer one.

    def member(self, mode: Mode) -> str:
        side = "before" if self.in_front else "after"
        return f"{MOVE_TABLES}{mode}/{side}{'-completing' if self.completing else ''}.u32"


def trie_member(mode: Mode) -> str:
    return f"{MOVE_TABLES}{mode}/stems.trie"


def lines_member(mode: Mode) -> str:
    return f"{MOVE_TABLES}{mode}/lines"


def tiers(shelf: Shelf) -> list[int]:
    """For each tier, the words that are in it or in a commoner one."""
    inoffensive = ~shelf.offensive()
    return [*(shelf.vocabulary(known) & inoffensive for known in Vocabulary), shelf.everything]


@cache
def marisa() -> "ModuleType | None":
    """The module for tries. A browser has none, and a ruling does not wait to import it."""
    try:
        import marisa_trie
    except ImportError:
        return None
    return marisa_trie  # type: ignore[no-any-return]


class MoveTable:
    """It covers every stem of up to `longest_stem` letters."""

    def __init__(self, archive: Archive, mode: Mode, tries: "ModuleType") -> None:
        self.mode = mode
        self.longest_stem = archive.manifest.longest_stems[mode]
        self._archive = archive
        self._columns: dict[bool, tuple[array[int] | None, array[int]]] = {}
        with archive.guarded():
            self._number = tries.Trie().frombytes(archive.read(trie_member(mode))).get
            self._lines = archive.read(lines_member(mode)).decode()

    def ends(self, stem: str, tier: int, completing: bool) -> tuple[str, str]:
        """The letters that can go in front of a stem and after it, with some marks among them."""
        number = self._number(stem)
        if number is None:
            return "", ""
        in_front, behind = self._columns.get(completing) or self._read_columns(completing)
        lines, mark = self._lines, TIER_MARKS[tier]
        start = behind[number]
        after = lines[start : lines.index(mark, start)]
        if in_front is None:
            return "", after
        start = in_front[number]
        return lines[start : lines.index(mark, start)], after

    def _read_columns(self, completing: bool) -> tuple["array[int] | None", "array[int]"]:
        def read(in_front: bool) -> "array[int]":
            return self._archive.numbers(Column(in_front, completing).member(self.mode))

        columns = read(in_front=True) if self.mode.way.two_ended else None, read(in_front=False)
        return self._columns.setdefault(completing, columns)


def open_table(archive: Archive, mode: Mode) -> MoveTable | None:
    """None if the file has no such table, or this machine cannot read its trie."""
    manifest = archive.manifest
    if mode not in manifest.longest_stems or manifest.byte_order != sys.byteorder:
        return None
    return MoveTable(archive, mode, tries) if (tries := marisa()) else None
