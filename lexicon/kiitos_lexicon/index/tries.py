"""marisa-trie, which only adds speed."""

from functools import cache
from typing import Any


@cache
def marisa() -> Any:
    """The module for tries, or None where it is not installed, as in a browser."""
    try:
        import marisa_trie
    except ImportError:
        return None
    return marisa_trie
