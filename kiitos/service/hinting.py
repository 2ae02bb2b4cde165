"""The call that gives a hint."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kiitos import hints
from kiitos.fields import Json
from kiitos.rules import Rules
from kiitos.service.choices import RuleChoices
from kiitos_lexicon.errors import InputError
from kiitos_lexicon.lexicon import Lexicon

if TYPE_CHECKING:
    from kiitos.service.room import Room


@dataclass(frozen=True, kw_only=True)
class Hint(RuleChoices):
    """Show what can be played. `suggestions` adds a few words to each move."""

    table: str = ""
    hand: str | None = None
    target: str | None = None
    vocabulary: str = "all"
    limit: int | None = None
    all: bool = False
    best: bool = False
    players: int | None = None
    seen: str | None = None
    lacks: str | None = None
    mine: bool = False
    suggestions: bool = False

    def answer(self, room: "Room") -> Json:
        if self.limit is not None and self.limit < 0:
            raise InputError(f"limit cannot be {self.limit}: give 0 or more")
        asked = replace(self, target=self.target or None)  # A form sends its empty boxes too.
        found = asked.found(self.rules(room.started), room.words.lexicon())
        return found.to_json(limit=self.limit, suggestions=self.suggestions)

    def found(self, rules: Rules, lexicon: Lexicon) -> hints.Hint:
        position: Json = {"hand": self.hand, "target": self.target, "vocabulary": self.vocabulary}
        if self.best:
            from kiitos.bots.advice import best_hint

            return best_hint(
                self.table,
                **position,
                rules=rules,
                lexicon=lexicon,
                players=2 if self.players is None else self.players,
                seen=self.seen or "",
                lacks=self.lacks or "",
                own_target=self.mine,
            )
        if self.players or self.seen or self.lacks or self.mine:
            raise InputError("players, seen, lacks and mine inform the search: add --best")
        return hints.hint(self.table, **position, rules=rules, lexicon=lexicon)
