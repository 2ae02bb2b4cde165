"""A whole game for any mix of people and bots."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Self

from kiitos.bots.levels import LEVELS, make_bot
from kiitos.game import Action, Change, Game, Host, Lead, Pass, Record, Seat, Step, View, records
from kiitos.game.events import Event
from kiitos.game.match.answers import Answer, is_about_challenge
from kiitos.game.match.asides import Aside
from kiitos.game.match.questions import question
from kiitos.game.narration import Narrator
from kiitos.game.seating import seats_of, seed_or_chance
from kiitos.plumbing.fields import Fields, Json
from kiitos.rules import RuleError, Rules, rules_for
from kiitos.storage.journal import Saved, as_json
from kiitos_lexicon.errors import InputError, check_type, quoted
from kiitos_lexicon.lexicon import Lexicon, lexicon_or_default


class Match:
    """Deals, rules on challenges and plays its bots by itself, and stops only for a person.

    Make one with `new` or `from_json`. It belongs to one thread at a time.
    """

    def __init__(
        self, game: Game, seats: Sequence[Seat], seed: str, lexicon: Lexicon | None = None
    ) -> None:
        """A match that stands where `game` does, until `play_on` is called."""
        self.lexicon = lexicon_or_default(lexicon)
        self.game, self.seats, self.seed = game, tuple(seats), seed
        self.names = tuple(seat.name for seat in seats)
        self.narrator = Narrator(self.names, game.rules.deck)
        self.watcher: Callable[[list[Event]], None] | None = None  # Called after every action.
        self._host = Host(seed, self.lexicon)
        self._bots = {
            at: make_bot(seat.bot, self.lexicon) for at, seat in enumerate(seats) if seat.bot
        }

    @classmethod
    def new(
        cls,
        players: Sequence[str],
        *,
        seed: int | str | None = None,
        rules: Rules | None = None,
        lexicon: Lexicon | None = None,
    ) -> Self:
        """A player is a name or `bot:LEVEL`. The same seed and moves give the same game."""
        match = cls.seated(players, seed=seed, rules=rules, lexicon=lexicon)
        match.play_on()
        return match

    @classmethod
    def seated(
        cls,
        players: Sequence[str],
        *,
        seed: int | str | None = None,
        rules: Rules | None = None,
        lexicon: Lexicon | None = None,
    ) -> Self:
        """`new`, before anything has happened: for a caller that sets a `watcher` first."""
        seats = seats_of(players, LEVELS, "normal")
        lexicon = lexicon_or_default(lexicon)
        return cls(
            Game(len(seats), rules_for(rules, lexicon)), seats, seed_or_chance(seed), lexicon
        )

    @classmethod
    def from_json(cls, data: Fields, *, lexicon: Lexicon | None = None) -> Self:
        """Go on from `to_json`. Every move is checked again, as a saved game's are."""
        record = Record.of(Saved.from_json(data, records.KIND))
        match = cls(record.game(), record.seats, record.seed, lexicon)
        if lexicon is None and data.get("lexicon") not in (None, match.lexicon.name):
            raise InputError(
                f"this match is played with the lexicon {quoted(data['lexicon'])}: give it again"
            )
        match.play_on()
        return match

    def to_json(self) -> Json:
        """The whole match, every hand included: keep it from the players."""
        lines = (records.line(*move) for move in self.game.history)
        return as_json(records.KIND, self.header(), lines)

    def header(self) -> Fields:
        """The first line of its saved game."""
        return records.header(self.seats, self.game.rules, self.seed, self.lexicon.name)

    @property
    def waiting_for(self) -> int | None:
        """The seat of the person who must decide, or None once the game is over."""
        return self.game.decision.player if self.game.decision else None

    @property
    def question(self) -> str | None:
        """What that person is asked. It may name a card in their hand."""
        seat = self.waiting_for
        return None if seat is None else question(self.view(seat), self.names)

    @property
    def narration(self) -> list[str]:
        """All that has happened, in lines that every player may see."""
        return self.narrator.lines(self.game.events)

    def view(self, seat: int) -> View:
        """What that seat may know."""
        return self.game.view(seat)

    def say(self, seat: int, line: str) -> list[str]:
        """`act` on a line as typed in `kiitos play`. A command such as `hint` is just answered."""
        check_type("a line", line, str, "a string")
        if aside := Aside.read(line):
            return aside.lines(self.view(seat), self.names, self.lexicon)
        self._check_turn(seat)
        line = line.strip()
        if not is_about_challenge(line) and (later := self._if_let_stand(seat)):
            later.apply(action := self._read(line, later.view(seat)))  # Refuses it if illegal.
            return self.act(seat, Pass()) + self.act(seat, action)
        return self.act(seat, self._read(line, self.view(seat)))

    def act(self, seat: int, action: Action) -> list[str]:
        """Make a person's move and play on. Returns the narration. A refusal changes nothing."""
        self._check_turn(seat)
        if isinstance(action, Lead | Change):
            action = replace(action, target=self.lexicon.alphabet.word(action.target))
        return self._witness(self.game.apply(action)) + self.play_on()

    def play_on(self) -> list[str]:
        """Let the host and the bots act, until a person must decide. Returns the narration."""
        happenings = self._host.run(self.game, self._unasked)
        return [line for happened in happenings for line in self._witness(happened)]

    def _read(self, line: str, view: View) -> Action:
        return Answer(line, view, self.names, self.lexicon.alphabet).action()

    def _if_let_stand(self, seat: int) -> Game | None:
        """The game after no challenge, if this seat would then have to change or pick up."""
        if self.view(seat).step is not Step.CHALLENGE:
            return None
        later = self.game.copy()
        later.apply(Pass())
        view = later.view(seat)
        return later if view.step is Step.TURN and not view.follows else None

    def _unasked(self, seat: int) -> Action | None:
        """The action of a seat that no person need be asked for."""
        view = self.view(seat)
        if seat in self._bots:
            # Seeded for each move, so that a resumed match goes on as it would have.
            return self._bots[seat].act(view, Random(f"{self.seed} move {len(self.game.history)}"))
        return Pass() if view.step is Step.SECOND_CARD and not view.follows else None

    def _check_turn(self, seat: int) -> None:
        self.game.sheet.seat(seat)
        if self.game.decision is None:
            raise RuleError("the game is over")
        if (waited_for := self.waiting_for) != seat:
            who = "the deal" if waited_for is None else self.names[waited_for]
            raise RuleError(f"it is not your turn: the game waits for {who}")

    def _witness(self, happened: list[Event]) -> list[str]:
        if self.watcher:
            self.watcher(happened)
        return self.narrator.lines(happened)
