"""A whole game for any mix of people and bots."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from random import Random
from typing import Self

from kiitos.bots.levels import LEVELS, AnyBot, bot_name, make_bot
from kiitos.game import (
    Action,
    Change,
    Game,
    Host,
    Lead,
    Pass,
    Record,
    Resign,
    Seat,
    Step,
    View,
    records,
)
from kiitos.game.events import Event
from kiitos.game.match.answers import Answer, is_about_cards, is_about_challenge
from kiitos.game.match.asides import Aside
from kiitos.game.match.questions import question
from kiitos.game.narration import Narrator
from kiitos.game.seating import is_person, seated, seed_or_chance, with_company
from kiitos.plumbing.fields import Fields, Json
from kiitos.rules import RuleError, Rules, rules_for
from kiitos.storage.journal import Saved, as_json
from kiitos_lexicon.entries import Dictionary
from kiitos_lexicon.errors import InputError, check_type, quoted, typed
from kiitos_lexicon.lexicon import Lexicon, lexicon_or_default

_STAND_IN = "normal"


class Match:
    """Deals, rules on challenges and plays its bots by itself, and stops only for a person.

    Make one with `new` or `from_json`. It belongs to one thread at a time.
    Its `watcher` is called after every action. What that raises is raised again once the bots
    have played, so that the match still waits for a person.
    """

    @typed
    def __init__(
        self,
        game: Game,
        seats: Sequence[Seat],
        seed: int | str,
        lexicon: Lexicon | None = None,
        *,
        bots: Mapping[int, AnyBot] | None = None,
        second_opinions: Iterable[Dictionary] = (),
    ) -> None:
        """A match that stands where `game` does, until `play_on` is called."""
        self.lexicon = lexicon_or_default(lexicon)
        self.game, self.seats, self.seed = game, tuple(seats), str(seed)
        self.names = tuple(seat.name for seat in seats)
        self.narrator = Narrator(self.names, game.rules.deck)
        self.watcher: Callable[[list[Event]], None] | None = None
        self._host = Host(seed, self.lexicon, second_opinions=second_opinions)
        self._bots = {at: make_bot(bot, self.lexicon) for at, bot in _bots_of(seats, bots).items()}

    @classmethod
    def new(
        cls,
        players: Sequence[AnyBot],
        *,
        seed: int | str | None = None,
        rules: Rules | None = None,
        lexicon: Lexicon | None = None,
    ) -> Self:
        """A player is a name, or a bot as for `make_bot`. One seed and its moves give one game."""
        match = cls.seated(players, seed=seed, rules=rules, lexicon=lexicon)
        match.play_on()
        return match

    @classmethod
    def seated(
        cls,
        players: Sequence[AnyBot],
        *,
        seed: int | str | None = None,
        rules: Rules | None = None,
        lexicon: Lexicon | None = None,
        second_opinions: Iterable[Dictionary] = (),
    ) -> Self:
        """Like `new`, but nothing happens until `play_on`, so that a `watcher` can see it all."""
        players = with_company(players, LEVELS, "normal")
        bots = {at: each for at, each in enumerate(players) if not is_person(each, LEVELS)}
        seats = seated(players, {at: bot_name(bot) for at, bot in bots.items()})
        lexicon = lexicon_or_default(lexicon)
        game = Game(len(seats), rules_for(rules, lexicon))
        return cls(
            game, seats, seed_or_chance(seed), lexicon, bots=bots, second_opinions=second_opinions
        )

    @classmethod
    def from_json(
        cls,
        data: Fields,
        *,
        lexicon: Lexicon | None = None,
        bots: Mapping[int, AnyBot] | None = None,
    ) -> Self:
        """Go on from `to_json`, with any `bots` of your own given again by their seats.

        Every move is checked against the rules. The deals and the rulings are taken on trust.
        """
        record = Record.of(Saved.from_json(data, records.KIND))
        match = cls(record.game(), record.seats, record.seed, lexicon, bots=bots)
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
    def winners(self) -> tuple[int, ...]:
        """Their seats. There are none until the game is over."""
        return self.game.winners

    @property
    def question(self) -> str | None:
        """What that person is asked. It may name a card in their hand."""
        seat = self.waiting_for
        return None if seat is None else question(self.view(seat), self.names)

    @property
    def narration(self) -> list[str]:
        """All that has happened, in lines that every player may see."""
        return self.narrator.lines(self.game.events)

    def view(self, seat: int | None) -> View:
        """What that seat may know or, with None, a spectator."""
        return self.game.view(seat)

    def say(self, seat: int, line: str) -> list[str]:
        """`act` on a line as typed in `kiitos play`. A command such as `hint` is just answered."""
        check_type("line", line, str)
        if aside := Aside.read(line):
            return aside.lines(self.view(seat), self.names, self.lexicon)
        self._check_turn(seat)
        line = line.strip()
        later = None if is_about_challenge(line) else if_let_stand(self.game, seat)
        if later and (is_about_cards(line) or not later.view(seat).follows):
            later.apply(action := self._read(line, later.view(seat)))  # Refuses it if illegal.
            return self._play([Pass(), action])
        return self.act(seat, self._read(line, self.view(seat)))

    def act(self, seat: int, action: Action) -> list[str]:
        """Make a person's move and play on. Returns the narration. A refusal changes nothing."""
        if isinstance(action, Resign):
            return self.resign(seat)
        self._check_turn(seat)
        if isinstance(action, Lead | Change):
            action = replace(action, target=self.lexicon.alphabet.word(action.target))
        return self._play([action])

    def resign(self, seat: int) -> list[str]:
        """Give up, in or out of turn. If other people play on, a bot plays out this seat."""
        self._check_person(seat)
        others = set(range(len(self.seats))) - {seat, *self._bots, *self.game.resigned}
        return self._play([Resign(seat, final=not others)])

    def play_on(self) -> list[str]:
        """Let the host and the bots act, until a person must decide. Returns the narration."""
        return self._play([])

    def _play(self, actions: Iterable[Action]) -> list[str]:
        told, faults = len(self.game.events), []
        replies = self._host.run(self.game, self._unasked)
        for happened in chain(map(self.game.apply, actions), replies):
            try:
                if self.watcher:
                    self.watcher(happened)
            except Exception as fault:
                faults.append(fault)
        if faults:
            raise faults[0]
        return self.narrator.lines(self.game.events[told:])

    def _read(self, line: str, view: View) -> Action:
        return Answer(line, view, self.names, self.lexicon.alphabet).action()

    def _unasked(self, seat: int) -> Action | None:
        """The action of a seat that no person need be asked for."""
        view = self.view(seat)
        if seat in self.game.resigned and seat not in self._bots:
            self._bots[seat] = make_bot(_STAND_IN, self.lexicon)
        if seat in self._bots:
            # Seeded for each move, so that a resumed match goes on as it would have.
            return self._bots[seat].act(view, Random(f"{self.seed} move {len(self.game.history)}"))
        return Pass() if view.step is Step.SECOND_CARD and not view.follows else None

    def _check_person(self, seat: int) -> None:
        self.game.sheet.seat(seat)
        if self.game.decision is None:
            raise RuleError("the game is over")
        if seat in self.game.resigned:
            raise RuleError("you have resigned")
        if seat in self._bots:
            raise RuleError(f"that is the seat of {self.names[seat]}, which makes its own moves")

    def _check_turn(self, seat: int) -> None:
        self._check_person(seat)
        if (waited_for := self.waiting_for) != seat:
            who = "the deal" if waited_for is None else self.names[waited_for]
            raise RuleError(f"it is not your turn: the game waits for {who}")


def if_let_stand(game: Game, seat: int) -> Game | None:
    """The game after this seat declines to challenge, if that makes it this seat's turn."""
    if game.decision != (Step.CHALLENGE, seat):
        return None
    later = game.copy()
    later.apply(Pass())
    return later if later.decision == (Step.TURN, seat) else None


def _bots_of(seats: Sequence[Seat], given: Mapping[int, AnyBot] | None) -> dict[int, AnyBot]:
    """The bot in each bot's seat: the one given, or else the level that the seat names."""
    named, given = {at: seat.bot for at, seat in enumerate(seats) if seat.bot}, given or {}
    for at in given.keys() - named.keys():
        raise InputError(f"seat {quoted(at)} is no bot's: leave it out of `bots`")
    for at, name in named.items():
        if name not in LEVELS and at not in given:
            raise InputError(
                f"{quoted(name)} is not a bot of Kiitos: give it again, as bots={{{at}: my_bot}}"
            )
    return {**named, **given}
