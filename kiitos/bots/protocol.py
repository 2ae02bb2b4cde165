"""What a bot is."""

from random import Random
from typing import Protocol

from kiitos.game import Action, View


class Bot(Protocol):
    def act(self, view: View, rng: Random) -> Action:
        """Answer `view.decision`. All chance comes from `rng`, so that a seed repeats."""
        ...
