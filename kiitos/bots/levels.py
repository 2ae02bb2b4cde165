"""The bots by name."""

from kiitos.bots.plain import EasyBot, RandomBot, ShortestBot, VocabularyBot
from kiitos.bots.protocol import Bot
from kiitos.bots.thinking import ExpertBot, HardBot, NormalBot
from kiitos_lexicon.errors import not_one_of
from kiitos_lexicon.lexicon import Lexicon, lexicon_or_default

LEVELS: dict[str, type[VocabularyBot]] = {
    "random": RandomBot,
    "shortest": ShortestBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": HardBot,
    "expert": ExpertBot,
}


def bot_class(level: str) -> type[VocabularyBot]:
    if not isinstance(level, str) or level not in LEVELS:
        raise not_one_of("bot", level, ", ".join(LEVELS))
    return LEVELS[level]


def make_bot(level: str, lexicon: Lexicon | None = None) -> Bot:
    """A bot that takes its vocabulary from `lexicon`."""
    return bot_class(level)(lexicon_or_default(lexicon))
