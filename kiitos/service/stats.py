"""The calls for the players' record across games."""

from dataclasses import dataclass

from kiitos.history.stats import Stats, as_csv, stats
from kiitos.service.files import TextFile
from kiitos.service.room import Room


@dataclass(frozen=True, kw_only=True)
class ShowStats:
    """Each player's record across the finished games, as `kiitos stats --json` gives it."""

    def answer(self, room: Room) -> Stats:
        return stats(room.folder)


@dataclass(frozen=True, kw_only=True)
class ExportStats:
    """The record as a CSV file. It begins with the mark by which a spreadsheet knows UTF-8."""

    def answer(self, room: Room) -> TextFile:
        return {
            "name": "kiitos-stats.csv",
            "text": "\ufeff" + as_csv(stats(room.folder)["players"]),
        }
