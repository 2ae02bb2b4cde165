"""Enchant as a dictionary. It can rule on a word in many languages, but cannot list words."""

import copy
import re
import threading
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from kiitos_lexicon.entries import Entry, Reason
from kiitos_lexicon.errors import UnavailableError, check_type, quoted
from kiitos_lexicon.house import House
from kiitos_lexicon.languages import language_of

# Enchant's providers share state, and abort the process when two threads enter at once.
_LOCK = threading.Lock()
_MOST_SPELLINGS = 5000
_TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*")


class Spellchecker:
    """An installed Enchant dictionary, by its tag: `en_GB`, `fi`. Safe to share between threads."""

    def __init__(self, tag: str) -> None:
        check_type("a dictionary's tag", tag, str, "a string such as 'en_GB'")
        with _LOCK:
            broker = _broker()
            self._dictionary = broker.request_dict(_installed_tag(tag, broker))
        self._house = House()
        self.name = f"enchant:{self._dictionary.tag}"
        self._language = language_of(self._dictionary.tag)
        self.language: str | None = self._language.tag
        self.alphabet = self._language.alphabet

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.look_up(self.alphabet.fold(word)).refusal is None

    def look_up(self, word: str) -> Entry:
        """The entry for a folded word, which is known if any spelling of its cards is."""
        check_type("word", word, str, "a string")
        # Enchant accepts numbers and hyphenated pairs, so it is shown only letters.
        known = self.alphabet.spells(word) and any(map(self.accepts, self._spellings(word)))
        return self._house.overrule(word, Entry(self.name, None if known else Reason.UNKNOWN))

    def accepts(self, spelling: str) -> bool:
        """Whether Enchant accepts this very spelling, or in German, that spelling as a noun."""
        with _LOCK:
            check = self._dictionary.check
            return bool(
                check(spelling)
                or (self._language.capitalises_nouns and check(spelling.capitalize()))
            )

    def with_words(self, *, allow: Iterable[str] = (), ban: Iterable[str] = ()) -> "Spellchecker":
        """A view with a table's own words allowed, and others banned."""
        view = copy.copy(self)
        view._house = self._house.amended(allow, ban, self.alphabet)
        return view

    def _spellings(self, word: str) -> Iterator[str]:
        """Cards show no accent that is only decoration, but Enchant wants each in its place."""
        likeliest = islice(self._language.spellings(word), _MOST_SPELLINGS)
        yield from map(self.alphabet.written, likeliest)


def _broker() -> Any:
    try:
        import enchant

        return enchant.Broker()
    except (ImportError, OSError, AssertionError, AttributeError) as error:
        raise UnavailableError(
            "the Enchant library is not installed or cannot be loaded: install it with "
            "`apt install libenchant-2-2 hunspell-en-us` or `brew install enchant`"
        ) from error


def _installed_tag(tag: str, broker: Any) -> str:
    """Enchant would answer `en_ZZ` with some other English, so the tag is checked here."""
    installed: list[str] = sorted(broker.list_languages())
    for known in installed:
        if known.lower().replace("-", "_") == tag.lower().replace("-", "_"):
            return known
    if _TAG.fullmatch(tag):
        language, _, region = tag.lower().replace("-", "_").partition("_")
        if region == language and language in installed:  # fi_FI is fi.
            return language
    raise UnavailableError(
        f"Enchant has no dictionary {quoted(tag)}: install its package, such as hunspell-en-gb, "
        f"or choose from those installed ({', '.join(installed) or 'none'})"
    )
