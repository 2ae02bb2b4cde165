"""Kettii, a two-dice race on three rings. It has nothing to do with the word game."""

from kettii.bots import BOTS, play_game
from kettii.game import Game, KettiiError, Move, Variants

__all__ = ["BOTS", "Game", "KettiiError", "Move", "Variants", "play_game"]
