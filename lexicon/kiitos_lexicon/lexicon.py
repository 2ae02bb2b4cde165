"""The lexicon: its queries, and its views."""

import heapq
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, islice

from kiitos_lexicon.alphabet import WILDCARD, Alphabet
from kiitos_lexicon.entries import Entry, Gloss, Reason, Vocabulary
from kiitos_lexicon.errors import InputError, LexiconError, check_callable, check_type, check_whole
from kiitos_lexicon.files import FilePath, replace_file
from kiitos_lexicon.house import House
from kiitos_lexicon.index.archive import Archive
from kiitos_lexicon.index.compiled import Index, Selection, english_index, open_index
from kiitos_lexicon.index.fits import fit_of
from kiitos_lexicon.index.lookups import Lookups
from kiitos_lexicon.index.moves import KnownStems, Onward, Search
from kiitos_lexicon.index.parts import Matches, Part, commonest
from kiitos_lexicon.index.shelf import Shelf
from kiitos_lexicon.modes import Mode

_MODES: dict[str, Mode] = {mode.value: mode for mode in Mode}  # Ten times as fast as Mode(name).


class Lexicon:
    """A set of words that answers prefix, substring and subsequence queries.

    It never changes, and is safe to share between threads. Letters may be given in any case.
    In `exists`, `count` and `find`, a `?` stands for any one letter.
    """

    def __init__(self, parts: Selection, house: House = House()) -> None:
        """Use `default`, `open`, `from_words` or `from_lists` to make one."""
        self._selection = parts
        self._parts = parts.parts()
        self._house = house
        self._index = parts.indexes[0]
        self._fold = self._index.alphabet.fold
        self._lookups = Lookups(self._index, self._parts, house)
        self._searches: dict[str, Search] = {}
        self._stems: dict[str, KnownStems] = {}
        self._views: dict[tuple[str, bool], Lexicon] = {}

    @classmethod
    def default(cls) -> "Lexicon":
        """The bundled English lexicon."""
        return _english()

    @classmethod
    def open(cls, path: FilePath) -> "Lexicon":
        """A compiled lexicon. The file is read at once, so it may then be replaced."""
        index = open_index(path)
        if not index.traits.cards:
            from kiitos_lexicon.sources import with_guessed_traits

            index = with_guessed_traits(index)
        return whole(index)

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
        column: str | None = None,
        meanings: str | None = None,
        match: str | None = None,
        offensive: FilePath | None = None,
        warn: Callable[[str], None] | None = None,
        compact: bool = False,
    ) -> "Lexicon":
        """A lexicon of word-list files, read as `kiitos lexicon build` reads them.

        `warn` is told if much was left out, and of anything that had to be guessed. A `compact`
        lexicon is quicker to make and slower to find moves in, which suits a few questions.
        """
        from kiitos_lexicon.index.compiler import compile_index
        from kiitos_lexicon.lists.reading import read_lists

        _check_switch("compact", compact)
        if warn is not None:
            check_callable("warn", warn)
        reading = read_lists(
            paths,
            encoding=encoding,
            keep_capitals=keep_capitals,
            language=language,
            column=column,
            meanings=meanings,
            match=match,
            offensive=offensive,
        )
        for warning in chain.from_iterable(listing.warnings() for listing in reading.listings):
            if warn:
                warn(warning)
        return whole(compile_index(reading.source, compact=compact))

    def save(self, path: FilePath, *, compact: bool = False) -> None:
        """Write the lexicon where `open` can read it. A failure leaves an old file whole.

        A `compact` file gives the same answers, but lacks the parts that only add speed.
        """
        _check_switch("compact", compact)
        if self != whole(self._index):
            raise LexiconError("a view cannot be saved: save Lexicon.from_words(view) instead")
        archive = self._index.archive
        replace_file(path, archive.compacted() if compact else archive.data, error=LexiconError)

    @property
    def name(self) -> str:
        """What verdicts and saved games call this lexicon."""
        return self._index.manifest.name

    @property
    def alphabet(self) -> Alphabet:
        """Its letters, and how typed text is folded into them."""
        return self._index.alphabet

    @property
    def language(self) -> str | None:
        """Its language's tag, if that was given. An English list is known by its words."""
        return self._index.traits.language or None

    @property
    def cards(self) -> str:
        """The deck that suits it, with a letter for each card."""
        return self._index.traits.cards

    @property
    def notices(self) -> str:
        """The credit and copyright notices of its words, if it has any."""
        notices = self._index.archive.read("NOTICES").decode(errors="replace")
        return f"{self._index.manifest.credit}\n\n{notices}".strip()

    @cached_property
    def letters(self) -> str:
        """The letters that its compiled words use, in order."""
        return "".join(sorted(self._used))

    def __repr__(self) -> str:
        return f"<Lexicon {self.name!r}, {len(self):,} words>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lexicon) and self._contents() == other._contents()

    def __hash__(self) -> int:
        return hash((self._index, self._house))

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Lexicon, self._contents()

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def __iter__(self) -> Iterator[str]:
        """Every word, alphabetically."""
        return iter(sorted(chain(*(part.shelf.listed(part.words) for part in self._parts))))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._lookups.holds(self._fold(word))

    def look_up(self, word: str) -> Entry:
        """All that is known of a folded word. `kiitos.judge` makes a verdict of it."""
        if type(word) is not str:
            check_type("word", word, str, "a string")
        entry = self._lookups.entry(word)
        if self._spellcheckers and entry.refusal is Reason.UNKNOWN:
            from kiitos_lexicon.dictionaries.spellchecker import rarer_form

            return rarer_form(word, self._spellcheckers) or entry
        return entry

    def exists(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        min_length: int = 0,
        max_length: int | None = None,
    ) -> bool:
        """Whether the letters fit any word."""
        # The table is read right here, since one more call would add a fifth to the time.
        if type(letters) is str and type(min_length) is int and max_length is None:
            try:
                longest, touched, number_of, tiers, tier = self._stems[mode]
            except (KeyError, TypeError):
                longest, touched, number_of, tiers, tier = self._stems_in(mode)
            folded = letters if letters.isascii() and letters.islower() else self._fold(letters)
            stem = folded if len(folded) <= longest else folded[:longest]
            if stem.isalpha() and stem not in touched:
                if (number := number_of(stem)) is None or tiers[number] > tier:
                    return False
                if min_length <= len(folded) <= longest:
                    return True
        return any(part.words for part in self._fitting(letters, mode, min_length, max_length))

    def count(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        min_length: int = 0,
        max_length: int | None = None,
    ) -> int:
        """How many words the letters fit."""
        return sum(map(len, self._fitting(letters, mode, min_length, max_length)))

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
        check_whole("limit", 0 if limit is None else limit)
        if limit is not None and limit < 0:
            raise InputError(f"limit cannot be {limit}: give 0 or more, or None for every word")
        words = self.commonest(letters, mode, min_length=min_length, max_length=max_length)
        return list(words if limit is None else islice(words, min(limit, sys.maxsize)))

    def commonest(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        min_length: int = 0,
        max_length: int | None = None,
    ) -> Iterator[str]:
        """The words of `find`, one at a time, at the cost of only those that are taken."""
        ranked = commonest(self._parts, self._sieve(letters, mode, min_length, max_length))
        return (word for _, _, word, _, _ in ranked)

    def shortest(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        min_length: int = 0,
        max_length: int | None = None,
    ) -> Iterator[str]:
        """The same words, however rare: shortest first, then alphabetical."""
        found = [
            part for part in self._fitting(letters, mode, min_length, max_length) if part.words
        ]
        if len(found) == 1:
            return iter(found[0])
        return heapq.merge(*found, key=lambda word: (len(word), word))

    def alphabetical(
        self,
        letters: str,
        mode: str = "prefix",
        *,
        min_length: int = 0,
        max_length: int | None = None,
    ) -> Iterator[str]:
        """The same words, in the order of their letters' code points."""
        found = self._fitting(letters, mode, min_length, max_length)
        return heapq.merge(*chain.from_iterable(part.by_length() for part in found))

    def matches(self, letters: str, mode: str = "prefix", *, min_length: int = 0) -> Sequence[str]:
        """The same words in no promised order, each spelt out only when it is asked for."""
        return Matches(self._fitting(letters, mode, min_length))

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
        using = self.letters if using is None else using
        # Bots call this in their inner loops, so the usual arguments pass with quick tests.
        if not (type(letters) is type(using) is str and type(min_length) is int):
            _check_query(letters, min_length)
            check_type("using", using, str, "a string")
        try:
            search = self._searches[mode]
        except (KeyError, TypeError):
            search = self._search(mode)
        typed = letters + using
        if not (typed.isascii() and typed.isalpha() and typed.islower()):
            letters = self._fold(letters)
            using = "".join(self._used.intersection(self._fold(using)))
            if not self._used.issuperset(letters):
                return set()
        found = search.moves(letters, using, min_length)
        if between is not False:
            _check_switch("between", between)
            found |= search.moves_between(letters, using, min_length)
        return found

    def restricted(
        self, *, vocabulary: str = "all", offensive: bool = True, spellable_from: str | None = None
    ) -> "Lexicon":
        """A view of only one vocabulary, inoffensive words, or words that these cards spell.

        An allowed house word is in every vocabulary.
        """
        check_type("vocabulary", vocabulary, str, "a string")
        _check_switch("offensive", offensive)
        if (vocabulary, offensive) not in self._views:  # A view remembers what it has searched for.
            known = Vocabulary(vocabulary)
            sets = [
                part.words & self._sayable(part.shelf, known, offensive) for part in self._parts
            ]
            self._views[vocabulary, offensive] = self._view(sets)
        view = self._views[vocabulary, offensive]
        if spellable_from is None:
            return view
        from kiitos_lexicon.conditions import spelt_from

        check_type("spellable_from", spellable_from, str, "a string")
        cards = self._fold(spellable_from).replace(WILDCARD, "")
        return view._view([spelt_from(cards, part.shelf, part.words) for part in view._parts])

    def matching(
        self,
        pattern: str | None = None,
        *,
        anagram: str | None = None,
        from_letters: str | None = None,
        length: int | None = None,
        with_letters: str | None = None,
        without_letters: str | None = None,
        only: str | None = None,
    ) -> "Lexicon":
        """A view of the words that meet every condition given, as `kiitos find` takes them.

        A pattern is the whole word: `?` is one letter, `*` any run, and `[abc]` or `[^abc]` a
        choice. In `anagram` and `from_letters`, a `?` is a blank.
        """
        from kiitos_lexicon.conditions import Conditions

        conditions = Conditions(
            pattern, anagram, from_letters, length, with_letters, without_letters, only
        )
        return self._view(conditions.sift(self._parts, self.alphabet))

    def with_words(self, *, allow: Iterable[str] = (), ban: Iterable[str] = ()) -> "Lexicon":
        """A view with a table's own words allowed, and others banned."""
        news = House().amended(allow, ban, self.alphabet)
        house = self._house.amended(news.allowed, news.banned, self.alphabet)
        sets = [
            (part.words | part.shelf.set_of(news.allowed)) & ~part.shelf.set_of(news.banned)
            for part in self._parts
        ]
        strangers = [
            word
            for word in news.allowed
            if all(part.shelf.number(word) is None for part in self._parts)
        ]
        selection = self._selection._replace(sets=tuple(sets))
        if strangers:
            selection = selection.and_all_of(_compiled(self.name, strangers, self.alphabet))
        return Lexicon(selection, house)

    @cached_property
    def _used(self) -> frozenset[str]:
        return frozenset(letter for part in self._parts for letter in part.shelf.letters)

    @cached_property
    def _spellcheckers(self) -> list[str]:
        """Those that it was built from. A restricted view holds no more than it lists."""
        tags = self._index.spellcheckers()
        own = self._parts[: len(self._index.shelves)] if tags else ()
        listed = (p.words | p.shelf.set_of(self._house.banned) == p.shelf.everything for p in own)
        return tags if all(listed) else []

    def _contents(self) -> tuple[object, ...]:
        return self._selection, self._house

    def _view(self, sets: Sequence[int]) -> "Lexicon":
        selection = self._selection._replace(sets=tuple(sets))
        return self if selection == self._selection else Lexicon(selection, self._house)

    def _sayable(self, shelf: Shelf, known: Vocabulary, offensive: bool) -> int:
        words = shelf.vocabulary(known) | shelf.set_of(self._house.allowed)
        return words if offensive else words & ~shelf.offensive()

    def _fitting(
        self, letters: str, mode: str, min_length: int, max_length: int | None = None
    ) -> Iterator[Part]:
        return map(self._sieve(letters, mode, min_length, max_length), self._parts)

    def _sieve(
        self, letters: str, mode: str, min_length: int, max_length: int | None
    ) -> Callable[[Part], Part]:
        """Checks a query at once, so that each part can be searched only when it is reached."""
        _check_query(letters, min_length, max_length)
        letters, way = self._fold(letters), _mode(mode)

        def fitting(part: Part) -> Part:
            among = part.sized(min_length, max_length)
            return Part(part.shelf, among and fit_of(way, letters, part.shelf, among).words())

        return fitting

    def _stems_in(self, name: str) -> KnownStems:
        mode = _mode(name)
        return self._stems.setdefault(mode, (self._searches.get(mode) or self._search(mode)).stems)

    def _search(self, name: str) -> Search:
        mode = _mode(name)
        return self._searches.setdefault(mode, self._index.search(self._parts, mode))


