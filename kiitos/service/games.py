"""The calls for saved games. A game's `id` is the name of its file."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypedDict, TypeVar

from kiitos.explanations import listed
from kiitos.referee import Referee
from kiitos.referee.book import KIND
from kiitos.service.files import TextFile, Upload
from kiitos.service.matches.playing import SeatError
from kiitos.service.matches.sheet import MatchSheet, match_sheet
from kiitos.service.room import Room, StaleError
from kiitos.service.sheet import Sheet, sheet
from kiitos.service.state import State, Told, state, told
from kiitos.storage.errors import RecordError
from kiitos.storage.journal import Saved
from kiitos.storage.notes import notes_on
from kiitos_lexicon.errors import InputError, KiitosError
from kiitos_lexicon.files import replace_file

Listed = TypeVar("Listed")


class PastGame(Sheet):
    """`played` is when its last entry was booked, in seconds since 1970."""

    played: int


class PastGames(TypedDict):
    """`games` are the score pads. `total` counts them all, and `total_matches` the matches."""

    games: list[PastGame]
    matches: list[MatchSheet]
    total_matches: int
    unreadable: list[str]
    total: int


class Imported(Told):
    id: str


@dataclass(frozen=True, kw_only=True)
class ListGames:
    """The saved games and their sheets, the last one played first: `limit` of each kind."""

    limit: int = 20

    def answer(self, room: Room) -> PastGames:
        if self.limit < 0:
            raise InputError(f"limit cannot be {self.limit}: give 0 or more")
        pads, matches = list(room.games().values()), list(room.matches.paths().values())
        unreadable: list[str] = []
        latest = _readable(matches[: self.limit], room.matches.read, unreadable)
        return {
            "games": _readable(pads[: self.limit], _listed, unreadable),
            "matches": list(map(match_sheet, latest)),
            "unreadable": unreadable,
            "total": len(pads),
            "total_matches": len(matches),
        }


@dataclass(frozen=True, kw_only=True)
class ResumeGame:
    """Put a saved game on the pad. `replacing` is the id of the one there, which stays saved."""

    id: str
    replacing: str | None = None

    def answer(self, room: Room) -> State:
        with room.lock:
            if self.id != room.game_id:
                if self.replacing != room.game_id:
                    raise StaleError("another phone has just started a game")
                room.take_up(self.id)
            return state(room)


@dataclass(frozen=True, kw_only=True)
class ExportGame:
    """A saved game as the file that `kiitos replay` opens. A match must be over."""

    id: str

    def answer(self, room: Room) -> TextFile:
        if self.id in room.matches.paths():
            if (match := room.matches.get(self.id)).game.decision:
                raise SeatError("that file shows every hand, so it waits for the end of the match")
            return {"name": self.id, "text": _text(match.record.saved)}
        with room.lock:
            return {"name": self.id, "text": _text(room.saved(self.id))}


@dataclass(frozen=True, kw_only=True)
class ImportGame(Upload):
    """Add a game's file, as `text` or `base64`, to the saved games. The pad stays as it is."""

    def answer(self, room: Room) -> Imported:
        with self.reading() as data:
            if (saved := Saved.parse(data, self.name)).kind != KIND:
                raise InputError("that game is no score pad: open it with `kiitos replay`")
            whose = f"The game of {listed(Referee.replay(saved).pad.names)}"
        with room.lock:
            if game := _copy_of(saved, room):
                return {**told(room, f"{whose} is here already."), "id": game}
            path = room.folder.new_game(KIND)
            replace_file(path, _text(saved).encode(), error=RecordError)
            try:
                room.keep_game()
            except KiitosError:
                os.remove(path)
                raise
            story = " ".join([f"{whose} is imported.", *notes_on(saved)])
            return {**told(room, story), "id": os.path.basename(path)}


def _readable(
    paths: Sequence[str], read: Callable[[str], Listed], faults: list[str]
) -> list[Listed]:
    found = []
    for path in paths:
        try:
            found.append(read(path))
        except (KiitosError, OSError) as error:
            faults.append(str(error))
    return found


def _listed(path: str) -> PastGame:
    pad = Referee.replay(Saved.read(path, KIND)).pad
    return {**sheet(os.path.basename(path), pad), "played": int(os.path.getmtime(path))}


def _text(saved: Saved) -> str:
    return "".join(f"{line}\n" for line in saved.lines.values())


def _copy_of(saved: Saved, room: Room) -> str | None:
    for game, path in room.games().items():
        with suppress(KiitosError):
            if _text(Saved.read(path, KIND)) == _text(saved):
                return game
    return None
