"""The weights that `benchmarks/fit.py` finds by self-play. It rewrites all below `FITTED`."""

from kiitos.bots.search.valuation import Weights
from kiitos_lexicon.modes import Mode


def fitted(players: int, mode: Mode) -> Weights:
    """Three or four players have the basic game's weights in every mode."""
    return FITTED.get((players, mode)) or FITTED[players, Mode.PREFIX]


FITTED: dict[tuple[int, str], Weights] = {
    (2, "prefix"): Weights(
        lead=[
            [4.75, 3.06, 3.04, 1.15, 0.45, 0.6],
            [-4.75, -3.06, -3.04, -1.15, -0.45, -0.6],
        ],
        change=[
            [3.35, 2.65, 3.23, 3.63, 4.51],
            [-3.35, -2.65, -3.23, -3.63, -4.51],
        ],
        card=[-0.02, 2.2, 0.66],
        signs={
            "first": 4.53,
            "second": 3.62,
            "third": 1.81,
            "late": 1.53,
            "asked": -1.2,
            "unused": -1.91,
        },
    ),
    (2, "subsequence"): Weights(
        lead=[
            [3.49, 3.25, 1.93, 1.89, -0.89, -1.22],
            [-3.49, -3.25, -1.93, -1.89, 0.89, 1.22],
        ],
        change=[
            [1.15, 0.86, 2.65, -0.59, 2.43],
            [-1.15, -0.86, -2.65, 0.59, -2.43],
        ],
        card=[0.22, 0.82, 0.11],
        signs={
            "first": -0.82,
            "second": 1.66,
            "third": 0.59,
            "late": 1.63,
            "asked": -0.94,
            "unused": -0.42,
        },
    ),
    (2, "substring"): Weights(
        lead=[
            [4.14, 3.09, 2.95, 2.45, 0.22, 0.45],
            [-4.14, -3.09, -2.95, -2.45, -0.22, -0.45],
        ],
        change=[
            [1.71, 1.45, 2.48, 3.0, 4.25],
            [-1.71, -1.45, -2.48, -3.0, -4.25],
        ],
        card=[-0.05, 2.06, 0.62],
        signs={
            "first": 0.56,
            "second": 2.5,
            "third": 1.82,
            "late": 2.12,
            "asked": -0.28,
            "unused": -1.49,
        },
    ),
    (3, "prefix"): Weights(
        lead=[
            [0.99, 1.16, 0.32, 0.87, 0.53, 0.3],
            [-0.83, -0.73, -0.25, -0.56, -0.33, -0.02],
            [-0.16, -0.43, -0.07, -0.31, -0.2, -0.28],
        ],
        change=[
            [1.73, 2.61, 2.21, 2.8, 2.0],
            [-1.56, -1.32, -0.42, -0.13, -0.44],
            [-0.17, -1.3, -1.8, -2.67, -1.56],
        ],
        card=[-0.16, 1.7, 0.4],
        signs={
            "first": 5.5,
            "second": 1.33,
            "third": -0.04,
            "late": 1.68,
            "asked": -1.36,
            "unused": -3.09,
        },
    ),
    (4, "prefix"): Weights(
        lead=[
            [0.68, 0.42, 0.37, 0.46, 0.49, 0.39],
            [-0.79, -0.8, -0.77, -0.97, -0.92, -0.64],
            [0.25, 0.16, 0.02, 0.3, 0.38, 0.19],
            [-0.14, 0.22, 0.38, 0.21, 0.06, 0.07],
        ],
        change=[
            [1.34, 2.49, 2.31, 2.33, 2.53],
            [-0.89, -0.84, 0.18, 0.27, 0.97],
            [-0.94, -1.12, -0.89, -0.26, -0.23],
            [0.49, -0.53, -1.6, -2.33, -3.27],
        ],
        card=[0.0, 0.53, 0.03],
        signs={
            "first": 4.08,
            "second": -0.95,
            "third": -0.57,
            "late": 1.9,
            "asked": -0.89,
            "unused": -4.06,
        },
    ),
}
