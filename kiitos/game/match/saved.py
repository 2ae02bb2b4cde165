"""The matches in a folder, as several phones play them. The file is the only state."""

import os
import secrets
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from kiitos.game import Game, Record, records
from kiitos.game.match.match import Match
from kiitos.game.records import KIND, SIT
from kiitos.plumbing.fields import Fields, field
from kiitos.rules import Rules
from kiitos.storage.folder import Folder
from kiitos.storage.journal import Journal, Saved
from kiitos.words.in_play import Words
from kiitos_lexicon.errors import InputError, KiitosError, quoted

MOST_OPEN = 100
_DAY_IN_SECONDS = 24 * 3600


class Sitting(NamedTuple):
    """A phone has taken a seat."""

    seat: int
    token: str
    ticket: str | None


@dataclass(frozen=True)
class SavedMatch:
    """What a file holds. A move makes a new one, so a reader needs no lock."""

    id: str
    played: float  # When it was last written, in seconds since 1970.
    record: Record
    game: Game
    ticket: str | None  # Of the request that started it.
    sittings: tuple[Sitting, ...] = ()
    tickets: frozenset[tuple[int, str]] = frozenset()  # Of the moves, each with its seat.

    @classmethod
    def read(cls, path: str) -> "SavedMatch":
        saved = Saved.read(path, KIND)
        record = Record.of(saved)
        with saved.header() as header:
            ticket = field(header, "ticket", str | None)
        match = cls(os.path.basename(path), os.path.getmtime(path), record, record.game(), ticket)
        for number in saved.entries:
            with saved.entry(number) as line:
                match = match.noting(line)
        return match

    def noting(self, line: Fields) -> "SavedMatch":
        """This match, having noted the seat that a line gives out, or the ticket of its move."""
        ticket = field(line, "ticket", str | None)
        if line["do"] == SIT:
            seat = self.game.sheet.seat(field(line, "player", int))
            sitting = Sitting(seat, field(line, "token", str), ticket)
            return replace(self, sittings=(*self.sittings, sitting))
        return replace(self, tickets=self.tickets | {(line["player"], ticket)}) if ticket else self

    @property
    def holders(self) -> dict[int, Sitting]:
        return {sitting.seat: sitting for sitting in self.sittings}

    @property
    def revision(self) -> int:
        return len(self.game.history)

    @property
    def people(self) -> list[int]:
        """The seats of the people who have not resigned."""
        seats = enumerate(self.record.seats)
        return [at for at, seat in seats if not seat.bot and at not in self.game.resigned]

    @property
    def waiting_for(self) -> int | None:
        return self.game.decision.player if self.game.decision else None


class Matches:
    """Safe to share between threads. A match's id is the name of its file.

    No file stays open, so `kiitos play --resume` can take a match over, and hand it back.
    """

    def __init__(self, folder: Folder, words: Words) -> None:
        self._folder, self._words = folder, words
        self._known: dict[str, SavedMatch] = {}
        self._locks: dict[str, threading.RLock] = {}
        self._starting = threading.Lock()

    def paths(self) -> dict[str, str]:
        """Each match's file by its id, the last one played first."""
        return {os.path.basename(path): path for path in self._folder.games(KIND)}

    def read(self, path: str) -> SavedMatch:
        known = self._known.get(path)
        if known is None or len(known.record.saved.data) != os.path.getsize(path):
            known = self._known[path] = SavedMatch.read(path)
        return known

    def recent(self) -> Iterator[SavedMatch]:
        """Those played in the last day, the latest first. A damaged one is passed over."""
        for path in self.paths().values():
            with suppress(KiitosError, OSError):
                if os.path.getmtime(path) < time.time() - _DAY_IN_SECONDS:
                    return
                yield self.read(path)

    def get(self, match_id: str) -> SavedMatch:
        """The match, once it waits for a person: it may have been left in a bot's turn."""
        saved = self.read(self._path(match_id))
        if saved.game.decision and saved.waiting_for not in saved.people:
            with self.changing(match_id) as saved:
                (match := self.copy(saved)).play_on()
                return self.keep(saved, match)
        return saved

    def start(self, players: Sequence[str], rules: Rules, ticket: str | None) -> SavedMatch:
        seed = secrets.token_hex(16)  # Too long to be worked out from a hand.
        match = Match.seated(players, seed=seed, rules=rules, lexicon=self._words.lexicon())
        if all(seat.bot for seat in match.seats) and rules.rounds > Rules.rounds:
            raise InputError(
                f"bots alone play {Rules.rounds} rounds at most: use `kiitos simulate`"
            )
        with self._starting:
            recent = list(self.recent())
            for each in recent:
                if ticket and each.ticket == ticket:
                    return each
            if sum(each.game.decision is not None for each in recent) >= MOST_OPEN:
                raise InputError(f"{MOST_OPEN} matches are open today: finish or resign one first")
            path = self._folder.new_game(KIND)
            Journal.create(path, KIND, {**match.header(), "ticket": ticket}).close()
        return self.get(os.path.basename(path))

    @contextmanager
    def changing(self, match_id: str) -> Iterator[SavedMatch]:
        """Lock a match, for `seat` or `keep`. Only another change to that match has to wait."""
        path = self._path(match_id)
        with self._locks.setdefault(path, threading.RLock()):
            yield self.read(path)

    def copy(self, saved: SavedMatch) -> Match:
        """A match to play on, with today's house words. Nothing counts until it is kept."""
        record = saved.record
        return Match(saved.game.copy(), record.seats, record.seed, self._words.lexicon())

    def keep(self, saved: SavedMatch, match: Match, ticket: str | None = None) -> SavedMatch:
        """Save the moves made on a `copy`, in one write."""
        lines = [records.line(*move) for move in match.game.history[saved.revision :]]
        if ticket and lines:
            lines[0]["ticket"] = ticket
        return self._write(replace(saved, game=match.game), lines) if lines else saved

    def seat(self, saved: SavedMatch, seat: int, ticket: str | None) -> str:
        """Give a seat a new token, which shuts out any other."""
        token = secrets.token_urlsafe(16)
        self._write(saved, [{"player": seat, "do": SIT, "token": token, "ticket": ticket}])
        return token

    def _write(self, saved: SavedMatch, lines: Sequence[Fields]) -> SavedMatch:
        path = str(saved.record.saved.path)
        with Journal.resume(saved.record.saved) as journal:
            journal.upgrade()
            journal.write(lines)
            record = replace(saved.record, saved=Saved.read(path, KIND))
        for line in lines:
            saved = saved.noting(line)
        saved = self._known[path] = replace(saved, record=record, played=time.time())
        return saved

    def _path(self, match_id: str) -> str:
        if not (path := self.paths().get(match_id)):
            raise InputError(f"there is no match {quoted(match_id)}")
        return path
