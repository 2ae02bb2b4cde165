"""Every ruling of a lexicon as data, for programs in other languages."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from operator import attrgetter

from kiitos.rules import Rules
from kiitos.verdicts import judge
from kiitos.words.meanings import carried_meaning
from kiitos_lexicon.lexicon import Lexicon, known_spellings

_SCHEMA = """
CREATE TABLE words (
    word TEXT PRIMARY KEY, valid INTEGER NOT NULL, reason TEXT, vocabulary TEXT,
    close_call INTEGER NOT NULL, offensive INTEGER NOT NULL, message TEXT NOT NULL, meaning TEXT
) WITHOUT ROWID;
CREATE TABLE notices (text TEXT NOT NULL);
"""
# The columns are a verdict's fields of these names, and then the word's first meaning.
_FIELDS = ("word", "valid", "reason", "vocabulary", "close_call", "offensive", "message")
_COLUMNS = (*_FIELDS, "meaning")

Row = tuple[str | bool | None, ...]


def rows(lexicon: Lexicon, vocabulary: str) -> Iterator[Row]:
    """A row for each word and each spelling that is refused with a reason, whatever its length."""
    rules = Rules(vocabulary=vocabulary)
    object.__setattr__(rules, "min_length", 1)  # No game allows it, but A and I are words.
    fields_of = attrgetter(*_FIELDS)
    for spelling in known_spellings(lexicon):
        verdict = judge(spelling, rules=rules, lexicon=lexicon)
        yield *fields_of(verdict), carried_meaning(spelling, lexicon)


def as_json_lines(rulings: Iterable[Row]) -> bytes:
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    objects = (dict(zip(_COLUMNS, row, strict=True)) for row in rulings)
    return b"".join(f"{encode(each)}\n".encode() for each in objects)


def as_sqlite(rulings: Iterable[Row], notices: str) -> bytes:
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(_SCHEMA)
        database.executemany("INSERT INTO words VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rulings)
        database.execute("INSERT INTO notices VALUES (?)", [notices])
        database.commit()
        database.execute("VACUUM")  # Pages that fill in order are left half empty.
        return database.serialize()
