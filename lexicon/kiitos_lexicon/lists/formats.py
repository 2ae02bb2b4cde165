"""Recognising a list's format, and handing it to the module that reads it."""

import re
from collections.abc import Callable, Sequence

from kiitos_lexicon.lists import (
    bulleted,
    delimited,
    hunspell,
    json_list,
    labelled,
    plain,
    spaced,
    xml_list,
)
from kiitos_lexicon.lists.listing import TOP, Document, Listing

_PLAIN = "save the words as plain text or CSV"
_AFFIXES = "a Hunspell affix file, which holds rules and no words: name the .dic file beside it"
_CODE = f"source code or settings: {_PLAIN}"
# What is text, but would give its keywords for words.
_NOT_LISTS = {
    r"(?i)\A\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|head|body|table|ul|div)[\s>]": (
        f"a web page (HTML): {_PLAIN}"
    ),
    r"urn:schemas-microsoft-com:office|urn:oasis:names:tc:opendocument": (
        f"an office document in XML: {_PLAIN}"
    ),
    r"(?m)^([PS]FX \S+ [YN] \d+|SET (UTF-8|ISO-?8859|KOI8)|(REP|MAP|ICONV) \d+\s+\3 )": _AFFIXES,
    r"(?m)^(COMPOUND(MIN|FLAG|RULE)|WORDCHARS|NOSUGGEST|NEEDAFFIX) ": _AFFIXES,
    r"(?im)^(insert into|create table) \S+ ?(\(|values)": "an SQL dump: export the table as CSV",
    r'(?m)^msgid "': f"a gettext catalogue: {_PLAIN}",
    r"(?m)^\\(documentclass|begin\{)": f"a LaTeX document: {_PLAIN}",
    r"\Aversion https://git-lfs": "a Git LFS pointer: fetch the file that it stands for",
    r"(?m)\A#!/|^(#include [<\"]|def \w+\(|function \w+\(|from [\w.]+ import \w)": _CODE,
    r"""(?m)^[\w .:<>\[\]-]{1,80}= ?[\[({]\s*["'\r\n]""": _CODE,
    r"(?m)^\w+:( *\r?\n +\w+:\s| \[[^\]\n]*,[^\]\n]*\]\s*$)": "nested YAML: save it as JSON",
}
_NOT_LIST_SUFFIXES = {".aff": _AFFIXES} | dict.fromkeys((".toml", ".ini", ".py", ".js"), _CODE)
_NOTE = re.compile(r"(^|\s)(#|//|```).*|^;;;.*|^\"?sep=.?\"?$|^[-*•] +")
_RULE = re.compile(r"-{3,}|={3,}")
_MOST_PREAMBLE = 100

_LineReader = Callable[[Document, Sequence[str]], Listing | None]
# Each returns None for lines that are not in its format. The most particular comes first.
_LINE_READERS: tuple[_LineReader, ...] = (labelled.read, bulleted.read, delimited.read, spaced.read)


def read_document(document: Document) -> Listing:
    top = document.text[:TOP]
    if json_list.recognises(top, document.suffix):
        return json_list.read(document)
    kinds = (kind for pattern, kind in _NOT_LISTS.items() if re.search(pattern, top))
    if kind := next(kinds, _NOT_LIST_SUFFIXES.get(document.suffix)):
        raise document.refused(f"is {kind}")
    if xml_list.recognises(top, document.suffix):
        return xml_list.read(document)
    if hunspell.recognises(top, document.suffix):
        return hunspell.read(document)
    lines = _after_preamble(_without_notes(document.lines()))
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
