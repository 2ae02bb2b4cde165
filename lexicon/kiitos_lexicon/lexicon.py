"""The lexicon: how one is made, what it says of a word, and its views."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from itertools import chain

from kiitos_lexicon.alphabet import WILDCARD, Alphabet
from kiitos_lexicon.entries import Entry, Gloss, Reason, Vocabulary
from kiitos_lexicon.errors import LexiconError, check_type
from kiitos_lexicon.files import FilePath, replace_file
from kiitos_lexicon.house import House
from kiitos_lexicon.index.archive import Archive
from kiitos_lexicon.index.compiled import Index, Selection, english_index, open_index
from kiitos_lexicon.index.lookups import Lookups
from kiitos_lexicon.index.moves import Onward
from kiitos_lexicon.index.shelf import Shelf
from kiitos_lexicon.modes import Mode
from kiitos_lexicon.queries import Queries


class Lexicon(Queries):
    """A set of words that answers prefix, substring and subsequence queries.

    It never changes, and is safe to share between threads. Letters may be given in any case.
    In `exists`, `count` and `find`, a `?` stands for any one letter.
    """

    def __init__(self, parts: Selection, house: House = House()) -> None:
        """Use `default`, `open`, `from_words` or `from_lists` to make one."""
        super().__init__(parts)
        self._selection, self._house = parts, house
        self._lookups = Lookups(self._index, self._parts, house)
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

        check_type("compact", compact, bool)
        check_type("warn", warn, Callable | None)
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
        check_type("compact", compact, bool)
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

    def __repr__(self) -> str:
        return f"<Lexicon {self.name!r}, {len(self):,} words>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lexicon) and self._contents() == other._contents()

    def __hash__(self) -> int:
        return hash((self._index, self._house))

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Lexicon, self._contents()

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._lookups.holds(word)

    def look_up(self, word: str) -> Entry:
        """All that is known of a folded word. `kiitos.judge` makes a verdict of it."""
        if type(word) is not str:
            check_type("word", word, str)
        entry = self._lookups.entry(word)
        if self._spellcheckers and entry.refusal is Reason.UNKNOWN:
            from kiitos_lexicon.dictionaries.spellchecker import rarer_form

            return rarer_form(word, self._spellcheckers) or entry
        return entry

    def restricted(
        self, *, vocabulary: str = "all", offensive: bool = True, spellable_from: str | None = None
    ) -> "Lexicon":
        """A view of only one vocabulary, inoffensive words, or words that these cards spell.

        An allowed house word is in every vocabulary.
        """
        check_type("vocabulary", vocabulary, str)
        check_type("offensive", offensive, bool)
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

        check_type("spellable_from", spellable_from, str)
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
