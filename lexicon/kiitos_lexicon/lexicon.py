"""The lexicon: its queries, and its views."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.entries import Entry, Reason, Vocabulary
from kiitos_lexicon.errors import InputError, LexiconError
from kiitos_lexicon.files import FilePath, replace_file
from kiitos_lexicon.house import House
from kiitos_lexicon.index.archive import Archive
from kiitos_lexicon.index.bitsets import members
from kiitos_lexicon.index.compiled import Index, english_index, open_index
from kiitos_lexicon.modes import Mode
from kiitos_lexicon.parts import Matches, Part

_MODES: dict[str, Mode] = {mode.value: mode for mode in Mode}  # Ten times as fast as Mode(name).


class Lexicon:
    """A set of words that answers prefix, substring and subsequence queries.

    It never changes, and is safe to share between threads. Letters may be given in any case.
    In `exists`, `count` and `find`, a `?` stands for any one letter.
    """

    def __init__(self, parts: Sequence[Part], house: House = House()) -> None:
        """Use `default`, `open`, `from_words` or `from_lists` to make one."""
        self._parts = tuple(
            Part(index, index.everything if words == index.everything else words)
            for index, words in parts
        )
        self._house = house
        self._index = parts[0].source
        self._fold = self._index.alphabet.fold

    @classmethod
    def default(cls) -> "Lexicon":
        """The bundled English lexicon."""
        return whole(english_index())

    @classmethod
    def open(cls, path: FilePath) -> "Lexicon":
        """A compiled lexicon. The file is read at once, so it may then be replaced."""
        return whole(open_index(path))

    @classmethod
    def from_words(cls, words: Iterable[str], *, name: str = "custom") -> "Lexicon":
        """A lexicon of exactly these words, in any case and script, all equally common."""
        from kiitos_lexicon.index.compiler import compile_index
        from kiitos_lexicon.sources import source_of_words

        return whole(compile_index(source_of_words(words, name)))

    @classmethod
    def from_lists(
        cls,
        paths: Iterable[FilePath],
        *,
        encoding: str | None = None,
        keep_capitals: bool = False,
        language: str | None = None,
    ) -> "Lexicon":
        """A lexicon of word-list files, read as `kiitos lexicon build` reads them."""
        from kiitos_lexicon.index.compiler import compile_index
        from kiitos_lexicon.lists.reading import read_lists

        reading = read_lists(
            paths, encoding=encoding, keep_capitals=keep_capitals, language=language
        )
        return whole(compile_index(reading.source))

    def save(self, path: FilePath, *, compact: bool = False) -> None:
        """Write the lexicon where `open` can read it. A failure leaves an old file whole.

        A `compact` file gives the same answers, but lacks the parts that only add speed.
        """
        if self != whole(self._index):
            raise LexiconError("a view cannot be saved: save Lexicon.from_words(view) instead")
        archive = self._index.archive
        replace_file(path, archive.compacted() if compact else archive.data, error=LexiconError)

    @property
    def name(self) -> str:
        return self._index.manifest.name

    @property
    def alphabet(self) -> Alphabet:
        return self._index.alphabet

    @property
    def language(self) -> str | None:
        """Its language's tag, if that was given. An English list is known by its words."""
        return self._index.language_and_cards[0] or None

    @property
    def cards(self) -> str:
        """The deck that suits it, with a letter for each card."""
        return self._index.language_and_cards[1]

    @property
    def letters(self) -> str:
        """The letters that its compiled words use, in order."""
        return "".join(sorted({x for part in self._parts for x in part.source.manifest.letters}))

    def __repr__(self) -> str:
        return f"<Lexicon {self.name!r}, {len(self):,} words>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lexicon) and (self._parts, self._house) == (
            other._parts,
            other._house,
        )

    def __hash__(self) -> int:
        return hash((self._index, self._house))

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Lexicon, (self._parts, self._house)

    def __len__(self) -> int:
        return sum(part.words.bit_count() for part in self._parts)

    def __iter__(self) -> Iterator[str]:
        """Every word, alphabetically."""
        return iter(sorted(self.shortest("")))

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        word = self._fold(word)
        return any(part.holds(word) for part in self._parts)

    def look_up(self, word: str) -> Entry:
        """All that is known of a folded word. `kiitos.judge` makes a verdict of it."""
        index, number = self._index, self._index.number(word)
        twin = index.twin(word)
        if number is None:
            entry = Entry(self.name, twin.reason if twin else Reason.UNKNOWN, twin)
        else:
            refusal = Reason.UNKNOWN if self._parts[0].number(word) is None else None
            vocabulary = next(v for v in Vocabulary if index.vocabulary(v) >> number & 1)
            entry = Entry(
                self.name, refusal, twin, vocabulary, bool(index.offensive() >> number & 1)
            )
        if word in self._house.allowed and word not in self:  # Restricted since it was allowed.
            return Entry(self.name, Reason.UNKNOWN)
        return self._house.overrule(word, entry)

    def exists(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        min_length: int = 0,
        max_length: int | None = None,
    ) -> bool:
        """Whether the letters fit any word."""
        return any(words for _, words in self._fitting(letters, mode, min_length, max_length))

    def count(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        min_length: int = 0,
        max_length: int | None = None,
    ) -> int:
        """How many words the letters fit."""
        found = self._fitting(letters, mode, min_length, max_length)
        return sum(words.bit_count() for _, words in found)

    def find(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        min_length: int = 0,
        max_length: int | None = None,
        limit: int | None = None,
    ) -> list[str]:
        """The words that the letters fit: commonest first, then shortest, then alphabetical."""
        if limit is not None and limit < 0:
            raise InputError(f"limit cannot be {limit}: give 0 or more, or None for every word")
        words = self.commonest(letters, mode, min_length=min_length, max_length=max_length)
        return list(words if limit is None else islice(words, min(limit, len(self))))

    def commonest(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        min_length: int = 0,
        max_length: int | None = None,
    ) -> Iterator[str]:
        """The words of `find`, one at a time, at the cost of only those that are taken."""
        found = self._fitting(letters, mode, min_length, max_length)
        return (
            word for _, _, word in heapq.merge(*(index.ranked(words) for index, words in found))
        )

    def shortest(self, letters: str, mode: str = "prefix", *, min_length: int = 0) -> Iterator[str]:
        """The same words, however rare: shortest first, then alphabetical."""
        found = self._fitting(letters, mode, min_length, None)
        streams = [map(index.word, members(words)) for index, words in found if words]
        if len(streams) == 1:
            return streams[0]
        return heapq.merge(*streams, key=lambda word: (len(word), word))

    def matches(self, letters: str, mode: str = "prefix", *, min_length: int = 0) -> Sequence[str]:
        """The same words in no promised order, each spelt out only when it is asked for."""
        return Matches(self._fitting(letters, mode, min_length, None))

    def extensions(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        using: str | None = None,
        min_length: int = 0,
        between: bool = False,
    ) -> set[str]:
        """The strings one letter longer that still fit a word: the moves from a position.

        The letter is one of `using`. It goes at the end, at either end or anywhere, by mode; with
        `between` it may also go between two letters in any mode.
        """
        mode, letters = _MODES.get(mode) or Mode(mode), self._fold(letters)
        using = self.letters if using is None else self._fold(using)
        if not (letters + using).isalpha():
            if not set(letters) <= set(self.letters):
                return set()
            using = "".join(set(using) & set(self.letters))
        found: set[str] = set()
        for part in self._parts:
            found |= part.extensions(letters, mode, using, min_length)
            if between and mode is not Mode.SUBSEQUENCE:
                among = part.sized(min_length)
                for place in range(1, len(letters)):
                    found |= part.source.filled(letters, place, set(using), mode, among)
        return found

    def restricted(
        self, *, vocabulary: str = "all", offensive: bool = True, spellable_from: str | None = None
    ) -> "Lexicon":
        """A view of only one vocabulary, inoffensive words, or words that these cards spell."""
        known = Vocabulary(vocabulary)

        def kept(index: Index, words: int) -> int:
            allowed = (index.number(word) for word in self._house.allowed)
            words &= index.vocabulary(known) | sum(1 << n for n in allowed if n is not None)
            if not offensive:
                words &= ~index.offensive()
            if spellable_from is not None:
                words &= index.spellable(self._fold(spellable_from))
            return words

        return Lexicon([Part(part.source, kept(*part)) for part in self._parts], self._house)

    def with_words(self, *, allow: Iterable[str] = (), ban: Iterable[str] = ()) -> "Lexicon":
        """A view with a table's own words allowed, and others banned."""
        news = House().amended(allow, ban, self.alphabet)
        parts, strangers = [], set(news.allowed)
        for part in self._parts:
            words = part.words
            for word in news.allowed | news.banned:
                if (number := part.source.number(word)) is not None:
                    words = words & ~(1 << number) | (word in news.allowed) << number
                    strangers.discard(word)
            parts.append(Part(part.source, words))
        if strangers:
            parts += whole(_compiled(self.name, strangers, self.alphabet))._parts
        return Lexicon(parts, self._house.amended(news.allowed, news.banned, self.alphabet))

    def _fitting(
        self, letters: str, mode: str, min_length: int, max_length: int | None
    ) -> list[tuple[Index, int]]:
        letters, fit = self._fold(letters), _MODES.get(mode) or Mode(mode)
        return [
            (part.source, part.source.fitting(letters, fit, part.sized(min_length, max_length)))
            for part in self._parts
        ]


def whole(index: Index) -> Lexicon:
    return Lexicon([Part(index, index.everything)])


def archive_of(lexicon: Lexicon) -> Archive:
    return lexicon._index.archive


def _compiled(name: str, words: Iterable[str], alphabet: Alphabet) -> Index:
    from kiitos_lexicon.index.compiler import Source, compile_index

    return compile_index(Source(name=name, alphabet=alphabet, rarity=dict.fromkeys(words, 0)))
