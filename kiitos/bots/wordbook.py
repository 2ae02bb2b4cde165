"""A bot's memory of which cards and words suit each table. The same tables come up often."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from kiitos.game.view import View
from kiitos.placement import Play, lay
from kiitos.rules import Rules
from kiitos.targets import all_targets, open_changes, shortest_targets
from kiitos_lexicon.lexicon import Lexicon

MOST_TARGETS = 24
_TABLES_REMEMBERED = 1 << 16


class Wordbook:
    def __init__(self, lexicon: Lexicon, rules: Rules) -> None:
        self.lexicon = lexicon
        self.rules = rules
        self.changes = lru_cache(_TABLES_REMEMBERED)(self._changes)
        self.targets = lru_cache(_TABLES_REMEMBERED)(self._targets)
        self.every_target = lru_cache(_TABLES_REMEMBERED // 8)(self._every_target)

    def _changes(self, table: str) -> tuple[Play, ...]:
        """The leads or changes that any card of the deck could make."""
        return tuple(open_changes(table, self.rules.deck.letters, self.rules, self.lexicon))

    def _targets(self, table: str) -> tuple[str, ...]:
        """The shortest words that can be named for a table."""
        return tuple(islice(shortest_targets(table, self.rules, self.lexicon), MOST_TARGETS))

    def _every_target(self, table: str) -> Sequence[str]:
        return all_targets(table, self.rules, self.lexicon)

    def openings(self, view: View) -> list[Play]:
        """The plays for which the viewer can name a new word."""
        if view.turned_up:
            return [lay(view.table, 0, "")] if self.targets(view.table) else []
        plays = [play for play in self.changes(view.table) if play.card in view.hand]
        if view.target is None:
            return plays
        fits, old = self.rules.mode.fits, view.target
        return [p for p in plays if not (fits(p.table, old) and self.targets(p.table) == (old,))]


@lru_cache(maxsize=16)
def wordbook(lexicon: Lexicon, rules: Rules) -> Wordbook:
    return Wordbook(lexicon, rules)
