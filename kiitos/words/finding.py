"""A search for words, as `kiitos find` and the service take it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, replace
from itertools import islice
from random import sample
from typing import NotRequired, TypedDict

from kiitos.cards import Deck, own_deck
from kiitos.plumbing.fields import Json
from kiitos.rules import Rules, Seasoning
from kiitos_lexicon import patterns
from kiitos_lexicon.alphabet import MOST_LETTERS, WILDCARD
from kiitos_lexicon.conditions import Conditions, option
from kiitos_lexicon.errors import InputError, not_one_of
from kiitos_lexicon.lexicon import Lexicon
from kiitos_lexicon.modes import Mode

GAME_MODES = {"plain": Mode.PREFIX, "super": Mode.SUBSTRING, "squeezed": Mode.SUBSEQUENCE}
CONDITIONS = [each.name for each in fields(Conditions)]
_SLIDING = {Seasoning.SQUEEZED_IN, Seasoning.OPEN_SQUEEZE}
# Full stops between the words of a phrase are no blanks. A run of them is scanned only once.
_OTHER_BLANKS = r"_|(?<!\.)\.++(?!\s+\w\w)"


def _longest(
    view: Lexicon, letters: str, mode: str, *, min_length: int, max_length: int | None
) -> Iterator[str]:
    """Of equally long words, the commonest come first."""
    for length in range(min(max_length or MOST_LETTERS, MOST_LETTERS), min_length - 1, -1):
        yield from view.commonest(letters, mode, min_length=length, max_length=length)


_ORDERS: dict[str, Callable[..., Iterator[str]]] = {
    "common": Lexicon.commonest,
    "alpha": Lexicon.alphabetical,
    "length": Lexicon.shortest,
    "longest": _longest,
}


class Found(TypedDict):
    """`total` counts all that fit, however few are listed. `define` adds each one's `meanings`."""

    words: list[str]
    total: int
    meanings: NotRequired[dict[str, str | None]]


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
    random: int | None = option(None, "N of the words, chosen by chance.", "N")
    define: bool = option(False, "Give each word's meaning too.")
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
        if self.letters is None and self.sort is None and self.random is None and not self.given():
            raise InputError("there is nothing to search by: give letters, a pattern or an anagram")
        if (order := _ORDERS.get(self.sort or "common")) is None:
            raise not_one_of("sort order", self.sort, ", ".join(_ORDERS))
        asked = self._with_one_kind_of_blank()
        view, letters, mode = asked._view(lexicon), self.table(lexicon), self.fit
        least, most = asked._lengths()
        total = view.count(letters, mode, min_length=least, max_length=most)
        limit = 0 if self.count else total if self.limit is None else min(self.limit, total)
        words = order(view, letters, mode, min_length=least, max_length=most)
        if self.random is not None:
            words = _some(words, self.random, total, limit)
        listed = list(map(lexicon.alphabet.written, islice(words, limit)))
        found: Found = {"words": listed, "total": total}
        if self.define:
            from kiitos.words.meanings import carried_meaning

            found["meanings"] = {
                x: carried_meaning(lexicon.alphabet.fold(x), lexicon) for x in listed
            }
        return found

    def _with_one_kind_of_blank(self) -> "Find":
        names = ("letters", "pattern", "anagram", "from_letters")
        typed = {name: text for name in names if (text := getattr(self, name))}
        changes: Json = {name: _with_blanks(text) for name, text in typed.items()}
        return replace(self, **changes)

    def table(self, lexicon: Lexicon) -> str:
        """The letters that must fit each word by the mode: none, if they are a pattern."""
        if self.letters is None or self._letters_as_pattern:
            return ""
        return lexicon.alphabet.letters(_with_blanks(self.letters), wildcards=True)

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


def _with_blanks(typed: str) -> str:
    return re.sub(_OTHER_BLANKS, lambda run: WILDCARD * len(run[0]), typed)


def _some(words: Iterator[str], count: int, total: int, limit: int) -> Iterator[str]:
    """`count` of the words by chance, or as many as the limit shows, in the order they came."""
    if count < 0:
        raise InputError(f"random cannot be {count}: give 0 or more")
    chosen = set(sample(range(total), min(count, limit)))
    return (word for place, word in enumerate(words) if place in chosen)
