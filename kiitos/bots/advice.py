"""The search, put to a person's use: moves ranked by expected points, each with its reason."""

from dataclasses import replace
from random import Random

from kiitos.bots.reasons import reason
from kiitos.bots.search.fitted import fitted
from kiitos.bots.search.options import Effort, Option, Search
from kiitos.bots.wordbook import names_a_word, wordbook
from kiitos.cards import HAND_SIZE, without
from kiitos.game import View, events
from kiitos.hints import Advice, Hint, Move, hint, suggestion
from kiitos.placement import Play, lay
from kiitos.rules import Rules, rules_for
from kiitos.scoring import PLAYERS, RuleCards, ScoreSheet
from kiitos_lexicon.entries import RARITY, Vocabulary
from kiitos_lexicon.errors import InputError, check_number, typed
from kiitos_lexicon.lexicon import Lexicon, lexicon_or_default
from kiitos_lexicon.modes import Mode

__all__ = ["advise", "best_hint", "consider", "reason"]

_EFFORTS = {
    Mode.PREFIX: Effort(1024, targets=8, beam=200, work=2000),
    Mode.SUBSTRING: Effort(1024, targets=4, beam=60, work=3000),
    Mode.SUBSEQUENCE: Effort(512, targets=2, beam=3, work=3000),
}
_TRUST_IN_A_STRANGER = 0.6  # A person suits a word to their hand less often than the expert does.


@typed
def best_hint(
    table: str = "",
    *,
    hand: str | None,
    target: str | None = None,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    vocabulary: str | None = None,
    players: int = 2,
    seen: str = "",
    lacks: str = "",
    own_target: bool = False,
) -> Hint:
    """`kiitos.hint`, with the moves ranked by search. `vocabulary` is as for `advise`.

    `seen` are the cards gone to the piles this round, and `lacks` the letters that the next player
    is known not to hold.
    """
    if hand is None:
        raise InputError("the search needs to know your cards: give the hand")
    lexicon = lexicon_or_default(lexicon)
    plain = hint(table, hand=hand, target=target, rules=rules, lexicon=lexicon, suggestions=1)
    rules = rules_for(rules, lexicon)
    check_number("the number of players", players, min(PLAYERS), max(PLAYERS))
    table, hand, seen, lacks = map(lexicon.alphabet.letters, (table, hand, seen, lacks))
    target = lexicon.alphabet.word(target) if target else ""
    setter = 0 if own_target else players - 1
    view = described(table, hand, target, rules, players, setter, seen, lacks)
    ranked = _ranked(view, lexicon, _effort(view, _TRUST_IN_A_STRANGER), vocabulary)
    return replace(ranked, target_valid=plain.target_valid)


def described(
    table: str,
    hand: str,
    target: str,
    rules: Rules,
    players: int,
    setter: int,
    seen: str,
    lacks: str,
) -> View:
    """Seat 0's view at its turn. The table's cards came from the players before, one each in turn.

    The `target` is empty if it is not known, and so cannot be followed.
    """
    happened: list[events.Event] = []
    sizes = [HAND_SIZE] * players
    for at, card in enumerate(table):
        player = (at - len(table)) % players
        if sizes[player]:
            sizes[player] -= 1
            happened.append(events.Followed(player, lay(card, at, table[:at])))
    happened.append(events.CouldNotFollow(1, lacks))
    if target:
        happened.append(events.Named(setter, None, table, target))
    unseen = without(rules.deck.cards, hand + table + seen)
    return View(
        player=0,
        decision=None,
        hand=hand,
        table=table,
        target=target if table else None,
        setter=setter,
        rule_cards=RuleCards(rules),
        sheet=ScoreSheet.blank(players, rules),
        hand_sizes=(len(hand), *sizes[1:]),
        deck_size=len(unseen) - sum(sizes[1:]),
        seen=seen,
        events=happened,
    )


@typed
def advise(view: View, lexicon: Lexicon, *, vocabulary: str | None = None) -> Hint:
    """The best target for each play. It does not say whether the present target is a word.

    Words come from `vocabulary`. By default they come from `large`, and a move that has none there
    gets an obscure one. The opponents may name any word of the table's dictionary.
    """
    return _ranked(view, lexicon, _effort(view), vocabulary)


def consider(
    view: View, lexicon: Lexicon, effort: Effort | None = None, *, vocabulary: str | None = None
) -> tuple[Search, list[Option]]:
    """A search of the position, and its options: the best first, and then the most familiar."""
    rules, effort = view.rules, effort or _effort(view)
    lexicon = lexicon.restricted(vocabulary=rules.vocabulary, offensive=False)
    book = wordbook(lexicon, rules)
    sayable = Vocabulary.LARGE if vocabulary is None else vocabulary
    own_book = wordbook(lexicon.restricted(vocabulary=sayable), rules)

    search = Search(view, book, effort, Random(0), own_book)
    openings, obscure = [], []
    if names_a_word(view):
        openings = own_book.openings(view)
        obscure = [play for play in book.openings(view) if play not in openings]
    options = search.options(openings)
    if obscure and vocabulary is None:  # A second search, of the same hands, also weighs giving up.
        options = [option for option in options if option.play]
        options += Search(view, book, effort, Random(0)).options(obscure)
    options.sort(key=lambda option: RARITY[lexicon.look_up(option.target).vocabulary])
    return search, sorted(options, key=lambda option: -round(_rounded(option), 1))


def _effort(view: View, trust: float = 1) -> Effort:
    weights = fitted(len(view.hand_sizes), view.rules.mode).for_this_word()
    signs = {kind: odds * trust for kind, odds in weights.signs.items()}
    return _EFFORTS[view.rules.mode]._replace(weights=weights._replace(signs=signs))


def _ranked(view: View, lexicon: Lexicon, effort: Effort, vocabulary: str | None) -> Hint:
    search, options = consider(view, lexicon, effort, vocabulary=vocabulary)
    moves: dict[Play, Move] = {}
    for option in options:
        if option.play and option.play not in moves:
            word = suggestion(option.target, lexicon, view.rules.deck)
            why = reason(option, view, search.ahead, clues=search.clues, with_evidence=not moves)
            named = (word,) if names_a_word(view) else ()
            moves[option.play] = Move(*option.play, word.word, named, _rounded(option), why)
    declining = next((_rounded(option) for option in options if option.play is None), None)
    if not moves:
        return Hint(Advice.PICK_UP, None, (), declining)
    naming = Advice.LEAD if view.target is None else Advice.CHANGE
    action = naming if names_a_word(view) else Advice.FOLLOW
    return Hint(action, None, tuple(moves.values()), declining)


def _rounded(option: Option) -> float:
    return round(option.points, 2)
