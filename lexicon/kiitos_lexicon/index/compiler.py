"""Compiling words into a lexicon file. docs/architecture.md describes its members."""

import hashlib
import sys
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, reduce
from importlib.util import find_spec
from itertools import accumulate, groupby
from operator import and_

from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.entries import Twin, Vocabulary
from kiitos_lexicon.index.archive import Archive, Manifest, pack
from kiitos_lexicon.index.bitsets import where
from kiitos_lexicon.index.compiled import WORD_END, Index, band_of, row_member, set_size
from kiitos_lexicon.twins import write_twins

Member = tuple[str, bytes]
Progress = Callable[[str], None]

# About the sizes of the English vocabularies, for lists that have only counts to go by.
_VOCABULARY_SIZES = {Vocabulary.BASIC: 11_000, Vocabulary.COMMON: 41_000, Vocabulary.LARGE: 81_000}


@dataclass(frozen=True, kw_only=True)
class Source:
    """All that goes into a lexicon. Its words are already folded by its alphabet."""

    name: str
    alphabet: Alphabet
    rarity: Mapping[str, float]  # Every word; the smaller its number, the commoner it is.
    rarest: Mapping[Vocabulary, float] | None = None  # The last rarity in each vocabulary.
    twins: Mapping[str, Twin] = field(default_factory=dict)
    offensive: Collection[str] = ()
    credit: str = ""
    notices: str = ""
    language: str = ""
    cards: str = ""


def compile_index(
    source: Source, progress: Progress = lambda step: None, *, deflate: bool = True
) -> Index:
    progress("Sorting the words")
    # Reversed, so that a set's highest bits, the cheapest to reach, are its shortest words.
    words = sorted(sorted(source.rarity), key=len)[::-1]
    rarities = sorted(set(source.rarity.values()))
    rank_of = {rarity: rank for rank, rarity in enumerate(rarities)}
    ranks = [rank_of[source.rarity[word]] for word in words]
    text = "".join(f"{word}\n" for word in words)
    lengths = Counter(map(len, words))
    manifest = Manifest(
        name=source.name,
        credit=source.credit,
        alphabet=source.alphabet.to_json(),
        letters="".join(sorted(set(text) - {"\n"})),
        lengths=[lengths[length] for length in range(max(lengths, default=0) + 1)],
        bands=band_of(max(ranks, default=0)) + 1,
        vocabularies=_vocabularies(source, rarities, ranks),
        byte_order=sys.byteorder,
        digest=hashlib.sha256(text.encode()).hexdigest(),
        language=source.language,
        cards=source.cards,
    )

    def members() -> Iterator[Member]:
        yield "words.txt", text.encode()
        yield "twins.tsv", write_twins(source.twins)
        yield "NOTICES", source.notices.encode()
        yield "offensive.bits", _bits(bytes(word in source.offensive for word in words))
        yield from _commonness(ranks, manifest)
        progress("Indexing letters")
        yield from _rows(words, manifest)
        if not find_spec("marisa_trie"):
            return
        import marisa_trie

        progress("Indexing beginnings")
        yield from _prefixes(words)
        progress("Indexing endings")
        suffixes = (stem for level in _peeled(words, slice(1, None)) for stem in level)
        yield "suffixes.trie", marisa_trie.Trie(suffixes).tobytes()

    return Index(Archive(pack(manifest, members(), deflate=deflate), source.name))


def _vocabularies(source: Source, rarities: list[float], ranks: list[int]) -> dict[str, int]:
    if source.rarest:
        return {name: sum(r <= last for r in rarities) for name, last in source.rarest.items()}
    # Words of one rank stay together, so a list with no counts is all basic.
    sizes = Counter(ranks)
    commoner = [0, *accumulate(sizes[rank] for rank in range(len(rarities) - 1))]
    return {name: sum(n < size for n in commoner) for name, size in _VOCABULARY_SIZES.items()}


def _commonness(ranks: list[int], manifest: Manifest) -> Iterator[Member]:
    yield "ranks.u32", array("I", ranks).tobytes()
    bands = bytes(map(band_of, ranks))
    for band in range(manifest.bands):
        yield f"bands/{band}.bits", _bits(bands, band)
    for vocabulary, first_left_out in manifest.vocabularies.items():
        yield f"vocabularies/{vocabulary}.bits", _bits(bytes(r < first_left_out for r in ranks))


def _bits(values: bytes, value: int = 1) -> bytes:
    return where(values, value).to_bytes(set_size(len(values)), "little")


def _rows(words: Sequence[str], manifest: Manifest) -> Iterator[Member]:
    columns = [
        "".join([word[position] for word in words[: sum(manifest.lengths[position + 1 :])]])
        for position in range(len(manifest.lengths) - 1)
    ]
    finders = [_finder(column) for column in columns]
    for letter in manifest.letters:
        yield row_member(letter), b"".join(find(letter) for find in finders)


def _finder(column: str) -> Callable[[str], bytes]:
    """Finds a letter in a column. Matching it byte by byte keeps the loop in C for any script."""
    encoded = column.encode("utf-32-le")
    having = cache(lambda plane, byte: where(encoded[plane::4], byte))

    def find(letter: str) -> bytes:
        planes = [having(*plane) for plane in enumerate(letter.encode("utf-32-le")[:3])]
        found: int = reduce(and_, planes)
        return found.to_bytes(set_size(len(column)), "little")

    return find


def _prefixes(words: Sequence[str]) -> Iterator[Member]:
    """A trie of every beginning, and the letters that can follow each: one probe finds a move."""
    import marisa_trie

    trie = marisa_trie.Trie(stem for level in _peeled(words, slice(-1)) for stem in level)
    choices, whole = {WORD_END: 0}, set(words)  # Where nothing follows, a word ends.
    following = array("I", bytes(4 * len(trie)))
    for level in _peeled(words, slice(-1)):
        after: defaultdict[str, str] = defaultdict(str)
        for stem in filter(None, sorted(level)):
            after[stem[:-1]] += stem[-1]
        for stem, letters in after.items():
            marked = letters + WORD_END * (stem in whole)
            following[trie[stem]] = choices.setdefault(marked, len(choices))
    yield "prefixes.trie", trie.tobytes()
    yield "following.u32", following.tobytes()
    yield "following.txt", "\n".join(choices).encode()


def _peeled(words: Sequence[str], keep: slice) -> Iterator[Collection[str]]:
    """The distinct stems left as letters are peeled from one end, a length at a time."""
    by_length = {length: list(group) for length, group in groupby(words, len)}
    level: dict[str, None] = {}
    for length in reversed(range(max(by_length, default=0) + 1)):
        level = dict.fromkeys([*(stem[keep] for stem in level), *by_length.get(length, ())])
        yield level
