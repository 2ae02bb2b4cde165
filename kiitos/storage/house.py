"""The house-words file: plain lines of `allow WORD` and `ban WORD`, for people to edit."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, nullcontext
from typing import Literal, Protocol, Self, TypeVar

from kiitos.storage.locks import waiting_turn
from kiitos.storage.pending import pending, to_restore
from kiitos_lexicon.alphabet import Alphabet, trimmed
from kiitos_lexicon.entries import Dictionary, checked_dictionary
from kiitos_lexicon.errors import InputError, LexiconError, not_one_of, quoted, typed
from kiitos_lexicon.files import (
    MEGABYTE,
    FilePath,
    cause,
    checked_path,
    drafted,
    make_folders,
    read_bytes,
    replace_file,
    shown,
)
from kiitos_lexicon.text import decode

Ruling = Literal["allow", "ban"]

VERSION = 1
MOST_BYTES = 10 * MEGABYTE
RULINGS: dict[str, Ruling] = {"allow": "allow", "ban": "ban"}
_HEADER = ["# Kiitos house words: `allow WORD` or `ban WORD`, one a line.", f"version {VERSION}"]


class Overrulable(Dictionary, Protocol):
    def with_words(self, *, allow: Iterable[str] = (), ban: Iterable[str] = ()) -> Self: ...


AnyDictionary = TypeVar("AnyDictionary", bound=Overrulable)


class HouseWords:
    """A table's own rulings, in a file that need not exist yet. Processes may share it."""

    def __init__(self, path: FilePath) -> None:
        self.path = checked_path(path)
        self._note = os.path.splitext(self.path)[0] + ".pending"

    def read(self) -> dict[str, Ruling]:
        """Each word's ruling. Where the file has two for one word, the later stands."""
        return self._read(Alphabet.UNICODE)

    def allow(self, *words: str) -> None:
        """Make these words count, whatever the dictionary says. The file is written at once."""
        self.amend(dict.fromkeys(words, "allow"))

    def ban(self, *words: str) -> None:
        """Refuse these words, whatever the dictionary says. The file is written at once."""
        self.amend(dict.fromkeys(words, "ban"))

    def forget(self, *words: str) -> None:
        """Leave these words to the dictionary again. The file is written at once."""
        self.amend(dict.fromkeys(words))

    def amend(self, rulings: Mapping[str, Ruling | None]) -> dict[str, Ruling | None]:
        """Rule on words, or with None forget them. Returns what each word was before."""
        with self.amending(rulings) as before:
            return before

    @contextmanager
    @typed
    def amending(
        self, rulings: Mapping[str, Ruling | None], game: FilePath | None = None
    ) -> Iterator[dict[str, Ruling | None]]:
        """`amend`, taken back if the block fails: so two files change together, or neither.

        If the block adds a line to the saved `game`, that holds even if the process is killed.
        """
        rulings = {_spelling(word): _checked(rulings[word]) for word in rulings}
        with self._turn():
            old = self._data()
            lines = self._lines(old) or _HEADER
            before = _former(parse_rulings(lines, shown(self.path)), rulings)
            # The way back is on the disk first, since the block may fail by filling it.
            with (
                drafted(self.path, old or b"", error=LexiconError) as put_back,
                nullcontext() if game is None else pending(self._note, game, before),
            ):
                replace_file(self.path, self._amended(lines, rulings), error=LexiconError)
                try:
                    yield before
                except BaseException:
                    if old is None:
                        os.remove(self.path)
                    else:
                        put_back()
                    raise

    def over(self, dictionary: AnyDictionary) -> AnyDictionary:
        """A view of a lexicon or a spell checker, with these rulings as they now stand."""
        alphabet = checked_dictionary(dictionary).alphabet
        folded = self._read(alphabet)
        # One file serves every lexicon, so it may hold words in other alphabets.
        usable = {word: ruling for word, ruling in folded.items() if alphabet.spells(word)}
        return dictionary.with_words(
            allow=[word for word in usable if usable[word] == "allow"],
            ban=[word for word in usable if usable[word] == "ban"],
        )

    def stamp(self) -> tuple[int, ...] | None:
        """Differs once the file has changed. None if there is surely no file."""
        if os.path.exists(self._note):
            with self._turn():
                pass  # Taking a turn waits for the change, or takes it back.
        return self._status()

    def _status(self) -> tuple[int, ...] | None:
        try:
            status = os.stat(self.path)
        except OSError as error:
            # A file that is out of reach may hold a ban, so it is never taken for an empty one.
            if not isinstance(error, FileNotFoundError | NotADirectoryError):
                raise LexiconError(f"cannot read {shown(self.path)}: {cause(error)}") from error
            if link := _broken_link(self.path):
                raise LexiconError(
                    f"cannot read the house words: {shown(link)} is a link to nothing"
                ) from error
            return None
        return status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size

    def _read(self, alphabet: Alphabet) -> dict[str, Ruling]:
        data = self._data() if self.stamp() else None
        rulings = parse_rulings(self._lines(data), shown(self.path))
        return {alphabet.fold(word): ruling for word, ruling in rulings.items()}

    def _data(self) -> bytes | None:
        if self._status() is None:
            return None
        return read_bytes(self.path, limit=MOST_BYTES, error=LexiconError)

    def _lines(self, data: bytes | None) -> list[str]:
        return decode(data, shown(self.path)).lines if data else []

    def _amended(self, lines: list[str], rulings: Mapping[str, Ruling | None]) -> bytes:
        """The file with these rulings at its end, and every other line as it was."""
        ruled = {reading for word in rulings for reading in _readings(word)}
        kept = [line for line in lines if ruled.isdisjoint(_readings(_parse(line)[0]))]
        added = [f"{ruling} {word}" for word, ruling in rulings.items() if ruling]
        data = "".join(f"{line}\n" for line in kept + added).encode()
        if len(data) > MOST_BYTES:
            raise LexiconError(
                f"{shown(self.path)} would pass its limit of {MOST_BYTES // MEGABYTE} MB: "
                "compile so many words into a lexicon"
            )
        return data

    def _recover(self) -> None:
        """Take back a change whose process was killed before it had booked the entry."""
        if os.path.exists(self._note):
            if former := to_restore(self._note):
                restored = self._amended(self._lines(self._data()), former)
                replace_file(self.path, restored, error=LexiconError)
            os.remove(self._note)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        with ExitStack() as held:
            try:
                make_folders(os.path.dirname(self.path))
                held.enter_context(waiting_turn(os.path.splitext(self.path)[0] + ".lock"))
                self._recover()
            except OSError as error:
                raise LexiconError(
                    f"cannot write {shown(self.path)}: {cause(error)}; "
                    "use another folder (for the command, set KIITOS_HOME)"
                ) from error
            yield


