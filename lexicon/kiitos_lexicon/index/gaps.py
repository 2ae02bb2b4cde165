"""Where cards can be slid in between some letters, in a few words that are spelt out.

The words make one text, and a set of its characters is an integer with a bit for each.
"""

from collections.abc import Iterable, Iterator, Set

from kiitos_lexicon.index import bitsets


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
