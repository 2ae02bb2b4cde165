"""Kettii, a two-dice race on three rings. It has nothing to do with the word game."""

from typing import TYPE_CHECKING

from kettii.bots import BOTS, play_game
from kettii.game import Game, KettiiError, Move, Variants

__all__ = ["BOTS", "Game", "KettiiError", "Move", "Race", "Variants", "play_game"]

if TYPE_CHECKING:
    from kettii.race import Race
else:

    def __getattr__(name: str) -> object:
        """Only saving needs the word game's storage, so `Race` is imported when it is used."""
        if name != "Race":
            raise AttributeError(f"module 'kettii' has no attribute {name!r}")
        from kettii.race import Race

        return Race
