"""The options of `find` and `hint`, and their answers, for the commands and the server alike."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from kiitos import Deck, InputError, Lexicon, Rules
from kiitos.cards import STANDARD_DECK
from kiitos.rules import Seasoning
from kiitos_cli.payloads import Json
from kiitos_lexicon.modes import Mode

if TYPE_CHECKING:
    from kiitos import Hint

GAME_MODES = {"plain": Mode.PREFIX, "super": Mode.SUBSTRING, "squeezed": Mode.SUBSEQUENCE}
_SLIDING = {Seasoning.SQUEEZED_IN, Seasoning.OPEN_SQUEEZE}


class FindQuery(NamedTuple):
    letters: str
    mode: str | None
    super_kiitos: bool
    squeezed: bool
    seasoning: Collection[str]
    min_length: int
    max_length: int | None
    spellable: bool
    deck: str | None
    vocabulary: str
    offensive: bool
    only_count: bool
    limit: int | None

    @property
    def fit(self) -> Mode:
        """Sliding cards in reaches every word that adding at either end does, so it prevails."""
        slides = self.squeezed or _SLIDING.intersection(map(Seasoning, self.seasoning))
        implied = Mode.SUBSEQUENCE if slides else Mode.SUBSTRING if self.super_kiitos else None
        named = None if self.mode is None else GAME_MODES.get(self.mode) or Mode(self.mode)
        if named and implied and named is not implied:
            raise InputError(f"the mode {self.mode} contradicts the rule options: give only one")
        return named or implied or Mode.PREFIX

    def answer(self, lexicon: Lexicon) -> Json:
        least, most = self.min_length, self.max_length
        if most is not None and most < least:
            raise InputError(
                f"the minimum length is {least}: lower it too, to find words of {most}"
            )
        deck = STANDARD_DECK if self.deck is None else Deck.parse(self.deck)
        letters = lexicon.alphabet.letters(self.letters, wildcards=True)
        lexicon = lexicon.restricted(
            vocabulary=self.vocabulary,
            offensive=self.offensive,
            spellable_from=deck.cards if self.spellable else None,
        )
        limit = 0 if self.only_count else self.limit
        return {
            "words": lexicon.find(
                letters, self.fit, min_length=least, max_length=most, limit=limit
            ),
            "total": lexicon.count(letters, self.fit, min_length=least, max_length=most),
        }


class HintQuery(NamedTuple):
    table: str
    hand: str | None
    target: str | None
    vocabulary: str
    best: bool
    players: int | None
    seen: str | None
    lacks: str | None
    mine: bool

    def answer(self, rules: Rules, lexicon: Lexicon) -> "Hint":
        position: Json = {"hand": self.hand, "target": self.target, "vocabulary": self.vocabulary}
        if self.best:
            from kiitos.bots.advice import best_hint

            return best_hint(
                self.table,
                **position,
                rules=rules,
                lexicon=lexicon,
                players=2 if self.players is None else self.players,
                seen=self.seen or "",
                lacks=self.lacks or "",
                own_target=self.mine,
            )
        if self.players or self.seen or self.lacks or self.mine:
            raise InputError("players, seen, lacks and mine inform the search: add --best")
        from kiitos.hints import hint

        return hint(self.table, **position, rules=rules, lexicon=lexicon)
