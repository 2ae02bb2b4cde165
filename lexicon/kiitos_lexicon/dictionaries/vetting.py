"""A list from a spell checker, which cannot list words but can vet those that wordfreq knows."""

import glob
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import metadata, version
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from kiitos_lexicon.alphabet import is_letters, without_joiners
from kiitos_lexicon.dictionaries.spellchecker import Spellchecker
from kiitos_lexicon.entries import Entry, Vocabulary
from kiitos_lexicon.errors import UnavailableError
from kiitos_lexicon.installing import missing_extra
from kiitos_lexicon.languages import Language, language_of

PREFIX = "enchant:"
Tracker = Callable[[Collection[str]], Iterable[str]]  # Passes the candidates on, showing progress.

_WORDFREQ_TAGS = {"hr": "sh", "bs": "sh", "sr": "sh", "tl": "fil"}
_ROMAN_NUMERAL = re.compile(r"(?=...)x{0,3}(ix|iv|v?i{0,3})")
_MOST_SHARP_SPELLINGS = 32


class Vetting(NamedTuple):
    """`words` are as the language spells them, each with how often it is used."""

    words: Iterator[tuple[str, float]]
    summary: str
    credit: str
    notices: str


def vet(checker: Spellchecker, track: Tracker) -> Vetting:
    language = language_of(checker.language)
    frequencies = _frequencies(language)
    return Vetting(
        _vetted(track(frequencies), frequencies, checker, language),
        f"those of wordfreq's {len(frequencies):,} {language.name} words that Enchant accepts",
        f"Words and commonness from wordfreq {version('wordfreq')} by Robyn Speer, whose data is "
        f"under CC BY-SA 4.0, as accepted by the {checker.provider} dictionary {checker.name}.",
        f"{_wordfreq_notice()}\n\n{_dictionary_notice(checker, language)}",
    )


def rarer_form(word: str, tags: Iterable[str]) -> Entry | None:
    """A word that wordfreq lacks, if one of these spell checkers is installed and accepts it."""
    for checker in filter(None, map(_if_installed, tags)):
        if _may_be_a_word(word) and word in checker:
            return Entry(checker.name, vocabulary=Vocabulary.ALL)
    return None


@cache
def _if_installed(tag: str) -> Spellchecker | None:
    try:
        return Spellchecker(tag)
    except UnavailableError:
        return None


def _may_be_a_word(text: str) -> bool:
    """Enchant accepts single letters and numerals too."""
    return (
        len(text) > 1 and is_letters(without_joiners(text)) and not _ROMAN_NUMERAL.fullmatch(text)
    )


def _frequencies(language: Language) -> dict[str, float]:
    try:
        import wordfreq
    except ImportError as error:
        raise missing_extra("languages") from error
    tag = _WORDFREQ_TAGS.get(language.tag, language.tag)
    if tag not in wordfreq.available_languages():  # It would answer with some other language.
        raise UnavailableError(
            f"wordfreq has no words in the language '{language.tag}': build from a word list"
        )
    return wordfreq.get_frequency_dict(tag)


def _vetted(
    candidates: Iterable[str],
    frequencies: dict[str, float],
    checker: Spellchecker,
    language: Language,
) -> Iterator[tuple[str, float]]:
    """A word that is accepted only with a capital is listed with one, as a name or a noun."""
    alphabet = language.alphabet
    for candidate in filter(_may_be_a_word, candidates):
        small = _unfolded(alphabet.written(candidate), language)
        capitalised = (alphabet.capitals(word[0]) + word[1:] for word in small)
        accepted = next(filter(checker.accepts, small), None) or next(
            filter(checker.accepts, capitalised), None
        )
        if accepted:
            yield accepted, frequencies[candidate]


def _unfolded(candidate: str, language: Language) -> list[str]:
    """wordfreq writes every ß as ss."""
    if "ß" not in language.accented or "ss" not in candidate:
        return [candidate]
    sharp = language._replace(accented="ß").spellings(candidate)
    return list(islice(sharp, _MOST_SHARP_SPELLINGS))


def _wordfreq_notice() -> str:
    """The end of its own description, which holds its licence and credits its sources."""
    description = metadata("wordfreq").json.get("description", "")
    _, heading, notice = str(description).partition("## License")
    return f"# wordfreq\n\n{heading}{notice}"


def _dictionary_notice(checker: Spellchecker, language: Language) -> str:
    """Enchant does not say where a dictionary came from, but Debian's packages are so named."""
    tag = checker.name.removeprefix(PREFIX).lower().replace("_", "-")
    for package in (tag, language.tag, f"{language.tag}-*"):
        for path in sorted(glob.glob(f"/usr/share/doc/{checker.provider}-{package}/copyright")):
            with suppress(OSError):
                return f"# {Path(path).parent.name}\n\n{Path(path).read_text('utf-8', 'replace')}"
    return f"# {checker.name}\n\nIts notice was not found: see the package that installed it."
