"""A bot's memory of which cards and words suit each table. The same tables come up often."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from random import Random
from typing import Any, TypeVar

from kiitos.game.view import View
from kiitos.placement import Play, lay, shortest_target
from kiitos.rules import Rules, Seasoning
from kiitos.targets import all_targets, open_changes, shortest_targets
from kiitos_lexicon.lexicon import Lexicon
from kiitos_lexicon.modes import Mode

MOST_TARGETS = 32
_MOST_REMEMBERED = 120_000  # Answers, for all the books together: about 110 MB.
_LAST_CHARACTER = "\U0010ffff"

_Answer = TypeVar("_Answer")
_memory: dict[tuple[object, str], Any] = {}


def _remembered(question: Callable[[str], _Answer], key: object) -> Callable[[str], _Answer]:
    """The question, asked once for each table. A full memory starts again from nothing."""

    def ask(table: str) -> _Answer:
        answer: _Answer | None = _memory.get((key, table))
        if answer is None:
            if len(_memory) >= _MOST_REMEMBERED:
                _memory.clear()
            answer = _memory[key, table] = question(table)
        return answer

    return ask


# A card, the table that it makes, whether that is a word, and whether a word can be named for it.
# Bare tuples, since the garbage collector would pause over so many objects of a class.
Step = tuple[str, str, bool, bool]


class Wordbook:
    """Safe to share between threads. No answer depends on what has been asked before."""

    def __init__(self, lexicon: Lexicon, rules: Rules) -> None:
        self.lexicon = lexicon
        self.rules = rules
        self._targets_key = object()
        self._targets = _remembered(self._shortest, self._targets_key)
        self.changes = _remembered(self._changes, object())
        self.likely = _remembered(self._likely, object())
        self.steps = _remembered(self._steps, object())
        self._starting = _remembered(self._range, object())
        self._deck_letters = frozenset(rules.deck.cards)
        squeezed = Seasoning.SQUEEZED_IN in rules.seasonings
        self._slides = squeezed and rules.mode is not Mode.SUBSEQUENCE
        self._tabled = not squeezed and rules.mode is not Mode.SUBSEQUENCE

    def targets(self, table: str) -> tuple[str, ...]:
        """The shortest words that can be named for a table: all, unless there are too many."""
        return self._targets(table)

    def every_target(self, table: str) -> Sequence[str]:
        few = self.targets(table)
        return few if len(few) < MOST_TARGETS else all_targets(table, self.rules, self.lexicon)

    def any_target(self, table: str, rng: Random) -> str:
        """One of `every_target`, each as likely as another. There must be one."""
        if self.rules.mode is not Mode.PREFIX:
            return rng.choice(self.every_target(table))
        starting, least = self._starting(table), shortest_target(len(table), self.rules)
        while len(word := self._alphabetical[rng.choice(starting)]) < least:
            pass
        return word

    def is_narrow(self, table: str) -> bool:
        """Whether `likely` holds every change."""
        return not self._slides and len(self.targets(table)) < MOST_TARGETS

    def onward(self, table: str) -> Sequence[Play]:
        """The same plays as `changes`, by the quickest way."""
        return self.likely(table) if self.is_narrow(table) else self.changes(table)

    def openings(self, view: View) -> list[Play]:
        """The leads or changes for which the viewer has a new word, if they need not follow."""
        table, hand, old_target = view.table, view.hand, view.target
        if view.turned_up:  # The card is on the table already, so this play lays nothing.
            return [lay(table, 0, "")] if self.targets(table) else []
        # A move table is quicker than the memory, which holds only the deck's letters.
        if self._tabled or not self._deck_letters.issuperset(hand):
            plays = open_changes(table, hand, self.rules, self.lexicon)
        else:
            plays = [play for play in self.onward(table) if play.card in hand]
        if old_target is None or not plays:
            return plays
        fits, only_old = self.rules.mode.fits, (old_target,)
        return [
            play
            for play in plays
            if not (fits(play.table, old_target) and self.targets(play.table) == only_old)
        ]

    @cached_property
    def _alphabetical(self) -> tuple[str, ...]:
        return _listed(self.lexicon)

    def _range(self, table: str) -> range:
        """Where the words that start with the table stand in `_alphabetical`."""
        first = bisect_left(self._alphabetical, table)
        return range(first, bisect_left(self._alphabetical, table + _LAST_CHARACTER, first))

    def _shortest(self, table: str) -> tuple[str, ...]:
        """Sifting a shorter table's few words is far quicker than asking the lexicon."""
        mode, least = self.rules.mode, shortest_target(len(table), self.rules)
        for shorter in [table[:-1]] if mode is Mode.PREFIX else [table[:-1], table[1:]]:
            words = _memory.get((self._targets_key, shorter))
            if words is not None and len(words) < MOST_TARGETS:
                return tuple([w for w in words if len(w) >= least and mode.fits(table, w)])
        return tuple(islice(shortest_targets(table, self.rules, self.lexicon), MOST_TARGETS))

    def _changes(self, table: str) -> tuple[Play, ...]:
        """The leads or changes that any card of the deck could make."""
        return tuple(open_changes(table, self.rules.deck.letters, self.rules, self.lexicon))

    def _likely(self, table: str) -> tuple[Play, ...]:
        """The changes that lead to the table's shortest words."""
        least = shortest_target(len(table) + 1, self.rules)
        ways = self._toward(table, [word for word in self.targets(table) if len(word) >= least])
        return tuple([Play(made[at], at, made) for made, at in ways.items()])

    def _steps(self, table: str) -> tuple[Step, ...]:
        """The cards that follow some word."""
        words, least = self.targets(table), shortest_target(len(table) + 1, self.rules)
        if len(words) < MOST_TARGETS:
            onward = self._toward(table, [word for word in words if len(word) >= least])
        else:
            places = self.rules.mode.places(table)
            onward = {made: at for _, at, made in self.changes(table) if at in places}
        spelt = self._toward(table, [word for word in words if len(word) == len(table) + 1])
        ways = (onward | spelt).items()
        return tuple([(made[at], made, made in spelt, made in onward) for made, at in ways])

    def _toward(self, table: str, words: Iterable[str]) -> dict[str, int]:
        """The tables that follow any of the words, each with its new card's highest position."""
        gaps = self.rules.mode.gaps
        ways = {(at, card) for word in words for at, cards in gaps(table, word) for card in cards}
        return {table[:at] + card + table[at:]: at for at, card in sorted(ways)}


def names_a_word(view: View) -> bool:
    """Whether the viewer's move is a lead or a change, if they can find one."""
    return not view.follows and not view.laying_second_card


@lru_cache(maxsize=2)
def _listed(lexicon: Lexicon) -> tuple[str, ...]:
    """Listing English takes 0.1 s and 17 MB, and makes a game of random bots twice as quick."""
    return tuple(lexicon)  # The garbage collector would search a list.


@lru_cache(maxsize=16)
def wordbook(lexicon: Lexicon, rules: Rules) -> Wordbook:
    return Wordbook(lexicon, rules)
