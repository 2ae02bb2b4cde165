"""Rules as the keys of a request or an answer. They follow from the fields of `Rules`."""

from dataclasses import dataclass
from typing import Annotated, NotRequired

from kiitos.plumbing.fields import Json, gathering, shape
from kiitos.rules import CHOICE_KEYS, RULE_KEYS, Rules

_OPTIONAL = {name: NotRequired[kind] for name, kind in RULE_KEYS.items()}
EveryRule = Annotated[Json, shape("Rules", RULE_KEYS)]
SomeRules = Annotated[Json, shape("SomeRules", _OPTIONAL, "A rule left out has its default.")]


@dataclass(frozen=True, kw_only=True)
class WithRules:
    """A request that takes any rule as a key, by its own name or by its option's."""

    chosen: Json = gathering(CHOICE_KEYS)

    def for_a_word(self, started: Rules) -> Rules:
        """A rule that is left out stays as in `started`."""
        chosen = dict(self.chosen)
        for name in chosen.keys() & {"seasoning", "seasonings"}:
            chosen[name] = list(filter(None, chosen[name]))  # A query string's way to say "none".
        return started.updated({"full": False, **chosen})
