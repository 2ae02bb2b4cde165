"""The expert against `hard`, under each kind of rules, and how long it thinks.

    python benchmarks/strength.py [MATCH...]

Games last one round, and the seats rotate over the same deals. The seed is used for no tuning.
"""

import argparse
import time
from functools import partial
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from kiitos import Lexicon, Rules
from kiitos.bots import make_bot, simulate
from kiitos.bots.intervals import standard_error
from kiitos.game import Action, Step, View

SEED = "held out"


class TimedExpert:
    """Times the leads and changes. A compulsory follow takes no thought, and would flatter it."""

    def __init__(self, times: list[float], lexicon: Lexicon) -> None:
        self._bot, self._times = make_bot("expert", lexicon), times

    def act(self, view: View, rng: Random) -> Action:
        started = time.process_time()
        action = self._bot.act(view, rng)
        if view.step in (Step.LEAD, Step.TURN) and not view.follows:
            self._times.append(1000 * (time.process_time() - started))
        return action


class Match(NamedTuple):
    games: int
    rules: Rules = Rules(rounds=1)
    players: int = 2


MATCHES = {
    "basic": Match(160),
    "super": Match(60, Rules(rounds=1, super_kiitos=True)),
    "full": Match(60, Rules(rounds=1, full=True)),
    "three": Match(45, players=3),
    "four": Match(120, players=4),
    "squeezed-in": Match(16, Rules(rounds=1, seasonings={"squeezed-in"})),
    "open-squeeze": Match(24, Rules(rounds=1, seasonings={"open-squeeze"})),
    "seconds": Match(16, Rules(rounds=1, seasonings={"seconds", "completus", "flip"})),
}


def play(match: Match) -> str:
    games, rules, players = match
    times: list[float] = []
    rivals = ["hard"] * (players - 1)
    result = simulate([partial(TimedExpert, times), *rivals], games=games, seed=SEED, rules=rules)
    expert = result.players[0]
    margins = [each.scores[0] - fmean(each.scores[1:]) for each in result.results]
    deals = [margins[at : at + players] for at in range(0, games, players)]
    low, high = expert.win_rate_interval
    return (
        f"{games} games, wins {expert.win_rate:.1%} ({low:.1%} to {high:.1%}), "
        f"by {fmean(margins):+.1f} ± {1.96 * standard_error(deals):.1f}; "
        f"thinks {fmean(times):.0f} ms, 95% under {quantiles(times, n=20)[-1]:.0f} ms"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="The expert's matches against `hard`.")
    parser.add_argument("matches", nargs="*", default=list(MATCHES), help=", ".join(MATCHES))
    for name in parser.parse_args().matches:
        print(f"{name:14} {play(MATCHES[name])}", flush=True)
