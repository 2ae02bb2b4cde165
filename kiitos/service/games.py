"""The calls for saved games, and the players' record across them. An `id` is a file's name."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import TypedDict

from kiitos.explanations import listed
from kiitos.history.stats import Stats, as_csv, stats
from kiitos.history.summaries import readable
from kiitos.plumbing.fields import Fields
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
from kiitos_lexicon.files import replace_file, shown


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


def list_games(room: Room, limit: int = 20) -> PastGames:
    """The saved games and their sheets, the last one played first: `limit` of each kind."""
    pads, matches = list(room.games().values()), list(room.matches.paths().values())
    unreadable: list[str] = []
    return {
        "matches": list(map(match_sheet, readable(matches[:limit], room.matches.read, unreadable))),
        "games": list(readable(pads[:limit], _listed, unreadable)),
        "unreadable": unreadable,
        "total": len(pads),
        "total_matches": len(matches),
    }


def resume_game(room: Room, id: str, replacing: str | None = None) -> State:
    """Put a saved game on the pad. `replacing` is the id of the one there, which stays saved."""
    with room.lock:
        if id != room.game_id:
            if replacing != room.game_id:
                raise StaleError("another phone has just started a game")
            room.take_up(id)
        return state(room)


def export_game(room: Room, id: str) -> TextFile:
    """A saved game as the file that `kiitos replay` opens. A match must be over."""
    if id in room.matches.paths():
        if (match := room.matches.get(id)).game.decision:
            raise SeatError("that file shows every hand, so it waits for the end of the match")
        return {"name": id, "text": _text(match.record.saved)}
    with room.lock:
        return {"name": id, "text": _text(room.saved(id))}


def import_game(room: Room, file: Upload, played: int | None = None) -> Imported:
    """Add a game's file, as `text` or `base64`, to the saved games, or bring its copy up to date.

    `played` is when the file was last written, in seconds since 1970.
    """
    with file.reading() as data:
        if (saved := Saved.parse(data, file.name)).kind != KIND:
            raise InputError(f"{shown(file.name)} is a game, but only score pads can be imported")
        whose = f"The game of {listed(Referee.replay(saved).pad.names)}"
    with room.lock:
        copy = _copy_of(saved, room)
        path = str(copy.path) if copy else room.folder.new_game(KIND)
        if copy and len(copy.lines) >= len(saved.lines):
            story = f"{whose} is here already."
        else:
            with room.rewriting(path):
                replace_file(path, _text(saved).encode(), error=RecordError)
                if played is not None and played < time.time():
                    os.utime(path, (played, played))
            outcome = "brought up to date" if copy else "imported"
            story = " ".join([f"{whose} is {outcome}.", *notes_on(saved)])
        return {**told(room, story), "id": os.path.basename(path)}


def delete_game(room: Room, id: str) -> Told:
    """Delete a score pad, even the one in use, or a match that is over. It cannot be undone."""
    match = room.matches.paths().get(id)
    if match and room.matches.read(match).game.decision:
        raise SeatError("that match is not over: finish it or resign first")
    with room.lock:
        if path := match or room.games().get(id):  # If not, this is a repeat.
            with room.rewriting(path):
                os.remove(path)
        return told(room, "The game is deleted.")


def show_stats(room: Room) -> Stats:
    """Each player's record across the finished games, as `kiitos stats --json` gives it."""
    return stats(room.folder)


def export_stats(room: Room) -> TextFile:
    """The record as a CSV file. It begins with the mark by which a spreadsheet knows UTF-8."""
    return {"name": "kiitos-stats.csv", "text": "\ufeff" + as_csv(stats(room.folder)["players"])}


def _listed(path: str) -> PastGame:
    pad = Referee.replay(Saved.read(path, KIND)).pad
    return {**sheet(os.path.basename(path), pad), "played": int(os.path.getmtime(path))}


def _text(saved: Saved) -> str:
    return "".join(f"{line}\n" for line in saved.lines.values())


def _copy_of(saved: Saved, room: Room) -> Saved | None:
    """The same game at an earlier or a later point, the furthest on if there are several."""
    copies = []
    for path in room.games().values():
        with suppress(KiitosError):
            if _is_same_game(saved, copy := Saved.read(path, KIND)):
                copies.append(copy)
    return max(copies, key=lambda copy: len(copy.lines), default=None)


def _is_same_game(one: Saved, other: Saved) -> bool:
    """A file only ever grows. Before the first entry, only its name tells a game from a rematch."""
    is_namesake = os.path.basename(one.path) == os.path.basename(other.path)
    if bool(one.entries) != bool(other.entries) and not is_namesake:
        return False
    return all(a == b for a, b in zip(_lines(one), _lines(other), strict=False))


def _lines(saved: Saved) -> Iterator[Fields]:
    """Without the format's version, which going on with a game may raise."""
    for number in saved.lines:
        with saved.entry(number) as fields:
            yield {key: value for key, value in fields.items() if key != "version"}
