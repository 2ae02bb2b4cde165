"""Fit the search's weights by self-play, and write them to kiitos/bots/search/fitted.py.

    python benchmarks/fit.py [GAME...]

Each kind of game starts from the rough weights. Every generation plays with the last one's weights
and is fitted afresh, so the result depends only on the search, the words and the seeds here.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from math import log
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kiitos import Lexicon, Rules
from kiitos.bots import play_game
from kiitos.bots.search import fitted
from kiitos.bots.search.clues import Kind, Laid, Sign, clues, told_by
from kiitos.bots.search.options import Effort
from kiitos.bots.search.reading import Reading
from kiitos.bots.search.valuation import DECK_BANDS, LONG_TABLE, Weights, band, traits
from kiitos.bots.thinking import ExpertBot
from kiitos.game import Game, Step, View, events
from kiitos.game.events import Event


class Training(NamedTuple):
    players: int
    rules: Rules
    generations: Sequence[int]  # The one-round games that each plays.


TRAININGS = {
    "two": Training(2, Rules(rounds=1), (20, 40, 320)),
    "super": Training(2, Rules(rounds=1, super_kiitos=True), (20, 140)),
    "open-squeeze": Training(2, Rules(rounds=1, seasonings={"open-squeeze"}), (10, 70)),
    "three": Training(3, Rules(rounds=1), (20, 130)),
    "four": Training(4, Rules(rounds=1), (20, 180)),
}
BANDS = len(DECK_BANDS) + 1
TRACE = 0.3  # The lambda of temporal differences.
SHRINKAGE = 10  # Imagined cases that pull each weight toward its neighbour's, or toward none.
ENGLISH = Lexicon.default()


class Trainee(ExpertBot):
    """The expert, with the weights on trial and half the thought."""

    def __init__(self, weights: Weights) -> None:
        super().__init__(ENGLISH)
        self.on_trial = weights

    def effort(self, view: View) -> Effort:
        full = self.efforts[view.rules.mode]
        return full._replace(
            samples=full.samples // 2,
            beam=-(-full.beam // 2),
            work=full.work // 2,
            weights=self.on_trial,
        )


class Word(NamedTuple):
    features: list[list[float]]  # For each viewer, at the lead.
    stuck: list[tuple[int, int]]  # Each player who could have changed, and the table's length.
    margins: list[float]


class Seen(NamedTuple):
    kind: Kind
    strength: float
    log_odds: float  # Before the sign.
    held: bool


def steps(played: Game) -> Iterator[tuple[Game, Game, list[Event]]]:
    """The game before and after each action, with what happened."""
    game = Game(played.players, played.rules)
    for _, action in played.history:
        before = game.copy()
        yield before, game, game.apply(action)


def margins(points: Sequence[float]) -> list[float]:
    return [own - (sum(points) - own) / (len(points) - 1) for own in points]


def features(game: Game, leader: int) -> list[list[float]]:
    """For each viewer: who leads with what deck, and the traits of the cards held."""
    hands, deck = game.cards.hands, game.rules.deck.counts
    in_play = Counter("".join(hands) + game.cards.deck)
    kept = [
        np.sum([traits(x, hand.count(x, at), deck, in_play) for at, x in enumerate(hand)], axis=0)
        for hand in hands
    ]
    leads = np.eye(game.players * BANDS)
    return [
        [*leads[(leader - viewer) % game.players * BANDS + band(len(game.cards.deck))], *cards]
        for viewer, cards in enumerate(np.array(margins(kept)))
    ]


def words(played: Game, bot: ExpertBot) -> Iterator[Word]:
    for game, _, happened in steps(played):
        match game.decision:
            case (Step.LEAD, int(leader)):
                word = Word(features(game, leader), [], [])
            case (Step.TURN, int(player)):
                view = game.view(player)
                if not view.follows and bot.book(view).openings(view):
                    word.stuck.append((player, len(view.table)))
        for event in happened:
            if isinstance(event, events.Scored | events.PickedUp):
                won = len(event.word) if isinstance(event, events.Scored) else -len(event.table)
                points = [won * (seat == event.player) for seat in range(game.players)]
                yield word._replace(margins=margins(points))


def signs(played: Game, bot: Trainee) -> Iterator[Seen]:
    """Each sign as the next player read it, with the truth."""
    for game, _, happened in steps(played):
        mover = game.decision and game.decision.player
        if mover is None or not any(
            isinstance(e, events.Named | events.PickedUp) for e in happened
        ):
            continue
        view, hand = game.view((mover + 1) % game.players), Counter(game.cards.hands[mover])
        reading = Reading(view.unseen, clues(view, bot.sayable)[mover], bot.on_trial.signs)
        news = told_by(happened, [1] * game.players, bot.book(view))
        told = [clue for player, clue in news if player == mover]
        for clue in told:
            if isinstance(clue, Laid | events.CouldNotFollow):
                reading.learn(clue)
            if isinstance(clue, Laid) and clue.play:
                hand.subtract(clue.play.card)
        chances = reading.chances()
        for clue in told:
            if isinstance(clue, Sign) and 0.01 < (chance := chances.get(clue.cards, 0)) < 0.99:
                held = hand[clue.cards[0]] >= len(clue.cards)
                yield Seen(clue.kind, clue.strength, log(chance / (1 - chance)), held)


def fit_signs(seen: Sequence[Seen]) -> dict[str, float]:
    """Logistic regression by Newton's method, each kind apart."""
    found = {}
    for kind in Kind:
        rows = np.array([sign[1:] for sign in seen if sign.kind is kind]).reshape(-1, 3)
        strength, log_odds, held = rows.T
        weight = 0.0
        for _ in range(30):
            chance = 1 / (1 + np.exp(-log_odds - weight * strength))
            slope = strength @ (held - chance) - weight
            weight += float(np.clip(slope / (strength**2 @ (chance * (1 - chance)) + 1), -1, 1))
        found[kind.value] = round(weight, 2)
    return found


