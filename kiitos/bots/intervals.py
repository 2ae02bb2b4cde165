"""Statistics for bots that take every seat on the same deals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean

_Z = NormalDist().inv_cdf(0.975)


def standard_error(deals: Sequence[Sequence[float]]) -> float:
    """Of the mean over all games. Games on one deal are alike, so the deal is the unit."""
    games = [result for deal in deals for result in deal]
    mean = fmean(games)
    scatter = sum((sum(deal) - mean * len(deal)) ** 2 for deal in deals)
    return sqrt(scatter * len(deals) / max(1, len(deals) - 1)) / len(games)


def win_rate_interval(deals: Sequence[Sequence[float]]) -> tuple[float, float]:
    """Wilson's 95% interval, on the number of independent games that the deals are worth."""
    games = [share for deal in deals for share in deal]
    rate, error = fmean(games), standard_error(deals)
    worth = min(len(games), rate * (1 - rate) / error**2) if error > 1e-9 else len(deals)
    pull = _Z**2 / worth
    centre = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach))
