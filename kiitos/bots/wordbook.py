"""A bot's memory of which cards and words suit each table. The same tables come up often."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

from kiitos.game.view import View
from kiitos.placement import Play, change_places, continuations, lay, misfit, shortest_target
from kiitos.rules import Rules
from kiitos.targets import all_targets, open_changes, shortest_targets
from kiitos_lexicon.lexicon import Lexicon

MOST_TARGETS = 32
_TABLES_REMEMBERED = 30_000


class Wordbook:
    def __init__(self, lexicon: Lexicon, rules: Rules) -> None:
        self.lexicon = lexicon
        self.rules = rules
        self.changes = lru_cache(_TABLES_REMEMBERED)(self._changes)
        self.likely = lru_cache(_TABLES_REMEMBERED)(self._likely)
        self.onward = lru_cache(_TABLES_REMEMBERED)(self._onward)
        self.every_target = lru_cache(_TABLES_REMEMBERED // 4)(self._every_target)
        self._targets: dict[str, tuple[str, ...]] = {}
        self._deck_letters = frozenset(rules.deck.cards)
        self._slides = len(change_places("ab", rules)) > len(rules.mode.places("ab"))

    def targets(self, table: str) -> tuple[str, ...]:
        """The shortest words that can be named for a table: all, unless there are too many."""
        if (words := self._targets.get(table)) is None:
            if len(self._targets) > 2 * _TABLES_REMEMBERED:
                self._targets.clear()
            words = self._targets[table] = tuple(islice(self._search(table), MOST_TARGETS))
        return words

    def is_narrow(self, table: str) -> bool:
        """Whether `likely` holds every change."""
        return not self._slides and len(self.targets(table)) < MOST_TARGETS

    def _search(self, table: str) -> Iterable[str]:
        """Sifting a shorter table's few words is far quicker than asking the lexicon."""
        for shorter in (table[:-1], table[1:])[: len(self.rules.mode.places(table))]:
            words = self._targets.get(shorter)
            if words is not None and len(words) < MOST_TARGETS:
                return (word for word in words if not misfit(table, word, self.rules))
        return shortest_targets(table, self.rules, self.lexicon)

    def _likely(self, table: str) -> tuple[Play, ...]:
        """The changes that lead to the table's shortest words."""
        least, mode = shortest_target(len(table) + 1, self.rules), self.rules.mode
        words = (word for word in self.targets(table) if len(word) >= least)
        return tuple({play: None for word in words for play in continuations(table, word, mode)})

    def _onward(self, table: str) -> Sequence[Play]:
        """The same plays as `changes`, by the quickest way."""
        return self.likely(table) if self.is_narrow(table) else self.changes(table)

    def _changes(self, table: str) -> tuple[Play, ...]:
        """The leads or changes that any card of the deck could make."""
        return tuple(open_changes(table, self.rules.deck.letters, self.rules, self.lexicon))

    def _every_target(self, table: str) -> Sequence[str]:
        few = self.targets(table)
        return few if len(few) < MOST_TARGETS else all_targets(table, self.rules, self.lexicon)

    def openings(self, view: View) -> list[Play]:
        """The plays for which the viewer can name a new word."""
        if view.turned_up:
            return [lay(view.table, 0, "")] if self.targets(view.table) else []
        hand = view.hand
        if self._deck_letters.issuperset(hand):
            plays = [play for play in self.onward(view.table) if play.card in hand]
        else:  # A hint may be asked for any hand.
            plays = open_changes(view.table, hand, self.rules, self.lexicon)
        if view.target is None:
            return plays
        fits, old = self.rules.mode.fits, view.target
        return [p for p in plays if not (fits(p.table, old) and self.targets(p.table) == (old,))]


@lru_cache(maxsize=16)
def wordbook(lexicon: Lexicon, rules: Rules) -> Wordbook:
    return Wordbook(lexicon, rules)
