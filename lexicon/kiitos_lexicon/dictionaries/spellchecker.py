"""Enchant as a dictionary. It can rule on a word in many languages, but cannot list words."""

import copy
import re
import threading
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import Any

from kiitos_lexicon.alphabet import is_letters, without_joiners
from kiitos_lexicon.entries import Entry, Reason, Vocabulary
from kiitos_lexicon.errors import UnavailableError, check_type, quoted, typed
from kiitos_lexicon.house import House
from kiitos_lexicon.languages import LANGUAGES, language_of

# Enchant's providers share state, and abort the process when two threads enter at once.
_LOCK = threading.Lock()
_MOST_SPELLINGS = 5000
_ROMAN_NUMERAL = re.compile(r"(?=...)x{0,3}(ix|iv|v?i{0,3})")
# Debian's packages, where they are not simply hunspell- and the language.
_PACKAGES = {
    "de": "hunspell-de-de",
    "en": "hunspell-en-gb",
    "en_us": "hunspell-en-us",
    "et": "myspell-et",
    "fa": "myspell-fa",
    "fi": "voikko-fi with libenchant-2-voikko",
    "nb": "hunspell-no",
    "nn": "hunspell-no",
    "pt": "hunspell-pt-pt",
}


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
        self.language = self._language.tag
        self.provider: str = self._dictionary.provider.name
        self.alphabet = self._language.alphabet

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.look_up(self.alphabet.fold(word)).refusal is None

    def look_up(self, word: str) -> Entry:
        """The entry for a folded word, which is known if any spelling of its cards is."""
        check_type("word", word, str)
        known = self.alphabet.spells(word) and any(map(self.accepts, self._spellings(word)))
        return self._house.overrule(word, Entry(self.name, None if known else Reason.UNKNOWN))

    @typed
    def accepts(self, spelling: str) -> bool:
        """Whether Enchant accepts this very spelling, in this case."""
        with _LOCK:  # Enchant accepts numbers and hyphenated pairs, so it is shown only letters.
            return is_letters(without_joiners(spelling)) and bool(self._dictionary.check(spelling))

    def with_words(self, *, allow: Iterable[str] = (), ban: Iterable[str] = ()) -> "Spellchecker":
        """A view with a table's own words allowed, and others banned."""
        view = copy.copy(self)
        view._house = self._house.amended(allow, ban, self.alphabet)
        return view

    def _spellings(self, word: str) -> Iterator[str]:
        """Cards show no accent that is only decoration, but Enchant wants each in its place."""
        for spelling in islice(self._language.spellings(word), _MOST_SPELLINGS):
            yield self.alphabet.written(spelling)
            if self._language.capitalises_nouns:
                yield spelling.capitalize()


def rarer_form(word: str, tags: Iterable[str]) -> Entry | None:
    """A word that a lexicon lacks, if a spell checker that it was built from accepts it."""
    for checker in filter(None, map(_if_installed, tags)):
        if may_be_a_word(word) and word in checker:
            return Entry(checker.name, vocabulary=Vocabulary.ALL)
    return None


def may_be_a_word(text: str) -> bool:
    """Enchant accepts single letters and numerals too."""
    return len(text) > 1 and not _ROMAN_NUMERAL.fullmatch(text)


@cache
def _if_installed(tag: str) -> Spellchecker | None:
    try:
        return Spellchecker(tag)
    except UnavailableError:
        return None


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
    by_name = {known.lower().replace("-", "_"): known for known in installed}
    wanted = tag.lower().replace("-", "_")
    language, _, region = wanted.partition("_")
    alike = [wanted]
    if region == language:  # fi_FI is fi.
        alike.append(language)
    elif not region:  # de is de_DE, and el is el_GR.
        alike += [f"{language}_{language}", *(n for n in by_name if n.startswith(f"{language}_"))]
    for name in alike:
        if name in by_name:
            return by_name[name]
    package = _PACKAGES.get(wanted) or _PACKAGES.get(language)
    if not package:
        package = f"hunspell-{language}" if language in LANGUAGES else "hunspell-en-gb"
    raise UnavailableError(
        f"Enchant has no dictionary {quoted(tag)}: install its package, such as {package}, "
        f"or choose from those installed ({', '.join(installed) or 'none'})"
    )
