"""The rules and the players' names, as a saved game holds them."""

import unicodedata
from collections.abc import Iterable

from kiitos.plumbing.fields import Fields, Json, field
from kiitos.rulebook import SWITCHES
from kiitos.rules import Rules
from kiitos_lexicon.errors import InputError, check_type, quoted

LONGEST_NAME = 24


def rules_fields(rules: Rules) -> Json:
    return rules.to_json(every_rule=True)


def read_rules(header: Fields) -> Rules:
    """A game saved before a switch or the vocabulary was a choice was played without it."""
    fields = dict.fromkeys(SWITCHES, False) | {"vocabulary": "all"} | field(header, "rules", dict)
    if odd := sorted(fields.keys() ^ rules_fields(Rules()).keys()):
        raise InputError(f"the rule {quoted(odd[0])} is missing or unknown")
    return Rules.from_json(fields)


def checked_names(names: Iterable[object]) -> tuple[str, ...]:
    """Players' names: short, printable and distinct in any case."""
    check_type("names", names, Iterable)
    kept: dict[str, str] = {}
    for given in names:
        name = " ".join(given.split()) if isinstance(given, str) else ""
        name = unicodedata.normalize("NFC", name)
        if not (0 < len(name) <= LONGEST_NAME and all(map(_is_shown, name))):
            raise InputError(f"{quoted(given)} is no name: use 1 to {LONGEST_NAME} characters")
        if name.casefold() in kept:
            raise InputError(f"two players are called {quoted(name)}: give each their own name")
        kept[name.casefold()] = name
    return tuple(kept.values())


def _is_shown(char: str) -> bool:
    """A character may join two others, or be newer than this Python's Unicode tables."""
    is_tag = "\U000e0020" <= char <= "\U000e007f"  # The flags of Scotland and Wales have them.
    is_new = unicodedata.category(char) == "Cn"
    return char.isprintable() or char in "\u200c\u200d" or is_tag or is_new
