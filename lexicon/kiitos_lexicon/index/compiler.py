"""Compiling words into a lexicon file. docs/lexicon-format.md describes its members."""

import hashlib
import sys
from array import array
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, compress

from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.entries import Gloss, Remark, Twin, Vocabulary
from kiitos_lexicon.index import bitsets, shelf
from kiitos_lexicon.index.archive import (
    MOST_BYTES,
    Archive,
    Manifest,
    Member,
    ShelfPlan,
    pack,
    table_folder,
)
from kiitos_lexicon.index.compiled import Index
from kiitos_lexicon.index.spreads import longest_spread, spread_members
from kiitos_lexicon.index.stem_building import longest_stem, stem_members
from kiitos_lexicon.index.tiers import OFFENSIVE_TIER, TIERS
from kiitos_lexicon.index.word_table import word_table_members
from kiitos_lexicon.modes import Mode
from kiitos_lexicon.sorted_lines import sorted_text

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
    remarks: Mapping[str, Remark] = field(default_factory=dict)
    glosses: Sequence[tuple[str, Gloss]] = ()  # A word may have several.
    offensive: Collection[str] = ()
    spellcheckers: Sequence[str] = ()  # The tags of those that vetted its words.
    credit: str = ""
    notices: str = ""
    language: str = ""
    cards: str = ""


def compile_index(
    source: Source,
    progress: Progress = lambda step: None,
    *,
    deflate: bool = True,
    compact: bool = False,
) -> Index:
    """A `compact` index stores no rows and no tables, and is several times as quick to make.

    A table that needs marisa-trie is left out where that is not installed.
    """
    progress("Sorting the words")
    words = _Ranking.of(source)
    text = words.text()
    letters = "".join(sorted(set(text) - {"\n"}))
    shelves = words.shelves()
    manifest = Manifest(
        name=source.name,
        credit=source.credit,
        alphabet=source.alphabet.to_json(),
        letters=letters,
        language=source.language,
        cards=source.cards,
        shelves=[ranking.plan(folder) for folder, ranking in shelves.items()],
        longest_stems={} if compact else _longest_stems(words.words, letters),
        byte_order=sys.byteorder,
        digest=hashlib.sha256(text.encode()).hexdigest(),
    )
    stored = "" if compact else _commonest_letters(letters, text)

    def members() -> Iterator[Member]:
        yield "twins.tsv", sorted_text((key, t.to_row()) for key, t in source.twins.items())
        yield "remarks.tsv", sorted_text(source.remarks.items())
        yield "meanings.tsv", sorted_text(dict.fromkeys(source.glosses))
        yield "spellcheckers.txt", "\n".join(source.spellcheckers).encode()
        yield "NOTICES", source.notices.encode()
        progress("Indexing letters")
        for plan in manifest.shelves:
            for name, data in shelves[plan.folder].members(plan, stored):
                yield plan.folder + name, data
        progress("Indexing moves")
        tiers = words.tiers()
        if not compact:
            yield from word_table_members(tiers, {*source.twins, *source.remarks})
        for mode, longest in manifest.longest_stems.items():
            if mode == Mode.SUBSEQUENCE:
                table = spread_members(tiers, letters)
            else:
                table = stem_members(tiers, Mode(mode), longest)
            yield from ((table_folder(mode) + name, data) for name, data in table)

    return Index(Archive(pack(manifest, members(), deflate=deflate), source.name))


