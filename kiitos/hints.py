"""What can be played here."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from kiitos.cards import Deck
from kiitos.explanations import why_misfit
from kiitos.placement import Play, follows
from kiitos.plumbing.fields import Json, plain
from kiitos.rules import RuleError, Rules, rules_for
from kiitos.targets import changes_with_targets
from kiitos.verdicts import judge
from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.entries import RARITY, Reason, Vocabulary
from kiitos_lexicon.errors import InputError, check_type
from kiitos_lexicon.lexicon import Lexicon


class Advice(StrEnum):
    LEAD = "lead"
    FOLLOW = "follow"
    CHANGE = "change"
    PICK_UP = "pick-up"


@dataclass(frozen=True)
class Suggestion:
    """A word worth naming. It is `finishable` if the deck has the cards to spell it."""

    word: str
    vocabulary: Vocabulary
    finishable: bool

    def to_json(self) -> Json:
        """Its fields, as plain data."""
        return dict(plain(vars(self)))


@dataclass(frozen=True)
class Move:
    """A card, its index in the resulting `table`, and the target after it."""

    card: str
    position: int
    table: str
    target: str
    suggestions: tuple[Suggestion, ...] = ()
    expected_points: float | None = None
    reason: str | None = None

    def to_json(self, *, suggestions: bool = False) -> Json:
        """One of the `moves` of `Hint.to_json`. A field that is None is left out."""
        payload = {key: value for key, value in vars(self).items() if value is not None}
        del payload["suggestions"]
        if suggestions:
            payload["suggestions"] = [each.to_json() for each in self.suggestions]
        return payload


@dataclass(frozen=True)
class Hint:
    """What can be played. `action` is "lead", "follow", "change" or "pick-up".

    `target_valid` tells whether a challenge would fail; it is None with no target.
    A search adds `declining_points`: the worth of picking up, or of laying no lead or second card.
    """

    action: Advice
    target_valid: bool | None
    moves: tuple[Move, ...]
    declining_points: float | None = None

    def to_json(self, *, limit: int | None = None, suggestions: bool = False) -> Json:
        """What `kiitos hint --json` prints. `suggestions` adds each move's few words."""
        payload: Json = {
            "action": self.action.value,
            "target_valid": self.target_valid,
            "moves": [move.to_json(suggestions=suggestions) for move in self.moves[:limit]],
        }
        if self.declining_points is not None:
            payload["declining_points"] = self.declining_points
        return payload


def hint(
    table: str = "",
    *,
    hand: str | None = None,
    target: str | None = None,
    rules: Rules | None = None,
    lexicon: Lexicon | None = None,
    vocabulary: str = "all",
    suggestions: int = 3,
) -> Hint:
    """Every move from a position, those with the most familiar words first.

    With no `hand`, every letter of the deck is considered. With no `target`, the player is taken
    to be unable to follow. No offensive word is suggested.
    """
    rules = rules_for(rules, None)
    lexicon = Lexicon.default() if lexicon is None else lexicon
    check_type("suggestions", suggestions, int)
    if not isinstance(lexicon, Lexicon):
        raise InputError(
            f"a hint needs a Lexicon, not {type(lexicon).__name__}: "
            "Enchant can judge words but cannot list them"
        )
    known = lexicon.restricted(vocabulary=vocabulary, offensive=False)
    known = known.restricted(vocabulary=rules.vocabulary)
    deck = rules.deck_with(lexicon)
    table = lexicon.alphabet.letters(table)
    every_card = deck.letters if deck else lexicon.letters
    hand = every_card if hand is None else lexicon.alphabet.letters(hand)

    target_valid = None
    if target is not None:
        target = lexicon.alphabet.word(target)
        _check_position(table, target, rules, lexicon.alphabet)
        target_valid = judge(target, rules=rules, lexicon=lexicon).valid
        if plays := follows(table, target, hand, rules):
            written = lexicon.alphabet.written(target)
            return Hint(Advice.FOLLOW, target_valid, tuple(Move(*play, written) for play in plays))

    moves = []
    for play, targets in changes_with_targets(table, hand, rules, known):
        words = _worth_naming(play, targets, target, lexicon.alphabet, deck)
        if best := tuple(islice(words, min(max(1, suggestions), sys.maxsize))):
            moves.append(Move(*play, best[0].word, best))
    moves.sort(key=_appeal)
    action = Advice.PICK_UP if not moves else Advice.CHANGE if table else Advice.LEAD
    return Hint(action, target_valid, tuple(moves))


def suggestion(word: str, lexicon: Lexicon, deck: Deck | None) -> Suggestion:
    finishable = deck is None or deck.spells(word)
    return Suggestion(lexicon.alphabet.written(word), lexicon.look_up(word).vocabulary, finishable)


def _check_position(table: str, target: str, rules: Rules, alphabet: Alphabet) -> None:
    """Refuse a table and target that no player can be facing."""
    named = alphabet.capitals(alphabet.written(target))
    if not table:
        raise RuleError("an empty table has no target yet: give the table too, or no target")
    if not rules.mode.fits(table, target):
        why = why_misfit(Reason.DOES_NOT_FIT, table, target, rules)
        raise RuleError(f"the table does not fit {named}: {why}")
    if table == target:
        raise RuleError(f"the table already spells {named}: its setter scores it")


def _worth_naming(
    play: Play,
    targets: Iterator[tuple[str, Vocabulary]],
    old_target: str | None,
    alphabet: Alphabet,
    deck: Deck | None,
) -> Iterator[Suggestion]:
    """The commonest words that the deck can spell, then those that it cannot."""
    hopeless = deck is not None and not deck.spells(play.table)
    unfinishable = []
    for word, vocabulary in targets:
        if word == old_target:
            continue
        found = Suggestion(alphabet.written(word), vocabulary, deck is None or deck.spells(word))
        if found.finishable or hopeless:
            yield found
        else:
            unfinishable.append(found)
    yield from unfinishable


def _appeal(move: Move) -> tuple[bool, int]:
    best = move.suggestions[0]
    return not best.finishable, RARITY[best.vocabulary]
