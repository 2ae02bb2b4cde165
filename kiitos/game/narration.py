"""A line of narration for each thing that happens in a game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kiitos.cards import STANDARD_DECK, Deck
from kiitos.explanations import counted, listed, where
from kiitos.game import events
from kiitos.game.events import Event
from kiitos.placement import Play
from kiitos_lexicon.errors import printable

_SECOND_PERSON = {"has": "have"}


@dataclass(frozen=True)
class Narrator:
    names: Sequence[str]
    deck: Deck = STANDARD_DECK  # It knows how its cards are printed.

    def lines(self, happened: Iterable[Event]) -> list[str]:
        return [line for event in happened if (line := self.line(event))]

    def line(self, event: Event) -> str | None:
        """None for an event that goes without saying, such as a draw."""
        return self._word(event) or self._challenge(event) or self._round(event)

    def does(self, player: int, verb: str) -> str:
        """`Ana takes`, but `You take`."""
        name = self.names[player]
        return f"{name} {_SECOND_PERSON.get(verb, verb[:-1]) if name == 'You' else verb}"

    def _word(self, event: Event) -> str | None:
        capitals = self.deck.capitals
        match event:
            case events.TurnedUp(card):
                return f"{capitals(card)} is turned up from the deck."
            case events.Named(player, None, _, target):
                return f"{self.does(player, 'names')} {capitals(target)}."
            case events.Named(player, Play(card) as play, table, target):
                if len(table) == 1:
                    return f"{self.does(player, 'leads')} {capitals(card)} for {capitals(target)}."
                changes = self.does(player, "changes")
                return f"{changes} to {capitals(target)} with {self._laid(play)}."
            case events.Followed(player, play):
                return f"{self.does(player, 'follows')} with {self._laid(play)}."
            case events.Scored(player, word):
                takes = self.does(player, "takes")
                return f"Kiitos! {takes} {len(word)} cards for {capitals(word)}."
            case events.PickedUp(player, table):
                cards = counted(len(table), "negative card")
                return f"{self.does(player, 'picks')} up {capitals(table)}: {cards}."
            case events.TookFifth(player):
                return f"{self.does(player, 'takes')} a fifth card, and the lead goes to the right."
        return None

    def _challenge(self, event: Event) -> str | None:
        capitals = self.deck.capitals
        match event:
            case events.Challenged(challenger, _, target, valid, message):
                ruling = message or f"{capitals(target)} is {'' if valid else 'not '}allowed"
                ruling = printable(" ".join(ruling.split()))  # A record may say anything.
                return f"{self.does(challenger, 'challenges')}! {ruling.removesuffix('.')}."
            case events.TookBack(player, card):
                return f"{self.does(player, 'takes')} the {capitals(card)} back."
            case events.TookChallengeCard(player):
                return f"{self.does(player, 'takes')} a challenge card: 1 negative."
            case events.Discarded(player):
                return f"{self.does(player, 'puts')} a card from hand on the negative pile."
        return None

    def _round(self, event: Event) -> str | None:
        capitals = self.deck.capitals
        match event:
            case events.CardsCut(players, cards):
                cuts = zip(players, capitals(cards), strict=True)
                return ", ".join(f"{self.does(p, 'cuts')} {card}" for p, card in cuts) + "."
            case events.RoundBegan(number, leader):
                return f"Round {number} is dealt. {self.does(leader, 'has')} the lead."
            case events.Flipped(player, card, rules):
                return f"{self.does(player, 'flips')} the {card} card: {card.side(rules)}."
            case events.Resigned(player):
                return f"{self.does(player, 'resigns')}."
            case events.RoundEnded(number, scores, totals):
                so_far = f" Totals: {self._figures(totals)}." if number > 1 else ""
                return f"Round {number} ends: {self._figures(scores)}.{so_far}"
            case events.GameEnded((winner,), totals):
                return f"Game over. {self.does(winner, 'wins')} with {totals[winner]}."
            case events.GameEnded(winners, totals):
                names = listed([self.names[winner] for winner in winners])
                return f"Game over. {names} share the win with {totals[winners[0]]}."
        return None

    def _figures(self, figures: Sequence[int]) -> str:
        return ", ".join(f"{name} {n}" for name, n in zip(self.names, figures, strict=True))

    def _laid(self, play: Play) -> str:
        capitals = self.deck.capitals
        place = "" if play.position == len(play.table) - 1 else f" {where(play, self.deck)}"
        return f"{capitals(play.card)}{place}: {' '.join(capitals(play.table))}"
