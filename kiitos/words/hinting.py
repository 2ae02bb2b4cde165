"""A hint with its notes, as `kiitos hint`, the `table` prompt and the service give it."""

import math
from collections import Counter
from dataclasses import dataclass, replace

from kiitos import hints
from kiitos.cards import HAND_SIZE, without
from kiitos.explanations import counted, listed
from kiitos.plumbing.fields import Json
from kiitos.rules import Rules
from kiitos.verdicts import judge
from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.errors import InputError, printable
from kiitos_lexicon.lexicon import Lexicon

_ABOUT_EQUAL = 0.5  # In points. A review calls no smaller loss a mistake.
DECLINING = {hints.Advice.FOLLOW: "Laying no second card", hints.Advice.CHANGE: "Picking up"}


@dataclass(frozen=True, kw_only=True)
class Explained(hints.Hint):
    """A hint with `notes` on the question, as sentences.

    With no hand given, a player follows only if they can: `otherwise` are then the changes.
    A target that is too short is `taken_back`, so that nobody has to answer it.
    """

    notes: tuple[str, ...] = ()
    otherwise: tuple[hints.Move, ...] | None = None
    taken_back: bool = False

    @property
    def closeness(self) -> str | None:
        """Says so if a ranking's first move is no clear choice."""
        points = [move.expected_points for move in self.moves if move.expected_points is not None]
        if not points:
            return None
        gain = -math.inf if self.declining_points is None else self.declining_points - points[0]
        if gain > -_ABOUT_EQUAL and self.action in DECLINING:
            how = "better than" if gain >= _ABOUT_EQUAL else "about as good as"
            return f"{DECLINING[self.action]} is {how} the best move."
        equals = sum(points[0] - each < _ABOUT_EQUAL for each in points)
        return f"The first {equals} moves are about equally good." if equals > 1 else None

    def to_json(self, *, limit: int | None = None, suggestions: bool = False) -> Json:
        payload = super().to_json(limit=limit, suggestions=suggestions)
        if self.otherwise is not None:
            shown = self.otherwise[:limit]
            payload["otherwise"] = [move.to_json(suggestions=suggestions) for move in shown]
        if self.notes:
            payload["notes"] = list(self.notes)
        if self.closeness:
            payload["closeness"] = self.closeness
        if self.taken_back:
            payload["taken_back"] = True
        return payload


@dataclass(frozen=True, kw_only=True)
class HintQuestion:
    """A position. `best` ranks its moves, and the fields after it inform that search."""

    table: str = ""
    hand: str | None = None
    target: str | None = None
    vocabulary: str | None = None
    best: bool = False
    players: int | None = None
    seen: str | None = None
    lacks: str | None = None
    mine: bool = False

    def found(self, rules: Rules, lexicon: Lexicon) -> Explained:
        hint = self._best(rules, lexicon) if self.best else self._plain(rules, lexicon)
        target = lexicon.alphabet.word(self.target) if self.target else ""
        short = 0 < len(target) < rules.min_length
        notes = [_against_target(target, rules, lexicon)] if hint.target_valid is False else []
        if self.best:
            notes += self._against_cards(rules, lexicon)
        otherwise = None
        if self.hand is None and hint.action is hints.Advice.FOLLOW:
            wanted = "".join(move.card for move in hint.moves)
            others = without((rules.deck_with(lexicon) or rules.deck).letters, wanted)
            otherwise = replace(self, hand=others)._plain(rules, lexicon).moves
        return Explained(**vars(hint), notes=tuple(notes), otherwise=otherwise, taken_back=short)

    def _plain(self, rules: Rules, lexicon: Lexicon) -> hints.Hint:
        if self.players or self.seen or self.lacks or self.mine:
            raise InputError("players, seen, lacks and mine inform the search: add --best")
        return hints.hint(
            self.table,
            hand=self.hand,
            target=self.target,
            rules=rules,
            lexicon=lexicon,
            vocabulary=self.vocabulary or Vocabulary.ALL,
        )

    def _best(self, rules: Rules, lexicon: Lexicon) -> hints.Hint:
        from kiitos.bots.advice import best_hint

        return best_hint(
            self.table,
            hand=self.hand,
            target=self.target,
            rules=rules,
            lexicon=lexicon,
            vocabulary=self.vocabulary,
            players=2 if self.players is None else self.players,
            seen=self.seen or "",
            lacks=self.lacks or "",
            own_target=self.mine,
        )

    def _against_cards(self, rules: Rules, lexicon: Lexicon) -> list[str]:
        """The search goes on with cards that no game could deal, but its figures are then off."""
        alphabet, deck = lexicon.alphabet, rules.for_lexicon(lexicon).deck
        hand = alphabet.letters(self.hand or "")
        given = Counter(hand + alphabet.letters(self.table) + alphabet.letters(self.seen or ""))
        notes = []
        if excess := sorted(given - deck.counts):
            has = [f"{deck.counts[x] or 'no'} {alphabet.capitals(x)}" for x in excess]
            gave = [f"{given[x]} {alphabet.capitals(x)}" for x in excess]
            notes.append(
                f"The deck cannot hold these cards: it has {listed(has, 'and')}, and you gave "
                f"{listed(gave, 'and')}. Check them, or give your own deck."
            )
        if len(hand) > HAND_SIZE:
            notes.append(
                f"A hand holds {HAND_SIZE} cards, and you gave {counted(len(hand), 'card')}."
            )
        return notes


def _against_target(target: str, rules: Rules, lexicon: Lexicon) -> str:
    if len(target) < rules.min_length:
        return (
            f"{lexicon.alphabet.capitals(target)} is too short: a target needs "
            f"{rules.min_length} letters. That is no bluff: the move is taken back at no cost."
        )
    return printable(f"A challenge would succeed. {judge(target, rules=rules, lexicon=lexicon)}")
