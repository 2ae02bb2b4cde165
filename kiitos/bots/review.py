"""Looking back over a game: what each decision cost, by what its player could know."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypedDict

from kiitos.bots.advice import consider, reason
from kiitos.bots.search.fitted import fitted
from kiitos.bots.search.options import Option, Search
from kiitos.bots.thinking import ExpertBot, is_forced
from kiitos.cards import Deck
from kiitos.explanations import counted
from kiitos.game import Game, Resign, Step, View, events
from kiitos.game.events import Event
from kiitos.game.narration import Narrator
from kiitos.placement import lay
from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.errors import typed
from kiitos_lexicon.lexicon import Lexicon, lexicon_or_default

_LEAST_COST = 0.5
_MOST_DECISIONS = 3
_AT_CARDS = (Step.LEAD, Step.TURN, Step.SECOND_CARD)


@dataclass(frozen=True)
class Mistake:
    """A move that was `played` where another was `better`, by `cost` expected points."""

    player: int
    round: int
    table: str
    hand: str
    played: str
    better: str
    reason: str
    cost: float


@dataclass(frozen=True)
class Bluff:
    """A `word` that was named and never challenged, though it is not allowed."""

    player: int
    round: int
    word: str


@dataclass(frozen=True)
class Review:
    """Mistakes, costliest first, and the bluffs that went unchallenged."""

    mistakes: tuple[Mistake, ...]
    bluffs: tuple[Bluff, ...]


class Decision(TypedDict):
    position: str
    advice: str
    reason: str


@typed
def review_game(
    played: Game,
    lexicon: Lexicon | None = None,
    *,
    vocabulary: str | None = None,
    seat: int | None = None,
    progress: Callable[[int], None] = lambda moves: None,
) -> Review:
    """Find the costliest decisions of a game, and the bluffs that nobody challenged.

    The better moves name words from `vocabulary`, as in `advise`.
    With a `seat`, only that player's decisions are weighed.
    """
    seats = range(played.players) if seat is None else [played.sheet.seat(seat)]
    lexicon, vocabulary = lexicon_or_default(lexicon), vocabulary and Vocabulary(vocabulary)
    game, mistakes = Game(played.players, played.rules), []
    for (step, player), action in played.history:
        at_cards = step in _AT_CARDS and not isinstance(action, Resign)
        is_weighed = at_cards and player in seats and player not in game.resigned
        view = game.view(player)
        happened = game.apply(action)
        if is_weighed and (mistake := _mistake(view, happened, lexicon, vocabulary)):
            mistakes.append(mistake)
        progress(1)
    return Review(tuple(sorted(mistakes, key=lambda m: -m.cost)), standing_bluffs(played, lexicon))


def _mistake(
    view: View, happened: list[Event], lexicon: Lexicon, vocabulary: str | None
) -> Mistake | None:
    """A move that gave up points in its own word, and did not make up for them in later ones."""
    if is_forced(view):
        return None
    effort = ExpertBot.efforts[view.rules.mode]
    weights = fitted(len(view.hand_sizes), view.rules.mode)
    this_word = effort._replace(weights=weights.for_this_word())
    search, (best, *_) = consider(view, lexicon, this_word, vocabulary=vocabulary)
    chosen = _chosen(search, happened)
    if (cost := best.points - chosen.points) < _LEAST_COST:
        return None
    whole_round, (better, *_) = consider(
        view, lexicon, effort._replace(weights=weights), vocabulary=vocabulary
    )
    if better.points - _chosen(whole_round, happened).points < _LEAST_COST:
        return None
    return Mistake(
        view.seat,
        view.sheet.round,
        view.table,
        view.hand,
        _told(chosen, view),
        _told(best, view),
        reason(best, view, search.ahead, clues=search.clues),
        round(cost, 2),
    )


def _chosen(search: Search, happened: list[Event]) -> Option:
    for event in happened:
        match event:
            case events.Followed(_, play):
                return search.following(play)
            case events.Named(_, play, table, target):
                return search.naming(play or lay(table, 0, ""), target)
    return search.declining()


def _told(option: Option, view: View) -> str:
    if option.play:
        capitals = view.rules.deck.capitals
        return f"{capitals(option.play.table)} for {capitals(option.target)}"
    return "no second card" if view.laying_second_card else "pick up" if view.table else "no lead"


def standing_bluffs(game: Game, lexicon: Lexicon) -> tuple[Bluff, ...]:
    """The bluffs that got through. One whose challenge is still open is not yet among them."""
    lexicon = lexicon.restricted(vocabulary=game.rules.vocabulary)
    standing: list[Bluff] = []
    number = 1
    for event in game.events:
        match event:
            case events.RoundBegan():
                number = event.number
            case events.Named(player, _, _, target):
                standing.append(Bluff(player, number, target))
            case events.Challenged():
                standing.pop()
    if game.decision and game.decision.step in (Step.CHALLENGE, Step.RULING):
        standing.pop()
    return tuple(bluff for bluff in standing if bluff.word not in lexicon)


def costliest(review: Review, seat: int, deck: Deck) -> list[Decision]:
    """A player's few costliest mistakes, in plain words."""
    own = [mistake for mistake in review.mistakes if mistake.player == seat]
    return [_in_words(mistake, deck) for mistake in own[:_MOST_DECISIONS]]


def _in_words(mistake: Mistake, deck: Deck) -> Decision:
    table, hand = deck.capitals(mistake.table), deck.capitals(mistake.hand)
    position = f"{table} on the table" if table else "your lead"
    points = counted(max(1, round(mistake.cost)), "point")
    return {
        "position": f"Round {mistake.round}: {position}, and {hand} in your hand",
        "advice": f"Your move: {mistake.played}. About {points} better: {mistake.better}.",
        "reason": mistake.reason,
    }


def bluff_lines(bluffs: Iterable[Bluff], narrator: Narrator) -> list[str]:
    capitals, names = narrator.deck.capitals, narrator.names
    return [
        f"{capitals(bluff.word)}, by {names[bluff.player]} in round {bluff.round}"
        for bluff in bluffs
    ]
