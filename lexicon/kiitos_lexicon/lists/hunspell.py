"""A Hunspell dictionary: a count, then a stem on each line with the flags of its affixes."""

import re
from collections.abc import Callable, Sequence

from kiitos_lexicon.lists.listing import Listing
from kiitos_lexicon.lists.tables import Table, share

_FIELDS = re.compile(r"\t| \w\w:")  # What may follow a stem and its flags: po:noun
_AFFIX = re.compile(r"(?m)^[PS]FX[ \t]+(\S+)\s+(\S+)\s+([^\s/]+)/?(\S*)")
_FLAGGED = re.compile(r"[^\s/,;]+/(\d[\d,]*|[^\s/,;]*[A-Z][^\s/,;]*)(\s|$)")
_INFLECTIONS = (
    "a Hunspell dictionary lists only stems, so plurals and other inflections are missing: "
    "with it installed, `kiitos lexicon build enchant:TAG` has them too"
)


def recognises(top: str, suffix: str) -> bool:
    first, *lines = top.strip().splitlines() or [""]
    if first.strip().isdigit():
        return suffix == ".dic" or share(lines, lambda line: "/" in line) >= 0.1
    return share([first, *lines], lambda line: _FLAGGED.match(line) and not line.isupper()) > 0.25


def table_of_stems(lines: Sequence[str], affixes: bytes, listing: Listing) -> Table:
    listing.doubts.append(_INFLECTIONS)
    stands_alone = _standing_alone(affixes.decode(listing.encoding or "utf-8", "replace"))
    entries = (line for line in lines if line[0] not in "\t #" and not line.strip().isdigit())
    stems = (_FIELDS.split(entry, 1)[0].partition("/") for entry in entries)
    rows = [(stem,) for stem, _, flags in stems if stands_alone(flags.partition(" ")[0])]
    return Table("a Hunspell dictionary", rows)


def _standing_alone(affixes: str) -> Callable[[str], bool]:
    """A test of a stem's flags: some mark a misspelling, or a piece that is no word by itself."""

    def values(pattern: str) -> list[str]:
        return re.findall(f"(?m)^{pattern}", affixes)

    def flags_of(written: str) -> set[str]:
        return set(re.findall(one_flag, aliases.get(written, written)))

    def stands_alone(written: str) -> bool:
        flags = flags_of(written)
        return not flags & never and (not flags & needs_affix or bool(flags & adds_nothing))

    one_flag = {"long": "..", "num": r"\d+"}.get("".join(values(r"FLAG\s+(\S+)")), ".")
    aliases = {str(number): flags for number, flags in enumerate(values(r"AF\s+(\S+)"))}
    never = set(values(r"(?:FORBIDDENWORD|ONLYINCOMPOUND)\s+(\S+)"))
    needs_affix = set(values(r"(?:NEEDAFFIX|PSEUDOROOT)\s+(\S+)"))
    adds_nothing = {  # An affix that puts back what it strips leaves the stem as it is.
        flag
        for flag, stripped, added, further in _AFFIX.findall(affixes)
        if stripped == added and not flags_of(further) & (never | needs_affix)
    }
    return stands_alone
