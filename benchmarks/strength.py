"""The bots' matches, and what each idea in the search is worth.

    python benchmarks/strength.py [matches|ideas] [NAME...]

Seats rotate over the same deals. The seed was never used for tuning.
"""

import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from flat import FlatBot
from kiitos import Lexicon, Rules
from kiitos.bots import Bot, make_bot, simulate
from kiitos.bots.intervals import standard_error
from kiitos.bots.search import Effort
from kiitos.bots.simulation import BotMaker
from kiitos.bots.thinking import ExpertBot
from kiitos.game import Action, Step, View, events
from kiitos_lexicon.modes import Mode

SEED = "held out"
FLAT_HANDS = 128  # A round of halving, chosen so that it thinks at least as long as the expert.


class Match(NamedTuple):
    bots: Sequence[BotMaker]
    games: int
    rules: Rules = Rules()


class Timed:
    """Times the leads and changes. A compulsory follow takes no thought, and would flatter it."""

    def __init__(self, make: BotMaker, times: list[float], lexicon: Lexicon) -> None:
        self._bot, self._times = make(lexicon), times

    def act(self, view: View, rng: Random) -> Action:
        started = time.process_time()
        action = self._bot.act(view, rng)
        if view.decision and view.decision.step in (Step.LEAD, Step.TURN) and not view.follows:
            self._times.append(1000 * (time.process_time() - started))
        return action


class Forgetful(ExpertBot):
    """Draws no conclusion from a player's failing to follow."""

    def act(self, view: View, rng: Random) -> Action:
        kept = tuple(e for e in view.events if not isinstance(e, events.CouldNotFollow))
        return super().act(view._replace(events=kept), rng)


class Innumerate(ExpertBot):
    """Does not count the cards that have gone to the piles."""

    def act(self, view: View, rng: Random) -> Action:
        return super().act(view._replace(seen=""), rng)


def expert_with(change: Callable[[Effort], Effort]) -> BotMaker:
    def make(lexicon: Lexicon) -> Bot:
        bot = ExpertBot(lexicon)
        bot.efforts = {Mode.PREFIX: change(bot.efforts[Mode.PREFIX])}
        return bot

    return make


expert, normal, easy, shortest = (
    partial(make_bot, n) for n in ("expert", "normal", "easy", "shortest")
)
MATCHES = {
    "open-squeeze": Match([expert, shortest], 60, Rules(seasonings={"open-squeeze"})),
    "flat": Match([expert, partial(FlatBot, hands_a_round=FLAT_HANDS)], 100),
    "squeezed-in": Match([expert, shortest], 60, Rules(seasonings={"squeezed-in"})),
    "shortest": Match([expert, shortest], 200),
    "full": Match([expert, shortest], 60, Rules(full=True)),
    "super": Match([expert, shortest], 60, Rules(super_kiitos=True)),
    "three-shortest": Match([expert, shortest, shortest, shortest], 200),
    "normal": Match([expert, normal], 60),
    "normal-easy": Match([normal, easy], 200),
}
IDEAS = {
    "no-steering": Match([expert_with(lambda e: e._replace(beam=0)), expert], 120),
    "no-lacks": Match([Forgetful, expert], 120),
    "no-counting": Match([Innumerate, expert], 120),
    "no-lead": Match([expert_with(lambda e: e._replace(next_lead=0)), expert], 120),
    "16-samples": Match([expert_with(lambda e: e._replace(samples=16)), expert], 120),
}


def play(name: str) -> str:
    bots, games, rules = (MATCHES | IDEAS)[name]
    times: list[list[float]] = [[] for _ in bots]
    timed = [partial(Timed, *each) for each in zip(bots, times, strict=True)]
    result = simulate(timed, games=games, seed=SEED, rules=rules)
    first = result.players[0]
    margins = [each.scores[0] - fmean(each.scores[1:]) for each in result.results]
    deals = [margins[at : at + len(bots)] for at in range(0, games, len(bots))]
    return (
        f"{name:15} {games} games, wins {first.win_rate:.1%} ({{:.1%}} to {{:.1%}}), ".format(
            *first.win_rate_interval
        )
        + f"by {fmean(margins):+.1f} ± {1.96 * standard_error(deals):.1f}; "
        f"thinks {fmean(times[0]):.0f} ms, 95% under {quantiles(times[0], n=20)[-1]:.0f} ms; "
        f"its opponent {fmean(times[1]):.0f} ms"
    )


if __name__ == "__main__":
    groups = {"matches": list(MATCHES), "ideas": list(IDEAS)}
    chosen = [name for given in sys.argv[1:] or ["matches"] for name in groups.get(given, [given])]
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:  # Each match starts with cold caches.
        for line in pool.map(play, chosen):
            print(line, flush=True)
