"""The one game that every phone sees."""

import os
import threading
from collections.abc import Sequence
from dataclasses import replace

from kiitos import KiitosError, Rules
from kiitos.journal import Saved
from kiitos.referee import Challenge, Entry, PickUp, Referee, Score
from kiitos.referee.book import KIND, Undo
from kiitos_cli.booking import book
from kiitos_cli.saves import new_path, newest_first, note_lexicon, note_torn
from kiitos_cli.terminal.output import warn
from kiitos_cli.words import Words


class StaleError(KiitosError):
    """Another phone got there first."""


class Desk:
    def __init__(self, words: Words) -> None:
        self._words = words
        self.referee: Referee | None = None
        self.lock = threading.RLock()

    @property
    def game_id(self) -> str | None:
        return os.path.basename(self.referee.path or "") if self.referee else None

    def reopen(self) -> None:
        """Take up the game that was last booked, here or at `kiitos table`."""
        for path in newest_first(KIND)[:1]:
            try:
                saved = Saved.read(path, KIND)
                self.referee = Referee.resume(saved)
                note_torn(saved)
                note_lexicon(saved, self._words.name)
            except KiitosError as error:
                warn(f"The score pad starts empty, because {error}")

    def start(self, names: Sequence[str], rules: Rules, replacing: str | None) -> None:
        with self.lock:
            if replacing != self.game_id:
                raise StaleError("another phone has just started a game")
            referee = Referee(names, rules, path=new_path(KIND), lexicon_name=self._words.name)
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
            return book(referee, entry, self._words, ticket)

    def close(self) -> None:
        if self.referee:
            self.referee.close()


def _clashes(entry: Entry | Undo, missed: Sequence[Entry | Undo]) -> bool:
    """Different outcomes add up in any order. A repeat, or anything else, needs a second look."""
    outcomes = all(isinstance(each, Score | PickUp | Challenge) for each in [entry, *missed])
    return bool(missed) and (not outcomes or _gist(entry) in map(_gist, missed))


def _gist(entry: Entry | Undo) -> Entry | Undo:
    return replace(entry, word="") if isinstance(entry, Score) else entry
