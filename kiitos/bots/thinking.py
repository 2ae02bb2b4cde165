"""Bots that search."""

from collections.abc import Mapping
from random import Random

from kiitos.bots.doubts import bluff
from kiitos.bots.plain import VocabularyBot
from kiitos.bots.search import Effort, Search
from kiitos.game import Action, Flip, PickUp, RuleCard, View, events
from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.modes import Mode

_BLUFFING = 0.4


class ExpertBot(VocabularyBot):
    """Knows every word. A query costs more in the looser modes, so it tries fewer words there."""

    efforts: Mapping[Mode, Effort] = {
        Mode.PREFIX: Effort(samples=256, targets=8, beam=60, next_lead=1),
        Mode.SUBSTRING: Effort(samples=256, targets=6, beam=8, next_lead=1),
        Mode.SUBSEQUENCE: Effort(samples=128, targets=2, beam=0, next_lead=1, most=24),
    }

    def play(self, view: View, rng: Random) -> Action:
        book = self.book(view)
        openings = [] if view.follows or view.laying_second_card else book.openings(view)
        if len(view.follows) + view.laying_second_card < 2 and not openings:
            return self.obvious(view, rng)
        search = Search(view, book, self.efforts[view.rules.mode], rng)
        return search.action(search.options(openings)[0], self.spare_card(view))

    def flip(self, view: View, rng: Random) -> Action:
        """Doubling suits whoever has the most positive cards. Otherwise, change the least."""
        positives = [piles.positive for piles in view.sheet.piles]
        ahead = positives[view.player] * len(positives) > sum(positives)
        cards = view.rule_cards.unlocked
        if RuleCard.SCORING in cards and ahead != view.rules.double:
            return Flip(RuleCard.SCORING)
        return Flip(RuleCard.LENGTH if RuleCard.LENGTH in cards else RuleCard.DIRECTION)


class NormalBot(ExpertBot):
    """Knows common words and thinks a little. It can be fooled, and sometimes bluffs."""

    vocabulary = Vocabulary.COMMON
    efforts = dict.fromkeys(Mode, Effort(samples=32, targets=2, beam=0))

    def obvious(self, view: View, rng: Random) -> Action:
        action = super().obvious(view, rng)
        caught = any(isinstance(event, events.TookBack) for event in view.events[-2:])
        cornered = action == PickUp() and view.target and not caught
        if cornered and rng.random() < _BLUFFING and (invention := bluff(view, self.known, rng)):
            return view.naming(*invention)
        return action
