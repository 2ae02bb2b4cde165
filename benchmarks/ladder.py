"""How a modelled person fares against each level, and what each level is like to play.

    python benchmarks/ladder.py [wins|bluffs|manners] [LEVEL...]

Seats rotate over the same deals.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from functools import cache
from statistics import fmean

from kiitos import Lexicon, judge
from kiitos.bots import Simulation, make_bot, play_game, simulate
from kiitos.bots.intervals import standard_error
from kiitos.game import events
from person import Bluffer, Person, WaryBluffer

SEED = "for the record"
GAMES = {"easy": 300, "normal": 300, "hard": 300, "expert": 20}
LADDER = ["easy", "normal", "hard"]
BLUFFING_GAMES = 100
WATCHED_GAMES = 20


@cache
def played(person: type[Person], level: str, games: int) -> Simulation:
    return simulate([person, level], games=games, seed=SEED)


def margins(simulation: Simulation) -> list[int]:
    return [result.scores[0] - result.scores[1] for result in simulation.results]


def with_error(points: Sequence[int]) -> str:
    deals = [points[at : at + 2] for at in range(0, len(points), 2)]
    return f"{fmean(points):+.1f} ± {1.96 * standard_error(deals):.1f}"


def wins(level: str) -> str:
    simulation = played(Person, level, GAMES[level])
    person = simulation.players[0]
    low, high = person.win_rate_interval
    return (
        f"the person wins {person.win_rate:.1%} ({low:.1%} to {high:.1%}) "
        f"of {GAMES[level]} games, by {with_error(margins(simulation))}"
    )


def bluffs(level: str) -> str:
    """What bluffing adds to the person's margin, on the same deals."""
    games = BLUFFING_GAMES
    honest = margins(played(Person, level, GAMES[level]))[:games]
    gains = []
    for bluffer in (Bluffer, WaryBluffer):
        paired = zip(margins(played(bluffer, level, games)), honest, strict=True)
        gains.append(f"{bluffer.__name__} gains {with_error([a - b for a, b in paired])}")
    return f"in {games} games, {', '.join(gains)}"


def manners(level: str) -> str:
    bots = [make_bot(level), Person(Lexicon.default())]
    games = (play_game(bots, seed=f"{SEED} {number}") for number in range(WATCHED_GAMES))
    happened = [event for game in games for event in game.events]
    named = Counter(e.target for e in happened if isinstance(e, events.Named) and e.player == 0)
    challenges = sum(isinstance(e, events.Challenged) and e.challenger == 0 for e in happened)
    made_up = [word for word in named.elements() if not judge(word)]
    ((favourite, times),) = named.most_common(1)
    return (
        f"in {WATCHED_GAMES} games it names {named.total()} words, {len(named)} different, "
        f"{favourite.upper()} most ({times} times); challenges {challenges} of the person's; "
        f"and bluffs {len(made_up)} times: {' '.join(made_up).upper()}"
    )


if __name__ == "__main__":
    # The expert catches every bluff and makes none, so only its wins are of interest.
    reports = [(wins, list(GAMES)), (bluffs, LADDER), (manners, LADDER)]
    for report, levels in [each for each in reports if each[0].__name__ in sys.argv] or reports:
        for level in [level for level in levels if level in sys.argv] or levels:
            print(f"{level:7} {report(level)}", flush=True)
