"""The routes that are commands: judge, find and hint."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict, Field

from kiitos import Deck, Rules
from kiitos.rules import Seasoning
from kiitos_cli.payloads import Json, hint_json, verdict_json
from kiitos_cli.queries import FindQuery, HintQuery
from kiitos_cli.words import Words

MOST_WORDS = 10_000


class RuleOptions(BaseModel):
    """An option that is left out stays as the server was started."""

    model_config = ConfigDict(extra="forbid")

    min_length: int | None = None
    super: bool | None = None
    seasoning: list[str] | None = None
    squeezed: bool = False
    deck: str | None = None

    def rules(self, started: Rules) -> Rules:
        seasonings = started.seasonings if self.seasoning is None else filter(None, self.seasoning)
        return replace(
            started,
            min_length=started.min_length if self.min_length is None else self.min_length,
            super_kiitos=started.super_kiitos if self.super is None else self.super,
            seasonings=[*seasonings, *[Seasoning.SQUEEZED_IN] * self.squeezed],
            deck=started.deck if self.deck is None else Deck.parse(self.deck),
            full=False,
        )


class JudgeOptions(RuleOptions):
    word: str
    table: str | None = None
    define: bool = False


class HintOptions(RuleOptions):
    table: str = ""
    hand: str | None = None
    target: str | None = None
    vocabulary: str = "all"
    limit: int | None = Field(None, ge=0)
    all: bool = False
    best: bool = False
    players: int | None = None
    seen: str | None = None
    lacks: str | None = None
    mine: bool = False
    suggestions: bool = Field(False, description="Add a few words to each move.")


class FindOptions(BaseModel):
    model_config = ConfigDict(extra="forbid")

    letters: str
    mode: str | None = None
    super: bool = False
    squeezed: bool = False
    seasoning: list[str] = []
    min_length: int = Field(Rules.min_length, ge=0)
    max_length: int | None = Field(None, ge=0)
    spellable: bool = False
    deck: str | None = None
    vocabulary: str = "all"
    offensive: bool = False
    count: bool = False
    limit: int = Field(MOST_WORDS, ge=0, le=MOST_WORDS)
    all: bool = False


def lookup_routes(words: Words, started: Rules) -> APIRouter:
    router = APIRouter()

    @router.get("/api/judge")
    def judge(options: Annotated[JudgeOptions, Query()]) -> Json:
        """Rule on a word."""
        verdict = words.judge(options.word, options.table or None, options.rules(started))
        return verdict_json(verdict, define=options.define)

    @router.get("/api/find")
    def find(options: Annotated[FindOptions, Query()]) -> Json:
        """List the words that some letters fit, commonest first."""
        given = options.model_dump(exclude={"super", "count", "all"})
        query = FindQuery(super_kiitos=options.super, only_count=options.count, **given)
        return query.answer(words.lexicon())

    @router.get("/api/hint")
    def hint(options: Annotated[HintOptions, Query()]) -> Json:
        """Show what can be played."""
        given = options.model_dump(include=set(HintQuery._fields))
        query = HintQuery(**given)._replace(target=options.target or None)
        found = query.answer(options.rules(started), words.lexicon())
        return hint_json(found, options.limit, suggestions=options.suggestions)

    return router
