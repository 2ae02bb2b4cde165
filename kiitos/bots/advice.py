"""The search, put to a person's use: moves ranked by expected points, each with its reason."""

from dataclasses import replace
from random import Random

from kiitos.bots.reasons import reason
from kiitos.bots.search.fitted import fitted
from kiitos.bots.search.options import Effort, Option, Search
from kiitos.bots.search.position import Position
from kiitos.bots.search.wordbook import Wordbook, wordbook
from kiitos.game import View
from kiitos.hints import Advice, Hint, Move, hint, suggestion
from kiitos.placement import Play
from kiitos.rules import Rules
from kiitos.scoring import PLAYERS
from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.errors import InputError, check_number, check_type
from kiitos_lexicon.lexicon import Lexicon, lexicon_or_default
from kiitos_lexicon.modes import Mode

__all__ = ["advise", "best_hint", "consider", "reason"]

_EFFORTS = {
    Mode.PREFIX: Effort(1024, targets=8, beam=200, work=2000),
    Mode.SUBSTRING: Effort(1024, targets=4, beam=60, work=3000),
    Mode.SUBSEQUENCE: Effort(512, targets=2, beam=3, work=3000),
}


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
    rules = (rules or Rules()).for_lexicon(lexicon)
    check_number("the number of players", players, min(PLAYERS), max(PLAYERS))
    check_type("own_target", own_target, bool, "True or False")
    letters = lexicon.alphabet.letters
    position = Position.described(
        letters(table),
        letters(hand),
        lexicon.alphabet.word(target) if target else None,
        rules,
        players=players,
        seen=letters(seen),
        lacks=letters(lacks),
        own_target=own_target,
    )
    return replace(_ranked(position, lexicon, vocabulary), target_valid=plain.target_valid)


def advise(view: View, lexicon: Lexicon, *, vocabulary: str | None = None) -> Hint:
    """The best target for each play. It does not say whether the present target is a word.

    Words come from `vocabulary`. By default they come from `large`, and a move that has none there
    gets an obscure one. The opponents may name any word of the table's dictionary.
    """
    check_type("view", view, View, "a View, from game.view(seat)")
    check_type("lexicon", lexicon, Lexicon, "a Lexicon")
    return _ranked(view, lexicon, vocabulary)


def consider(
    view: View | Position,
    lexicon: Lexicon,
    effort: Effort | None = None,
    *,
    vocabulary: str | None = None,
) -> tuple[Search, list[Option]]:
    """A search of the position, and its options: the best first, and then the most familiar."""
    rules = view.rules
    lexicon = lexicon.restricted(vocabulary=rules.vocabulary, offensive=False)
    position = Position.of(view, lexicon)
    if effort is None:
        weights = fitted(position.players, rules.mode).for_this_word()
        effort = _EFFORTS[rules.mode]._replace(weights=weights)
    book = wordbook(lexicon, rules)
    sayable = Vocabulary.LARGE if vocabulary is None else vocabulary
    own_book = wordbook(lexicon.restricted(vocabulary=sayable), rules)

    search = Search(position, book, effort, Random(0), own_book)
    openings = _open(position, own_book)
    options = search.options(openings)
    obscure = [play for play in _open(position, book) if play not in openings]
    if obscure and vocabulary is None:  # A second search, of the same hands, also weighs giving up.
        options = [option for option in options if option.play]
        options += Search(position, book, effort, Random(0)).options(obscure)
    common = lexicon.restricted(vocabulary=Vocabulary.COMMON)
    return search, sorted(options, key=lambda o: (-round(_rounded(o), 1), o.target not in common))


def _open(position: Position, book: Wordbook) -> list[Play]:
    if position.turned_up:
        return book.turned_up(position.table)
    if position.names_a_word:
        return book.plays(position.table, position.hand, position.target)
    return []


def _ranked(view: View | Position, lexicon: Lexicon, vocabulary: str | None) -> Hint:
    search, options = consider(view, lexicon, vocabulary=vocabulary)
    position = search.ahead.position
    moves: dict[Play, Move] = {}
    for option in options:
        if option.play and option.play not in moves:
            word = suggestion(option.target, lexicon, position.rules.deck)
            why = reason(option, position, search.ahead, with_evidence=not moves)
            named = (word,) if position.names_a_word else ()
            moves[option.play] = Move(*option.play, word.word, named, _rounded(option), why)
    declining = next((_rounded(option) for option in options if option.play is None), None)
    if not moves:
        return Hint(Advice.PICK_UP, None, (), declining)
    naming = Advice.LEAD if position.leading else Advice.CHANGE
    action = naming if position.names_a_word else Advice.FOLLOW
    return Hint(action, None, tuple(moves.values()), declining)


def _rounded(option: Option) -> float:
    return round(option.points, 2)
