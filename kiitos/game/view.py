"""What one player may know."""

from typing import NamedTuple

from kiitos.cards import without
from kiitos.game.actions import Action, Change, Decision, Discard, Lead, PickUp, Step
from kiitos.game.events import Event
from kiitos.placement import Play, follows
from kiitos.rules import Rules
from kiitos.scoring import RuleCards, ScoreSheet


class View(NamedTuple):
    player: int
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
    events: tuple[Event, ...]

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
        return self.decision == (Step.SECOND_CARD, self.player)

    def naming(self, play: Play, target: str) -> Action:
        """The lead or change that makes this play and names this target."""
        if self.target is not None:
            return Change(target, play.card, play.position)
        return Lead(target, None if self.turned_up else play.card)

    def giving_up(self, card: str | None) -> Action:
        """The way to name no word: pick up the table or, where there is none, discard."""
        return PickUp() if self.table else Discard(card)
