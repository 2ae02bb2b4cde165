"""Why the search likes a move, in plain words that a player can check against the cards."""

from collections import defaultdict
from collections.abc import Sequence

from kiitos.bots.search.clues import PROMISES, Clue, Sign
from kiitos.bots.search.lookahead import Ending, Lookahead
from kiitos.bots.search.options import Option
from kiitos.bots.search.valuation import Fate
from kiitos.cards import Deck, without
from kiitos.explanations import listed
from kiitos.game import View, events
from kiitos.placement import Play, continuations

_ENDINGS = {
    Fate.SCORES: "score {}",
    Fate.PICKS_UP: "have to pick up {}",
    Fate.CHANGES: "have to change the word at {}",
}
_ODDS = ((0.6, "would"), (0.3, "may well"), (0.0, "might"))  # Each from this chance up.
_BELIEVED = 0.6  # The chance of a card, from which a named target is said to suggest it.
_WORTH_TELLING = 0.05
_MOST_LISTED = 3


def reason(
    option: Option,
    view: View,
    ahead: Lookahead,
    *,
    clues: Sequence[Sequence[Clue]] = (),
    with_evidence: bool = False,
) -> str:
    """What the next player probably holds, and how the word then most likely ends.

    What their last target suggests is told if the move turns on it, or else `with_evidence`.
    """
    if option.play is None:
        return "It costs less than playing on."
    table, capitals = option.play.table, view.rules.deck.capitals
    wanted = sorted({play.card for play in continuations(table, option.target, view.rules.mode)})
    lacks = sum(ahead.chance(end.samples) for end in option.endings if end.table == table) > 0.5
    # The ending must agree with what the player is said to hold.
    agreeing = [end for end in option.endings if (end.table == table) == lacks]
    ending = _likeliest(agreeing, ahead, view.rules.deck)
    if wanted:
        holding = _holding(list(map(capitals, wanted)), lacks, ahead)
        why = f"{holding}, so {ending}." if ending else f"{holding}, and then much could happen."
    else:
        why = f"That finishes the word, so {ending}."
    target, suggested = _suggested(clues[_next(ahead)] if clues else (), ahead)
    if suggested and (with_evidence or set(suggested) & set(wanted)):
        cards = listed(list(map(capitals, suggested)), "and")
        why += f" Naming {capitals(target)} suggests that they hold {cards}."
    return why


def _holding(cards: list[str], lacks: bool, ahead: Lookahead) -> str:
    who, hold = ("They", "hold") if ahead.players == 2 else ("The next player", "holds")
    if len(cards) > _MOST_LISTED:
        return f"{who} probably {'cannot' if lacks else 'can'} follow"
    if lacks:
        return f"{who} probably {hold} no {listed(cards, 'or')}"
    return f"{who} probably {hold} {listed(cards, 'or')} and must follow"


def _likeliest(endings: list[Ending], ahead: Lookahead, deck: Deck) -> str | None:
    chances: defaultdict[tuple[Fate, int, str], float] = defaultdict(float)
    for ending in endings:
        if ending.fate in _ENDINGS:
            chances[ending.fate, ending.player, ending.table] += ahead.chance(ending.samples)
    if max(chances.values(), default=0) < _WORTH_TELLING:
        return None
    fate, player, table = likeliest = max(chances, key=chances.__getitem__)
    who = "you" if player == ahead.me else "they" if player == _next(ahead) else "another player"
    odds = next(words for least, words in _ODDS if chances[likeliest] >= least)
    return f"{who} {odds} {_ENDINGS[fate].format(deck.capitals(table))}"


def _next(ahead: Lookahead) -> int:
    return (ahead.me + 1) % ahead.players


def _suggested(clues: Sequence[Clue], ahead: Lookahead) -> tuple[str, list[str]]:
    """The next player's last target, and its letters that they are still believed to hold."""
    target = promised = ""
    for clue in clues:
        match clue:
            case Sign(kind, cards, strength) if kind in PROMISES and strength:
                promised = (promised if clue.target == target else "") + cards[0]
                target = clue.target
            case events.Named(_, Play(card)) | events.Followed(_, Play(card)):
                promised = without(promised, card)
    holding = ahead.holding[_next(ahead)]
    held = (card for card in promised if ahead.chance(holding.get(card, 0)) >= _BELIEVED)
    return target, list(dict.fromkeys(held))
