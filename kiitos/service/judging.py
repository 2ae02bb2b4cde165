"""The call that rules on a word."""

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING

from kiitos.fields import Json
from kiitos.service.choices import RuleChoices
from kiitos.verdicts import Verdict
from kiitos_lexicon.errors import UnavailableError

if TYPE_CHECKING:
    from kiitos.service.room import Room


@dataclass(frozen=True, kw_only=True)
class Judge(RuleChoices):
    """Rule on a word."""

    word: str
    table: str | None = None
    define: bool = False

    def answer(self, room: "Room") -> Json:
        verdict = room.words.judge(self.word, self.table or None, self.rules(room.started))
        return verdict_json(verdict, define=self.define)


def verdict_json(verdict: Verdict, *, define: bool = False) -> Json:
    return verdict.to_json() | meanings_json(verdict.word) if define else verdict.to_json()


def meanings_json(word: str) -> Json:
    """A missing WordNet is reported beside a verdict, and never in its place."""
    from kiitos import WordNet

    try:
        return {"meanings": [asdict(meaning) for meaning in WordNet().define(word)]}
    except UnavailableError as error:
        return {"meanings": [], "meanings_error": str(error)}
