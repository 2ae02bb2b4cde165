"""Bots that do not look ahead."""

from abc import ABC, abstractmethod
from random import Random

from kiitos.bots.doubts import doubts
from kiitos.bots.wordbook import Wordbook, wordbook
from kiitos.game import Action, Challenge, ChooseLeader, Discard, Flip, Follow, Pass, Step, View
from kiitos.placement import Play
from kiitos.rules import RuleError, Rules
from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.lexicon import Lexicon


class VocabularyBot(ABC):
    """What the bundled bots share: the words that they know, and the small decisions."""

    vocabulary = Vocabulary.ALL

    def __init__(self, lexicon: Lexicon) -> None:
        self.known = lexicon.restricted(vocabulary=self.vocabulary)
        self.sayable = self.known.restricted(offensive=False)
        self._book: tuple[Rules, Wordbook] | None = None

    def act(self, view: View, rng: Random) -> Action:
        match view.decision and view.decision.step:
            case Step.CHALLENGE:
                return Challenge() if self.challenges(view.target or "", rng) else Pass()
            case Step.LEAD | Step.TURN | Step.SECOND_CARD:
                return self.play(view, rng)
            case Step.PAYMENT:
                return Discard(self.spare_card(view))
            case Step.FLIP:
                return self.flip(view, rng)
            case Step.FIFTH_CARD:
                return Pass()  # It costs a point and the lead, and leading is an advantage.
            case Step.NEXT_LEADER:
                return ChooseLeader(view.player)
        raise RuleError("the game is not waiting for a player")

    @abstractmethod
    def play(self, view: View, rng: Random) -> Action:
        """A lead, a turn or a second card."""

    def obvious(self, view: View, rng: Random) -> Action:
        """With no word to name: follow if possible, and otherwise give up."""
        if follows := view.follows:
            play = rng.choice(follows)
            return Follow(play.card, play.position)
        return Pass() if view.laying_second_card else view.giving_up(self.spare_card(view))

    def challenges(self, target: str, rng: Random) -> bool:
        if self.vocabulary is Vocabulary.ALL:
            return target not in self.known
        return doubts(target, self.known, rng)

    def flip(self, view: View, rng: Random) -> Action:
        return Flip(rng.choice(view.rule_cards.unlocked))

    def spare_card(self, view: View) -> str | None:
        """The card least likely to be wanted: a double, or else the rarest letter."""
        counts = view.rules.deck.counts
        return min(
            view.hand, key=lambda card: counts[card] / view.hand.count(card) ** 3, default=None
        )

    def book(self, view: View) -> Wordbook:
        if self._book is None or self._book[0] is not view.rules:  # Hashing rules is slow.
            self._book = view.rules, wordbook(self.sayable, view.rules)
        return self._book[1]


class PlainBot(VocabularyBot):
    """Never picks up while it has a move."""

    def play(self, view: View, rng: Random) -> Action:
        if view.follows or view.laying_second_card:
            return self.obvious(view, rng)
        book = self.book(view)
        plays = book.openings(view)
        return view.naming(*self.name(plays, view, book, rng)) if plays else self.obvious(view, rng)

    @abstractmethod
    def name(self, plays: list[Play], view: View, book: Wordbook, rng: Random) -> tuple[Play, str]:
        """One of the plays, and a target for it."""


class RandomBot(PlainBot):
    """A baseline: any card that makes a word, then any such word."""

    def name(self, plays: list[Play], view: View, book: Wordbook, rng: Random) -> tuple[Play, str]:
        card = rng.choice(sorted({play.card for play in plays}))
        play = rng.choice([play for play in plays if play.card == card])
        while (word := rng.choice(book.every_target(play.table))) == view.target:
            pass
        return play, word


class ShortestBot(PlainBot):
    """A baseline: the shortest word that it can name."""

    def name(self, plays: list[Play], view: View, book: Wordbook, rng: Random) -> tuple[Play, str]:
        options = [
            (p, word) for p in plays for word in book.targets(p.table) if word != view.target
        ]
        least = min(len(word) for _, word in options)
        return rng.choice([option for option in options if len(option[1]) == least])


class EasyBot(ShortestBot):
    """Knows only basic words, and so sometimes challenges a real one."""

    vocabulary = Vocabulary.BASIC
