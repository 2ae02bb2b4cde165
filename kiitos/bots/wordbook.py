"""Released names, which live in `kiitos.bots.search.wordbook`."""

from kiitos.bots.search.wordbook import MOST_TARGETS, Wordbook, wordbook

__all__ = ["MOST_TARGETS", "Wordbook", "wordbook"]
