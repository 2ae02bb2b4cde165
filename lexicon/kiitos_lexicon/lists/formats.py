"""From a list's file to its entries: unpack it, decode it, make a table, and find the words."""

import re
from collections.abc import Sequence
from itertools import islice

from kiitos_lexicon.errors import InputError, printable, quoted
from kiitos_lexicon.lists import hunspell, records
from kiitos_lexicon.lists.columns import listing_of
from kiitos_lexicon.lists.lines import table_of_lines
from kiitos_lexicon.lists.tables import (
    MOST_WORDS,
    Choices,
    Document,
    Listing,
    Table,
    check_size,
    examples,
    share,
)
from kiitos_lexicon.lists.unpacking import unpack
from kiitos_lexicon.text import decode

_TOP = 20_000  # Characters enough to know a format by.
_CODE_PAGES = (
    *("cp1252", "cp1250", "iso-8859-2", "cp1251", "koi8-r", "cp1253", "cp1254", "cp1255"),
    *("cp1256", "mac-roman", "cp932", "gb18030", "cp949"),
)
_DECLARED = re.compile(
    rb"""(?m)(?:^SET +(?:microsoft-)?|\A\s*<\?xml[^>]{0,80}encoding=["'])(?!UTF|utf)([\w-]+)"""
)
_PLAIN = "save the words as plain text or CSV"
_AFFIXES = "a Hunspell affix file, which holds rules and no words: name the .dic file beside it"
_CODE = f"source code or settings: {_PLAIN}"
# What is text, but would give its keywords for words.
_NOT_LISTS = {
    r"\A(%PDF|\{\\rtf)": f"a PDF or a rich-text document: {_PLAIN}",
    r"\{\{c\d+::": "a set of cloze cards: --match 'c\\d+::([^:}]+)' takes the hidden words",
    r"<!ENTITY[^>]*(&|SYSTEM|PUBLIC)": f"XML with entities that name files or entities: {_PLAIN}",
    r"(?m)^type: negative": "a list of corrections: --match '==(.+)' takes the right-hand words",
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
_XML = re.compile(r"\s*<(\?xml|!|\w(?s:.*)(</|/>))")  # A list may begin with `<unk>`.
_LINE = re.compile("[^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]+")
_COMMENT = re.compile(r"""\s*(#|//|```|;;;|"?sep=.?"?$|$)""")
_YAML_LIST = re.compile(r"(?m)^[ \w]{1,60}: *\r?\n *- ")
_RULE = re.compile(r"-{3,}|={3,}")
_MOST_PREAMBLE = 100


def open_list(path: str, name: str, choices: Choices) -> Listing:
    file = unpack(path, name)
    declared = _DECLARED.search(file.affixes) or _DECLARED.match(file.data)
    usual = choices.language.code_pages if choices.language else _CODE_PAGES
    text, encoding = decode(
        file.data, name, choices.encoding, [declared[1].decode()] if declared else usual
    )
    affixes = file.affixes.decode(encoding if declared else "utf-8", "replace")
    document = Document(name, file.suffix, text, choices)
    try:
        table = _matches(document) if choices.match else _table(document, affixes)
    except RecursionError as error:
        raise document.refused("is nested too deeply to be a word list") from error
    listing = listing_of(table, document)
    listing.encoding = encoding
    listing.facts[:0] = [*file.facts, printable(encoding)]
    if not (choices.encoding or declared or encoding.lower().startswith("utf")):
        odd = [word for word in re.findall(r"[^\s,;]+", text[: 50 * _TOP]) if not word.isascii()]
        listing.doubts.append(
            f"it is not Unicode, and was read as {encoding}, which gives {examples(odd)}: "
            "if that is wrong, give --encoding or --language"
        )
    return listing


def _matches(document: Document) -> Table:
    """A row for each match, and a column for each group of the pattern."""
    pattern = document.choices.match or ""
    try:
        finder = re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise InputError(f"{quoted(pattern)} is not a regular expression: {error}") from error
    found = (match for line in _lines(document) for match in finder.finditer(line))
    rows = [match.groups("") or (match[0],) for match in islice(found, MOST_WORDS + 2)]
    return Table(f"matches of {quoted(pattern)}", rows, ["word"] if finder.groups > 1 else [])


def _table(document: Document, affixes: str) -> Table:
    top, suffix = document.text[:_TOP], document.suffix
    if suffix in (".json", ".jsonl", ".ndjson") or records.JSON.match(top):
        check_size(max(map(document.text.count, ",[{")), document.name)
        return records.json_table(document)
    kinds = (kind for pattern, kind in _NOT_LISTS.items() if re.search(pattern, top))
    if kind := next(kinds, _NOT_LIST_SUFFIXES.get(suffix)):
        raise document.refused(f"is {kind}")
    if suffix == ".xml" or _XML.match(top):
        check_size(document.text.count("<") // 2, document.name)
        return records.xml_table(document)
    if hunspell.recognises(top, suffix):
        return hunspell.table_of_stems(_lines(document), affixes)
    lines = [line.strip(" ") for line in _lines(document) if not _COMMENT.match(line)]
    if labelled := records.labelled_table(document, lines):
        return labelled
    if _YAML_LIST.search(top):  # Its other keys are facts about it.
        lines = [line for line in lines if line.startswith("- ")]
    return table_of_lines(document, _after_preamble(lines))


def _lines(document: Document) -> list[str]:
    """Those that are not empty. Too many are refused before they fill the memory."""
    lines = [match[0] for match in islice(_LINE.finditer(document.text), MOST_WORDS + 2)]
    check_size(max(len(lines), max(map(len, lines), default=0) // 10), document.name)
    return lines


def _after_preamble(lines: Sequence[str]) -> Sequence[str]:
    """A title or a licence may stand above a ruled line, where a single word would be an entry."""
    for at, line in enumerate(lines[:_MOST_PREAMBLE]):
        if _RULE.fullmatch(line):
            above, below = lines[:at], lines[at + 1 : at + 1 + _MOST_PREAMBLE]
            if share(above, re.compile(" ").search) > 0.5 > share(below, re.compile(" ").search):
                return lines[at + 1 :]
    return lines
