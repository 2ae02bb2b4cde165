"""A model of a person at the table, for whom the levels are set.

It takes nothing from `kiitos.bots`, so that a change to the bots cannot move the yardstick.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from random import Random
from statistics import fmean
from typing import NamedTuple

from kiitos import Lexicon, Rules
from kiitos.cards import without
from kiitos.game import (
    Action,
    Challenge,
    ChooseLeader,
    Discard,
    Flip,
    Follow,
    Pass,
    Step,
    View,
    events,
)
from kiitos.placement import Play, changes, lay, misfit
from kiitos.targets import all_targets, open_changes

RECALLED = 5
FADING = 0.25  # How readily a word comes to mind, against one that is a letter shorter.
CHALLENGING = 1 / 3
CHEAP_ENDINGS = ("s", "y", "er")


class Person:
    """Knows the common words, recalls five a turn, and names the one that suits their hand."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.known = lexicon.restricted(vocabulary="common")

    def act(self, view: View, rng: Random) -> Action:
        match view.decision and view.decision.step:
            case Step.CHALLENGE:
                challenges = view.target not in self.known and rng.random() < CHALLENGING
                return Challenge() if challenges else Pass()
            case Step.LEAD | Step.TURN | Step.SECOND_CARD if view.follows:
                play = rng.choice(view.follows)
                return Follow(play.card, play.position)
            case Step.LEAD | Step.TURN:
                return self.name(view, rng) or self.cornered(view, rng)
            case Step.PAYMENT:
                return Discard(rng.choice(view.hand))
            case Step.FLIP:
                return Flip(rng.choice(view.rule_cards.unlocked))
            case Step.NEXT_LEADER:
                return ChooseLeader(view.seat)
        return Pass()

    def name(self, view: View, rng: Random) -> Action | None:
        if view.turned_up:
            plays = [lay(view.table, 0, "")]
        else:
            plays = open_changes(view.table, view.hand, view.rules, self.known)
        memories = [memory(play, view.rules, self.known) for play in plays]
        memories = [each for each in memories if each.words not in ([], [view.target])]
        if not memories:
            return None
        chosen = rng.choices(memories, [each.weights[-1] for each in memories], k=RECALLED)
        recalled = [(each.play, each.recall(view.target, rng)) for each in chosen]
        return view.naming(*min(recalled, key=lambda naming: cards_lacked(view, *naming)))

    def cornered(self, view: View, rng: Random) -> Action:
        return view.giving_up(rng.choice(view.hand) if view.hand else None)


class Bluffer(Person):
    """With no word to name, tries one cheap bluff: the table, a card, and -s, -y or -er."""

    def cornered(self, view: View, rng: Random) -> Action:
        bluffs = [
            (play, word)
            for play in changes(view.table, view.hand, view.rules)
            for word in (play.table + ending for ending in CHEAP_ENDINGS)
            if word != view.target and not misfit(play.table, word, view.rules)
        ]
        if view.target and bluffs and self.dares(view):
            return view.naming(*max(bluffs, key=lambda bluff: self.familiar_runs(bluff[1])))
        return super().cornered(view, rng)

    def dares(self, view: View) -> bool:
        """Not twice in one turn."""
        return not caught(view.seat, view.events[-3:])

    def familiar_runs(self, word: str) -> float:
        """How much of the word is made of runs of letters that known words have."""
        runs = [word[at : at + size] for size in (2, 3, 4) for at in range(len(word) - size + 1)]
        return fmean(is_familiar(run, self.known) for run in runs)


class WaryBluffer(Bluffer):
    """Bluffs until caught once, and is honest for the rest of the game."""

    def dares(self, view: View) -> bool:
        return not caught(view.seat, view.events)


@lru_cache(maxsize=100_000)
def is_familiar(run: str, known: Lexicon) -> bool:
    return known.exists(run, "substring")


def caught(player: int, happened: Sequence[events.Event]) -> bool:
    return any(isinstance(each, events.TookBack) and each.player == player for each in happened)


class Memory(NamedTuple):
    """The words for one play, with the running total of how readily each comes to mind."""

    play: Play
    words: list[str]
    weights: list[float]

    def recall(self, old_target: str | None, rng: Random) -> str:
        while (word := rng.choices(self.words, cum_weights=self.weights)[0]) == old_target:
            pass
        return word


@lru_cache(maxsize=20_000)
def memory(play: Play, rules: Rules, known: Lexicon) -> Memory:
    words = sorted(all_targets(play.table, rules, known))
    return Memory(play, words, list(accumulate(FADING ** len(word) for word in words)))


def cards_lacked(view: View, play: Play, word: str) -> int:
    """Of the letters that would fall to this player, how many they do not hold."""
    players = len(view.hand_sizes)
    mine = without(word, play.table)[players - 1 :: players]
    return len(without(mine, without(view.hand, play.card)))
