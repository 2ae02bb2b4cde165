"""From a list's file to its entries: unpack it, decode it, and read it in its format."""

import re
from itertools import islice

from kiitos_lexicon.errors import printable
from kiitos_lexicon.files import shown
from kiitos_lexicon.languages import Language
from kiitos_lexicon.lists import hunspell, xml_list
from kiitos_lexicon.lists.formats import read_document
from kiitos_lexicon.lists.listing import MOST_LINES, Document, Listing, examples, too_many
from kiitos_lexicon.lists.unpacking import Unpacked, unpack
from kiitos_lexicon.text import Text, decode, is_encoding

_TOP = 1_000_000


def open_list(
    path: str, *, encoding: str | None, language: Language | None, column: str | None
) -> Listing:
    name, file = shown(path), unpack(path)
    _check_lines(file.data, name)
    declared = _declared_encoding(file)
    text = decode(file.data, name, encoding, legacy=declared or _code_page(file.data, language))
    affixes = file.affixes and file.affixes.decode(declared or "utf-8", "replace")
    listing = read_document(Document(name, file.suffix, text.text, column, affixes or None))
    listing.encoding = text.encoding
    listing.facts[:0] = [*file.packing, printable(text.encoding)]
    if text.is_legacy and not declared:
        listing.doubts.insert(
            0, _guessed(text, "--encoding" if language else "--encoding or --language")
        )
    return listing


def _check_lines(data: bytes, name: str) -> None:
    """Refuse too many lines before they are decoded or parsed, which takes far more room."""
    if max(data.count(b"\n"), data.count(b"\r")) > MOST_LINES:
        filled = re.finditer(rb"[^\s\0][^\r\n]*", data)
        if next(islice(filled, MOST_LINES, None), None):
            raise too_many(name)


def _declared_encoding(file: Unpacked) -> str | None:
    """A file that was saved again may keep its old declaration, so this is only a fallback."""
    declared = hunspell.declared_encoding(file.affixes or b"") or xml_list.declared_encoding(
        file.data
    )
    return (
        declared if declared and is_encoding(declared) and "utf" not in declared.lower() else None
    )


def _code_page(data: bytes, language: Language | None) -> str | None:
    """Of the code pages that a language is saved in, the one that gives most of its letters."""
    if language is None:
        return None
    letters = [*(language.own_letters or ""), *language.accented]

    def found(code_page: str) -> int:
        return sum(map(data[:_TOP].decode(code_page, "replace").lower().count, letters))

    return max(language.code_pages, key=found, default=None)


def _guessed(text: Text, options: str) -> str:
    words = [word for word in re.findall(r"[^\s,;]+", text.text[:_TOP]) if not word.isascii()]
    return (
        f"it is not Unicode, and was read as {text.encoding}"
        + (f", which gives {examples(words)}" if words else "")
        + f": if that is wrong, give {options}"
    )
