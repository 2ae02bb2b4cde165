"""What every phone in the room shares: the words, the rules and one game."""

import os
import threading
from collections.abc import Sequence
from dataclasses import replace

from kiitos import KiitosError, Rules
from kiitos.referee import Challenge, Entry, Mend, PickUp, Referee, Score
from kiitos.referee.book import KIND, Undo
from kiitos.service.booking import book
from kiitos.service.words import Words
from kiitos.storage.folder import Folder
from kiitos.storage.journal import Saved
from kiitos.storage.notes import notes_on


class StaleError(KiitosError):
    """Another phone got there first."""


class Room:
    def __init__(self, folder: Folder, words: Words, started: Rules) -> None:
        self.folder, self.words, self.started = folder, words, started
        self.referee: Referee | None = None
        self.lock = threading.RLock()
        self.notes = self._reopen()

    @property
    def game_id(self) -> str | None:
        return os.path.basename(self.referee.path or "") if self.referee else None

    def _reopen(self) -> list[str]:
        """Take up the game that was last booked, here or at `kiitos table`."""
        try:
            for path in self.folder.games(KIND)[:1]:
                saved = Saved.read(path, KIND)
                self.referee = Referee.resume(saved)
                return notes_on(saved, self.words.name)
        except KiitosError as error:
            return [f"The score pad starts empty, because {error}"]
        return []

    def start(self, names: Sequence[str], rules: Rules, replacing: str | None) -> None:
        with self.lock:
            if replacing != self.game_id:
                raise StaleError("another phone has just started a game")
            referee = Referee(
                names, rules, path=self.folder.new_game(KIND), lexicon_name=self.words.name
            )
            self.close()
            self.referee = referee

    def book(self, entry: Entry | Undo, game: str, revision: int, ticket: str) -> str:
        """Book what a phone sent when it had seen `revision` entries, and tell what it did."""
        with self.lock:
            referee = self.referee
            if referee is None or game != self.game_id:
                raise StaleError("that game is no longer on the score pad")
            if ticket in referee.tickets:
                return "That is booked already."
            if _clashes(entry, referee.history[revision:]):
                raise StaleError(
                    "another phone got there first: check the pad before you try again"
                )
            return book(referee, entry, self.words, ticket)

    def close(self) -> None:
        if self.referee:
            self.referee.close()


def _clashes(entry: Entry | Mend, missed: Sequence[Entry | Mend]) -> bool:
    """Different outcomes add up in any order. A repeat, or anything else, needs a second look."""
    outcomes = all(isinstance(each, Score | PickUp | Challenge) for each in [entry, *missed])
    return bool(missed) and (not outcomes or _gist(entry) in map(_gist, missed))


def _gist(entry: Entry | Mend) -> Entry | Mend:
    return replace(entry, word="") if isinstance(entry, Score) else entry
