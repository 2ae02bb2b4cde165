"""What one player may know."""

from collections.abc import Sequence
from typing import NamedTuple

from kiitos.cards import without
from kiitos.game.actions import (
    Action,
    Challenge,
    Change,
    ChooseLeader,
    Decision,
    Discard,
    Flip,
    Follow,
    Lead,
    Pass,
    PickUp,
    Step,
    TakeFifth,
)
from kiitos.game.events import Event
from kiitos.placement import Play, changes, follows
from kiitos.plumbing.fields import Json, action_fields, plain, verb
from kiitos.rules import Rules
from kiitos.scoring import RuleCards, ScoreSheet
from kiitos_lexicon.errors import InputError


class View(NamedTuple):
    """What one player, or a spectator, may know of a game. `setter` named the `target`."""

    player: int | None  # None for a spectator, who has no hand and is asked nothing.
    decision: Decision | None
    hand: str
    table: str
    target: str | None
    setter: int | None
    rule_cards: RuleCards
    sheet: ScoreSheet
    hand_sizes: tuple[int, ...]
    deck_size: int
    seen: str  # The cards that this player has seen go to the piles this round.
    events: Sequence[Event]

    @property
    def seat(self) -> int:
        """`player`, for code that needs one, such as a bot. A spectator's is an `InputError`."""
        if self.player is None:
            raise InputError("a spectator has no seat: give a player's view")
        return self.player

    @property
    def rules(self) -> Rules:
        """The rules as the rule cards now show them."""
        return self.rule_cards.showing

    @property
    def follows(self) -> list[Play]:
        """The plays from this hand that continue the target."""
        return follows(self.table, self.target, self.hand, self.rules) if self.target else []

    @property
    def unseen(self) -> str:
        """The cards in other hands, in the deck, or face down on other piles."""
        return without(self.rules.deck.cards, self.hand + self.table + self.seen)

    @property
    def turned_up(self) -> bool:
        """Whether the table is a card from the deck that waits for its first target."""
        return bool(self.table) and self.target is None

    @property
    def laying_second_card(self) -> bool:
        """Whether this player is being asked for a second card, under `seconds`."""
        return self.decision == (Step.SECOND_CARD, self.player)

    @property
    def step(self) -> Step | None:
        """What this player must decide, if the game waits for them."""
        step, asked = self.decision or (None, None)
        return step if asked == self.player and asked is not None else None

    @property
    def legal_plays(self) -> list[Play]:
        """The ways to lead or change. `naming` makes an action of one, with a word that it fits."""
        if self.step not in (Step.LEAD, Step.TURN) or self.follows:
            return []
        if self.turned_up:
            return [Play(self.table, 0, self.table)]
        return changes(self.table, self.hand, self.rules)

    @property
    def legal_actions(self) -> list[Action]:
        """Every action open to this player now, but for those that name a word."""
        follow: list[Action] = [Follow(play.card, play.position) for play in self.follows]
        discard: list[Action] = [Discard(card) for card in dict.fromkeys(self.hand)]
        match self.step:
            case Step.LEAD:
                return [PickUp()] if self.table else discard or [Discard()]
            case Step.TURN:
                return follow or [PickUp()]
            case Step.SECOND_CARD:
                return [*follow, Pass()]
            case Step.CHALLENGE:
                return [Challenge(), Pass()]
            case Step.PAYMENT:
                return discard
            case Step.FIFTH_CARD:
                return [TakeFifth(), Pass()]
            case Step.FLIP:
                return [Flip(card) for card in self.rule_cards.unlocked]
            case Step.NEXT_LEADER:
                return [ChooseLeader(seat) for seat in range(len(self.hand_sizes))]
        return []

    def to_json(self) -> Json:
        """For a front end to draw. Actions are written as in a saved game."""
        shown = self._asdict()
        del shown["rule_cards"], shown["sheet"]
        shown |= {
            "rules": self.rules.to_json(every_rule=True),
            "locked": self.rule_cards.locked,
            "round": self.sheet.round,
            "piles": self.sheet.piles,
            "rounds": self.sheet.rounds,
            "totals": self.sheet.totals,
            "challenge_cards": self.sheet.challenge_cards,
            "legal_actions": [action_fields(action) for action in self.legal_actions],
            "legal_plays": self.legal_plays,
            "events": [{"event": verb(event), **vars(event)} for event in self.events],
        }
        return dict(plain(shown))

    def naming(self, play: Play, target: str) -> Action:
        """The lead or change that makes this play and names this target."""
        if self.target is not None:
            return Change(target, play.card, play.position)
        return Lead(target, None if self.turned_up else play.card)

    def giving_up(self, card: str | None) -> Action:
        """The way to name no word: pick up the table or, where there is none, discard."""
        return PickUp() if self.table else Discard(card)
