"""JSON and JSON Lines, and an array of strings as a program's source would hold it."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from kiitos_lexicon.lists import headings
from kiitos_lexicon.lists.columns import Cells, Table, are_all_words
from kiitos_lexicon.lists.listing import (
    MOST_WORDS,
    SAMPLE,
    Document,
    Listing,
    examples,
    share,
    spread,
    too_many,
    top_and_spread,
)
from kiitos_lexicon.lists.sifting import looks_like_word

_ASSIGNMENT = r"(?:[\w .$]{1,80}(?::[\w \[\]<>]{1,40})?=|export default)\s*"
_COMMENTS = r"(?:\s*(?://|#|```)[^\n]*\n)*+\s*"
_START = re.compile(rf"""{_COMMENTS}(?:{_ASSIGNMENT})?(?=\{{\s*["'}}]|\[\s*["'\[\]{{]|\[\s*\Z)""")
_STRING = r""""[^"\\\n]*"|'[^'\\\n]*'"""
_LOOSE_ARRAY = re.compile(rf"[\[{{](?:\s*+(?:{_STRING})\s*+,?)*+\s*[\]}}][\s;`]*")
_BETWEEN = re.compile(r"[\s,;`]*")
_MOST_GROUPS = 50
_MOST_DEPTH = 20


def recognises(top: str, suffix: str) -> bool:
    return suffix in (".json", ".jsonl", ".ndjson") or bool(_START.match(top))


def read(document: Document) -> Listing:
    if max(document.text.count(","), sum(map(document.text.count, "[{"))) > MOST_WORDS:
        raise too_many(document.name)  # Parsed, they would fill the memory.
    values = _values(document)
    whole = values[0] if len(values) == 1 else values
    parts = list(_parts(whole, ()))
    if not parts:
        raise document.refused("is JSON with no list of words in it")
    listings = [_listing(document, part) for _, part in parts]
    places = [".".join(path) for path, _ in parts if path]
    return Listing(
        "JSON" if len(values) == 1 else "JSON Lines",
        chain.from_iterable(listing.rows for listing in listings),
        ([f"under {examples(places)}"] if places else []) + listings[0].facts,
        listings[0].doubts,
    )


def _values(document: Document) -> list[Any]:
    """Every value in the text, one after another. Numbers stay text, like a table's cells."""
    text, values = document.text, []
    start = at = match.end() if (match := _START.match(text)) else 0
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    try:
        while (at := _skip(text, at)) < len(text):
            value, at = decoder.raw_decode(text, at)
            values.append(value)
            if len(values) > MOST_WORDS:
                raise too_many(document.name)
    except RecursionError as error:
        raise document.refused("is JSON nested too deeply to be a word list") from error
    except json.JSONDecodeError as error:
        if _LOOSE_ARRAY.fullmatch(text, start):  # With single quotes, or a last comma.
            return [[match[0][1:-1] for match in re.compile(_STRING).finditer(text, start)]]
        raise document.refused(
            f"is not valid JSON (line {error.lineno}, column {error.colno}): "
            "mend it, or save the words as plain text"
        ) from error
    return values


def _skip(text: str, at: int) -> int:
    return match.end() if (match := _BETWEEN.match(text, at)) else at


def _parts(value: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    """The arrays and objects that hold entries, from under whatever wraps or groups them."""
    if not value or not isinstance(value, list | dict) or len(path) > _MOST_DEPTH:
        return
    if isinstance(value, list):
        is_groups = len(value) <= SAMPLE and all(map(_word_lists, value))
        inner = [(str(at), group) for at, group in enumerate(value)] if is_groups else []
    else:
        inner = _word_lists(value) if len(value) <= _MOST_GROUPS else []
        inner = inner or ([] if _is_keyed_by_word(value) else list(value.items()))
    if not inner and not _is_about_a_file(value):
        yield path, value
    for key, each in inner:
        if headings.plain(key) not in headings.ABOUT_THE_LIST:
            yield from _parts(each, (*path, key))


def _is_about_a_file(value: Any) -> bool:
    keys = spread(list(value)) if isinstance(value, dict) else []
    return share(keys, lambda key: key in headings.ABOUT_A_FILE) > 0.5


def _word_lists(value: Any) -> list[tuple[str, Any]]:
    """The members of an object that say, by their name, that they are its words."""
    members = value.items() if isinstance(value, dict) else ()
    return [
        (key, each)
        for key, each in members
        if headings.plain(key) in ("words", "wordlist", "entries") and isinstance(each, list | dict)
    ]


def _is_keyed_by_word(members: dict[str, Any]) -> bool:
    """Whether an object's members are entries, rather than groups of them or facts about them."""
    keys = spread(list(members))
    values = [members[key] for key in keys]
    nested = [value for value in values if isinstance(value, list | dict)]
    if not nested:
        return True
    if len(members) > _MOST_GROUPS:
        return share(keys, lambda key: len(key) > 2 and looks_like_word(key)) > 0.5 or _alike(
            nested
        )
    if len(nested) < len(values) or any(map(_word_lists, nested)):
        return False
    return _alike(nested) or share(keys, lambda key: _describes(members[key], key)) > 0.5


def _alike(values: Sequence[Any]) -> bool:
    """Whether these are records of one kind."""
    if not all(isinstance(value, dict) for value in values):
        return False
    fields = [field for value in values for field in list(value)[:SAMPLE]]
    named = share(fields, lambda field: headings.plain(field) in headings.DATA) > 0.5
    return named or len(set(fields)) < 0.75 * len(fields)


def _describes(value: Any, key: str) -> bool:
    """Whether an array tells of its key, by definitions, sounds or inflections."""
    if not isinstance(value, list):
        return False
    if any(isinstance(item, dict) for item in value[:1]):
        return all(headings.plain(field) in headings.DATA for field in value[0])
    texts = [item for item in value[:SAMPLE] if isinstance(item, str)]
    inflects = len(key) > 2 and share(texts, lambda text: text.startswith(key[:-1])) > 0.5
    return inflects or (len(texts) == len(value[:SAMPLE]) and not are_all_words([["", *texts]]))


def _listing(document: Document, part: list[Any] | dict[str, Any]) -> Listing:
    if isinstance(part, dict):
        if _is_record(part):
            return _records(document, [part])
        return _keyed(document, part)
    sample = spread(part)
    if share(sample, lambda item: isinstance(item, dict)) >= 0.5:
        return _records(document, [item for item in part if isinstance(item, dict)])
    if share(sample, lambda item: isinstance(item, list)) >= 0.5:
        return _arrays(document, [item for item in part if isinstance(item, list)])
    return Listing("", ((_text(item), 0) for item in part))


def _is_record(members: dict[str, Any]) -> bool:
    words = (value for key, value in members.items() if headings.plain(key) in headings.PLAIN_WORD)
    return len(members) < _MOST_GROUPS and any(looks_like_word(_text(word)) for word in words)


def _keyed(document: Document, members: dict[str, Any]) -> Listing:
    """The keys are one more column, beside the values or the values' own fields."""
    names = _field_names([value for value in members.values() if isinstance(value, dict)])

    def cells(key: str) -> Cells:
        value = members[key]
        fields = map(value.get, names) if isinstance(value, dict) else [value]
        return [key, *map(_text, fields)]

    keys = list(members)
    table = Table(["key", *(names or ["value"])], [cells(key) for key in top_and_spread(keys)])
    return table.listing(document, "", map(cells, keys))


def _records(document: Document, records: Sequence[dict[str, Any]]) -> Listing:
    names = _field_names(records)

    def cells(record: dict[str, Any]) -> Cells:
        return [_text(record.get(name)) for name in names]

    table = Table(names, [cells(record) for record in top_and_spread(records)])
    return table.listing(document, "", map(cells, records))


def _arrays(document: Document, arrays: Sequence[list[Any]]) -> Listing:
    sample = [[_text(item) for item in array[:SAMPLE]] for array in top_and_spread(arrays)]
    if not document.column and {*map(len, sample)} != {2} and are_all_words(sample):
        return Listing("", ((_text(item), 0) for array in arrays for item in array))
    headed = headings.PLAIN_WORD.intersection(map(headings.plain, sample[0])) and not any(
        cell[:1].isdigit() for cell in sample[0]
    )
    names, skipped = (sample[0], 1) if headed else ([], 0)
    rows = ([_text(item) for item in array] for array in arrays[skipped:])
    return Table(names, sample[skipped:]).listing(document, "", rows)


def _field_names(records: Sequence[dict[str, Any]]) -> list[str]:
    return list(dict.fromkeys(name for record in top_and_spread(records) for name in record))[
        :SAMPLE
    ]


def _text(value: Any) -> str:
    return value if isinstance(value, str) else ""
