"""The house-words file: plain lines of `allow WORD` and `ban WORD`, for people to edit."""

import os
import re
from collections.abc import Iterable
from typing import Literal

from kiitos_cli.home import home_path
from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.errors import InputError, LexiconError, quoted
from kiitos_lexicon.files import MEGABYTE, cause, read_bytes, replace_file, shown
from kiitos_lexicon.text import decode

Ruling = Literal["allow", "ban"]

VERSION = 1
_HEADER = ["# Kiitos house words: `allow WORD` or `ban WORD`, one a line.", f"version {VERSION}"]
RULINGS: dict[str, Ruling] = {"allow": "allow", "ban": "ban"}
_LOCK_SECONDS = 30


def house_path() -> str:
    return home_path("house.txt")


def read_house() -> dict[str, Ruling]:
    """Each word's ruling. Where the file has two for one word, the later stands."""
    return _rulings(_lines())


def amend_house(words: Iterable[str], ruling: Ruling | None) -> dict[str, Ruling | None]:
    """Rule on words, or forget them, keeping every other line. Returns what each was before."""
    from filelock import FileLock

    words = list(dict.fromkeys(map(Alphabet.UNICODE.word, words)))
    try:
        os.makedirs(home_path(), exist_ok=True)
        with FileLock(home_path("house.lock"), timeout=_LOCK_SECONDS):
            lines = _lines() or _HEADER
            before, amended = _rulings(lines), set(words)
            kept = [line for line in lines if _parse(line)[0] not in amended]
            added = [f"{ruling} {word}" for word in words if ruling]
            text = "".join(f"{line}\n" for line in kept + added)
            replace_file(house_path(), text.encode(), error=LexiconError)
    except OSError as error:
        raise LexiconError(
            f"cannot write {shown(house_path())}: {cause(error)}; set KIITOS_HOME to another folder"
        ) from error
    return {word: before.get(word) for word in words}


def _lines() -> list[str]:
    path = house_path()
    if not os.path.exists(path):
        return []
    return decode(read_bytes(path, limit=10 * MEGABYTE, error=LexiconError), shown(path)).lines


def _rulings(lines: list[str]) -> dict[str, Ruling]:
    rulings = {}
    for number, line in enumerate(lines, 1):
        try:
            word, ruling = _parse(line)
        except InputError as error:
            raise LexiconError(f"{shown(house_path())}, line {number}: {error}") from error
        if ruling:
            rulings[word] = ruling
    return rulings


def _parse(line: str) -> tuple[str, Ruling | None]:
    match re.findall(r'[^\s:,;"]+', line.partition("#")[0]):
        case []:
            return "", None
        case [verb, version] if verb.lower() == "version":
            if version != str(VERSION):
                raise InputError(f"version {quoted(version)} needs a newer Kiitos: upgrade it")
            return "", None
        case [verb, word] if verb.lower() in RULINGS:
            return Alphabet.UNICODE.word(word), RULINGS[verb.lower()]
    raise InputError(f"{quoted(line.strip())} is not a ruling: write `allow WORD` or `ban WORD`")
