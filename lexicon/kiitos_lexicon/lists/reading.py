"""Reading one list, and joining lists into the source of a lexicon."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from kiitos_lexicon.alphabet import Alphabet, trimmed, unjoined
from kiitos_lexicon.dictionaries.spellchecker import Spellchecker
from kiitos_lexicon.dictionaries.vetting import PREFIX, Tracker, Vetting, vet
from kiitos_lexicon.entries import Gloss, Reason, Twin
from kiitos_lexicon.errors import (
    LexiconError,
    check_callable,
    check_type,
    printable,
    reject_bare_string,
)
from kiitos_lexicon.files import FilePath, checked_path, shown
from kiitos_lexicon.index.compiler import Source
from kiitos_lexicon.languages import alphabet_for, chosen_language, language_of
from kiitos_lexicon.lists.formats import open_list
from kiitos_lexicon.lists.reports import LeftOut, Report
from kiitos_lexicon.lists.sifting import Style
from kiitos_lexicon.lists.tables import Choices, Listing, check_size
from kiitos_lexicon.lists.unpacking import STDIN
from kiitos_lexicon.sources import completed


class Reading(NamedTuple):
    source: Source
    reports: list[Report]


def read_lists(
    paths: Iterable[FilePath],
    *,
    name: str | None = None,
    language: str | None = None,
    offensive: FilePath | None = None,
    keep_capitals: bool = False,
    fold_accents: bool = False,
    track: Tracker = iter,
    warn: Callable[[str], None] | None = None,
    **texts: str | None,
) -> Reading:
    """The words of all the lists together. A word's counts add up. `texts` are more `Choices`.

    A path may be `enchant:TAG`, and `track` then follows the vetting of its candidates.
    """
    reject_bare_string(paths, "paths")
    check_type("keep_capitals", keep_capitals, int, "True or False")
    check_callable("warn", warn or print)
    for option, text in texts.items():
        check_type(option, text, str | None, "a string")
    if not (names := [checked_path(path) for path in paths]):
        raise LexiconError("there is no word list to read: name one or more files")
    checkers = {p: Spellchecker(p.removeprefix(PREFIX)) for p in names if p.startswith(PREFIX)}
    tags = {checker.language for checker in checkers.values()}
    spoken = language_of(tags.pop()) if len(tags) == 1 else None
    spoken = spoken if language is None else chosen_language(language)
    choices = Choices(language=spoken, keep_capitals=keep_capitals, **texts)
    marked = (
        read_list(offensive, Choices(language=spoken, keep_capitals=True)).words
        if offensive
        else {}
    )
    vetted = {path: vet(checker, track) for path, checker in checkers.items()}
    reports = [read_list(path, choices, vetted.get(path)) for path in names]
    if warn:
        for warning in (warning for report in reports for warning in report.warnings()):
            warn(warning)
    words = [word for report in reports for word in report.words]
    alphabet = alphabet_for(words, spoken, fold_accents=fold_accents)
    rarity = _rarity(reports, alphabet)
    source = Source(
        name=name or " + ".join(os.path.basename(report.name) for report in reports),
        alphabet=alphabet,
        rarity=rarity,
        twins={k: twin for k, twin in _twins(reports, alphabet).items() if k not in rarity},
        glosses=[(alphabet.fold(g.spelling), g) for report in reports for g in report.glosses],
        offensive=set(map(alphabet.fold, marked)),
        spellcheckers=[path.removeprefix(PREFIX) for path in checkers],
        language=spoken.tag if spoken else "",
        credit=" ".join(each.credit for each in vetted.values()),
        notices="\n\n".join(each.notices for each in vetted.values()),
    )
    return Reading(completed(source), reports)


def read_list(path: FilePath, choices: Choices, vetted: Vetting | None = None) -> Report:
    """One file's words, or a spell checker's. The path `-` is stdin."""
    name = "stdin" if path == STDIN else shown(path)
    if vetted:
        entries = ((word, count, "") for word, count in vetted.words)
        return _sifted(Listing("a spell checker", entries, [vetted.summary]), name, choices)
    return _sifted(open_list(checked_path(path), name, choices), name, choices)


def _sifted(listing: Listing, name: str, choices: Choices) -> Report:
    entries: defaultdict[str, float] = defaultdict(float)
    meanings = []
    for entry, count, meaning in listing.entries:
        entries[entry] += count
        if meaning:
            meanings.append((entry, " ".join(meaning.split())))
    check_size(len(entries), name)
    nouns = choices.language is not None and choices.language.capitalises_nouns
    style = Style.of(entries, keep_capitals=choices.keep_capitals, keep_nouns=nouns)
    words: defaultdict[str, float] = defaultdict(float)
    left_out: LeftOut = defaultdict(list)
    for entry, count in entries.items():
        word, refusal = style.sift(entry)
        if refusal:
            left_out[refusal].append(word)
        else:
            words[word] += count
    if choices.language is None and any("İ" in entry for entry in entries):
        listing.doubts.append("it has the letter İ: if it is Turkish, give --language tr")
    glosses = [Gloss(trimmed(e), meaning) for e, meaning in meanings if not style.sift(e)[1]]
    report = Report(name, listing, len(entries), words, glosses, dict(left_out))
    report.check()
    return report


def _rarity(reports: list[Report], alphabet: Alphabet) -> dict[str, float]:
    rarity: dict[str, float] = {}
    for report in reports:
        for word, count in report.words.items():
            cards = alphabet.fold(word)
            rarity[cards] = rarity.get(cards, 0) - count
        check_size(len(rarity), report.name)
    return rarity


def _twins(reports: list[Report], alphabet: Alphabet) -> dict[str, Twin]:
    return {
        alphabet.fold(unjoined(trimmed(entry))): Twin(printable(entry), reason)
        for reason in Reason  # Of several twins, the one with the later reason is kept.
        if reason is not Reason.NOT_LETTERS
        for report in reports
        for entry in report.left_out.get(reason, ())
    }
