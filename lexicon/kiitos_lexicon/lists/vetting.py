"""A list from a spell checker, which cannot list words but can vet those that wordfreq knows."""

import glob
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from importlib.metadata import metadata, version
from itertools import chain, islice
from pathlib import Path

from kiitos_lexicon.dictionaries.spellchecker import Spellchecker, may_be_a_word
from kiitos_lexicon.errors import UnavailableError, missing_extra
from kiitos_lexicon.files import shown
from kiitos_lexicon.languages import Language, language_of
from kiitos_lexicon.lists.listing import Choices, Listing
from kiitos_lexicon.lists.sifting import sift

PREFIX = "enchant:"
Tracker = Callable[[Collection[str]], Iterable[str]]  # Passes the candidates on, showing progress.

_WORDFREQ_TAGS = {"hr": "sh", "bs": "sh", "sr": "sh", "tl": "fil"}
_MOST_SHARP_SPELLINGS = 32


def read_spellchecker(
    path: str, checker: Spellchecker, choices: Choices, track: Tracker
) -> Listing:
    """The words in use that it accepts, as the language spells them, with how common they are."""
    language, listing = language_of(checker.language), Listing(shown(path), choices)
    frequencies = _frequencies(language)
    listing.format = "a spell checker"
    listing.facts.append(
        f"those of wordfreq's {len(frequencies):,} {language.name} words that Enchant accepts"
    )
    listing.credit = (
        f"Words and commonness from wordfreq {version('wordfreq')} by Robyn Speer, whose data is "
        f"under CC BY-SA 4.0, as accepted by the {checker.provider} dictionary {checker.name}."
    )
    listing.notices = f"{_wordfreq_notice()}\n\n{_dictionary_notice(checker, language)}"
    spellings = ((_accepted(word, checker, language), word) for word in track(frequencies))
    sift(((spelt, frequencies[word], "") for spelt, word in spellings if spelt), listing)
    return listing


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


def _accepted(candidate: str, checker: Spellchecker, language: Language) -> str | None:
    """A word that is accepted only with a capital is listed with one, as a name or a noun."""
    if not may_be_a_word(candidate):
        return None
    small = _unfolded(checker.alphabet.written(candidate), language)
    capitalised = (checker.alphabet.capitals(word[0]) + word[1:] for word in small)
    return next(filter(checker.accepts, chain(small, capitalised)), None)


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
