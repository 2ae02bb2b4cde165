"""A shelf: numbered words, and the sets that describe them. Each is read when first needed."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache, reduce
from itertools import accumulate, combinations, compress, pairwise, starmap
from operator import and_, or_

from kiitos_lexicon.alphabet import WILDCARD
from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.index import bitsets
from kiitos_lexicon.index.archive import ROWS, Archive, ShelfPlan
from kiitos_lexicon.index.bitsets import Row

STORED_ROWS = 64  # The rows of any rarer letters are worked out from the words.
EXACT_BANDS = 16
OFFENSIVE = "offensive.bits"
_WORDS_A_PAGE = 64
_PAIRS_KEPT = 1024
_LONGEST_CHUNK = 3 * bitsets.CHUNK  # Taking a word from a chunk copies all of it.
_MANY_WORDS = 1 / 12  # Of a shelf.
_LIMITED = (Vocabulary.BASIC, Vocabulary.COMMON, Vocabulary.LARGE)

# A word's rank, length and spelling, which is the order of `find`; then its shelf and its number.
Ranked = tuple[int, int, str, "Shelf", int]


def band_of(rank: int) -> int:
    """The commonest ranks have a set each; rarer ones share sets that double in width."""
    return rank if rank < EXACT_BANDS else EXACT_BANDS + (rank // EXACT_BANDS).bit_length() - 1


def band_member(band: int) -> str:
    return f"bands/{band}.bits"


def vocabulary_member(vocabulary: str) -> str:
    return f"vocabularies/{vocabulary}.bits"


def row_member(letter: str) -> str:
    return f"{ROWS}{ord(letter):04x}.bits"


class Layout:
    """Where each word is in a text of one word a line: longest first, then from Z to A."""

    def __init__(self, lengths: Sequence[int]) -> None:
        self.longest = len(lengths) - 1
        self.size = sum(lengths)
        # How many words have at least 0, 1, 2... letters, and the characters that they take.
        self.counts = [*accumulate(reversed(lengths), initial=0)][::-1]
        widths = [count * (length + 1) for length, count in enumerate(lengths)]
        self.ends = [*accumulate(reversed(widths), initial=0)][::-1]

    def starts(self, length: int) -> range:
        """Where in the text each word of this length starts."""
        return range(self.ends[length + 1], self.ends[length], length + 1)

    def columns(self, text: str) -> list[str]:
        """For each position, the letter there of every word that is long enough."""
        blocks = [self.starts(length) for length in reversed(range(self.longest + 1))]
        return [
            "".join([text[b.start + at : b.stop : b.step] for b in blocks[: self.longest - at]])
            for at in range(self.longest)
        ]


class Shelf:
    """Some of a lexicon's words. A set of them is an integer: see `bitsets`."""

    def __init__(self, archive: Archive, plan: ShelfPlan, offensive: Iterable[str] = ()) -> None:
        """The `offensive` words are marked if the file marks none."""
        self.manifest = archive.manifest
        self._archive = archive
        self._unmarked = offensive
        self._folder = plan.folder
        self._bands = [(band, band_member(band)) for band in plan.bands]
        self._layout = layout = Layout(plan.lengths)
        self._firsts = layout.counts[::-1]
        self._at_least = [(1 << count) - 1 for count in layout.counts]
        self.longest = layout.longest
        self.size = layout.size
        self.letters = archive.manifest.letters
        self.used = frozenset(self.letters)
        self.everything = self._at_least[0]
        self.row = lru_cache(4 * STORED_ROWS)(self._row)
        self.last_tail = lru_cache(STORED_ROWS)(self._last_tail)
        self._pair = lru_cache(_PAIRS_KEPT)(self._find_pair)
        self._packed = cache(self._read)
        self._set = cache(lambda member: bitsets.unpack(self._packed(member)))
        self._guide_words = cache(self._find_guide_words)

    # One word

    def word(self, number: int) -> str:
        length = self.longest + 1 - bisect_right(self._firsts, number)
        layout = self._layout
        start = layout.ends[length + 1] + (number - layout.counts[length + 1]) * (length + 1)
        return self._text[start : start + length]

    def number(self, word: str) -> int | None:
        """As in a printed dictionary, the guide words give the page, and the page is searched."""
        length = len(word)
        if length > self.longest:
            return None
        guides, starts = self._guide_words(length)
        pages_after = bisect_left(guides, word)
        if pages_after == len(guides):
            return None
        page = starts[(len(guides) - 1 - pages_after) * _WORDS_A_PAGE]
        end = min(page + _WORDS_A_PAGE * starts.step, starts.stop)
        start = self._text.find(word + "\n", page, end)
        return None if start < 0 else self._layout.counts[length + 1] + starts.index(start)

    def vocabulary_of(self, number: int) -> Vocabulary:
        for vocabulary, packed in self._packed_vocabularies:
            if bitsets.has(packed, number):
                return vocabulary
        return Vocabulary.ALL

    def is_offensive(self, number: int) -> bool:
        return bitsets.has(self._packed_offensive, number)

    # Sets of words

    def at_least(self, length: int) -> int:
        return self._at_least[max(length, 0)] if length <= self.longest else 0

    def exactly(self, length: int) -> int:
        return self.at_least(length) ^ self.at_least(length + 1)

    def vocabulary(self, vocabulary: Vocabulary) -> int:
        if vocabulary is Vocabulary.ALL:
            return self.everything
        return self._set(vocabulary_member(vocabulary))

    def offensive(self) -> int:
        return self._offensive

    def set_of(self, words: Iterable[str]) -> int:
        """Those of these words that are on this shelf."""
        numbers = (number for number in map(self.number, words) if number is not None)
        return bitsets.set_of(numbers, self.size)

    def rows(self, letters: str) -> list[Row]:
        return list(map(self.row, letters))

    def with_pairs(self, letters: str, among: int) -> int:
        """The words that have every two of the letters in order, as any word that they fit must."""
        return among and reduce(and_, starmap(self._pair, combinations(letters, 2)), among)

    # Spelling a set out

    def shortest(self, words: int) -> Iterator[str]:
        """Shortest first, then alphabetical. They are cut off in chunks, each of one length."""
        text, layout = self._text, self._layout
        while words:
            top = words.bit_length()
            length = self.longest + 1 - bisect_right(self._firsts, top - 1)
            step, first = length + 1, layout.counts[length + 1]
            shift = max(first, top - _LONGEST_CHUNK)
            chunk, origin = words >> shift, layout.ends[step] + (shift - first) * step
            words = words & self._at_least[step] if shift == first else words ^ chunk << shift
            while chunk:  # `bitsets.members`, without the calls.
                bit = chunk.bit_length() - 1
                chunk ^= 1 << bit
                start = origin + bit * step
                yield text[start : start + length]

    def listed(self, words: int) -> Iterable[str]:
        """In no promised order. Many words are cut from the text faster than they are looked up."""
        if words.bit_count() < _MANY_WORDS * self.size:
            return self.shortest(words)
        return compress(self._text.split("\n"), bitsets.flags(words))

    def ranked(self, words: int) -> Iterator[Ranked]:
        """Commonest first, then shortest, then alphabetical."""
        for band, member in self._bands if words else ():
            if not (in_band := words & self._set(member)):
                continue
            numbers = bitsets.members(in_band)
            exact = band < EXACT_BANDS
            for number in numbers if exact else sorted(numbers, key=self._ranks.__getitem__):
                word = self.word(number)
                yield band if exact else self._ranks[number], len(word), word, self, number

    # The archive's members

    def _read(self, member: str) -> bytes:
        return self._archive.read(self._folder + member)

    def _row(self, letter: str) -> Row:
        if letter == WILDCARD:
            return self._at_least[1:-1]
        if letter not in self.letters:
            return [0] * self.longest
        if self._folder + row_member(letter) not in self._archive:
            return [bitsets.occurrences(letter, column)[letter] for column in self._columns]
        packed = self._read(row_member(letter))
        ends = accumulate(map(bitsets.packed_size, self._layout.counts[1:-1]), initial=0)
        return [bitsets.unpack(packed[start:end]) for start, end in pairwise(ends)]

    def _last_tail(self, letter: str) -> Row:
        """For each position, from the last back, the words with the letter there or later."""
        return list(accumulate(reversed(self.row(letter)), or_))

    def _find_pair(self, first: str, second: str) -> int:
        return bitsets.union(map(and_, self.row(first), self.last_tail(second)[-2::-1]))

    def _find_guide_words(self, length: int) -> tuple[list[str], range]:
        """The first word of each page, from A to Z, and where all the words start."""
        starts, text = self._layout.starts(length), self._text
        return [text[start : start + length] for start in starts[::_WORDS_A_PAGE]][::-1], starts

    @cached_property
    def _text(self) -> str:
        with self._archive.guarded():
            return self._read("words.txt").decode()

    @cached_property
    def _offensive(self) -> int:
        return bitsets.unpack(self._packed_offensive)

    @cached_property
    def _packed_offensive(self) -> bytes:
        packed = self._read(OFFENSIVE)
        return packed if any(packed) else bitsets.pack(self.set_of(self._unmarked), self.size)

    @cached_property
    def _packed_vocabularies(self) -> list[tuple[Vocabulary, bytes]]:
        return [(each, self._packed(vocabulary_member(each))) for each in _LIMITED]

    @cached_property
    def _columns(self) -> list[str]:
        return self._layout.columns(self._text)

    @cached_property
    def _ranks(self) -> "array[int]":
        return self._archive.numbers(self._folder + "ranks.u32")
