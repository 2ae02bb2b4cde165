"""Dashed items under a key, as YAML writes a list. The other keys are facts about it."""

import re
from collections.abc import Sequence

from kiitos_lexicon.lists.listing import TOP, Document, Listing

_OPENING = re.compile(r"(?m)^[ \w]{1,60}: *\r?\n *- ")
_ITEM = re.compile(r"(?m)^ *- +([^#\r\n]*)")


def read(document: Document, _lines: Sequence[str]) -> Listing | None:
    if not _OPENING.search(document.text[:TOP]):
        return None
    rows = ((match[1], 0) for match in _ITEM.finditer(document.text))
    return Listing("a YAML list", rows, ["the items after dashes"])
