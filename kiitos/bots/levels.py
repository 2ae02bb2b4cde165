"""The bots by name."""

from kiitos.bots.plain import Bot, EasyBot, PlainBot, RandomBot, ShortestBot
from kiitos_lexicon.errors import not_one_of
from kiitos_lexicon.lexicon import Lexicon

LEVELS: dict[str, type[PlainBot]] = {
    "random": RandomBot,
    "shortest": ShortestBot,
    "easy": EasyBot,
}


def bot_class(level: str) -> type[PlainBot]:
    if level not in LEVELS:
        raise not_one_of("bot", level, ", ".join(LEVELS))
    return LEVELS[level]


def make_bot(level: str, lexicon: Lexicon | None = None) -> Bot:
    """A bot that takes its vocabulary from `lexicon`."""
    return bot_class(level)(Lexicon.default() if lexicon is None else lexicon)
