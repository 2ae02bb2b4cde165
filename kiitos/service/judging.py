"""The call that rules on a word."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kiitos.fields import Json
from kiitos.service.choices import RuleChoices
from kiitos.service.extras import extras

if TYPE_CHECKING:
    from kiitos.service.room import Room


@dataclass(frozen=True, kw_only=True)
class Judge(RuleChoices):
    """Rule on a word."""

    word: str
    table: str | None = None
    vocabulary: str | None = None
    define: bool = False
    suggest: bool = False

    def answer(self, room: "Room") -> Json:
        rules = self.rules(room.started)
        if self.vocabulary is not None:
            rules = replace(rules, vocabulary=self.vocabulary)
        verdict = room.words.judge(self.word, self.table or None, rules)
        asked = extras(verdict, room.words, define=self.define, suggest=self.suggest)
        return verdict.to_json() | asked