def fit_later_words(rounds: Sequence[Sequence[Word]], players: int) -> list[float]:
    """Least-squares temporal differences: a lead's worth is its word's, plus the next lead's."""
    size = len(rounds[0][0].features[0])
    left, right = np.eye(size), np.zeros(size)
    for at in range(players * BANDS, size):
        left[at, at] += SHRINKAGE
    for at in range(players * BANDS):
        if (at + 1) % BANDS:
            step = np.eye(size)[at] - np.eye(size)[at + 1]
            left += SHRINKAGE * np.outer(step, step)
    for played in rounds:
        for viewer in range(players):
            states = np.array([*(word.features[viewer] for word in played), [0] * size])
            trace = np.zeros(size)
            for word, state, following in zip(played, states, states[1:], strict=False):
                trace = TRACE * trace + state
                left += np.outer(trace, state - following)
                right += trace * word.margins[viewer]
    return [round(float(weight), 2) for weight in np.linalg.solve(left, right)]


def fit_change(played: Sequence[Word], players: int, seat: int) -> list[float]:
    """A viewer's mean margin in the words where `seat` was stuck, by the table's length."""
    cases = [
        (min(cards, LONG_TABLE), word.margins[(player - seat) % players])
        for word in played
        for player, cards in word.stuck
    ]
    means = [float(np.mean([margin for _, margin in cases]))]
    for length in range(1, LONG_TABLE + 1):
        alike = [margin for cards, margin in cases if cards == length]
        means.append((sum(alike) + SHRINKAGE * means[-1]) / (len(alike) + SHRINKAGE))
    return [round(mean, 2) for mean in means[1:]]


def train(name: str) -> Weights:
    players, rules, generations = TRAININGS[name]
    weights = Weights.rough(players, next_lead=1)
    for generation, count in enumerate(generations):
        bot = Trainee(weights)
        seeds = [f"fit {name} {generation} {number}" for number in range(count)]
        games = [play_game([bot] * players, seed=seed, rules=rules) for seed in seeds]
        rounds = [list(words(game, bot)) for game in games]
        every_word = [word for played in rounds for word in played]
        later = fit_later_words(rounds, players)
        weights = Weights(
            lead=[later[seat * BANDS : (seat + 1) * BANDS] for seat in range(players)],
            change=[fit_change(every_word, players, seat) for seat in range(players)],
            card=later[players * BANDS :],
            signs=fit_signs([sign for game in games for sign in signs(game, bot)]),
        )
        print(name, generation, weights, flush=True)
    return weights


def write(table: dict[tuple[int, str], Weights]) -> None:
    lines = ["FITTED: dict[tuple[int, str], Weights] = {"]
    for key, weights in sorted(table.items()):
        lines.append(f"    {key!r}: Weights(")
        for name in ("lead", "change"):
            rows = [f"            {row}," for row in getattr(weights, name)]
            lines += [f"        {name}=[", *rows, "        ],"]
        named = [f"            {kind!r}: {odds}," for kind, odds in weights.signs.items()]
        lines += [
            f"        card={weights.card},",
            "        signs={",
            *named,
            "        },",
            "    ),",
        ]
    path = Path(fitted.__file__)
    head = path.read_text().partition("\nFITTED: ")[0]
    path.write_text(head + "\n" + "\n".join([*lines, "}\n"]).replace("'", '"'))


if __name__ == "__main__":
    for name in sys.argv[1:] or TRAININGS:
        players, rules, _ = TRAININGS[name]
        fitted.FITTED[players, rules.mode.value] = train(name)
        write(fitted.FITTED)
