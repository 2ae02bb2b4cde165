"""What the search needs to know, whether it comes from a game or from a person's question."""

from collections.abc import Sequence
from typing import NamedTuple

from kiitos.bots.search.beliefs import Belief, beliefs
from kiitos.bots.search.clues import Clue, Kind, clues, promises
from kiitos.cards import HAND_SIZE, without
from kiitos.game import View
from kiitos.placement import Play, follows
from kiitos.rules import Rules
from kiitos_lexicon.lexicon import Lexicon

_TRUST_IN_A_STRANGER = 0.6  # A person suits a word to their hand less often than the expert does.


class Position(NamedTuple):
    """A word in progress, as `player` knows it. `beliefs` and `clues` have an item for each seat.

    A table with no `target` is either `turned_up`, or one that the player cannot follow.
    """

    rules: Rules
    player: int
    hand: str
    table: str
    target: str | None
    setter: int
    unseen: str
    spare: int  # The cards that the deck would have left, if every hand were refilled at once.
    beliefs: Sequence[Belief]
    clues: Sequence[Sequence[Clue]]
    turned_up: bool = False
    laying_second_card: bool = False

    @classmethod
    def of(cls, view: "View | Position", lexicon: Lexicon | None = None) -> "Position":
        """A view's position. It has clues only if given the `lexicon` that the others play with."""
        if isinstance(view, Position):
            return view
        return cls(
            view.rules,
            view.player,
            view.hand,
            view.table,
            view.target,
            view.setter or 0,
            view.unseen,
            view.deck_size - sum(HAND_SIZE - size for size in view.hand_sizes),
            beliefs(view),
            () if lexicon is None else clues(view, lexicon),
            view.turned_up,
            view.laying_second_card,
        )

    @classmethod
    def described(
        cls,
        table: str,
        hand: str,
        target: str | None,
        rules: Rules,
        *,
        players: int = 2,
        seen: str = "",
        lacks: str = "",
        own_target: bool = False,
    ) -> "Position":
        """Seat 0's turn. The table's cards came from the players before, one each in turn."""
        layers = [(-1 - back) % players for back in range(len(table))]
        sizes = [max(0, HAND_SIZE - layers.count(seat)) for seat in range(players)]
        known = [Belief("", ("",) * size) for size in sizes]
        known[0], known[1] = Belief(hand, ()), known[1].lacking(lacks)
        told = [[Clue(Kind.DREW, drawn=size)] for size in sizes]
        told[0] = [Clue(Kind.DREW, drawn=min(len(hand), HAND_SIZE))]
        told[1].append(Clue(Kind.LACKS, lacks))
        setter = 0 if own_target else players - 1
        if target and not own_target:
            signs = promises(table, target, players, rules.mode)
            told[setter] += [sign.believed(_TRUST_IN_A_STRANGER) for sign in signs]
        unseen = without(rules.deck.cards, hand + table + seen)
        spare = len(unseen) + len(hand) - HAND_SIZE * players
        return cls(rules, 0, hand, table, target, setter, unseen, spare, known, told)

    @property
    def players(self) -> int:
        return len(self.beliefs)

    @property
    def follows(self) -> list[Play]:
        return follows(self.table, self.target, self.hand, self.rules) if self.target else []

    @property
    def leading(self) -> bool:
        return self.turned_up or not self.table

    @property
    def names_a_word(self) -> bool:
        """Whether the player's move is a lead or a change, if they can find one."""
        return not self.follows and not self.laying_second_card
