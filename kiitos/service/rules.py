"""Rules as the keys of a request or an answer. They follow from the fields of `Rules`."""

from collections.abc import Mapping
from typing import Annotated, Any, NotRequired, TypedDict

from kiitos import rulebook
from kiitos.plumbing.fields import Fields, Json, shape
from kiitos.rules import RULE_KEYS, Rules

_OPTIONAL = {name: NotRequired[kind] for name, kind in RULE_KEYS.items()}
EveryRule = Annotated[Json, shape("Rules", RULE_KEYS)]
SomeRules = Annotated[Json, shape("SomeRules", _OPTIONAL, "A rule left out has its default.")]


class RuleText(TypedDict):
    """`name` is what a request calls it."""

    name: str
    label: str
    line: str
    example: str


class Rulebook(TypedDict):
    """The rules in words. `switches` are those that are either on or off."""

    how_to_play: list[RuleText]
    rule_cards: list[RuleText]
    switches: list[RuleText]
    seasonings: list[RuleText]
    vocabularies: list[RuleText]


def _texts(wordings: Mapping[Any, rulebook.Wording]) -> list[RuleText]:
    return [
        RuleText(name=str(name), label=label, line=line, example=example)
        for name, (label, line, example) in wordings.items()
    ]


def in_words() -> Rulebook:
    return {
        "how_to_play": _texts({step.label: step for step in rulebook.HOW_TO_PLAY}),
        "rule_cards": _texts(rulebook.RULE_CARDS),
        "switches": _texts(rulebook.SWITCHES),
        "seasonings": _texts(rulebook.SEASONINGS),
        "vocabularies": _texts(rulebook.VOCABULARIES),
    }


def for_a_word(chosen: Fields, started: Rules) -> Rules:
    """A rule that is left out stays as in `started`."""
    rules = {"full": False, **chosen}
    for name in chosen.keys() & {"seasoning", "seasonings"}:
        rules[name] = list(filter(None, chosen[name]))  # A query string's way to say "none".
    return started.updated(rules)
