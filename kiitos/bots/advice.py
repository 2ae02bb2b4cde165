"""The search, put to a person's use: moves ranked by expected points, each with its reason."""

from collections import Counter
from dataclasses import replace
from random import Random

from kiitos.bots.lookahead import Ending, Fate, Lookahead
from kiitos.bots.search import Effort, Option, Search
from kiitos.bots.wordbook import wordbook
from kiitos.explanations import listed
from kiitos.game import Decision, Step, View, events
from kiitos.hints import Advice, Hint, Move, hint, suggestion
from kiitos.placement import Play, continuations
from kiitos.rules import Rules
from kiitos.scoring import RuleCards, ScoreSheet
from kiitos_lexicon.alphabet import capitals
from kiitos_lexicon.errors import InputError
from kiitos_lexicon.lexicon import Lexicon
from kiitos_lexicon.modes import Mode

_EFFORTS = {
    Mode.PREFIX: Effort(samples=1024, targets=32, beam=150),
    Mode.SUBSTRING: Effort(samples=1024, targets=16, beam=30),
    Mode.SUBSEQUENCE: Effort(samples=1024, targets=4, beam=0),
}
_VERBS = {Fate.SCORES: "score", Fate.PICKS_UP: "pick up", Fate.CHANGES: "get stuck at"}
_UNKNOWN_TARGET = "?"  # No table fits it, so no card follows it.


def best_hint(
    table: str = "",
    *,
    hand: str | None,
    target: str | None = None,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    vocabulary: str = "all",
    players: int = 2,
    seen: str = "",
    lacks: str = "",
    own_target: bool = False,
) -> Hint:
    """`kiitos.hint`, with the moves ranked by search.

    `seen` are the cards gone to the piles this round, and `lacks` the letters that the next player
    is known not to hold. Every player is taken to know the words of `vocabulary`.
    """
    if hand is None:
        raise InputError("the search needs to know your cards: give the hand")
    rules = rules or Rules()
    lexicon = Lexicon.default() if lexicon is None else lexicon
    plain = hint(
        table, hand=hand, target=target, rules=rules, lexicon=lexicon, vocabulary=vocabulary
    )
    rules = rules.for_lexicon(lexicon)
    table, hand, seen, lacks = map(lexicon.alphabet.letters, (table, hand, seen, lacks))
    sheet = ScoreSheet.blank(players, rules)
    # The table's cards came from the players before, in turn.
    layers = [seat for back in range(len(table)) if (seat := (-1 - back) % players)]
    view = View(
        player=0,
        decision=Decision(Step.TURN if table else Step.LEAD, 0),
        hand=hand,
        table=table,
        target=lexicon.alphabet.word(target) if target else _UNKNOWN_TARGET if table else None,
        setter=0 if own_target else players - 1,
        rule_cards=RuleCards(rules),
        sheet=sheet,
        hand_sizes=(len(hand),) * players,  # Only their number is read; the events give the sizes.
        deck_size=0,
        seen=seen,
        events=(*map(events.Discarded, layers), events.CouldNotFollow(1, lacks)),
    )
    ranked = advise(view, lexicon.restricted(vocabulary=vocabulary))
    return replace(ranked, target_valid=plain.target_valid)


def advise(view: View, lexicon: Lexicon) -> Hint:
    """The best target for each play. It does not say whether the present target is a word."""
    search, options = consider(view, lexicon)
    moves: dict[Play, Move] = {}
    for option in options:
        if option.play and option.play not in moves:
            named = () if view.follows else (suggestion(option.target, lexicon, view.rules.deck),)
            why = reason(option, view, search.ahead)
            moves[option.play] = Move(*option.play, option.target, named, _rounded(option), why)
    kind = Advice.FOLLOW if view.follows else Advice.CHANGE if view.target else Advice.LEAD
    declining = next((_rounded(option) for option in options if option.play is None), None)
    return Hint(kind if moves else Advice.PICK_UP, None, tuple(moves.values()), declining)


def consider(
    view: View, lexicon: Lexicon, effort: Effort | None = None
) -> tuple[Search, list[Option]]:
    """A search of the position, and its options: the best first, and then the most familiar."""
    book = wordbook(lexicon.restricted(offensive=False), view.rules)
    search = Search(view, book, effort or _EFFORTS[view.rules.mode], Random(0))
    options = search.options([] if view.follows else book.openings(view))
    common = lexicon.restricted(vocabulary="common")
    return search, sorted(options, key=lambda o: (-round(o.points, 1), o.target not in common))


def reason(option: Option, view: View, ahead: Lookahead) -> str:
    """What the next player probably holds, and how the word then most likely ends."""
    if option.play is None:
        return "it costs less than playing on"
    chances: Counter[Ending] = Counter()
    for ending in option.endings:
        chances[ending._replace(samples=0)] += ending.samples.bit_count()
    wanted = {p.card for p in continuations(option.play.table, option.target, view.rules.mode)}
    stuck = {ending for ending in chances if ending.table == option.play.table}
    lacks = 2 * sum(chances[ending] for ending in stuck) > chances.total()
    # The ending must agree with what the player is said to hold.
    ending = max((each for each in chances if (each in stuck) == lacks), key=chances.__getitem__)
    outcome = f"{chances[ending] / chances.total():.0%} that {_told(ending, view)}"
    if not wanted:
        return outcome
    cards = listed(sorted(map(capitals, wanted)), "and" if lacks else "or")
    who = "the opponent" if ahead.players == 2 else "the next player"
    return f"{who} probably {'lacks' if lacks else 'holds'} {cards}; {outcome}"


def _told(ending: Ending, view: View) -> str:
    who = (
        "you" if ending.player == view.player else "they" if len(view.hand_sizes) == 2 else "others"
    )
    return f"{who} {_VERBS[ending.fate]} {capitals(ending.table)}"


def _rounded(option: Option) -> float:
    return round(option.points, 2)
