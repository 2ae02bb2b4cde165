"""The calls that start a match, take a seat at it, look at it and move."""

import secrets
from typing import Any, NotRequired, TypedDict

from kiitos.game import Action, Change, Follow, Pass, PickUp
from kiitos.game.match.match import Match, if_let_stand
from kiitos.game.match.saved import SavedMatch
from kiitos.plumbing.fields import Json, read_action
from kiitos.service.room import Room, StaleError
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


def new_match(room: Room, players: list[str], ticket: str | None = None, **rules: Any) -> Started:
    """Start a match for `players`, each a name or `bot:LEVEL`. A `ticket` makes a retry harmless.

    A rule that is left out stays as the server was started.
    """
    return {"id": room.matches.start(players, room.started.updated(rules), ticket).id}


def take_seat(
    room: Room, id: str, seat: int, take_over: bool = False, ticket: str | None = None
) -> Seated:
    """Get the token that shows a seat's hand and makes its moves.

    With `take_over`, a taken seat passes to the sender, and every phone is told.
    A retry with the same `ticket` gets the same token, so make one that nobody could guess.
    """
    with room.matches.changing(id) as saved:
        player, holder = saved.record.seats[saved.game.sheet.seat(seat)], saved.holders.get(seat)
        if player.bot:
            raise InputError(f"{player.name} needs no phone: take a person's seat")
        if holder and ticket and holder.ticket == ticket:
            return {"token": holder.token}
        if holder and not take_over:
            raise StaleError(f"another phone has the seat of {player.name}")
        return {"token": room.matches.seat(saved, seat, ticket)}


def view_match(room: Room, id: str, token: str | None = None) -> Seen:
    """A match as the holder of `token` sees it, or with none a spectator."""
    saved = room.matches.get(id)
    return _seen(saved, None if token is None else seat_of(saved, token))


def make_move(
    room: Room,
    id: str,
    token: str,
    revision: int,
    ticket: str,
    line: str | None = None,
    action: Json | None = None,
) -> Seen:
    """Play a `line` as typed in `kiitos play`, or an `action` such as {"do": "pick-up"}.

    The bots then play, until a person must decide. `revision` is as the sender last saw it.
    A `ticket` makes a retry harmless.
    """
    if (line is None) == (action is None):
        raise InputError('give the move as either "line" or "action"')
    with room.matches.changing(id) as saved:
        seat = seat_of(saved, token)
        if (seat, ticket) in saved.tickets:
            return _seen(saved, seat)
        if revision != saved.revision:
            raise StaleError("the match has moved on: look again before you move")
        match = room.matches.copy(saved)
        said = match.say(seat, line or "") if action is None else _act(match, seat, action)
        if len(match.game.history) == saved.revision:
            return {**_seen(saved, seat), "reply": said}
        return _seen(room.matches.keep(saved, match, ticket), seat)


def _act(match: Match, seat: int, fields: Json) -> list[str]:
    action = read_action({**fields, "player": seat}, Action)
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
