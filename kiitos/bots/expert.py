"""The strongest bot."""

from collections.abc import Mapping
from random import Random

from kiitos.bots.plain import VocabularyBot
from kiitos.bots.search.fitted import fitted
from kiitos.bots.search.options import Effort, Search
from kiitos.bots.search.valuation import Weights
from kiitos.game import Action, View
from kiitos_lexicon.modes import Mode


def is_forced(view: View) -> bool:
    """Whether the rules leave one move: a single way to follow, or no second card to lay."""
    return not view.follows if view.laying_second_card else len(view.follows) == 1


class ExpertBot(VocabularyBot):
    """Knows every word. A query costs more in the looser modes, so it tries fewer words there."""

    efforts: Mapping[Mode, Effort] = {
        Mode.PREFIX: Effort(384, 1, 90, most=12, work=300),
        Mode.SUBSTRING: Effort(256, 1, 30, most=12, work=1200),
        Mode.SUBSEQUENCE: Effort(128, 2, 2, most=24, work=1500),
    }

    def play(self, view: View, rng: Random) -> Action:
        if is_forced(view):
            return self.obvious(view, rng)
        book = self.book(view)
        openings = [] if view.follows or view.laying_second_card else book.openings(view)
        if not openings and not view.follows:
            return self.obvious(view, rng)
        search = Search(view, book, self.effort(view), rng)
        return search.action(search.options(openings)[0], self.spare_card(view))

    def effort(self, view: View) -> Effort:
        return self.efforts[view.rules.mode]._replace(weights=self.weights(view))

    def weights(self, view: View) -> Weights:
        return fitted(len(view.hand_sizes), view.rules.mode)
