"""The rule cards and the score sheet, which the game and the referee for real cards share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from kiitos.rules import LENGTH_CARD, RuleError, Rules
from kiitos_lexicon.errors import InputError, check_number, check_type, not_one_of, quoted

PLAYERS = range(2, 5)
CHALLENGE_CARDS = 8
MOST_EXTRA_ROUNDS = 10


class RuleCard(StrEnum):
    """One of the three two-sided cards that set the rules."""

    LENGTH = "length"
    SCORING = "scoring"
    DIRECTION = "direction"

    @classmethod
    def _missing_(cls, value: object) -> "RuleCard":
        raise not_one_of("rule card", value, ", ".join(cls))

    def side(self, rules: Rules) -> str:
        """What this card reads under these rules."""
        if self is RuleCard.LENGTH:
            return f"{rules.min_length}+ letters"
        if self is RuleCard.SCORING:
            return f"cards worth {rules.card_value}"
        return "Super Kiitos" if rules.super_kiitos else "Kiitos"

    def turned(self, rules: Rules) -> Rules:
        """The rules with this card on its other side."""
        if self is RuleCard.LENGTH:
            return replace(rules, min_length=5 if rules.min_length == 4 else 4)
        if self is RuleCard.SCORING:
            return replace(rules, double=not rules.double)
        return replace(rules, super_kiitos=not rules.super_kiitos)


class RuleCards(NamedTuple):
    """The rules that the three cards show, and the card that may not be flipped next."""

    showing: Rules
    locked: RuleCard | None = None

    @property
    def unlocked(self) -> list[RuleCard]:
        """The cards that may be flipped."""
        return [card for card in RuleCard if card is not self.locked]

    @property
    def line(self) -> str:
        """The sides that show: `[4+ letters] [cards worth 2, locked] [Kiitos]`."""
        sides = ((card.side(self.showing), card is self.locked) for card in RuleCard)
        return " ".join(f"[{side}, locked]" if locked else f"[{side}]" for side, locked in sides)

    def flip(self, card: RuleCard) -> "RuleCards":
        """The cards with this one turned over. In the full game, it is then the locked one."""
        if card is self.locked:
            raise RuleError(f"the {card} card is locked: flip {' or '.join(self.unlocked)}")
        if card is RuleCard.LENGTH and self.showing.min_length not in LENGTH_CARD:
            raise RuleError(
                f"a game of {card.side(self.showing)} has no length card, which shows only 4 or 5"
            )
        return RuleCards(card.turned(self.showing), card if self.showing.full else None)


class Piles(NamedTuple):
    """How many cards a player has won, and how many count against them, in this round."""

    positive: int = 0
    negative: int = 0

    def score(self, rules: Rules) -> int:
        """The points that these piles are worth under these rules."""
        return self.positive * rules.card_value - self.negative


class Cost(Enum):
    """What a lost challenge costs."""

    CHALLENGE_CARD = auto()
    CARD_FROM_HAND = auto()
    TABLE = auto()


class Penalty(NamedTuple):
    loser: int
    cost: Cost


@dataclass(frozen=True)
class ScoreSheet:
    """This round's piles, and the scores of finished rounds. Players are seat numbers."""

    rules: Rules
    piles: tuple[Piles, ...]
    challenge_cards: int = CHALLENGE_CARDS
    rounds: tuple[tuple[int, ...], ...] = ()

    @classmethod
    def blank(cls, players: int, rules: Rules) -> "ScoreSheet":
        """The sheet at the start of a game for 2 to 4 players."""
        if type(players) is not int or players not in PLAYERS:
            raise InputError(f"Kiitos is for 2 to 4 players, not {quoted(players)}")
        check_type("rules", rules, Rules)
        return cls(rules, (Piles(),) * players)

    @property
    def round(self) -> int:
        """The number of the round after those that are finished, counting from 1."""
        return len(self.rounds) + 1

    @property
    def round_label(self) -> str:
        """That round in words: "Round 2 of 3", or in a tiebreak "Extra round 1"."""
        extra = self.round - self.rules.rounds
        return f"Extra round {extra}" if extra > 0 else f"Round {self.round} of {self.rules.rounds}"

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's points from the finished rounds."""
        return tuple(sum(scores[seat] for scores in self.rounds) for seat in range(len(self.piles)))

    @property
    def first(self) -> tuple[int, ...]:
        """The seats with the highest total."""
        return seats_with(max(self.totals), self.totals)

    @property
    def last(self) -> tuple[int, ...]:
        """Those with the right to choose the next round's leader."""
        return seats_with(min(self.totals), self.totals)

    @property
    def is_over(self) -> bool:
        """Whether every round has been played, those of a tiebreak included."""
        extra = len(self.rounds) - self.rules.rounds
        tied = self.rules.tiebreak and len(self.first) > 1 and extra < MOST_EXTRA_ROUNDS
        return extra >= 0 and not tied

    @property
    def holds_only_penalties(self) -> bool:
        """Whether this round's piles are nothing but challenge cards."""
        return sum(map(sum, self.piles)) == CHALLENGE_CARDS - self.challenge_cards

    def seat(self, player: int) -> int:
        """`player`, checked: a seat that this game lacks raises an `InputError`."""
        check_number("a seat", player, 0, len(self.piles) - 1)
        return player

    def add(self, player: int, *, positive: int = 0, negative: int = 0) -> "ScoreSheet":
        """The sheet with this many more cards on a player's piles."""
        piles = list(self.piles)
        piles[player] = Piles(piles[player].positive + positive, piles[player].negative + negative)
        return ScoreSheet(self.rules, tuple(piles), self.challenge_cards, self.rounds)

    def penalty(self, challenger: int, setter: int, *, valid: bool) -> Penalty:
        """Who loses a challenge, given whether the target is `valid`, and what it costs them."""
        if not valid and self.rules.bluff_takes_table:
            return Penalty(setter, Cost.TABLE)
        cost = Cost.CHALLENGE_CARD if self.challenge_cards else Cost.CARD_FROM_HAND
        return Penalty(challenger if valid else setter, cost)

    def penalise(self, player: int) -> "ScoreSheet":
        """One negative card: a challenge card while there are any, and then one from hand."""
        left = max(0, self.challenge_cards - 1)
        return replace(self.add(player, negative=1), challenge_cards=left)

    def end_round(self, showing: Rules) -> "ScoreSheet":
        """The next round's sheet, with the piles scored by the rules now `showing`."""
        scores = tuple(piles.score(showing) for piles in self.piles)
        return replace(self.blank(len(scores), self.rules), rounds=(*self.rounds, scores))

    def offers_fifth_card(self, picked_up: int) -> bool:
        """Whether a player who has picked up this many cards may take a fifth."""
        return len(self.piles) == 4 and picked_up == 4

    def right_of(self, player: int) -> int:
        """Who leads after a fifth card is taken. Play goes to the left."""
        return (player - 1) % len(self.piles)


def seats_with(value: object, values: Sequence[object]) -> tuple[int, ...]:
    return tuple(seat for seat, each in enumerate(values) if each == value)
