"""Bots, and games between them."""

from kiitos.bots.levels import make_bot
from kiitos.bots.plain import Bot
from kiitos.bots.simulation import Simulation, play_game, simulate

__all__ = ["Bot", "Simulation", "make_bot", "play_game", "simulate"]