def lexicon_or_default(lexicon: Lexicon | None) -> Lexicon:
    """A caller's optional argument, for a job that must list words."""
    check_type("lexicon", lexicon, Lexicon | None, "a Lexicon, which can list its words")
    return Lexicon.default() if lexicon is None else lexicon


def whole(index: Index) -> Lexicon:
    return Lexicon(Selection((), ()).and_all_of(index))


def archive_of(lexicon: Lexicon) -> Archive:
    return lexicon._index.archive


def known_spellings(lexicon: Lexicon) -> list[str]:
    """Its words, and the spellings of which it can say more than that it lacks them, in order."""
    return sorted({*lexicon, *lexicon._index.twin_spellings(), *lexicon._house.banned})


def glosses_of(lexicon: Lexicon, word: str) -> list[Gloss]:
    """The meanings that its lists gave for a folded word."""
    return lexicon._index.glosses(word)


def onward(lexicon: Lexicon, letters: str, mode: Mode, min_length: int) -> Onward:
    return Onward(lexicon._parts, lexicon._house.allowed, letters, mode, min_length)


@cache
def _english() -> Lexicon:
    return whole(english_index())


def _compiled(name: str, words: Iterable[str], alphabet: Alphabet) -> Index:
    from kiitos_lexicon.index.compiler import Source, compile_index

    source = Source(name=name, alphabet=alphabet, rarity=dict.fromkeys(words, 0))
    return compile_index(source, deflate=False, compact=True)


def _mode(name: str) -> Mode:
    return (isinstance(name, str) and _MODES.get(name)) or Mode(name)


def _check_query(letters: object, min_length: object, max_length: object = None) -> None:
    check_type("letters", letters, str, "a string")
    check_whole("min_length", min_length)
    if max_length is not None:
        check_whole("max_length", max_length)


def _check_switch(name: str, value: object) -> None:
    check_type(name, value, bool, "True or False")
