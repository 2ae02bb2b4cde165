"""Reading word lists: which entries are words, and why the others are not."""

import gzip
import io
import os
import zlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from kiitos_lexicon.alphabet import MOST_LETTERS, Alphabet, trimmed, unjoined
from kiitos_lexicon.entries import Reason, Twin, flaw
from kiitos_lexicon.errors import LexiconError, quoted, reject_bare_string
from kiitos_lexicon.files import MEGABYTE, FilePath, read_bytes, shown
from kiitos_lexicon.index.compiler import Source
from kiitos_lexicon.languages import alphabet_for, chosen_language
from kiitos_lexicon.lists.columns import Layout, entries, without_comments
from kiitos_lexicon.sources import completed
from kiitos_lexicon.text import decode

MOST_WORDS = 3_000_000
MOST_BYTES = 100 * MEGABYTE
_GZIP = b"\x1f\x8b"


class ListFile(NamedTuple):
    """How one file was understood."""

    name: str
    encoding: str
    layout: Layout
    mostly_capitals: bool


@dataclass(frozen=True)
class Reading:
    source: Source
    files: list[ListFile]
    left_out: dict[Reason, list[str]]


def read_lists(
    paths: Iterable[FilePath],
    *,
    name: str | None = None,
    encoding: str | None = None,
    keep_capitals: bool = False,
    fold_accents: bool = False,
    language: str | None = None,
) -> Reading:
    """The words of all the lists together. A word's counts add up."""
    reject_bare_string(paths, "paths")
    chosen = None if language is None else chosen_language(language)
    rarity: defaultdict[str, float] = defaultdict(float)
    left_out: defaultdict[Reason, list[str]] = defaultdict(list)
    files = []
    for path in paths:
        lines, found_encoding = decode(_unpacked(path), shown(path), encoding)
        lines = without_comments(lines)
        _check_count(len(lines) - 1, path)  # One may be a heading.
        layout, rows = entries(lines)
        found = [(entry, count) for entry, count in rows if entry]
        style = _style([entry for entry, _ in found], keep_capitals)
        capitals = kept = 0
        for entry, count in found:
            if refusal := _refusal(entry, style):
                left_out[refusal].append(entry.strip())
                capitals += refusal in (Reason.PROPER_NOUN, Reason.ACRONYM)
            else:
                rarity[trimmed(entry)] -= count
                kept += 1
        if not kept:
            raise _no_words(path, found, capitals)
        _check_count(len(rarity), path)
        files.append(ListFile(shown(path), found_encoding, layout, 2 * capitals > len(found)))
    if not files:
        raise LexiconError("there is no word list to read: name one or more files")
    alphabet = alphabet_for(rarity, chosen, fold_accents=fold_accents)
    spellings, rarity = rarity, defaultdict(float)
    for spelling, count in spellings.items():
        rarity[alphabet.fold(spelling)] += count
    source = Source(
        name=name or " + ".join(os.path.basename(file.name) for file in files),
        alphabet=alphabet,
        rarity=dict(rarity),
        language=chosen.tag if chosen else "",
        twins={k: twin for k, twin in _twins(left_out, alphabet).items() if k not in rarity},
    )
    return Reading(completed(source), files, dict(left_out))


def _unpacked(path: FilePath) -> bytes:
    data = read_bytes(path, limit=MOST_BYTES, error=LexiconError)
    if not data.startswith(_GZIP):
        return data
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise LexiconError(f"{shown(path)} is a damaged gzip file: fetch it again") from error
    if len(data) > MOST_BYTES:
        raise LexiconError(f"{shown(path)} unpacks past the limit of {MOST_BYTES // MEGABYTE} MB")
    return data


def _check_count(count: int, path: FilePath) -> None:
    if count > MOST_WORDS:
        raise LexiconError(f"{shown(path)} has too many words: the limit is {MOST_WORDS:,}")


def _no_words(path: FilePath, found: list[tuple[str, float]], capitals: int) -> LexiconError:
    if capitals:
        return LexiconError(f"{shown(path)} has only capitalised words: --keep-capitals keeps them")
    problem = f"holds no words (it begins {quoted(found[0][0])})" if found else "is empty"
    return LexiconError(f"{shown(path)} {problem}: a word list has one word a line")


class _Style(NamedTuple):
    """What marks an entry out from the rest of its list."""

    capitals: bool
    full_stop: bool
    title: str | None


def _style(listed: list[str], keep_capitals: bool) -> _Style:
    """In a list that is all in capitals, or all Capitalised, case says nothing."""
    words = [word for word in map(trimmed, listed) if word.isalpha() and word.swapcase() != word]
    titled = len(words) > 3 and not _shouted(words[0]) and all(map(_shouted, words[1:]))
    caseless = titled or all(map(_shouted, words)) or all(map(str.istitle, words))
    return _Style(
        capitals=not (caseless or keep_capitals),
        full_stop=2 * sum(entry.endswith(".") for entry in listed) < len(listed),
        title=words[0] if titled else None,
    )


def _shouted(word: str) -> bool:
    return word.replace("ß", "").isupper()


def _refusal(entry: str, style: _Style) -> Reason | None:
    word = trimmed(entry)
    if len(word) > MOST_LETTERS or word == style.title:
        return Reason.NOT_LETTERS
    if not word.isalpha() and (refusal := flaw(word)):
        return refusal
    if style.capitals and word != word.lower():
        return Reason.ACRONYM if _shouted(word) else Reason.PROPER_NOUN
    return Reason.ABBREVIATION if style.full_stop and entry.endswith(".") else None


def _twins(left_out: dict[Reason, list[str]], alphabet: Alphabet) -> dict[str, Twin]:
    return {
        alphabet.fold(unjoined(trimmed(entry))): Twin(trimmed(entry), reason)
        for reason in Reason  # Of several twins, the one with the later reason is kept.
        if reason is not Reason.NOT_LETTERS
        for entry in left_out.get(reason, ())
    }
