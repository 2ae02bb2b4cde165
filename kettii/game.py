"""The rules. A game is a value: rolling or moving gives the next one."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from kettii.board import BASE, COLOURS, HOME, RING, START, Colour, is_safe, tile

PIECES = 3
FACES = range(1, 7)
SIX = 6


class KettiiError(Exception):
    """An action is against the rules. Nothing has changed."""


@dataclass(frozen=True, kw_only=True)
class Variants:
    """Under `blocking` only a 6 passes a pair. Under `back_to_base` every fall ends in base."""

    blocking: bool = False
    back_to_base: bool = False


class Fall(NamedTuple):
    """An opponent's piece, displaced from `start` to `end`."""

    player: int
    piece: int
    start: int
    end: int


class Move(NamedTuple):
    """A piece's move by one die, with the `fall` of any piece that it displaces."""

    piece: int
    die: int
    start: int
    end: int
    fall: Fall | None

    @property
    def earns_roll(self) -> bool:
        """Whether it earns another roll: by leaving base, reaching home or displacing a piece."""
        return self.start == BASE or self.end == HOME or self.fall is not None


@dataclass(frozen=True)
class Game:
    """`positions[player][piece]`. With no `dice` left to use, the `player` must roll."""

    positions: tuple[tuple[int, ...], ...]
    player: int = 0
    variants: Variants = Variants()
    dice: tuple[int, ...] = ()
    rolls_again: bool = False

    @classmethod
    def new(cls, players: int, *, first: int = 0, variants: Variants = Variants()) -> "Game":
        """A game for 2 to 4 players, with every piece in base and seat `first` to roll."""
        if players not in COLOURS:
            raise KettiiError(f"Kettii is for 2 to 4 players, not {players}")
        if first not in range(players):
            raise KettiiError(f"the first player is a seat from 0 to {players - 1}, not {first}")
        return cls(((BASE,) * PIECES,) * players, first, variants)

    @property
    def colours(self) -> tuple[Colour, ...]:
        """Each seat's colour."""
        return COLOURS[len(self.positions)]

    @property
    def winner(self) -> int | None:
        """The seat whose pieces are all home, or None while the game goes on."""
        return next((p for p, pieces in enumerate(self.positions) if min(pieces) == HOME), None)

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves. Of pieces that stand together, only the first is listed."""
        pieces = self.positions[self.player]
        return tuple(
            self._move(piece, die)
            for die in dict.fromkeys(self.dice)
            for piece, start in enumerate(pieces)
            if pieces.index(start) == piece and not self._obstacle(start, die)
        )

    @cached_property
    def occupants(self) -> dict[tuple[int, int], list[tuple[int, int]]]:
        """The (player, piece) pairs on each tile of the rings."""
        occupants: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for player, (colour, pieces) in enumerate(zip(self.colours, self.positions, strict=True)):
            for piece, position in enumerate(pieces):
                if place := tile(colour, position):
                    occupants.setdefault(place, []).append((player, piece))
        return occupants

    def roll(self, first: int, second: int) -> "Game":
        """The game after these two dice are rolled. If neither has a move, the roll is over."""
        if self.winner is not None:
            raise KettiiError("the game is over")
        if self.dice:
            raise KettiiError("a player may not pass while an unused die has a move")
        if first not in FACES or second not in FACES:
            raise KettiiError("a die shows 1 to 6")
        return replace(self, dice=(first, second), rolls_again=first == second)._settled()

    def move(self, piece: int, die: int) -> "Game":
        """The game after a piece moves by the unused die that shows `die`."""
        move = self.preview(piece, die)
        positions = [list(pieces) for pieces in self.positions]
        positions[self.player][piece] = move.end
        if move.fall:
            positions[move.fall.player][move.fall.piece] = move.fall.end
        unused = list(self.dice)
        unused.remove(die)
        again = self.rolls_again or move.earns_roll
        moved = tuple(map(tuple, positions))
        return Game(moved, self.player, self.variants, tuple(unused), again)._settled()

    def preview(self, piece: int, die: int) -> Move:
        """What a move would do. An illegal one is refused with its reason."""
        if die not in self.dice:
            raise KettiiError(f"no unused die shows {die}")
        if piece not in range(PIECES):
            raise KettiiError(f"the pieces are 0 to {PIECES - 1}, not {piece}")
        if obstacle := self._obstacle(self.positions[self.player][piece], die):
            raise KettiiError(obstacle)
        return self._move(piece, die)

    def _settled(self) -> "Game":
        """The roll is over when no unused die has a move."""
        if self.moves:
            return self
        player = self.player if self.rolls_again else (self.player + 1) % len(self.positions)
        return Game(self.positions, player, self.variants)

    def _obstacle(self, start: int, die: int) -> str | None:
        if start == BASE:
            return None if die == SIX else "only a 6 brings a piece out of base"
        if start + die > HOME:
            return "that piece is home" if start == HOME else "home needs the exact number"
        passed = range(start + 1, start + die)
        if self.variants.blocking and die != SIX and any(map(self._blocked, passed)):
            return "only a 6 passes two pieces of one colour"
        return None

    def _blocked(self, position: int) -> bool:
        others = [owner for owner, _ in self._at(self.player, position) if owner != self.player]
        return len(others) > len(set(others))

    def _move(self, piece: int, die: int) -> Move:
        start = self.positions[self.player][piece]
        end = START if start == BASE else start + die
        fall = None
        if victim := self._lone_opponent(self.player, end):
            owner, their_piece = victim
            if not is_safe(position := self.positions[owner][their_piece]):
                fall = Fall(owner, their_piece, position, self.landing(owner, position))
        return Move(piece, die, start, end, fall)

    def landing(self, owner: int, position: int) -> int:
        """A displaced piece falls a ring, and again for each lone stranger that it falls on."""
        if self.variants.back_to_base or position <= RING:
            return BASE
        below = position - RING
        return self.landing(owner, below) if self._lone_opponent(owner, below) else below

    def _lone_opponent(self, player: int, position: int) -> tuple[int, int] | None:
        there = self._at(player, position)
        return there[0] if len(there) == 1 and there[0][0] != player else None

    def _at(self, player: int, position: int) -> list[tuple[int, int]]:
        place = tile(self.colours[player], position)
        return self.occupants.get(place, []) if place else []
