"""The call that finds words."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kiitos.cards import Deck, own_deck
from kiitos.fields import Json
from kiitos.rules import Rules, Seasoning
from kiitos_lexicon.errors import InputError, check_number
from kiitos_lexicon.lexicon import Lexicon
from kiitos_lexicon.modes import Mode

if TYPE_CHECKING:
    from kiitos.service.room import Room

MOST_WORDS = 10_000
GAME_MODES = {"plain": Mode.PREFIX, "super": Mode.SUBSTRING, "squeezed": Mode.SUBSEQUENCE}
_SLIDING = {Seasoning.SQUEEZED_IN, Seasoning.OPEN_SQUEEZE}


@dataclass(frozen=True, kw_only=True)
class Find:
    """List the words that some letters fit, commonest first."""

    letters: str
    mode: str | None = None
    super: bool = False
    squeezed: bool = False
    seasoning: tuple[str, ...] = ()
    min_length: int = Rules.min_length
    max_length: int | None = None
    spellable: bool = False
    deck: str | None = None
    vocabulary: str = "all"
    offensive: bool = False
    count: bool = False
    limit: int | None = None
    all: bool = False

    @property
    def fit(self) -> Mode:
        """Sliding cards in reaches every word that adding at either end does, so it prevails."""
        slides = self.squeezed or _SLIDING.intersection(map(Seasoning, self.seasoning))
        implied = Mode.SUBSEQUENCE if slides else Mode.SUBSTRING if self.super else None
        named = None if self.mode is None else GAME_MODES.get(self.mode) or Mode(self.mode)
        if named and implied and named is not implied:
            raise InputError(f"the mode {self.mode} contradicts the rule options: give only one")
        return named or implied or Mode.PREFIX

    def answer(self, room: "Room") -> Json:
        limit = MOST_WORDS if self.limit is None else self.limit
        check_number("limit", limit, 0, MOST_WORDS)
        return replace(self, limit=limit).found(room.words.lexicon())

    def found(self, lexicon: Lexicon) -> Json:
        least, most = self.min_length, self.max_length
        if least < 0:
            raise InputError(f"min_length cannot be {least}: give 0 or more")
        if most is not None and most < least:
            raise InputError(
                f"the minimum length is {least}: lower it too, to find words of {most}"
            )
        deck = own_deck(lexicon) if self.deck is None else Deck.parse(self.deck)
        letters = lexicon.alphabet.letters(self.letters, wildcards=True)
        lexicon = lexicon.restricted(
            vocabulary=self.vocabulary,
            offensive=self.offensive,
            spellable_from=deck.cards if self.spellable else None,
        )
        limit = 0 if self.count else self.limit
        return {
            "words": lexicon.find(
                letters, self.fit, min_length=least, max_length=most, limit=limit
            ),
            "total": lexicon.count(letters, self.fit, min_length=least, max_length=most),
        }
