"""The expert's matches: against release 1.0.0, against a deceiver, and without each idea.

    python benchmarks/strength.py [--release PYTHON] [MATCH...]

PYTHON has kiitos 1.0.0 installed. Games last one round, and the seats rotate over the same deals.
The seed is used for no tuning or fitting.
"""

import argparse
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from functools import partial
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from kiitos import Lexicon, Rules
from kiitos.bots import Bot, simulate
from kiitos.bots.expert import ExpertBot
from kiitos.bots.intervals import standard_error
from kiitos.bots.levels import BotMaker
from kiitos.bots.search.clues import Kind, promises
from kiitos.bots.search.options import Option, Search
from kiitos.bots.search.valuation import Weights
from kiitos.game import Action, Step, View
from released import Released

SEED = "held out"


class Timed:
    """Times the leads and changes. A compulsory follow takes no thought, and would flatter it."""

    def __init__(self, make: BotMaker, times: list[float], lexicon: Lexicon) -> None:
        self._bot, self._times = make(lexicon), times

    def act(self, view: View, rng: Random) -> Action:
        started = time.process_time()
        action = self._bot.act(view, rng)
        if view.step in (Step.LEAD, Step.TURN) and not view.follows:
            self._times.append(1000 * (time.process_time() - started))
        return action


class Unreading(ExpertBot):
    """Goes only by what is certain about a hand."""

    def weights(self, view: View) -> Weights:
        return super().weights(view)._replace(signs={})


class Shortsighted(ExpertBot):
    """Values no card that it keeps, and every lead at one point."""

    def weights(self, view: View) -> Weights:
        rough = Weights.rough(len(view.hand_sizes), next_lead=1)
        return super().weights(view)._replace(lead=rough.lead, card=())


class Deceiver(ExpertBot):
    """Names a word whose next letter for itself it lacks, if that costs at most `price` points."""

    def __init__(self, lexicon: Lexicon, price: float) -> None:
        super().__init__(lexicon)
        self._price = price

    def play(self, view: View, rng: Random) -> Action:
        if view.follows or not (openings := self.book(view).openings(view)):
            return super().play(view, rng)
        search = Search(view, self.book(view), self.effort(view), rng)
        best, *_ = options = search.options(openings)
        cheap = (option for option in options if option.points >= best.points - self._price)
        return search.action(next((o for o in cheap if misleads(o, view)), best), None)


def misleads(option: Option, view: View) -> bool:
    if option.play is None:
        return False
    signs = promises(option.play.table, option.target, len(view.hand_sizes), view.rules.mode)
    return any(sign.kind is Kind.FIRST and sign.cards not in view.hand for sign in signs)


class Match(NamedTuple):
    """The expert plays the `rivals`, of whom None is the released expert."""

    rivals: Sequence[BotMaker | None]
    games: int
    rules: Rules = Rules(rounds=1)


MATCHES = {
    "basic": Match([None], 160),
    "super": Match([None], 60, Rules(rounds=1, super_kiitos=True)),
    "full": Match([None], 60, Rules(rounds=1, full=True)),
    "four": Match([None] * 3, 120),
    "three": Match([None] * 2, 45),
    "squeezed-in": Match([None], 16, Rules(rounds=1, seasonings={"squeezed-in"})),
    "open-squeeze": Match([None], 24, Rules(rounds=1, seasonings={"open-squeeze"})),
    "seconds": Match([None], 16, Rules(rounds=1, seasonings={"seconds", "completus", "flip"})),
    "sly": Match([partial(Deceiver, price=1)], 50),
    "liar": Match([partial(Deceiver, price=100)], 20),
    "no-reading": Match([Unreading], 30),
    "no-keeping": Match([Shortsighted], 60),
}


def play(name: str, released: Bot | None) -> str:
    rivals, games, rules = MATCHES[name]
    times: list[float] = []
    bots: list[BotMaker] = [partial(Timed, ExpertBot, times)]
    for rival in rivals:
        if rival is not None:
            bots.append(rival)
        elif released is not None:
            bots.append(lambda lexicon: released)
        else:
            return f"{name:14} needs --release"
    result = simulate(bots, games=games, seed=SEED, rules=rules)
    expert = result.players[0]
    margins = [each.scores[0] - fmean(each.scores[1:]) for each in result.results]
    deals = [margins[at : at + len(bots)] for at in range(0, games, len(bots))]
    low, high = expert.win_rate_interval
    return (
        f"{name:14} {games} games, wins {expert.win_rate:.1%} ({low:.1%} to {high:.1%}), "
        f"by {fmean(margins):+.1f} ± {1.96 * standard_error(deals):.1f}; "
        f"thinks {fmean(times):.0f} ms, 95% under {quantiles(times, n=20)[-1]:.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="The expert's matches.")
    parser.add_argument("--release", metavar="PYTHON")
    parser.add_argument("matches", nargs="*", default=list(MATCHES), help=", ".join(MATCHES))
    options = parser.parse_args()
    with ExitStack() as stack:
        released = None
        if options.release:
            released = stack.enter_context(closing(Released(options.release, Lexicon.default())))
        for name in options.matches:
            print(play(name, released), flush=True)


if __name__ == "__main__":
    main()
