"""Bots, and games between them."""

from kiitos.bots.advice import advise, best_hint
from kiitos.bots.levels import make_bot
from kiitos.bots.protocol import Bot
from kiitos.bots.review import Bluff, Mistake, Review, review_game
from kiitos.bots.simulation import Simulation, Standing, play_game, simulate

__all__ = [
    "Bluff",
    "Bot",
    "Mistake",
    "Review",
    "Simulation",
    "Standing",
    "advise",
    "best_hint",
    "make_bot",
    "play_game",
    "review_game",
    "simulate",
]
