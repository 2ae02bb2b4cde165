"""A word judge, hint finder and game engine for the card game Kiitos.

The game is in `kiitos.game`, bots in `kiitos.bots`, and the score pad in `kiitos.referee`.
"""

from typing import TYPE_CHECKING

from kiitos.cards import Deck
from kiitos.rules import RuleError, Rules
from kiitos.verdicts import Verdict, judge
from kiitos_lexicon.errors import InputError, KiitosError, LexiconError, UnavailableError
from kiitos_lexicon.lexicon import Lexicon

if TYPE_CHECKING:
    from kiitos.hints import Hint, Move, hint
    from kiitos_lexicon.dictionaries.spellchecker import Spellchecker
    from kiitos_lexicon.dictionaries.wordnet import Meaning, WordNet

__all__ = [
    "Deck",
    "Hint",
    "InputError",
    "KiitosError",
    "Lexicon",
    "LexiconError",
    "Meaning",
    "Move",
    "RuleError",
    "Rules",
    "Spellchecker",
    "UnavailableError",
    "Verdict",
    "WordNet",
    "hint",
    "judge",
]

# A ruling needs none of these, and should not wait for them.
_IMPORTED_WHEN_USED = {
    "Hint": "kiitos.hints",
    "Move": "kiitos.hints",
    "hint": "kiitos.hints",
    "Spellchecker": "kiitos_lexicon.dictionaries.spellchecker",
    "Meaning": "kiitos_lexicon.dictionaries.wordnet",
    "WordNet": "kiitos_lexicon.dictionaries.wordnet",
}

if not TYPE_CHECKING:  # Type checkers would otherwise accept any name.

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in _IMPORTED_WHEN_USED:
            raise AttributeError(f"module 'kiitos' has no attribute {name!r}")
        return getattr(import_module(_IMPORTED_WHEN_USED[name]), name)
