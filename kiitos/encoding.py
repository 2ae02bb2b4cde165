"""Rules, names and actions as the fields of a saved line, and back."""

import dataclasses
import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Any, get_args, get_origin

from kiitos.cards import Deck
from kiitos.journal import Fields, field
from kiitos.rules import Rules
from kiitos_lexicon.errors import InputError, not_one_of, quoted, reject_bare_string

LONGEST_NAME = 24


def rules_fields(rules: Rules) -> Fields:
    fields = {each.name: getattr(rules, each.name) for each in dataclasses.fields(rules)}
    return fields | {"seasonings": sorted(rules.seasonings), "deck": str(rules.deck)}


def read_rules(header: Fields) -> Rules:
    fields = field(header, "rules", dict)
    known = rules_fields(Rules()).keys()
    if odd := sorted(fields.keys() ^ known):
        raise InputError(f"the rule {quoted(odd[0])} is missing or unknown")
    return Rules(**fields | {"deck": Deck.parse(field(fields, "deck", str))})


def checked_names(names: Iterable[object]) -> tuple[str, ...]:
    """Players' names: short, printable and distinct in any case."""
    reject_bare_string(names, "names")
    kept: dict[str, str] = {}
    for given in names:
        name = " ".join(given.split()) if isinstance(given, str) else ""
        name = unicodedata.normalize("NFC", name)
        if not (0 < len(name) <= LONGEST_NAME and name.replace("\u200d", "").isprintable()):
            raise InputError(f"{quoted(given)} is no name: use 1 to {LONGEST_NAME} characters")
        if name.casefold() in kept:
            raise InputError(f"two players are called {quoted(name)}: give each their own name")
        kept[name.casefold()] = name
    return tuple(kept.values())


def action_fields(action: Any) -> Fields:
    """A dataclass as its verb and its values: `{"do": "pick-up"}`."""
    values = {name: value for name, value in vars(action).items() if value is not None}
    return {"do": _verb(type(action)), **values}


def read_action(fields: Fields, union: Any) -> Any:
    """The action that `action_fields` wrote, given the union of all its possible types."""
    kinds: Sequence[type] = get_args(union)
    verbs = {_verb(kind): kind for kind in kinds}
    if (verb := field(fields, "do", str)) not in verbs:
        raise not_one_of("move", verb, ", ".join(verbs))
    kind = verbs[verb]
    wanted = [
        each
        for each in dataclasses.fields(kind)
        if each.name in fields or each.default is dataclasses.MISSING
    ]
    return kind(**{each.name: _value(fields, each.name, each.type) for each in wanted})


def _value(fields: Fields, name: str, kind: Any) -> object:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind(field(fields, name, str))
    if get_origin(kind) is tuple:
        return tuple(field(fields, name, list))
    return field(fields, name, kind)


def _verb(kind: type) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "-", kind.__name__).lower()
