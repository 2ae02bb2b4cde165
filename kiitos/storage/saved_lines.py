"""Rules, names and actions as the fields of a saved line, and back."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, get_args

from kiitos.plumbing.fields import Fields, Json, field, filled
from kiitos.rulebook import SWITCHES
from kiitos.rules import Rules
from kiitos_lexicon.errors import InputError, check_type, not_one_of, quoted, reject_bare_string

LONGEST_NAME = 24


def rules_fields(rules: Rules) -> Json:
    return rules.to_json(every_rule=True)


def read_rules(header: Fields) -> Rules:
    """A game saved before a switch or the vocabulary was a choice was played without it."""
    fields = dict.fromkeys(SWITCHES, False) | {"vocabulary": "all"} | field(header, "rules", dict)
    if odd := sorted(fields.keys() ^ rules_fields(Rules()).keys()):
        raise InputError(f"the rule {quoted(odd[0])} is missing or unknown")
    return Rules.from_json(fields)


def checked_seed(seed: int | str) -> str:
    check_type("seed", seed, int | str, "a whole number or a string")
    return str(seed)


def checked_names(names: Iterable[object]) -> tuple[str, ...]:
    """Players' names: short, printable and distinct in any case."""
    reject_bare_string(names, "names")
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


def action_fields(action: Any) -> Fields:
    """A dataclass as its verb and its values: `{"do": "pick-up"}`."""
    values = {name: value for name, value in vars(action).items() if value is not None}
    return {"do": verb(action), **values}


def read_action(fields: Fields, union: Any) -> Any:
    """The action that `action_fields` wrote, given the union of all its possible types."""
    kinds: Sequence[type] = get_args(union)
    verbs = {_hyphenated(kind.__name__): kind for kind in kinds}
    if (done := field(fields, "do", str)) not in verbs:
        raise not_one_of("move", done, ", ".join(verbs))
    return filled(verbs[done], fields)


def verb(happening: object) -> str:
    """An action's or event's name in JSON: `pick-up` for a `PickUp`."""
    return _hyphenated(type(happening).__name__)


@cache
def _hyphenated(class_name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "-", class_name).lower()
