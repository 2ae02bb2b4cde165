"""The calls for saved score pads. A game's `id` is the name of its file."""

import os
from contextlib import suppress
from dataclasses import dataclass
from typing import TypedDict

from kiitos.explanations import listed
from kiitos.referee import Referee
from kiitos.referee.book import KIND
from kiitos.service.files import TextFile, Upload
from kiitos.service.room import Room, StaleError
from kiitos.service.sheet import Sheet, sheet
from kiitos.service.state import State, Told, state, told
from kiitos.storage.errors import RecordError
from kiitos.storage.journal import Saved
from kiitos.storage.notes import notes_on
from kiitos_lexicon.errors import InputError, KiitosError
from kiitos_lexicon.files import replace_file


class PastGame(Sheet):
    """`played` is when its last entry was booked, in seconds since 1970."""

    played: int


class PastGames(TypedDict):
    games: list[PastGame]
    unreadable: list[str]
    total: int


class Imported(Told):
    id: str


@dataclass(frozen=True, kw_only=True)
class ListGames:
    """The saved games and their sheets, the last one booked first. `total` counts them all."""

    limit: int = 20

    def answer(self, room: Room) -> PastGames:
        if self.limit < 0:
            raise InputError(f"limit cannot be {self.limit}: give 0 or more")
        paths = list(room.games().values())
        games, unreadable = [], []
        for path in paths[: self.limit]:
            try:
                games.append(_listed(path))
            except (KiitosError, OSError) as error:
                unreadable.append(str(error))
        return {"games": games, "unreadable": unreadable, "total": len(paths)}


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
    """A saved game as the file that `kiitos table --resume` opens: its `name` and its `text`."""

    id: str

    def answer(self, room: Room) -> TextFile:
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