@dataclass(frozen=True)
class _Ranking:
    """Words in the order of their numbers, and facts about each in the same order."""

    words: Sequence[str]
    ranks: Sequence[int]
    vocabularies: bytes  # The place in `Vocabulary` of the smallest that holds it.
    offensive: bytes

    @classmethod
    def of(cls, source: Source) -> "_Ranking":
        # Reversed, so that a set's highest bits, the cheapest to reach, are its shortest words.
        words = sorted(sorted(source.rarity), key=len)[::-1]
        sizes = sorted(Counter(source.rarity.values()).items())
        rank_of = {rarity: rank for rank, (rarity, _) in enumerate(sizes)}
        if len(sizes) > 1:
            ranks = [rank_of[source.rarity[word]] for word in words]
        else:
            ranks = [0] * len(words)
        vocabulary_of = _vocabularies(source, sizes)
        offensive = bytes(map(frozenset(source.offensive).__contains__, words))
        return cls(words, ranks, bytes([vocabulary_of[rank] for rank in ranks]), offensive)

    def shelves(self) -> dict[str, "_Ranking"]:
        """The common words by themselves, since most questions need no others."""
        last_common = list(Vocabulary).index(Vocabulary.COMMON)
        common = [vocabulary <= last_common for vocabulary in self.vocabularies]
        if all(common):
            return {"common/": self}
        return {"common/": self._only(common), "rare/": self._only([not x for x in common])}

    def tiers(self) -> list[list[str]]:
        tiers: list[list[str]] = [[] for _ in TIERS]
        for word, tier, offensive in zip(
            self.words, self.vocabularies, self.offensive, strict=True
        ):
            tiers[OFFENSIVE_TIER if offensive else tier].append(word)
        return tiers

    def text(self) -> str:
        return "\n".join([*self.words, ""])

    def plan(self, folder: str) -> ShelfPlan:
        counts = Counter(map(len, self.words))
        lengths = [counts[length] for length in range(max(counts, default=0) + 1)]
        return ShelfPlan(folder, lengths, sorted(set(map(shelf.band_of, set(self.ranks)))))

    def members(self, plan: ShelfPlan, letters: str) -> Iterator[Member]:
        def packed(words: int) -> bytes:
            return bitsets.pack(words, len(self.words))

        text = self.text()
        yield "words.txt", text.encode()
        yield shelf.OFFENSIVE, packed(bitsets.where(self.offensive, 1))
        known = accumulate(bitsets.where(self.vocabularies, n) for n in range(len(Vocabulary)))
        for vocabulary, words in zip(_VOCABULARY_SIZES, known, strict=False):
            yield shelf.vocabulary_member(vocabulary), packed(words)
        band_of = {rank: shelf.band_of(rank) for rank in set(self.ranks)}
        bands = bytes([band_of[rank] for rank in self.ranks])
        for band in plan.bands:
            yield shelf.band_member(band), packed(bitsets.where(bands, band))
        if max(plan.bands, default=0) >= shelf.EXACT_BANDS:
            yield "ranks.u32", array("I", self.ranks).tobytes()
        columns = shelf.Layout(plan.lengths).columns(text)
        found = [(bitsets.occurrences(letters, column), len(column)) for column in columns]
        for letter in letters:
            row = (bitsets.pack(sets[letter], size) for sets, size in found)
            yield shelf.row_member(letter), b"".join(row)

    def _only(self, kept: Sequence[bool]) -> "_Ranking":
        return _Ranking(
            list(compress(self.words, kept)),
            list(compress(self.ranks, kept)),
            bytes(compress(self.vocabularies, kept)),
            bytes(compress(self.offensive, kept)),
        )


def _vocabularies(source: Source, sizes: Sequence[tuple[float, int]]) -> list[int]:
    """For each rank, how many vocabularies leave it out. `sizes` counts each rarity's words."""
    if source.rarest:
        return [sum(rarity > last for last in source.rarest.values()) for rarity, _ in sizes]
    # Words of one rank stay together, so a list with no counts is all basic.
    commoner = accumulate((size for _, size in sizes), initial=0)
    return [sum(count >= size for size in _VOCABULARY_SIZES.values()) for count in commoner]


def _longest_stems(words: Sequence[str], letters: str) -> dict[str, int]:
    longest = {
        "prefix": longest_stem(words, Mode.PREFIX),
        "substring": longest_stem(words, Mode.SUBSTRING),
        "subsequence": longest_spread(words, letters),
    }
    return {mode: stem for mode, stem in longest.items() if stem}


def _commonest_letters(letters: str, text: str) -> str:
    """Those whose rows are stored. Each takes a bit for every letter of every word."""
    most = min(shelf.STORED_ROWS, MOST_BYTES // 2 // bitsets.packed_size(len(text) + 1))
    if len(letters) <= most:
        return letters
    counts = Counter(text)
    return "".join(sorted(letters, key=lambda letter: -counts[letter])[:most])
