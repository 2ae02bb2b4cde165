"""What a bot is."""

from random import Random
from typing import Protocol

from kiitos.game import Action, View


class Bot(Protocol):
    """Any object with this method can take a seat. It need not inherit from this class."""

    def act(self, view: View, rng: Random) -> Action:
        """Answer `view.decision`. All chance comes from `rng`, so that a seed repeats."""
        ...
