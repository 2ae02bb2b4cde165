"""The calls that start a match, take a seat at it, look at it and move."""

import secrets
from dataclasses import dataclass
from typing import NotRequired, TypedDict

from kiitos.game import Action, Change, Follow, Pass, PickUp
from kiitos.game.match.match import Match, if_let_stand
from kiitos.game.match.saved import SavedMatch
from kiitos.plumbing.fields import Json, read_action
from kiitos.service.room import Room, StaleError
from kiitos.service.rules import WithRules
from kiitos.service.tickets import check_ticket
from kiitos_lexicon.errors import InputError, KiitosError


class SeatError(KiitosError):
    """That is for the holder of a seat, and the token holds none."""


class Started(TypedDict):
    id: str


class Seated(TypedDict):
    token: str


class Seen(TypedDict):
    """`view` is what the `seat` may know, or with none a spectator. `players` are the names.

    `reply` answers a line that is no move, such as `hint`.
    """

    revision: int
    waiting_for: int | None
    finished: bool
    seat: int | None
    players: list[str]
    view: Json
    reply: NotRequired[list[str]]


@dataclass(frozen=True, kw_only=True)
class NewMatch(WithRules):
    """Start a match for `players`, each a name or `bot:LEVEL`. A `ticket` makes a retry harmless.

    A rule that is left out stays as the server was started.
    """

    players: list[str]
    ticket: str | None = None

    def answer(self, room: Room) -> Started:
        check_ticket(self.ticket)
        rules = room.started.updated(self.chosen)
        return {"id": room.matches.start(self.players, rules, self.ticket).id}


@dataclass(frozen=True, kw_only=True)
class TakeSeat:
    """Get the token that shows a seat's hand and makes its moves.

    With `take_over`, a taken seat passes to the sender, and every phone is told.
    A retry with the same `ticket` gets the same token, so make one that nobody could guess.
    """

    id: str
    seat: int
    take_over: bool = False
    ticket: str | None = None

    def answer(self, room: Room) -> Seated:
        check_ticket(self.ticket)
        with room.matches.changing(self.id) as saved:
            seat = saved.record.seats[saved.game.sheet.seat(self.seat)]
            if seat.bot:
                raise InputError(f"{seat.name} needs no phone: take a person's seat")
            holder = saved.holders.get(self.seat)
            if holder and self.ticket and holder.ticket == self.ticket:
                return {"token": holder.token}
            if holder and not self.take_over:
                raise StaleError(f"another phone has the seat of {seat.name}")
            return {"token": room.matches.seat(saved, self.seat, self.ticket)}


@dataclass(frozen=True, kw_only=True)
class ViewMatch:
    """A match as the holder of `token` sees it, or with none a spectator."""

    id: str
    token: str | None = None

    def answer(self, room: Room) -> Seen:
        saved = room.matches.get(self.id)
        return _seen(saved, None if self.token is None else seat_of(saved, self.token))


@dataclass(frozen=True, kw_only=True)
class MakeMove:
    """Play a `line` as typed in `kiitos play`, or an `action` such as {"do": "pick-up"}.

    The bots then play, until a person must decide. `revision` is as the sender last saw it.
    A `ticket` makes a retry harmless.
    """

    id: str
    token: str
    revision: int
    ticket: str
    line: str | None = None
    action: Json | None = None

    def answer(self, room: Room) -> Seen:
        check_ticket(self.ticket)
        if (self.line is None) == (self.action is None):
            raise InputError('give the move as either "line" or "action"')
        with room.matches.changing(self.id) as saved:
            seat = seat_of(saved, self.token)
            if (seat, self.ticket) in saved.tickets:
                return _seen(saved, seat)
            if self.revision != saved.revision:
                raise StaleError("the match has moved on: look again before you move")
            said = self._play(match := room.matches.copy(saved), seat)
            if len(match.game.history) == saved.revision:
                return {**_seen(saved, seat), "reply": said}
            return _seen(room.matches.keep(saved, match, self.ticket), seat)

    def _play(self, match: Match, seat: int) -> list[str]:
        if self.action is None:
            return match.say(seat, self.line or "")
        action = read_action({**self.action, "player": seat}, Action)
        if isinstance(action, Follow | Change | PickUp) and if_let_stand(match.game, seat):
            match.act(seat, Pass())  # To play on is to decline the challenge.
        return match.act(seat, action)


def seat_of(saved: SavedMatch, token: str) -> int:
    for seat, holder in saved.holders.items():
        if token.isascii() and secrets.compare_digest(token.encode(), holder.token.encode()):
            return seat
    raise SeatError("that token holds no seat at this match: the seat may have been handed on")


def _seen(saved: SavedMatch, seat: int | None) -> Seen:
    return {
        "revision": saved.revision,
        "waiting_for": saved.waiting_for,
        "finished": saved.game.decision is None,
        "seat": seat,
        "players": list(saved.record.names),
        "view": saved.game.view(seat).to_json(),
    }
