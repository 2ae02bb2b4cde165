"""Reading one list, and joining lists into the source of a lexicon."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from kiitos_lexicon.alphabet import Alphabet, trimmed, unjoined
from kiitos_lexicon.dictionaries.spellchecker import Spellchecker
from kiitos_lexicon.entries import Reason, Twin
from kiitos_lexicon.errors import LexiconError, check_type, printable
from kiitos_lexicon.files import FilePath, checked_path, shown
from kiitos_lexicon.index.compiler import Source
from kiitos_lexicon.languages import alphabet_for, chosen_language, language_of
from kiitos_lexicon.lists.columns import entries_of
from kiitos_lexicon.lists.formats import table_of
from kiitos_lexicon.lists.listing import Choices, Listing
from kiitos_lexicon.lists.sifting import sift
from kiitos_lexicon.lists.unpacking import STDIN
from kiitos_lexicon.lists.vetting import PREFIX, Tracker, read_spellchecker
from kiitos_lexicon.sources import completed


class Reading(NamedTuple):
    source: Source
    listings: list[Listing]


def read_lists(
    paths: Iterable[FilePath],
    *,
    name: str | None = None,
    language: str | None = None,
    offensive: FilePath | None = None,
    keep_capitals: bool = False,
    fold_accents: bool = False,
    track: Tracker = iter,
    **texts: str | None,
) -> Reading:
    """The words of all the lists together. A word's counts add up. `texts` are more `Choices`.

    A path may be `enchant:TAG`, and `track` then follows the vetting of its candidates.
    """
    check_type("paths", paths, Iterable)
    check_type("keep_capitals", keep_capitals, bool | int, "True or False")
    for option, text in texts.items():
        check_type(option, text, str | None, "a string")
    if not (names := [checked_path(path) for path in paths]):
        raise LexiconError("there is no word list to read: name one or more files")
    checkers = {p: Spellchecker(p.removeprefix(PREFIX)) for p in names if p.startswith(PREFIX)}
    tags = {checker.language for checker in checkers.values()}
    spoken = language_of(tags.pop()) if len(tags) == 1 else None
    spoken = spoken if language is None else chosen_language(language)
    choices = Choices(language=spoken, keep_capitals=keep_capitals, **texts)
    marked = read_list(offensive, Choices(None, spoken, keep_capitals=True)) if offensive else None
    listings = [
        read_spellchecker(path, checkers[path], choices, track)
        if path in checkers
        else read_list(path, choices)
        for path in names
    ]
    words = [word for listing in listings for word in listing.words]
    alphabet = alphabet_for(words, spoken, fold_accents=fold_accents)
    rarity = _rarity(listings, alphabet)
    source = Source(
        name=name or " + ".join(os.path.basename(listing.name) for listing in listings),
        alphabet=alphabet,
        rarity=rarity,
        twins={k: twin for k, twin in _twins(listings, alphabet).items() if k not in rarity},
        glosses=[(alphabet.fold(g.spelling), g) for listing in listings for g in listing.glosses],
        offensive=set(map(alphabet.fold, marked.words if marked else ())),
        spellcheckers=[path.removeprefix(PREFIX) for path in checkers],
        language=spoken.tag if spoken else "",
        credit=" ".join(listing.credit for listing in listings if listing.credit),
        notices="\n\n".join(listing.notices for listing in listings if listing.notices),
    )
    return Reading(completed(source), listings)


def read_list(path: FilePath, choices: Choices) -> Listing:
    """One file's words. The path `-` is stdin."""
    listing = Listing("stdin" if path == STDIN else shown(path), choices)
    sift(entries_of(table_of(checked_path(path), listing), listing), listing)
    return listing


def _rarity(listings: list[Listing], alphabet: Alphabet) -> dict[str, float]:
    rarity: dict[str, float] = {}
    for listing in listings:
        for word, count in listing.words.items():
            cards = alphabet.fold(word)
            rarity[cards] = rarity.get(cards, 0) - count
        listing.check_size(len(rarity))
    return rarity


def _twins(listings: list[Listing], alphabet: Alphabet) -> dict[str, Twin]:
    return {
        alphabet.fold(unjoined(trimmed(entry))): Twin(printable(entry), reason)
        for reason in Reason  # Of several twins, the one with the later reason is kept.
        if reason is not Reason.NOT_LETTERS
        for listing in listings
        for entry in listing.left_out.get(reason, ())
    }
