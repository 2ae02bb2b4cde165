"""The weights that `benchmarks/fit.py` finds by self-play. It rewrites all below `FITTED`."""

from kiitos.bots.valuation import Weights
from kiitos_lexicon.modes import Mode


def fitted(players: int, mode: Mode) -> Weights:
    """Three or four players have the basic game's weights in every mode."""
    return FITTED.get((players, mode)) or FITTED[players, Mode.PREFIX]


FITTED: dict[tuple[int, str], Weights] = {
    (2, "prefix"): Weights(
        lead=[
            [4.02, 2.69, 1.7, 1.16, 0.76, 0.51],
            [-4.02, -2.69, -1.7, -1.16, -0.76, -0.51],
        ],
        change=[
            [2.82, 2.61, 2.2, 3.15, 3.63],
            [-2.82, -2.61, -2.2, -3.15, -3.63],
        ],
        card=[0.06, 1.31, 0.85],
        signs={
            "first": 4.58,
            "second": 2.95,
            "third": 0.88,
            "late": 0.51,
            "asked": -1.42,
            "unused": -1.01,
        },
    ),
    (2, "subsequence"): Weights(
        lead=[
            [2.84, 1.48, 1.32, 0.85, 0.18, -0.23],
            [-2.84, -1.48, -1.32, -0.85, -0.18, 0.23],
        ],
        change=[
            [0.8, 1.09, 1.9, 0.23, 1.24],
            [-0.8, -1.09, -1.9, -0.23, -1.24],
        ],
        card=[-0.42, -2.24, -1.34],
        signs={
            "first": -1.12,
            "second": 0.64,
            "third": 0.18,
            "late": 0.55,
            "asked": -1.43,
            "unused": -0.26,
        },
    ),
    (2, "substring"): Weights(
        lead=[
            [4.47, 3.66, 3.09, 1.65, 0.64, 0.13],
            [-4.47, -3.66, -3.09, -1.65, -0.64, -0.13],
        ],
        change=[
            [1.4, 1.14, 2.41, 3.3, 3.15],
            [-1.4, -1.14, -2.41, -3.3, -3.15],
        ],
        card=[0.39, 1.46, -0.14],
        signs={
            "first": 0.52,
            "second": 2.15,
            "third": 0.5,
            "late": 2.11,
            "asked": -0.29,
            "unused": -1.37,
        },
    ),
    (3, "prefix"): Weights(
        lead=[
            [0.88, 0.92, 1.35, 0.88, 0.88, 0.18],
            [-0.53, -0.63, -0.42, -0.14, -0.15, -0.02],
            [-0.35, -0.28, -0.93, -0.74, -0.72, -0.16],
        ],
        change=[
            [1.52, 2.47, 2.35, 2.4, 2.45],
            [-1.32, -1.29, 0.03, 0.74, 0.94],
            [-0.19, -1.18, -2.39, -3.13, -3.4],
        ],
        card=[0.03, 1.74, 0.58],
        signs={
            "first": 4.85,
            "second": 1.31,
            "third": -0.08,
            "late": 1.3,
            "asked": -1.51,
            "unused": -1.69,
        },
    ),
    (4, "prefix"): Weights(
        lead=[
            [0.74, 0.55, 0.98, 0.27, 0.37, 0.02],
            [-0.88, -0.55, -0.72, -0.47, -0.69, -0.65],
            [-0.36, -0.32, -0.08, 0.3, -0.14, 0.53],
            [0.49, 0.32, -0.18, -0.1, 0.47, 0.1],
        ],
        change=[
            [1.22, 2.17, 2.3, 2.68, 2.62],
            [-0.92, -0.71, 0.02, 0.47, 0.1],
            [-0.76, -0.95, -0.68, -0.42, -0.58],
            [0.45, -0.51, -1.63, -2.73, -2.15],
        ],
        card=[0.28, 0.4, -0.26],
        signs={
            "first": 3.72,
            "second": -0.45,
            "third": 0.0,
            "late": 0.81,
            "asked": -1.0,
            "unused": -3.32,
        },
    ),
}
