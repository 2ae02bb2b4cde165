"""Why the search likes a move, in a line that a player can check against the cards."""

from collections import defaultdict

from kiitos.bots.search.clues import PROMISES, Kind
from kiitos.bots.search.lookahead import Ending, Lookahead
from kiitos.bots.search.options import Option
from kiitos.bots.search.position import Position
from kiitos.bots.search.valuation import Fate
from kiitos.cards import without
from kiitos.explanations import listed
from kiitos.game import View
from kiitos.placement import continuations

_VERBS = {Fate.SCORES: "score", Fate.PICKS_UP: "pick up", Fate.CHANGES: "get stuck at"}
_BELIEVED = 0.6  # The chance of a card, from which a named target is said to suggest it.
_WORTH_TELLING = 0.05
_MOST_LISTED = 3


def reason(
    option: Option, view: View | Position, ahead: Lookahead, *, with_evidence: bool = False
) -> str:
    """What the next player probably holds, and how the word then most likely ends.

    What their last target suggests is told if the move turns on it, or else `with_evidence`.
    """
    if option.play is None:
        return "it costs less than playing on"
    table, capitals = option.play.table, view.rules.deck.capitals
    wanted = sorted({play.card for play in continuations(table, option.target, view.rules.mode)})
    lacks = sum(ahead.chance(end.samples) for end in option.endings if end.table == table) > 0.5
    # The ending must agree with what the player is said to hold.
    agreeing = [end for end in option.endings if (end.table == table) == lacks]
    parts = [_holding(list(map(capitals, wanted)), lacks, ahead)] if wanted else []
    parts.append(_likeliest(agreeing, ahead))
    target, suggested = _suggested(ahead)
    if suggested and (with_evidence or set(suggested) & set(wanted)):
        cards = listed(list(map(capitals, suggested)), "and")
        parts.append(f"naming {capitals(target)} suggests that they hold {cards}")
    return "; ".join(parts)


def _holding(cards: list[str], lacks: bool, ahead: Lookahead) -> str:
    who = "the opponent" if ahead.players == 2 else "the next player"
    if len(cards) > _MOST_LISTED:
        return f"{who} probably {'cannot' if lacks else 'can'} follow"
    if lacks:
        return f"{who} probably lacks {listed(cards, 'and')}"
    return f"{who} probably holds {listed(cards, 'or')}"


def _likeliest(endings: list[Ending], ahead: Lookahead) -> str:
    chances: defaultdict[tuple[Fate, int, str], float] = defaultdict(float)
    for ending in endings:
        if ending.fate in _VERBS:
            chances[ending.fate, ending.player, ending.table] += ahead.chance(ending.samples)
    if max(chances.values(), default=0) < _WORTH_TELLING:
        return "the word could end in too many ways to tell"
    fate, player, table = likeliest = max(chances, key=chances.__getitem__)
    who = "you" if player == ahead.me else "they" if ahead.players == 2 else "others"
    cards = ahead.position.rules.deck.capitals(table)
    return f"{chances[likeliest]:.0%} that {who} {_VERBS[fate]} {cards}"


def _suggested(ahead: Lookahead) -> tuple[str, list[str]]:
    """The next player's last target, and its letters that they are still believed to hold."""
    if not ahead.position.clues:
        return "", []
    player = (ahead.me + 1) % ahead.players
    target = promised = ""
    for clue in ahead.position.clues[player]:
        if clue.kind in PROMISES and clue.strength:
            promised = (promised if clue.target == target else "") + clue.cards[0]
            target = clue.target
        elif clue.kind is Kind.LAID:
            promised = without(promised, clue.cards)
    holding = ahead.holding(player)
    held = (card for card in promised if ahead.chance(holding.get(card, 0)) >= _BELIEVED)
    return target, list(dict.fromkeys(held))
