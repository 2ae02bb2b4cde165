"""Where cards can be slid in between some letters, in a few words that are spelt out.

The words make one text, and a set of its characters is an integer with a bit for each.
"""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import chain

from kiitos_lexicon.index import bitsets
from kiitos_lexicon.index.fits import Spread
from kiitos_lexicon.index.parts import Part
from kiitos_lexicon.index.shelf import Shelf

_MOST_PAIRED = 100_000  # Words. The sets of more would take too much memory.
_QUICKER_READ_THAN_MATCHED = 150  # Words.


def few_words(parts: Sequence[Part], letters: str, min_length: int) -> Iterable[str] | None:
    """Every longer word that the letters fit, and perhaps some others, unless they are too many."""
    if len(letters) < 3:  # These fit many words on every shelf.
        return None
    shelves = [part.shelf for part in parts]
    sets = [part.sized(max(min_length, len(letters) + 1)) for part in parts]
    size = sum([shelf.size for shelf in shelves])
    if size <= _MOST_PAIRED and len(letters) > 4:
        sets = [
            shelf.with_pairs(letters, among) for shelf, among in zip(shelves, sets, strict=True)
        ]
    if sum(map(int.bit_count, sets)) > _QUICKER_READ_THAN_MATCHED:
        sets = [Spread(letters, *each).words() for each in zip(shelves, sets, strict=True)]
        if sum(map(int.bit_count, sets)) > 300 + size // 200:
            return None
    return chain(*map(Shelf.shortest, shelves, sets))


def fillers_in(
    words: Iterable[str], letters: str, places: Iterable[int], cards: Set[str]
) -> Iterator[tuple[int, list[str]]]:
    """Each place, with those of the cards that are in the gap there in any of the words."""
    where = bitsets.occurrences({"\n", *letters, *cards}, "\n".join(words) + "\n")
    ends = where["\n"]
    inside = (1 << ends.bit_length()) - 1 ^ ends
    # A gap is widest when the letters before it match early, and those after it late.
    after, before = [inside], [inside]
    for letter in letters:
        after.append(_later(after[-1] & where[letter], inside))
    strides = _strides(inside)
    for letter in reversed(letters):
        before.append(_earlier(before[-1] & where[letter], strides))
    for place in places:
        if gap := after[place] & before[-1 - place]:
            yield place, [card for card in cards if where[card] & gap]


def _later(found: int, inside: int) -> int:
    """The characters that follow one of these in its word. A sum carries to the word's end."""
    following = found << 1 & inside
    return ((inside + following ^ inside) | following) & inside


def _earlier(found: int, strides: Iterable[tuple[int, int]]) -> int:
    """The characters that precede one of these in its word, and perhaps a line's end."""
    found >>= 1
    for stride, far_in in strides:
        found |= (found & far_in) >> stride
    return found


def _strides(inside: int) -> list[tuple[int, int]]:
    """Strides that double, each with the characters that are at least so far into their word."""
    strides, stride, far_in = [], 1, inside & inside << 1
    while far_in:
        strides.append((stride, far_in))
        stride, far_in = 2 * stride, far_in & far_in << stride
    return strides
