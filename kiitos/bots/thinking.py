"""Bots that look ahead."""

from collections.abc import Mapping
from random import Random

from kiitos.bots.doubts import bluff
from kiitos.bots.expert import ExpertBot
from kiitos.bots.plain import VocabularyBot
from kiitos.bots.recall import recalled
from kiitos.bots.search.options import Effort, Search
from kiitos.game import Action, PickUp, View, events
from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.modes import Mode

__all__ = ["ExpertBot", "HardBot", "NormalBot"]


class NormalBot(VocabularyBot):
    """Recalls a few common words, looks ahead on each, and sometimes bluffs when cornered."""

    vocabulary = Vocabulary.COMMON
    recalls = 2
    daring = 0.3  # The chance that it looks for a bluff, when it has no word.
    efforts: Mapping[Mode, Effort] = dict.fromkeys(Mode, Effort(samples=32, targets=0, beam=0))

    def play(self, view: View, rng: Random) -> Action:
        effort, book = self.efforts[view.rules.mode], self.book(view)
        if view.follows or view.laying_second_card:
            return self._follow(view, effort, rng)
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

    def _follow(self, view: View, effort: Effort, rng: Random) -> Action:
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        search = Search(view, self.book(view), effort, rng)
        return search.action(search.options([])[0], self.spare_card(view))


class HardBot(NormalBot):
    """Plays as `NormalBot` does, but has more words to choose from, and bluffs more often."""

    recalls = 3
    daring = 0.7
