"""One word a line."""

from collections.abc import Sequence
from itertools import islice

from kiitos_lexicon.errors import quoted
from kiitos_lexicon.lists import headings
from kiitos_lexicon.lists.listing import Document, Listing


def read(document: Document, lines: Sequence[str]) -> Listing:
    listing, skipped = Listing("one word a line", ()), 0
    if len(lines) > 1 and _is_heading(lines[0], lines[1:4]):
        # SANA heads a Finnish sheet, but is as likely to be the first word of a Finnish list.
        if headings.plain(lines[0]) in headings.PLAIN_WORD or document.suffix in (".csv", ".tsv"):
            listing.facts.append(f"the heading {quoted(lines[0])} skipped")
            skipped = 1
        else:
            listing.facts.append(f"{quoted(lines[0])} taken for a word and not a heading")
    listing.rows = ((line.strip().partition("\t")[0], 0) for line in islice(lines, skipped, None))
    return listing


def _is_heading(first: str, following: Sequence[str]) -> bool:
    """Above WORDY and WORK, WORD is in its alphabetical place."""
    top = [headings.plain(line) for line in (first, *following)]
    in_place = top == sorted(top) and top[0][:2] == top[1][:2]
    return top[0] in headings.HEADS_ALONE and not in_place
