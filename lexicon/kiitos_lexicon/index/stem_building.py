"""The members of a stem table, and how they are built. docs/lexicon-format.md has an example.

A trie numbers the stems, and for each end an array gives each stem the number of its line. A
line is ten groups of letters, each closed by its digit. A letter in groups 0 to 4 leaves a longer
word of that tier, and a letter in groups 5 to 9 completes one. Another array gives each stem the
commonest tier of any word that it fits.
"""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, groupby, repeat, takewhile
from operator import add

from kiitos_lexicon.index.archive import Member
from kiitos_lexicon.index.tiers import Tiered
from kiitos_lexicon.index.tries import by_number, marisa, numbered
from kiitos_lexicon.modes import Mode

GROWING, COMPLETING = "01234", "56789"
TRIE, LINES, AFTER, BEFORE = "stems.trie", "lines", "after.u32", "before.u32"
COMMONEST = "tiers.u8"
_USUAL_PIECES = 300_000  # English has at most 270,000 different runs of any one length.
_LONGEST_STEMS = {Mode.PREFIX: 15, Mode.SUBSTRING: 7}
_ENDS = {AFTER: (-1, slice(-1)), BEFORE: (0, slice(1, None))}  # An end's letter, and the rest.
_TIER_OF_GROUP = str.maketrans(COMPLETING, GROWING)


def longest_stem(words: Sequence[str], mode: Mode) -> int:
    """The longest stem at which a table's time and memory stay in proportion, or 0 for no table."""
    most = max(_USUAL_PIECES, len(words) // 3)
    by_length = [list(same) for _, same in groupby(words, len)]

    def fits_budget(stem: int) -> bool:
        pieces: set[str] = set()
        for same in by_length:
            for cut in _cuts(same, stem + 1, anywhere=mode is Mode.SUBSTRING):
                pieces.update(cut)
                if len(pieces) > most:
                    return False
        return True

    stems = range(1, _LONGEST_STEMS[mode] + 1) if marisa() else ()
    return max(takewhile(fits_budget, stems), default=0)


def stem_members(words: Tiered, mode: Mode, longest_stem: int) -> Iterator[Member]:
    """Works from the longest stems to the shortest, cutting each length from the one before."""
    ends = (AFTER, BEFORE) if mode is Mode.SUBSTRING else (AFTER,)
    by_length = [{size: list(same) for size, same in groupby(tier, len)} for tier in words]
    lines, commonest = _Lines(), cache(_commonest_tier)
    stems: list[str] = []
    lined = {end: array("I") for end in ends}  # In the order of `stems`, as is `fitted`.
    fitted = array("B")
    inside = _pieces(by_length, longest_stem + 1, anywhere=BEFORE in ends)
    for size in range(longest_stem, -1, -1):
        longer = [tier.get(size + 1, []) for tier in by_length]
        at_ends = [_letters_by_stem(inside, longer, end) for end in ends]
        level = list(dict.fromkeys(chain(*at_ends)))
        marked = [list(map(letters.get, level, repeat(""))) for letters in at_ends]
        tiers = zip(*(map(commonest, letters) for letters in marked), strict=True)
        inside = dict(zip(level, map(min, tiers), strict=True))
        fitting = _with_words(inside, [tier.get(size, []) for tier in by_length])
        for end, letters in zip(ends, at_ends, strict=True):
            lined[end].extend(map(lines.__getitem__, map(letters.get, fitting, repeat(""))))
        fitted.extend(map(int, fitting.values()))
        stems += fitting
    trie, numbers = numbered(stems)
    yield TRIE, trie
    yield LINES, "\n".join(lines.numbers).encode()
    yield COMMONEST, by_number(fitted, numbers)
    for end in ends:
        yield end, by_number(lined[end], numbers)


def _with_words(inside: dict[str, str], whole: Tiered) -> dict[str, str]:
    """The pieces of longer words and these whole words, each with its commonest tier's digit."""
    both = inside.copy()
    for digit, tier in zip(GROWING, whole, strict=True):
        both.update({word: min(digit, both.get(word, digit)) for word in tier})
    return both


def _pieces(
    by_length: Sequence[Mapping[int, list[str]]], size: int, *, anywhere: bool
) -> dict[str, str]:
    """The pieces of this size in longer words, each with the digit of its commonest tier."""
    pieces: dict[str, str] = {}
    for digit, tier in reversed(list(zip(GROWING, by_length, strict=True))):
        for same in tier.values():
            for cut in _cuts(same, size, anywhere=anywhere):
                pieces.update(zip(cut, repeat(digit)))
    return pieces


def _cuts(words: Sequence[str], size: int, *, anywhere: bool) -> Iterator[list[str]]:
    """For each position, the piece of this size there in each word. The words are of one length."""
    spare = len(words[0]) - size
    if spare > 0:
        for at in range(spare + 1 if anywhere else 1):
            yield [word[at : at + size] for word in words]


def _letters_by_stem(inside: Mapping[str, str], whole: Tiered, end: str) -> dict[str, str]:
    """Take a letter off each piece and word: the stems left, with the letters that they lost.

    Those letters are *marked*: each is followed by the digit of its group.
    """
    letter, rest = _ENDS[end]
    marked: dict[str, str] = {}
    words = (zip(tier, repeat(digit)) for tier, digit in zip(whole, COMPLETING, strict=True))
    for piece, digit in chain(inside.items(), *words):
        stem = piece[rest]
        marked[stem] = marked.get(stem, "") + piece[letter] + digit
    return marked


def _commonest_tier(marked: str) -> str:
    return min(marked[1::2].translate(_TIER_OF_GROUP), default=GROWING[-1])


class _Lines(dict[str, int]):
    """The number of the line for some marked letters. A line is added when it is first needed."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}

    def __missing__(self, marked: str) -> int:
        groups = dict.fromkeys(GROWING + COMPLETING, "")
        for pair in sorted(map(add, marked[::2], marked[1::2])):
            groups[pair[1]] += pair[0]
        line = "".join(map(add, groups.values(), groups))
        return self.setdefault(marked, self.numbers.setdefault(line, len(self.numbers)))
