"""Bots that look ahead."""

from collections.abc import Mapping
from random import Random

from kiitos.bots.doubts import bluff
from kiitos.bots.plain import VocabularyBot
from kiitos.bots.recall import recalled
from kiitos.bots.search.fitted import fitted
from kiitos.bots.search.options import Effort, Search
from kiitos.bots.wordbook import names_a_word
from kiitos.game import Action, PickUp, View, events
from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.modes import Mode


class NormalBot(VocabularyBot):
    """Recalls a few common words, looks ahead on each, and sometimes bluffs when cornered."""

    vocabulary = Vocabulary.COMMON
    recalls = 2
    daring = 0.3  # The chance that it looks for a bluff, when it has no word.
    efforts: Mapping[Mode, Effort] = dict.fromkeys(Mode, Effort(samples=32, targets=0, beam=0))

    def play(self, view: View, rng: Random) -> Action:
        effort, book = self.efforts[view.rules.mode], self.book(view)
        if not names_a_word(view):
            if is_forced(view):
                return view.legal_actions[0]
            search = Search(view, book, effort, rng)
            return search.action(search.options([])[0], self.spare_card(view))
        words = recalled(book.openings(view), view, book, self.recalls, rng)
        if not words:
            return self.obvious(view, rng)
        search = Search(view, book, effort, rng)
        return view.naming(*max(words, key=lambda naming: search.naming(*naming).points))

    def obvious(self, view: View, rng: Random) -> Action:
        action = super().obvious(view, rng)
        just_caught = any(isinstance(event, events.TookBack) for event in view.events[-3:])
        cornered = action == PickUp() and view.target and not just_caught
        if cornered and rng.random() < self.daring and (made_up := bluff(view, self.lexicon, rng)):
            return view.naming(*made_up)
        return action


class HardBot(NormalBot):
    """Plays as `NormalBot` does, but has more words to choose from, and bluffs more often."""

    recalls = 3
    daring = 0.7


class ExpertBot(VocabularyBot):
    """Knows every word. A query costs more in the looser modes, so it tries fewer words there."""

    efforts: Mapping[Mode, Effort] = {
        Mode.PREFIX: Effort(384, 1, 90, most=12, work=300),
        Mode.SUBSTRING: Effort(256, 1, 30, most=12, work=1200),
        Mode.SUBSEQUENCE: Effort(128, 2, 2, most=24, work=1500),
    }

    def play(self, view: View, rng: Random) -> Action:
        book = self.book(view)
        openings = book.openings(view) if names_a_word(view) else []
        if is_forced(view) or not (openings or view.follows):
            return self.obvious(view, rng)
        search = Search(view, book, self.effort(view), rng)
        return search.action(search.options(openings)[0], self.spare_card(view))

    def effort(self, view: View) -> Effort:
        mode = view.rules.mode
        return self.efforts[mode]._replace(weights=fitted(len(view.hand_sizes), mode))


def is_forced(view: View) -> bool:
    """Whether the rules leave one move: a single way to follow, or no second card to lay."""
    return not view.follows if view.laying_second_card else len(view.follows) == 1
