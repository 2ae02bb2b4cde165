"""Bots that do not look ahead."""

from abc import ABC, abstractmethod
from random import Random

from kiitos.bots.doubts import challenge_chance, plainly_refused, recognised
from kiitos.bots.recall import recalled
from kiitos.bots.wordbook import Wordbook, names_a_word, wordbook
from kiitos.cards import without
from kiitos.game import (
    Action,
    Challenge,
    ChooseLeader,
    Discard,
    Flip,
    Follow,
    Lead,
    Pass,
    RuleCard,
    Step,
    View,
)
from kiitos.placement import Play
from kiitos.rules import RuleError, Rules
from kiitos_lexicon.entries import Entry, Vocabulary
from kiitos_lexicon.lexicon import Lexicon


class VocabularyBot(ABC):
    """What the bundled bots share: the words that they know, and the small decisions."""

    vocabulary = Vocabulary.ALL

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.known = lexicon.restricted(vocabulary=self.vocabulary)
        self.sayable = self.known.restricted(offensive=False)
        self._book: tuple[Rules, Wordbook] | None = None

    def act(self, view: View, rng: Random) -> Action:
        match view.decision and view.decision.step:
            case Step.CHALLENGE:
                return Challenge() if self._objects(view, rng) else Pass()
            case Step.LEAD:
                return self._lead(view, rng)
            case Step.TURN | Step.SECOND_CARD:
                return self.play(view, rng)
            case Step.PAYMENT:
                return Discard(self.spare_card(view))
            case Step.FLIP:
                return self.flip(view, rng)
            case Step.FIFTH_CARD:
                return Pass()  # It costs a point and the lead, and leading is an advantage.
            case Step.NEXT_LEADER:
                return ChooseLeader(view.seat)
        raise RuleError("the game is not waiting for a player")

    @abstractmethod
    def play(self, view: View, rng: Random) -> Action:
        """A lead, a turn or a second card."""

    def obvious(self, view: View, rng: Random) -> Action:
        """With no word to name: follow if possible, and otherwise give up."""
        if follows := view.follows:
            play = rng.choice(follows)
            return Follow(play.card, play.position)
        if view.laying_second_card:
            return Pass()
        return view.giving_up(None if view.table else self.spare_card(view))

    def challenges(self, target: str, rng: Random) -> bool:
        """Whether it would challenge this word, were enough at stake."""
        if self.vocabulary is Vocabulary.ALL:
            return target not in self.known
        return not recognised(self._entry(target))

    def flip(self, view: View, rng: Random) -> Action:
        """Doubling suits whoever has the most positive cards. Otherwise, change the least."""
        positives = [piles.positive for piles in view.sheet.piles]
        ahead = positives[view.seat] * len(positives) > sum(positives)
        cards = view.rule_cards.unlocked
        if RuleCard.SCORING in cards and ahead != view.rules.double:
            return Flip(RuleCard.SCORING)
        return Flip(RuleCard.LENGTH if RuleCard.LENGTH in cards else RuleCard.DIRECTION)

    def spare_card(self, view: View) -> str | None:
        """The card least likely to be wanted: a double, or else the rarest letter."""
        counts = view.rules.deck.counts
        return min(
            view.hand, key=lambda card: counts[card] / view.hand.count(card) ** 3, default=None
        )

    def book(self, view: View) -> Wordbook:
        """The words that it may name: those that it knows and the table's dictionary allows."""
        if self._book is None or self._book[0] is not view.rules:  # Hashing rules is slow.
            self._book = view.rules, _book_within(view.rules, self.sayable)
        return self._book[1]

    def _lead(self, view: View, rng: Random) -> Action:
        """A leader leads while any word can be named, even one beyond those that it knows."""
        if isinstance(action := self.play(view, rng), Lead):
            return action
        for vocabulary in Vocabulary:
            words = self.lexicon.restricted(vocabulary=vocabulary, offensive=False)
            book = _book_within(view.rules, words)
            if found := recalled(book.openings(view), view, book, 1, rng):
                return view.naming(*found[0])
        return action

    def _objects(self, view: View, rng: Random) -> bool:
        target = view.target or ""
        if not (self.challenges(target, rng) or self._too_rare(target, view.rules)):
            return False
        if self.vocabulary is Vocabulary.ALL or plainly_refused(self._entry(target)):
            return True
        familiar = self.lexicon.restricted(vocabulary=Vocabulary.COMMON)
        return rng.random() < challenge_chance(view, familiar)

    def _too_rare(self, word: str, rules: Rules) -> bool:
        """Whether the table's dictionary leaves out a word that the lexicon has."""
        if rules.vocabulary == Vocabulary.ALL:
            return False
        return not Vocabulary(rules.vocabulary).holds(self._entry(word).vocabulary)

    def _entry(self, word: str) -> Entry:
        return self.lexicon.look_up(self.lexicon.alphabet.fold(word))


def _book_within(rules: Rules, words: Lexicon) -> Wordbook:
    return wordbook(words.restricted(vocabulary=rules.vocabulary), rules)


class PlainBot(VocabularyBot):
    """Never picks up while it has a move."""

    def play(self, view: View, rng: Random) -> Action:
        if not names_a_word(view):
            return self.obvious(view, rng)
        book = self.book(view)
        plays = book.openings(view)
        return view.naming(*self.name(plays, view, book, rng)) if plays else self.obvious(view, rng)

    @abstractmethod
    def name(self, plays: list[Play], view: View, book: Wordbook, rng: Random) -> tuple[Play, str]:
        """One of the plays, and a target for it."""

    def flip(self, view: View, rng: Random) -> Action:
        return Flip(rng.choice(view.rule_cards.unlocked))


class RandomBot(PlainBot):
    """A baseline: any card that makes a word, then any such word."""

    def name(self, plays: list[Play], view: View, book: Wordbook, rng: Random) -> tuple[Play, str]:
        card = rng.choice(sorted({play.card for play in plays}))
        play = rng.choice([play for play in plays if play.card == card])
        while (word := book.any_target(play.table, rng)) == view.target:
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


class EasyBot(PlainBot):
    """Recalls some basic words, and names the one that best suits its own hand."""

    vocabulary = Vocabulary.BASIC
    recalls = 4

    def name(self, plays: list[Play], view: View, book: Wordbook, rng: Random) -> tuple[Play, str]:
        # In a list with no frequencies every word is basic, so it needs another handicap.
        knows_every_word = len(self.known) == len(self.lexicon)
        words = recalled(plays, view, book, 1 if knows_every_word else self.recalls, rng)
        return min(words, key=lambda naming: _cards_lacked(view, *naming))


def _cards_lacked(view: View, play: Play, target: str) -> int:
    """How many of the letters that would fall to the setter, in turn, are not in their hand."""
    players = len(view.hand_sizes)
    wanted = without(target, play.table)[players - 1 :: players]
    return len(without(wanted, without(view.hand, play.card)))
