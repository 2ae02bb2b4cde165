"""Recognising a list's format, and handing it to the module that reads it."""

import re
from collections.abc import Callable, Sequence

from kiitos_lexicon.lists import delimited, hunspell, json_list, labelled, plain, spaced, xml_list
from kiitos_lexicon.lists.listing import Document, Listing

_TOP = 20_000  # Characters enough to know a format by.
_PLAIN = "save the words as plain text or CSV"
# What is text, but would give its keywords for words.
_NOT_LISTS = {
    r"(?i)\A\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|head|body|table|ul|div)[\s>]": (
        f"a web page (HTML): {_PLAIN}"
    ),
    r"urn:schemas-microsoft-com:office|urn:oasis:names:tc:opendocument": (
        f"an office document in XML: {_PLAIN}"
    ),
    r"(?m)^([PS]FX \S+ [YN] \d+|SET (UTF-8|ISO-?8859|KOI8|microsoft-cp))": (
        "a Hunspell affix file, which holds rules and no words: name the .dic file beside it"
    ),
    r"(?im)^(insert into|create table) \S+ ?(\(|values)": "an SQL dump: export the table as CSV",
    r'(?m)^msgid "': f"a gettext catalogue: {_PLAIN}",
    r"\Aversion https://git-lfs": "a Git LFS pointer: fetch the file that it stands for",
    r"(?m)\A#!/|^(#include [<\"]|def \w+\(|function \w+\(|from [\w.]+ import \w)": (
        f"a program's source code: {_PLAIN}"
    ),
}
_NOTE = re.compile(r"(^|\s)(#|//|```).*|^;;;.*|^\"?sep=.?\"?$|^[-*•] +")
_RULE = re.compile(r"-{3,}|={3,}")
_MOST_PREAMBLE = 100

_LineReader = Callable[[Document, Sequence[str]], Listing | None]
# Each returns None for lines that are not in its format. The most particular comes first.
_LINE_READERS: tuple[_LineReader, ...] = (labelled.read, delimited.read, spaced.read)


def read_document(document: Document) -> Listing:
    top = document.text[:_TOP]
    for pattern, kind in _NOT_LISTS.items():
        if re.search(pattern, top):
            raise document.refused(f"is {kind}")
    for module in (json_list, xml_list, hunspell):
        if module.recognises(top, document.suffix):
            listing: Listing = module.read(document)
            return listing
    lines = _after_preamble(_without_notes(document.text.splitlines()))
    for read in _LINE_READERS:
        if found := read(document, lines):
            return found
    return plain.read(document, lines)


def _without_notes(lines: Sequence[str]) -> list[str]:
    """The lines that say something, without their comments, bullets and padding."""
    kept = (line if line.isalpha() else _NOTE.sub("", line.strip(" ")).rstrip() for line in lines)
    return [line for line in kept if line]


def _after_preamble(lines: list[str]) -> list[str]:
    """A title or a licence may stand above a ruled line, where a single word would be an entry."""
    for at, line in enumerate(lines[:_MOST_PREAMBLE]):
        if _RULE.fullmatch(line):
            above, below = lines[:at], lines[at + 1 : at + 1 + _MOST_PREAMBLE]
            if 2 * _phrases(above) > len(above) and 2 * _phrases(below) < len(below):
                return lines[at + 1 :]
    return lines


def _phrases(lines: Sequence[str]) -> int:
    return sum(" " in line for line in lines)
