"""A word judge, hint finder and game engine for the card game Kiitos.

The game is in `kiitos.game`, bots in `kiitos.bots`, and the score pad in `kiitos.referee`.
`kiitos.__version__` is the release, as a string.
"""

from typing import TYPE_CHECKING

from kiitos.cards import Deck
from kiitos.placement import Play
from kiitos.plumbing import lazy
from kiitos.rules import RuleError, Rules, Seasoning
from kiitos.verdicts import Verdict, judge
from kiitos_lexicon.entries import Dictionary, Reason, Vocabulary
from kiitos_lexicon.errors import InputError, KiitosError, LexiconError, UnavailableError
from kiitos_lexicon.lexicon import Lexicon
from kiitos_lexicon.modes import Mode

if TYPE_CHECKING:
    from kiitos.bots.review import review_game
    from kiitos.game.match.match import Match
    from kiitos.hints import Hint, Move, Suggestion, hint
    from kiitos.scoring import ScoreSheet
    from kiitos.storage.house import HouseWords
    from kiitos.words.meanings import define
    from kiitos.words.suggestions import suggest
    from kiitos_lexicon.dictionaries.meaning import Meaning
    from kiitos_lexicon.dictionaries.spellchecker import Spellchecker
    from kiitos_lexicon.dictionaries.wordnet import WordNet

__version__ = "1.3.0"

__all__ = [
    "Deck",
    "Dictionary",
    "Hint",
    "HouseWords",
    "InputError",
    "KiitosError",
    "Lexicon",
    "LexiconError",
    "Match",
    "Meaning",
    "Mode",
    "Move",
    "Play",
    "Reason",
    "RuleError",
    "Rules",
    "ScoreSheet",
    "Seasoning",
    "Spellchecker",
    "Suggestion",
    "UnavailableError",
    "Verdict",
    "Vocabulary",
    "WordNet",
    "define",
    "hint",
    "judge",
    "review_game",
    "suggest",
]

# A ruling needs none of these, and should not wait for them.
if not TYPE_CHECKING:  # Type checkers would otherwise accept any name.
    __getattr__, __dir__ = lazy.exports(
        __name__,
        {
            "Hint": "kiitos.hints",
            "HouseWords": "kiitos.storage.house",
            "Match": "kiitos.game.match.match",
            "Meaning": "kiitos_lexicon.dictionaries.meaning",
            "Move": "kiitos.hints",
            "ScoreSheet": "kiitos.scoring",
            "Spellchecker": "kiitos_lexicon.dictionaries.spellchecker",
            "Suggestion": "kiitos.hints",
            "WordNet": "kiitos_lexicon.dictionaries.wordnet",
            "define": "kiitos.words.meanings",
            "hint": "kiitos.hints",
            "review_game": "kiitos.bots.review",
            "suggest": "kiitos.words.suggestions",
        },
    )
