"""Words run together, several to a line."""

import re
from collections.abc import Sequence

from kiitos_lexicon.lists.listing import Listing


def read(lines: Sequence[str], separator: str) -> Listing:
    """One line may hold the whole list, so it is never split all at once."""
    entry = re.compile(r"\S+" if separator == " " else f"[^{re.escape(separator)}]+")
    rows = ((match[0].strip(), 0) for line in lines for match in entry.finditer(line))
    return Listing("words run together", rows, ["all of each line (--column 1 takes the first)"])
