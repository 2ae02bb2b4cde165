"""Records with labelled fields: `word=fern,f=90` as keyboards have it, or YAML's `word: fern`."""

import re
from collections.abc import Iterator, Sequence

from kiitos_lexicon.lists import counts, headings
from kiitos_lexicon.lists.listing import SAMPLE, Document, Listing, Row

_FIELD = re.compile(r"""(?:^|[,{])\s*["']?(\w{1,40})["']? ?[=:]\s*([^,}]*)""")


def read(document: Document, lines: Sequence[str]) -> Listing | None:
    """A list of definitions may have the entry `word: ...` once, but only a label is repeated."""
    labels = [label for line in lines[:SAMPLE] for label, _ in _fields(line[:1000])]
    wanted = {document.column.lower()} if document.column else headings.WORD | {"name", "text"}
    repeated = [label for label in labels if label in wanted and labels.count(label) > 1]
    if not repeated or len(set(labels)) > len(labels) / 2 + 2:
        return None
    label = next((label for label in repeated if label in headings.WORD), repeated[0])
    counted = next((label for label in labels if label in headings.COUNT), None)
    facts = [f"words from '{label}'", *([f"counts from '{counted}'"] if counted else [])]
    return Listing("labelled records", _rows(lines, labels, label, counted), facts)


def _rows(lines: Sequence[str], labels: list[str], word: str, count: str | None) -> Iterator[Row]:
    for record in _records(lines, first=min(word, count or word, key=labels.index)):
        if word in record and record.get("not_a_word") != "true":
            yield record[word], counts.number(record.get(count or "", "")) or 0


def _records(lines: Sequence[str], first: str) -> Iterator[dict[str, str]]:
    record: dict[str, str] = {}
    for label, value in (field for line in lines for field in _fields(line)):
        if label == first:
            yield record
            record = {}
        record.setdefault(label, value)
    yield record


def _fields(line: str) -> Iterator[tuple[str, str]]:
    return ((match[1].lower(), match[2].strip()) for match in _FIELD.finditer(line))
