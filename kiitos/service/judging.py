"""The call that rules on a word."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import kiitos
from kiitos.fields import Json
from kiitos.service.choices import RuleChoices
from kiitos.service.words import Words
from kiitos.verdicts import Verdict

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


def extras(verdict: Verdict, words: Words, *, define: bool, suggest: bool) -> Json:
    """The keys that are added to a verdict on request."""
    found: Json = {}
    if define:
        found |= kiitos.define(verdict.word, lexicon=words.dictionary())
    if suggest:
        from kiitos.spellings import nearest_spellings

        found["suggestions"] = nearest_spellings(verdict, words.lexicon())
    return found
