"""XML: the words are the text of one kind of element, or the value of one attribute."""

import re
from collections import defaultdict
from itertools import zip_longest
from xml.parsers import expat

from kiitos_lexicon.lists import headings
from kiitos_lexicon.lists.columns import Table
from kiitos_lexicon.lists.listing import (
    EVERY_COLUMN,
    MOST_BYTES,
    MOST_WORDS,
    Document,
    Listing,
    too_many,
    top_and_spread,
)

_MOST_DEPTH = 100
_MOST_FIELDS = 200


def recognises(top: str, suffix: str) -> bool:
    """A tokeniser's vocabulary may begin with `<unk>`, but closes no tag."""
    return suffix == ".xml" or bool(re.match(r"\s*<(\?xml|!|\w(?s:.*)(</|/>))", top))


def declared_encoding(data: bytes) -> str | None:
    match = re.match(rb"""\s*<\?xml[^>]{0,80}encoding=["']([\w-]+)""", data)
    return match[1].decode() if match else None


def read(document: Document) -> Listing:
    if document.text.count("<") > 2 * MOST_WORDS + _MOST_DEPTH:
        raise too_many(document.name)
    fields = _Fields(document).parsed()
    if not fields:
        raise document.refused("is XML with no words in it")
    every_field = _table(fields)
    if document.column == EVERY_COLUMN:
        return every_field.listing(document, "XML", fields.values())
    words = every_field.word_column(document)
    # A count belongs with the words only if each word has one, as in a column.
    beside = {
        name: values
        for name, values in fields.items()
        if name == words.name
        or (len(values) == len(fields[words.name]) and _tells_commonness(name))
    }
    rows = zip(*beside.values(), strict=True)
    listing = _table(beside).listing(document._replace(column=words.name), "XML", rows)
    listing.doubts += every_field.passed_over(words, document)
    return listing


def _tells_commonness(name: str) -> bool:
    return headings.names_a_count(heading := headings.plain(name)) or heading in headings.RANK


def _table(fields: dict[str, list[str]]) -> Table:
    columns = map(top_and_spread, fields.values())
    return Table(list(fields), list(zip_longest(*columns, fillvalue="")))


class _Fields:
    """Gathers the values under each name of an element or an attribute. No tree is built."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._values: defaultdict[str, list[str]] = defaultdict(list)
        self._count = 0
        self._references = document.text.count("&")
        self._open: list[list[str]] = []  # The text so far of each element that is open.

    def parsed(self) -> dict[str, list[str]]:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.specified_attributes = True  # A long default would be copied to every element.
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = lambda text: self._open[-1].append(text)
        parser.EntityDeclHandler = self._check_entity
        try:
            parser.Parse(self._document.text.lstrip(), True)
        except expat.ExpatError as error:
            why = f"is not well-formed XML ({error}): mend it or fetch it again"
            raise self._document.refused(why) from error
        return self._values

    def _start(self, _tag: str, attributes: dict[str, str]) -> None:
        if len(self._open) == _MOST_DEPTH:
            raise self._document.refused("is XML nested too deeply to be a word list")
        self._open.append([])
        if attributes.keys() == {"att", "val"}:  # As the Lexical Markup Framework names a field.
            attributes = {attributes["att"]: attributes["val"]}
        for name, value in attributes.items():
            self._add(name, value)

    def _end(self, tag: str) -> None:
        self._add(tag, "".join(self._open.pop()).strip())

    def _add(self, name: str, value: str) -> None:
        name = name.rpartition(":")[2]
        if value and (name in self._values or len(self._values) < _MOST_FIELDS):
            self._values[name].append(value)
            self._count += 1
            if self._count > MOST_WORDS:
                raise too_many(self._document.name)

    def _check_entity(self, _name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        """An entity may stand for a little text, but not for other entities or for a file."""
        if value is None or "&" in value or len(value) * self._references > MOST_BYTES:
            raise self._document.refused(
                "is XML with entities that name other files or expand without bound: "
                "write them out, or save the words as plain text"
            )