def parse_rulings(lines: Iterable[str], file_name: str) -> dict[str, Ruling]:
    """Each word as `_spelling` gives it, with its ruling, the latest last."""
    rulings: dict[str, Ruling] = {}
    for number, line in enumerate(lines, 1):
        try:
            word, ruling = _parse(line)
        except InputError as error:
            raise LexiconError(f"{file_name}, line {number}: {error}") from error
        if ruling:
            rulings.pop(word, None)
            rulings[word] = ruling
    return rulings


def _spelling(typed: str) -> str:
    """A word in small letters, unless it has a capital I: in Turkish, that is another letter."""
    word = Alphabet.UNICODE.word(typed)
    return trimmed(typed) if "I" in typed else word


def _readings(spelling: str) -> list[str]:
    return [Alphabet.UNICODE.fold(spelling), Alphabet.TURKIC.fold(spelling)]


def _former(rulings: Mapping[str, Ruling], words: Iterable[str]) -> dict[str, Ruling | None]:
    known = {reading: ruling for word, ruling in rulings.items() for reading in _readings(word)}
    return {
        Alphabet.UNICODE.fold(word): next(filter(None, map(known.get, _readings(word))), None)
        for word in words
    }


def _checked(ruling: Ruling | None) -> Ruling | None:
    if ruling not in (None, *RULINGS):
        raise not_one_of("house ruling", ruling, ", ".join(RULINGS))
    return ruling


def _broken_link(path: str) -> str | None:
    """The part of a missing file's path that is a link to nothing, if any is."""
    while not os.path.lexists(path) and path != os.path.dirname(path):
        path = os.path.dirname(path)
    return path if os.path.islink(path) and not os.path.exists(path) else None


def _parse(line: str) -> tuple[str, Ruling | None]:
    match re.findall(r'[^\s:,;"]+', line.partition("#")[0]):
        case []:
            return "", None
        case [verb, version] if verb.lower() == "version":
            if version != str(VERSION):
                raise InputError(f"version {quoted(version)} needs a newer Kiitos: upgrade it")
            return "", None
        case [verb, word] if verb.lower() in RULINGS:
            return _spelling(word), RULINGS[verb.lower()]
    raise InputError(f"{quoted(line.strip())} is not a ruling: write `allow WORD` or `ban WORD`")
