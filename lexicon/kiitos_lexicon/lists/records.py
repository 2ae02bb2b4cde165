"""From records with named fields to rows: JSON, XML, and lines such as `word=fern,f=90`."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from xml.etree import ElementTree

from kiitos_lexicon.errors import examples
from kiitos_lexicon.lists import counts, headings
from kiitos_lexicon.lists.cells import are_all_words, holds_words
from kiitos_lexicon.lists.lines import tabulated
from kiitos_lexicon.lists.listing import Listing
from kiitos_lexicon.lists.tables import SAMPLE, Table, share, spread

Record = dict[str, str]

# JSON may follow comments, a fence, or the start of an assignment in a program's source.
_ASSIGNMENT = r"(?:[\w .$]{1,80}(?::[\w \[\]<>]{1,40})?=|export default)\s*"
_COMMENTS = r"(?:\s*(?://|#|```)[^\n]*\n)*+\s*"
JSON = re.compile(rf"""{_COMMENTS}(?:{_ASSIGNMENT})?(?=\{{\s*["'}}]|\[\s*["'\[\]{{]|\[\s*\Z)""")
_STRING = re.compile(r""""[^"\\\n]*"|'[^'\\\n]*'""")
_LOOSE_ARRAY = re.compile(rf"[\[{{](?:\s*+(?:{_STRING.pattern})\s*+,?)*+\s*[\]}}][\s;`]*")
_VALUE = re.compile(r"[^\s,;`]")
_LABELLED = re.compile(r"""(?:^(?:- )?|[,{])\s*["']?(\w{1,40})["']? ?[=:]\s*([^,}]*)""")
_MOST_GROUPS = 50


def _table(format_: str, records: Iterable[Record]) -> Table:
    names: Record = {}
    rows = []
    for record in records:
        if len(names) < SAMPLE:
            names |= record
        rows.append((*(record.get(name, "") for name in names), ""))
    return Table(format_, rows, list(names))


def json_table(text: str, listing: Listing) -> Table:
    listing.check_size(max(map(text.count, ",[{")))
    values = _json_values(text, listing)
    if not (found := list(_items(values[0] if len(values) == 1 else values, "", listing))):
        raise listing.refused("is JSON with no list of words in it")
    format_ = "JSON" if len(values) == 1 else "JSON Lines"
    if all(isinstance(item, list) for _, item in found):
        return tabulated(format_, [[*map(_text, item)] for _, item in found], grid_from=3)
    return _table(format_, (_record(item, name) for name, item in found))


def _json_values(text: str, listing: Listing) -> list[Any]:
    """Every value in the text, one after another. Numbers stay text, like a table's cells."""
    values = []
    start = at = match.end() if (match := JSON.match(text)) else 0
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    try:
        while match := _VALUE.search(text, at):
            value, at = decoder.raw_decode(text, match.start())
            values.append(value)
    except json.JSONDecodeError as error:
        if _LOOSE_ARRAY.fullmatch(text, start):  # With single quotes, or a last comma.
            return [[string[1:-1] for string in _STRING.findall(text, start)]]
        raise listing.refused(f"is not valid JSON (line {error.lineno}): mend it") from error
    return values


def _items(value: Any, name: str, listing: Listing) -> Iterator[tuple[str, Any]]:
    """The entries, from under whatever wraps or groups them. `name` is that of a bare one."""
    if isinstance(value, list):
        for item in value:
            yield from _items(item, name, listing) if _word_lists(item) else [(name, item)]
    elif not isinstance(value, dict):
        return
    elif len(value) < _MOST_GROUPS and holds_words(_text(value.get("word", value.get("Word")))):
        yield name, value
    elif _word_lists(value) or _are_groups(value):
        for key in _chosen_groups(value, listing):
            yield from _items(value[key], key if key == listing.choices.column else name, listing)
    elif share(spread(list(value)), headings.ABOUT_A_FILE.__contains__) <= 0.5:
        yield from (("", {"key": key} | _record(each, "value")) for key, each in value.items())


def _word_lists(value: Any) -> list[str]:
    """The members of an object that say, by their name, that they are its words."""
    members = value if isinstance(value, dict) and len(value) <= _MOST_GROUPS else {}
    nested = (key for key, each in members.items() if isinstance(each, list | dict))
    return [key for key in nested if headings.plain(key) in ("words", "wordlist", "entries")]


def _chosen_groups(members: dict[str, Any], listing: Listing) -> list[str]:
    """All of them. But beside a list called `words`, another may hold more words, or not."""
    keys = [key for key in members if headings.plain(key) not in headings.ABOUT_THE_LIST]
    if not (called := _word_lists(members)) or listing.choices.column in ("all", *keys):
        return keys
    others = [key for key in keys if key not in called and isinstance(members[key], list)]
    if others := [key for key in others if holds_words(_text(members[key][:1]))]:
        raise listing.refused(
            f"has several lists of words ({examples(called + others)}): "
            "--column all reads them all, and --column NAME one"
        )
    return called


def _are_groups(members: dict[str, Any]) -> bool:
    """Whether an object's members hold entries, rather than being entries, keyed by word."""
    keys = spread(list(members))
    nested = [members[key] for key in keys if isinstance(members[key], list | dict)]
    fields = [field for each in nested if isinstance(each, dict) for field in list(each)[:SAMPLE]]
    if len(members) > _MOST_GROUPS and share(keys, lambda k: len(k) > 2 and holds_words(k)) > 0.5:
        return False
    if 0 < len(nested) < len(keys) or any(map(_word_lists, nested)):
        return True
    are_alike = share(fields, headings.is_known) > 0.5 or len(set(fields)) < 0.75 * len(fields)
    return not are_alike and share(keys, lambda key: _describes(members[key], key)) <= 0.5


def _describes(value: Any, key: str) -> bool:
    """Whether a value tells of its key, by a count, definitions, sounds or inflections."""
    if not isinstance(value, list) or not value or isinstance(value[0], list):
        return not value or not isinstance(value, list | dict)
    if isinstance(value[0], dict):
        return headings.DATA.issuperset(map(headings.plain, value[0]))
    texts = [*map(_text, value[:SAMPLE])]
    inflects = len(key) > 2 and share(texts, lambda text: text.startswith(key[:-1])) > 0.5
    return inflects or not are_all_words([["", *texts]])


def _record(item: Any, name: str) -> Record:
    first = item[0] if item and isinstance(item, list) else item
    return {k: _text(v) for k, v in (first if isinstance(first, dict) else {name: item}).items()}


def _text(value: Any) -> str:
    items = value if isinstance(value, list) else [value]
    return "; ".join(item for item in items if isinstance(item, str))


def xml_table(text: str, listing: Listing) -> Table:
    listing.check_size(text.count("<") // 2)
    records: list[Record] = [{}]
    try:
        _gather(ElementTree.fromstring(text.lstrip()), records[0], records)
    except ElementTree.ParseError as error:
        raise listing.refused(f"is not well-formed XML ({error}): mend it") from error
    return _table("XML", records)


def _gather(element: ElementTree.Element, record: Record, records: list[Record]) -> None:
    """Each element that is repeated is a record. A number is kept only if its name explains it."""
    fields = {**element.attrib, element.tag: (element.text or "").strip()}
    if "att" in fields:  # As the Lexical Markup Framework names a field.
        fields = {fields["att"]: fields.get("val", "")}
    for qualified, value in fields.items():
        name = qualified.rpartition("}")[2]
        if value and (counts.number(value) is None or headings.tells_commonness(name)):
            record.setdefault(name, value)
    tags = Counter(child.tag for child in element)
    for child in element:
        if tags[child.tag] > 1:
            records.append({})
        _gather(child, records[-1] if tags[child.tag] > 1 else record, records)


def labelled_table(lines: Sequence[str], listing: Listing) -> Table | None:
    """A list of definitions may have the entry `word: ...` once, but only a label is repeated."""
    labels = [label for line in lines[:SAMPLE] for label, _ in _LABELLED.findall(line[:1000])]
    repeated = [label for label, times in Counter(labels).items() if times > 1]
    wanted = headings.WORD | {"name", "text", (listing.choices.column or "").lower()}
    if wanted.isdisjoint(map(str.lower, repeated)) or len(set(labels)) > len(labels) / 2 + 2:
        return None
    records: list[Record] = [{}]
    for label, value in (field for line in lines for field in _LABELLED.findall(line)):
        if label == repeated[0]:
            records.append({})
        records[-1].setdefault(label, value)
    return _table("labelled records", (r for r in records[1:] if r.get("not_a_word") != "true"))
