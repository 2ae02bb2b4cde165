"""The bots by name, and the forms in which a bot may be given."""

from collections.abc import Callable
from typing import cast

from kiitos.bots.plain import EasyBot, RandomBot, ShortestBot, VocabularyBot
from kiitos.bots.protocol import Bot
from kiitos.bots.thinking import ExpertBot, HardBot, NormalBot
from kiitos.game.seating import level_in
from kiitos_lexicon.errors import InputError, not_one_of
from kiitos_lexicon.lexicon import Lexicon, lexicon_or_default

BotMaker = Callable[[Lexicon], Bot]
AnyBot = str | Bot | BotMaker

LEVELS: dict[str, type[VocabularyBot]] = {
    "random": RandomBot,
    "shortest": ShortestBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": HardBot,
    "expert": ExpertBot,
}
OPPONENTS = ("easy", "normal", "hard", "expert")  # The rest are baselines to measure them by.


def bot_class(level: str) -> type[VocabularyBot]:
    return LEVELS[_level(level)]


def make_bot(level: AnyBot, lexicon: Lexicon | None = None) -> Bot:
    """A bot, from a level's name, `bot:LEVEL`, or a callable that makes one from the `lexicon`.

    An object that is a bot already is returned as it is.
    """
    if _is_bot(level):
        return cast("Bot", level)
    maker = level if callable(level) else LEVELS[_level(level)]
    return maker(lexicon_or_default(lexicon))


def bot_name(bot: AnyBot) -> str:
    """Its level or, for a bot of one's own, the name of its class or its maker."""
    if not (_is_bot(bot) or callable(bot)):
        return _level(bot)
    levels = (level for level, kind in LEVELS.items() if type(bot) is kind)
    return next(levels, getattr(bot, "__name__", type(bot).__name__))


def _is_bot(given: object) -> bool:
    return hasattr(given, "act") and not isinstance(given, type)


def _level(given: object) -> str:
    if not isinstance(given, str):
        kind = type(given).__name__
        raise InputError(f"a bot is a level's name or an object with an `act` method, not {kind}")
    if level := level_in(given, LEVELS):
        return level
    own = "for a bot of your own, give the object to kiitos.Match or kiitos.bots.simulate in Python"
    raise not_one_of("bot", given, f"{', '.join(OPPONENTS)}; {own}")
