"""Released names, which live in `kiitos.bots.search.beliefs`."""

from kiitos.bots.search.beliefs import Belief, beliefs, sample_hands

__all__ = ["Belief", "beliefs", "sample_hands"]
