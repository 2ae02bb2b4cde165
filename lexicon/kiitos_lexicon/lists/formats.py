"""From a list's file to its table: unpack it, decode it, and know its format by its top."""

import re
from collections.abc import Sequence
from itertools import islice

from kiitos_lexicon.errors import InputError, examples, printable, quoted
from kiitos_lexicon.lists import hunspell, records
from kiitos_lexicon.lists.lines import table_of_lines
from kiitos_lexicon.lists.listing import MOST_WORDS, Listing
from kiitos_lexicon.lists.tables import Table, share
from kiitos_lexicon.lists.unpacking import Unpacked, unpack
from kiitos_lexicon.text import decode

_TOP = 20_000  # Characters enough to know a format by.
_CODE_PAGES = (
    *("cp1252", "cp1250", "iso-8859-2", "cp1251", "koi8-r", "cp1253", "cp1254", "cp1255"),
    *("cp1256", "mac-roman", "cp932", "gb18030", "cp949"),
)
_DECLARED = re.compile(
    rb"""(?m)(?:^SET +(?:microsoft-)?|\A\s*<\?xml[^>]{0,80}encoding=["'])(?!UTF|utf)([\w-]+)"""
)
_AFFIXES = "a Hunspell affix file, which holds rules and no words: name the .dic file beside it"
_CODE = "source code, settings or an SQL dump: save the words as plain text, or give --match"
_PAGE = "a web page, a PDF or another document: save the words as plain text, or give --match"
# What is text, but would give the wrong words.
_NOT_LISTS = {
    r"\{\{c\d+::": "a set of cloze cards: --match 'c\\d+::([^:}]+)' takes the hidden words",
    r"(?m)^type: negative": "a list of corrections: --match '==(.+)' takes the right-hand words",
    r"<!ENTITY[^>]*(&|SYSTEM|PUBLIC)": "XML with entities that name files or nest: spell them out",
    r"(?m)^\w+:( *\r?\n +\w+:\s| \[[^\]\n]*,[^\]\n]*\]\s*$)": "nested YAML: save it as JSON",
    r"\Aversion https://git-lfs": "a Git LFS pointer: fetch the file that it stands for",
    r"(?m)^([PS]FX \S+ [YN] \d+|SET (UTF-8|ISO-?8859|KOI8)|(COMPOUNDMIN|NEEDAFFIX) )": _AFFIXES,
    r"(?i)\A\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|head|body|table|ul|div)[\s>]": _PAGE,
    r"(?m)\A%PDF|\A\{\\rtf|^\\begin\{|urn:schemas-microsoft-com:office|:tc:opendocument": _PAGE,
    r"(?m)\A#!/|^(#include [<\"]|(def|function) \w+\(|from [\w.]+ import \w|msgid \")": _CODE,
    r"""(?im)^(insert into|create table) \S+ ?(\(|values)""": _CODE,
    r"""(?m)^[\w .:<>\[\]-]{1,80}= ?[\[({]\s*["'\r\n]""": _CODE,
}
_NOT_LIST_SUFFIXES = {".aff": _AFFIXES} | dict.fromkeys((".toml", ".ini", ".py", ".js"), _CODE)
_XML = re.compile(r"\s*<(\?xml|!|\w(?s:.*)(</|/>))")  # A list may begin with `<unk>`.
_LINE = re.compile("[^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]+")
_COMMENT = re.compile(r"""\s*(#|//|```|;;;|"?sep=.?"?$|$)""")
_YAML_LIST = re.compile(r"(?m)^[ \w]{1,60}: *\r?\n *- ")
_RULE = re.compile(r"-{3,}|={3,}")
_MOST_PREAMBLE = 100


def table_of(path: str, listing: Listing) -> Table:
    choices, file = listing.choices, unpack(path, listing)
    declared = _DECLARED.search(file.affixes) or _DECLARED.match(file.data)
    usual = choices.language.code_pages if choices.language else _CODE_PAGES
    code_pages = [declared[1].decode()] if declared else usual
    text, listing.encoding = decode(file.data, listing.name, choices.encoding, code_pages)
    listing.facts.append(printable(listing.encoding))
    if not (choices.encoding or declared or listing.encoding.lower().startswith("utf")):
        odd = [word for word in re.findall(r"[^\s,;]+", text[: 50 * _TOP]) if not word.isascii()]
        listing.doubts.append(
            f"it is not Unicode, and was read as {listing.encoding}, which gives {examples(odd)}: "
            "if that is wrong, give --encoding or --language"
        )
    if choices.match:
        return _matches(text, choices.match, listing)
    try:
        return _by_format(text, file, listing)
    except RecursionError as error:
        raise listing.refused("is nested too deeply to be a word list") from error


def _matches(text: str, pattern: str, listing: Listing) -> Table:
    """A row for each match, and a column for each group of the pattern."""
    try:
        finder = re.compile(pattern)
    except (re.error, OverflowError) as error:
        raise InputError(f"{quoted(pattern)} is not a regular expression: {error}") from error
    found = (match for line in _lines(text, listing) for match in finder.finditer(line))
    rows = [match.groups("") or (match[0],) for match in islice(found, MOST_WORDS + 2)]
    listing.check_size(len(rows))
    return Table(f"matches of {quoted(pattern)}", rows, ["word"])


def _by_format(text: str, file: Unpacked, listing: Listing) -> Table:
    top = text[:_TOP]
    if file.suffix in (".json", ".jsonl", ".ndjson") or records.JSON.match(top):
        return records.json_table(text, listing)
    kinds = (kind for pattern, kind in _NOT_LISTS.items() if re.search(pattern, top))
    if kind := next(kinds, _NOT_LIST_SUFFIXES.get(file.suffix)):
        raise listing.refused(f"is {kind}")
    if file.suffix == ".xml" or _XML.match(top):
        return records.xml_table(text, listing)
    if hunspell.recognises(top, file.suffix):
        return hunspell.table_of_stems(_lines(text, listing), file.affixes, listing)
    lines = [line.strip(" ") for line in _lines(text, listing) if not _COMMENT.match(line)]
    if labelled := records.labelled_table(lines, listing):
        return labelled
    if _YAML_LIST.search(top):  # Its other keys are facts about it.
        lines = [line for line in lines if line.startswith("- ")]
    return table_of_lines(_after_preamble(lines), listing, file.suffix in (".csv", ".tsv"))


def _lines(text: str, listing: Listing) -> list[str]:
    """Those that are not empty. Too many, or too long, are refused before they fill the memory."""
    lines = [match[0] for match in islice(_LINE.finditer(text), MOST_WORDS + 2)]
    listing.check_size(max(len(lines), max(map(len, lines), default=0) // 10))
    return lines


def _after_preamble(lines: Sequence[str]) -> Sequence[str]:
    """A title or a licence may stand above a ruled line, where a single word would be an entry."""
    for at, line in enumerate(lines[:_MOST_PREAMBLE]):
        if _RULE.fullmatch(line):
            above, below = lines[:at], lines[at + 1 : at + 1 + _MOST_PREAMBLE]
            if share(above, re.compile(" ").search) > 0.5 > share(below, re.compile(" ").search):
                return lines[at + 1 :]
    return lines
