"""Where the cards of one round are, apart from those on the table."""

from dataclasses import dataclass

from kiitos.cards import HAND_SIZE, without


@dataclass
class Dealt:
    hands: list[str]
    deck: str
    face_down: list[str]  # On each player's negative pile, and seen by that player alone.
    face_up: str = ""

    @classmethod
    def of(cls, cards: str, players: int) -> "Dealt":
        dealt = cls([""] * players, cards, [""] * players)
        for player in range(players):
            dealt.refill(player)
        return dealt

    def copy(self) -> "Dealt":
        return Dealt(list(self.hands), self.deck, list(self.face_down), self.face_up)

    @property
    def can_refill(self) -> bool:
        return sum(HAND_SIZE - len(hand) for hand in self.hands) <= len(self.deck)

    def draw(self, count: int = 1) -> str:
        drawn, self.deck = self.deck[:count], self.deck[count:]
        return drawn

    def refill(self, player: int) -> int:
        """Returns how many cards the player drew."""
        drawn = self.draw(HAND_SIZE - len(self.hands[player]))
        self.give(player, drawn)
        return len(drawn)

    def give(self, player: int, cards: str) -> None:
        self.hands[player] = "".join(sorted(self.hands[player] + cards))

    def take(self, player: int, card: str) -> None:
        self.hands[player] = without(self.hands[player], card)
