"""A search for words, as `kiitos find` and the service take it."""

from dataclasses import dataclass, field, fields
from itertools import islice
from typing import TypedDict

from kiitos.cards import Deck, own_deck
from kiitos.rules import Rules, Seasoning
from kiitos_lexicon import patterns
from kiitos_lexicon.conditions import Conditions, option
from kiitos_lexicon.errors import InputError, not_one_of
from kiitos_lexicon.lexicon import Lexicon
from kiitos_lexicon.modes import Mode

GAME_MODES = {"plain": Mode.PREFIX, "super": Mode.SUBSTRING, "squeezed": Mode.SUBSEQUENCE}
CONDITIONS = [each.name for each in fields(Conditions)]
_SLIDING = {Seasoning.SQUEEZED_IN, Seasoning.OPEN_SQUEEZE}
_ORDERS = {"common": Lexicon.commonest, "alpha": Lexicon.alphabetical, "length": Lexicon.shortest}


class Found(TypedDict):
    """`total` counts all that fit, however few are listed."""

    words: list[str]
    total: int


@dataclass(frozen=True, kw_only=True)
class Find(Conditions):
    """List the words that some letters fit, or that meet some conditions, commonest first."""

    letters: str | None = None
    mode: str | None = option(
        None, "How the letters must fit.  [default: prefix]", choices=(*Mode, *GAME_MODES)
    )
    super: bool = option(False, "Short for --mode substring.", alias="super_kiitos")
    squeezed: bool = option(False, "Short for --mode subsequence.")
    min_length: int | None = option(
        None, f"[default: {Rules.min_length}, unless a condition fixes the length]", "N"
    )
    max_length: int | None = option(None, "[default: no limit]", "N")
    spellable: bool = option(False, "Keep to words that the deck can spell.")
    offensive: bool = option(False, "Include offensive words.")
    sort: str | None = option(None, "The order.  [default: common]", choices=tuple(_ORDERS))
    count: bool = option(False, "Give only how many words there are.")
    # These are options of other commands too.
    seasoning: tuple[str, ...] = field(default=(), metadata={"alias": "seasonings"})
    deck: str | None = None
    vocabulary: str = "all"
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

    def found(self, lexicon: Lexicon) -> Found:
        if self.letters is None and self.sort is None and not self.given():
            raise InputError("there is nothing to search by: give letters, a pattern or an anagram")
        if (order := _ORDERS.get(self.sort or "common")) is None:
            raise not_one_of("sort order", self.sort, ", ".join(_ORDERS))
        view, letters, mode = self._view(lexicon), self.table(lexicon), self.fit
        least, most = self._lengths()
        total = view.count(letters, mode, min_length=least, max_length=most)
        limit = 0 if self.count else total if self.limit is None else min(self.limit, total)
        words = islice(order(view, letters, mode, min_length=least, max_length=most), limit)
        return {"words": list(map(lexicon.alphabet.written, words)), "total": total}

    def table(self, lexicon: Lexicon) -> str:
        """The letters that must fit each word by the mode: none, if they are a pattern."""
        if self.letters is None or self._letters_as_pattern:
            return ""
        return lexicon.alphabet.letters(self.letters, wildcards=True)

    @property
    def _letters_as_pattern(self) -> str | None:
        return self.letters if self.letters and patterns.is_pattern(self.letters) else None

    def _view(self, lexicon: Lexicon) -> Lexicon:
        deck = None if self.deck is None else Deck.parse(self.deck)
        view = lexicon.restricted(
            vocabulary=self.vocabulary,
            offensive=self.offensive,
            spellable_from=(deck or own_deck(lexicon)).cards if self.spellable else None,
        )
        return view.matching(**self.given()).matching(self._letters_as_pattern)

    def _lengths(self) -> tuple[int, int | None]:
        least, most = self.min_length, self.max_length
        if least is None:
            fixed = self.fixes_length or Conditions(self._letters_as_pattern).fixes_length
            least = 0 if fixed else Rules.min_length
        for name, length in ("minimum", least), ("maximum", most or 0):
            if length < 0:
                raise InputError(f"the {name} length cannot be {length}: give 0 or more")
        if most is not None and most < least:
            raise InputError(
                f"the minimum length is {least}: lower it too, to find words of {most}"
            )
        return least, most
