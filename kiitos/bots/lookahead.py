"""Released names, which live in `kiitos.bots.search.lookahead`."""

from kiitos.bots.search.lookahead import Ending, Fate, Line, Lookahead

__all__ = ["Ending", "Fate", "Line", "Lookahead"]
