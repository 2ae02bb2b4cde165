"""The routes of the score pad."""

from dataclasses import replace
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from kiitos import Rules
from kiitos.encoding import read_action, rules_fields
from kiitos.journal import field
from kiitos.referee import Challenge, Entry, Referee
from kiitos.referee.book import Undo
from kiitos_cli.payloads import Json
from kiitos_cli.terminal.scores import round_label
from kiitos_cli.web.desk import Desk
from kiitos_cli.words import Words

_LOG_SHOWN = 30


class NewGame(BaseModel):
    """A rule that is left out stays as the server was started."""

    model_config = ConfigDict(extra="forbid")

    players: list[str]
    replacing: str | None = Field(None, description="The id of the game now on the pad, if any.")
    min_length: int | None = None
    double: bool | None = None
    super_kiitos: bool | None = None
    seasonings: list[str] | None = None
    full: bool | None = None
    rounds: int | None = None
    tiebreak: bool | None = None
    bluff_takes_table: bool | None = None


class Booking(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str = Field(description="The game's id.")
    revision: int = Field(ge=0, description="The game's revision when the entry was made.")
    ticket: str = Field(min_length=1, max_length=64, description="Makes a retry harmless.")
    entry: dict[str, Any] = Field(examples=[{"do": "pick-up", "player": 1, "cards": 4}])


def scorepad_routes(desk: Desk, words: Words, started: Rules) -> APIRouter:
    router = APIRouter()

    @router.get("/api/game")
    def state() -> Json:
        """The score pad, and the rules and lexicon that the server was started with."""
        with desk.lock:
            game = desk.referee and {"id": desk.game_id, **_game_json(desk.referee)}
        return {"lexicon": words.name, "rules": rules_fields(started), "game": game}

    @router.post("/api/game")
    def start(new: NewGame) -> Json:
        """Start a game. The one that it replaces stays saved."""
        chosen = new.model_dump(exclude={"players", "replacing"}, exclude_none=True)
        desk.start(new.players, replace(started, **chosen), new.replacing)
        return state()

    @router.post("/api/game/entries")
    def book(booking: Booking) -> Json:
        """Book an entry, or undo the last."""
        with desk.lock:
            rules = desk.referee.pad.rules if desk.referee else started
            entry = _entry(booking.entry, words, rules)
            story = desk.book(entry, booking.game, booking.revision, booking.ticket)
            return state() | {"story": story}

    return router


def _entry(fields: Json, words: Words, rules: Rules) -> Entry | Undo:
    entry: Entry | Undo = read_action(fields | {"valid": True}, Entry | Undo)
    if not isinstance(entry, Challenge):
        return entry
    # The ruling is the server's to make, whatever the phone believes.
    table = words.dictionary().alphabet.letters(field(fields, "table", str | None) or "")
    verdict = words.judge(entry.word, table, rules)
    ruled = Challenge.of(entry.challenger, entry.setter, verdict, table=table)
    return replace(ruled, cards=entry.cards)


def _game_json(referee: Referee) -> Json:
    pad = referee.pad
    sheet = pad.sheet
    return {
        "revision": len(referee.history),
        "players": [
            {"name": name, **piles._asdict(), "score": piles.score(pad.rules), "total": total}
            for name, piles, total in zip(pad.names, sheet.piles, sheet.totals, strict=True)
        ],
        "round": round_label(sheet),
        "rounds": sheet.rounds,
        "rules": rules_fields(pad.rules),
        "locked": pad.rule_cards.locked,
        "challenge_cards": sheet.challenge_cards,
        "leader": pad.leader,
        "must_flip": pad.must_flip,
        "may_take_fifth": pad.may_take_fifth,
        "contested": pad.contested and vars(pad.contested[1]),
        "winners": pad.winners,
        "outlook": pad.outlook,
        "log": referee.log[-_LOG_SHOWN:],
        "tickets": referee.tickets[-_LOG_SHOWN:],
    }
