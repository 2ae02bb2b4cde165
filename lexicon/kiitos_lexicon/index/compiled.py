"""One compiled set of words. Each part is read from the archive when it is first needed."""

import os
import sys
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from itertools import accumulate
from typing import TYPE_CHECKING

from kiitos_lexicon.alphabet import WILDCARD, Alphabet
from kiitos_lexicon.entries import Twin, Vocabulary
from kiitos_lexicon.errors import LexiconError
from kiitos_lexicon.files import FilePath, read_bytes, shown
from kiitos_lexicon.index import bitsets
from kiitos_lexicon.index.archive import MOST_BYTES, Archive, Mapped
from kiitos_lexicon.index.bitsets import Row
from kiitos_lexicon.modes import Mode
from kiitos_lexicon.twins import find_twin

if TYPE_CHECKING:
    import marisa_trie

WORD_END = "."
_EXACT_BANDS = 16


def band_of(rank: int) -> int:
    """The commonest ranks have a set each; rarer ones share sets that double in width."""
    return rank if rank < _EXACT_BANDS else _EXACT_BANDS + (rank // _EXACT_BANDS).bit_length() - 1


def row_member(letter: str) -> str:
    return f"letters/{ord(letter):04x}.bits"


def set_size(words: int) -> int:
    """The bytes that a set takes when it has a bit for this many words."""
    return (words + 7) // 8


class Index:
    """Words are numbered longest first, and a set of them is an integer: see `bitsets`."""

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.manifest = manifest = archive.manifest
        with archive.guarded():
            self.alphabet = Alphabet.from_json(manifest.alphabet)
            self.longest = len(manifest.lengths) - 1
            # Both lists run from the longest words to the shortest, as the numbers do.
            counts = manifest.lengths[::-1]
            self._firsts = [0, *accumulate(counts)]
            widths = (count * (self.longest - step + 1) for step, count in enumerate(counts))
            self._offsets = [0, *accumulate(widths)]
            self._at_least = [(1 << count) - 1 for count in reversed(self._firsts)]
        self.everything = self._at_least[0]
        self._rows: dict[str, Row] = {WILDCARD: self._at_least[1:-1]}
        self._sets: dict[str, int] = {}

    def __reduce__(self) -> tuple[Callable[..., "Index"], tuple[object, ...]]:
        if self.archive.origin == _ENGLISH:
            return english_index, ()
        return _received_index, (self.archive.data, self.archive.origin)

    @cached_property
    def language_and_cards(self) -> tuple[str, str]:
        """As they are stored, or for a lexicon of version 1, as its words suggest."""
        if self.manifest.cards:
            return self.manifest.language, self.manifest.cards
        from kiitos_lexicon.parts import Matches
        from kiitos_lexicon.sources import guessed_language, suitable_cards

        words = Matches([(self, self.vocabulary(Vocabulary.COMMON))])
        language = guessed_language(words)
        return language, suitable_cards(words, language)

    # One word

    def word(self, number: int) -> str:
        step = bisect_right(self._firsts, number) - 1
        length = self.longest - step
        start = self._offsets[step] + (number - self._firsts[step]) * (length + 1)
        return self._text[start : start + length]

    def number(self, word: str) -> int | None:
        if len(word) > self.longest:
            return None
        step, text, length = self.longest - len(word), self._text, len(word)
        starts = range(self._offsets[step], self._offsets[step + 1], length + 1)
        found = bisect_left(starts, True, key=lambda start: text[start : start + length] <= word)
        if found < len(starts) and text.startswith(word, starts[found]):
            return self._firsts[step] + found
        return None

    def twin(self, spelling: str) -> Twin | None:
        return find_twin(self._twins, spelling)

    # Sets of words

    def at_least(self, length: int) -> int:
        return self._at_least[min(max(length, 0), self.longest + 1)]

    def vocabulary(self, vocabulary: Vocabulary) -> int:
        if vocabulary is Vocabulary.ALL:
            return self.everything
        return self._set(f"vocabularies/{vocabulary}.bits")

    def offensive(self) -> int:
        return self._set("offensive.bits")

    def spellable(self, cards: str) -> int:
        words = self.everything
        for letter in self.manifest.letters:
            words &= ~bitsets.more_than(cards.count(letter), self._row(letter))
        return words

    def fitting(self, letters: str, mode: Mode, among: int) -> int:
        """The words in `among` that the letters fit."""
        if len(letters) > self.longest:
            return 0
        rows = [self._row(letter) for letter in letters]
        if mode is Mode.PREFIX or not rows:
            return bitsets.run_at(0, rows, among)
        if mode is Mode.SUBSTRING:
            return bitsets.run_anywhere(rows, among)
        return bitsets.tails(rows, among, self.longest)[0][0]

    def ranked(self, words: int) -> Iterator[tuple[int, int, str]]:
        """The rank, length and spelling of each word in a set, in that order."""
        for band in range(self.manifest.bands):
            numbers = bitsets.members(words & self._set(f"bands/{band}.bits"))
            if band < _EXACT_BANDS:
                yield from ((band, len(word), word) for word in map(self.word, numbers))
            else:
                for number in sorted(numbers, key=self._ranks.__getitem__):
                    word = self.word(number)
                    yield self._ranks[number], len(word), word

    # Moves

    @cached_property
    def has_tries(self) -> bool:
        return "prefixes.trie" in self.archive and find_spec("marisa_trie") is not None

    def following(self, prefix: str) -> str:
        """The letters that come after `prefix` in any word, and `WORD_END` if it is one."""
        trie, numbers, choices = self._prefixes
        key = trie.get(prefix)
        return "" if key is None else choices[numbers[key]]

    def runs(self, candidates: Iterable[str]) -> set[str]:
        """Those candidates that run through any word."""
        starting = self._suffixes.iterkeys
        return {candidate for candidate in candidates if any(starting(candidate))}

    def filled(
        self, letters: str, place: int, using: Iterable[str], mode: Mode, among: int
    ) -> set[str]:
        """Every way to put one letter at this place and stay a prefix or run of some word."""
        before, after = letters[:place], letters[place:]
        rows = [self._row(letter) for letter in before + WILDCARD + after]
        starts = range(self.longest - len(letters))[: 1 if mode is Mode.PREFIX else None]
        gaps = [(s + place, run) for s in starts if (run := bitsets.run_at(s, rows, among))]
        return {before + card + after for card in using if self._fills(card, gaps)}

    def insertions(self, letters: str, using: Collection[str], among: int) -> set[str]:
        """Every way to slide one letter into `letters` and stay a subsequence of some word."""
        if len(letters) >= self.longest:
            return set()
        rows = [self._row(letter) for letter in letters]
        tails = bitsets.tails(rows, among, self.longest)
        heads = bitsets.heads(rows, tails[0][0], self._row(WILDCARD))
        found: set[str] = set()
        for place, (head, tail) in enumerate(zip(heads, tails, strict=True)):
            gaps = [(p, gap) for p in range(self.longest) if (gap := head[p] & tail[p + 1])]
            before, after = letters[:place], letters[place:]
            found.update(before + card + after for card in using if self._fills(card, gaps))
        return found

    def _fills(self, card: str, gaps: Sequence[tuple[int, int]]) -> bool:
        """Whether any word has this letter at a position that is open in it."""
        row = self._row(card) if gaps else ()
        # The late positions are the cheap ones.
        return any(words & row[position] for position, words in reversed(gaps))

    # The archive's members

    def _row(self, letter: str) -> Row:
        if letter in self._rows:
            return self._rows[letter]
        if letter not in self.manifest.letters:
            return [0] * self.longest
        data = self.archive.read(row_member(letter))
        ends = [0, *accumulate(set_size(words.bit_length()) for words in self._rows[WILDCARD])]
        row = [int.from_bytes(data[ends[p] : ends[p + 1]], "little") for p in range(self.longest)]
        return self._rows.setdefault(letter, row)

    def _set(self, member: str) -> int:
        if member not in self._sets:
            self._sets[member] = int.from_bytes(self.archive.read(member), "little")
        return self._sets[member]

    def _numbers(self, member: str) -> "array[int]":
        numbers = array("I", self.archive.read(member))
        if self.manifest.byte_order != sys.byteorder:
            numbers.byteswap()
        return numbers

    def _trie(self, member: str) -> "marisa_trie.Trie":
        import marisa_trie  # A ruling needs no trie.

        if self.manifest.byte_order != sys.byteorder:
            raise LexiconError(
                f"{self.archive.origin} was built for another kind of processor: "
                "export its words and build it again on this one"
            )
        with self.archive.guarded():
            return marisa_trie.Trie().frombytes(self.archive.read(member))

    @cached_property
    def _text(self) -> str:
        with self.archive.guarded():
            return self.archive.read("words.txt").decode()

    @cached_property
    def _twins(self) -> bytes:
        return self.archive.read("twins.tsv")

    @cached_property
    def _ranks(self) -> "array[int]":
        return self._numbers("ranks.u32")

    @cached_property
    def _prefixes(self) -> tuple["marisa_trie.Trie", "array[int]", list[str]]:
        choices = self.archive.read("following.txt").decode().split("\n")
        return self._trie("prefixes.trie"), self._numbers("following.u32"), choices

    @cached_property
    def _suffixes(self) -> "marisa_trie.Trie":
        return self._trie("suffixes.trie")


_ENGLISH = os.path.join(os.path.dirname(os.path.dirname(__file__)), "english.kiitos")


def open_index(path: FilePath) -> Index:
    return Index(Archive(read_bytes(path, limit=MOST_BYTES, error=LexiconError), shown(path)))


@cache
def english_index() -> Index:
    return Index(Archive(Mapped.of(_ENGLISH), _ENGLISH))


@lru_cache(maxsize=4)
def _received_index(data: bytes, origin: str) -> Index:
    """A worker process is sent the same lexicon with each task, and should warm it only once."""
    return Index(Archive(data, origin))
