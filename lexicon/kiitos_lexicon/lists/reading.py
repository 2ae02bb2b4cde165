"""Joining word lists into the source of one lexicon."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from kiitos_lexicon.alphabet import Alphabet, trimmed, unjoined
from kiitos_lexicon.dictionaries.spellchecker import Spellchecker
from kiitos_lexicon.entries import Reason, Twin
from kiitos_lexicon.errors import (
    InputError,
    LexiconError,
    check_type,
    printable,
    reject_bare_string,
)
from kiitos_lexicon.files import FilePath, checked_path, shown
from kiitos_lexicon.index.compiler import Source
from kiitos_lexicon.languages import Language, alphabet_for, chosen_language, language_of
from kiitos_lexicon.lists import vetted
from kiitos_lexicon.lists.listing import MOST_WORDS, Listing, Row, too_many
from kiitos_lexicon.lists.opening import open_list
from kiitos_lexicon.lists.reports import LeftOut, Report
from kiitos_lexicon.lists.sifting import Style, spellings_in
from kiitos_lexicon.sources import completed

Counts = defaultdict[str, float]


class Reading(NamedTuple):
    source: Source
    reports: list[Report]


def read_lists(
    paths: Iterable[FilePath],
    *,
    name: str | None = None,
    encoding: str | None = None,
    language: str | None = None,
    column: str | None = None,
    keep_capitals: bool = False,
    fold_accents: bool = False,
    track: vetted.Tracker = iter,
    warn: Callable[[str], None] | None = None,
) -> Reading:
    """The words of all the lists together. A word's counts add up.

    A path may be `enchant:TAG`, and `track` then follows the vetting of its candidates.
    """
    reject_bare_string(paths, "paths")
    check_type("encoding", encoding, str | None, "a name such as 'cp1250'")
    check_type("keep_capitals", keep_capitals, int, "True or False")
    if warn is not None and not callable(warn):
        raise InputError(f"warn takes a function, not {type(warn).__name__}")
    if not (names := [checked_path(path) for path in paths]):
        raise LexiconError("there is no word list to read: name one or more files")
    checkers = {path: vetted.checker(path) for path in names if path.startswith(vetted.PREFIX)}
    chosen = _language(language, checkers.values())
    words: Counts = defaultdict(float)

    def read(path: str) -> Report:
        if path in checkers:
            listing = vetted.read(checkers[path], track)
        else:
            listing = open_list(path, encoding=encoding, language=chosen, column=column)
        report = _gather(listing, shown(path), words, chosen, keep_capitals)
        if warn:
            for warning in report.warnings():
                warn(warning)
        return report

    reports = [read(path) for path in names]
    alphabet = alphabet_for(words, chosen, fold_accents=fold_accents)
    rarity = _rarity(words, alphabet)
    source = Source(
        name=name or " + ".join(os.path.basename(report.name) for report in reports),
        alphabet=alphabet,
        rarity=rarity,
        twins={k: twin for k, twin in _twins(reports, alphabet).items() if k not in rarity},
        language=chosen.tag if chosen else "",
        credit=" ".join(filter(None, (report.listing.credit for report in reports))),
        notices="\n\n".join(filter(None, (report.listing.notices for report in reports))),
    )
    return Reading(completed(source), reports)


def _language(tag: str | None, checkers: Iterable[Spellchecker]) -> Language | None:
    """The language that was named, or else the one that every spell checker has."""
    if tag is not None:
        return chosen_language(tag)
    tags = {checker.language for checker in checkers}
    return language_of(tags.pop()) if len(tags) == 1 else None


def _gather(
    listing: Listing, name: str, words: Counts, language: Language | None, keep_capitals: bool
) -> Report:
    """Add a list's words to `words`."""
    entries = _entries(listing.rows, name)
    nouns = language is not None and language.capitalises_nouns
    style = Style.of(entries, keep_capitals=keep_capitals, keep_nouns=nouns)
    left_out: LeftOut = defaultdict(list)
    for entry, count in entries.items():
        word, refusal = style.sift(entry)
        if refusal:
            left_out[refusal].append(word)
        else:
            words[word] += count
    if len(words) > MOST_WORDS:
        raise too_many(name)
    if language is None and any("İ" in entry for entry in entries):
        listing.doubts.append("it has the letter İ: if it is Turkish, give --language tr")
    listing.rows = ()  # They may hold on to the whole text.
    report = Report(name, listing, len(entries), dict(left_out))
    report.check()
    return report


def _entries(rows: Iterable[Row], name: str) -> Counts:
    """Each distinct entry, with its count."""
    entries: Counts = defaultdict(float)
    for read, (entry, count) in enumerate(rows):
        if read == MOST_WORDS:
            raise too_many(name)
        if entry.isalpha():
            entries[entry] += count
        elif entry := entry.strip():
            for spelling in spellings_in(entry):
                entries[spelling] += count
    return entries


def _rarity(words: Mapping[str, float], alphabet: Alphabet) -> dict[str, float]:
    rarity: dict[str, float] = {}
    for word, count in words.items():
        cards = alphabet.fold(word)
        rarity[cards] = rarity.get(cards, 0) - count
    return rarity


def _twins(reports: list[Report], alphabet: Alphabet) -> dict[str, Twin]:
    return {
        alphabet.fold(unjoined(trimmed(entry))): Twin(printable(entry), reason)
        for reason in Reason  # Of several twins, the one with the later reason is kept.
        if reason is not Reason.NOT_LETTERS
        for report in reports
        for entry in report.left_out.get(reason, ())
    }
