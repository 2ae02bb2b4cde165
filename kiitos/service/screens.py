"""`judge` and `hint`, with what a screen needs beside the commands' JSON."""

from dataclasses import dataclass, replace

from kiitos.fields import Json
from kiitos.referee.entries import can_be_named
from kiitos.rules import Rules
from kiitos.service import hinting, judging
from kiitos.service.room import Room
from kiitos_lexicon.entries import flaw
from kiitos_lexicon.house import HOUSE


@dataclass(frozen=True, kw_only=True)
class Judge(judging.Judge):
    """Rule on a word. `screen` adds its `capitals`, and what the table may do about the verdict."""

    screen: bool = False

    def answer(self, room: Room) -> Json:
        verdict = super().answer(room)
        if not self.screen:
            return verdict
        alphabet = room.words.plain.alphabet
        word, table = alphabet.fold(verdict["word"]), alphabet.letters(self.table or "")
        nameable = can_be_named(word, verdict["reason"], table, self.rules(room.started))
        may_overrule = room.words.house and nameable and not flaw(word)
        return verdict | {
            "capitals": alphabet.capitals(word),
            "may_challenge": nameable,
            "house_offer": _reversal(verdict) if may_overrule else None,
        }


@dataclass(frozen=True, kw_only=True)
class Hint(hinting.Hint):
    """Show what can be played. `dictionary` is the table's vocabulary, which rules on the target.

    `suggestions` adds a few words to each move, and `screen` its table in `capitals`.
    """

    dictionary: str | None = None
    screen: bool = False

    def rules(self, started: Rules) -> Rules:
        return super().rules(replace(started, vocabulary=self.dictionary or started.vocabulary))

    def answer(self, room: Room) -> Json:
        hint = super().answer(room)
        if self.screen:
            for move in [*hint["moves"], *hint.get("otherwise", ())]:
                move["capitals"] = room.words.plain.alphabet.capitals(move["table"])
        return hint


def _reversal(verdict: Json) -> str:
    """The house ruling that takes a verdict back."""
    if verdict["lexicon"] == HOUSE:
        return "forget"
    return "ban" if verdict["valid"] else "allow"
