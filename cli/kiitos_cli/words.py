"""The words that a command's options choose."""

import os
from dataclasses import dataclass

import kiitos
from kiitos import Lexicon
from kiitos.words.in_play import Words
from kiitos_cli.defaults import home
from kiitos_cli.terminal.output import warn

ENGLISH = "english"
ENCHANT = "enchant:"
# Going by the name, a damaged lexicon is never mistaken for a list of a few odd words.
_LIST_SUFFIXES = (
    *(".txt", ".csv", ".tsv", ".lst", ".list", ".json", ".jsonl", ".ndjson", ".xml"),
    *(".dic", ".dict", ".aff", ".combined", ".yaml", ".yml", ".gz", ".bz2", ".xz", ".zip"),
)
_SLOW_LIST_BYTES = 200_000


@dataclass(frozen=True)
class WordOptions:
    lexicon: str | None = None
    no_house: bool = False
    enchant: tuple[str, ...] = ()

    @property
    def as_typed(self) -> list[str]:
        """The command-line options that choose these words again."""
        chosen = ["--lexicon", self.lexicon] if self.lexicon else []
        opinions = [part for tag in self.enchant for part in ("--enchant", tag)]
        return chosen + opinions + (["--no-house"] if self.no_house else [])

    def open(self) -> Words:
        """Everything is read now, so that a fault does not wait for the first challenge."""
        house = None if self.no_house else home().house_words
        words = Words(self.dictionary(), house, self.second_opinions())
        words.dictionary()
        return words

    def dictionary(self) -> "Lexicon | kiitos.Spellchecker":
        """The chosen dictionary, without the house words."""
        if (source := self.lexicon or ENGLISH) == ENGLISH:
            return Lexicon.default()
        if source.startswith(ENCHANT):
            return kiitos.Spellchecker(source.removeprefix(ENCHANT))
        if not source.lower().endswith(_LIST_SUFFIXES) or (
            os.path.isfile(source) and _is_compiled(source)
        ):
            return Lexicon.open(source)
        if os.path.isfile(source) and os.path.getsize(source) > _SLOW_LIST_BYTES:
            warn("Compiling the list. To do it only once, use `kiitos lexicon build`.")
        return Lexicon.from_lists([source], warn=_warn_of_list, compact=True)

    def second_opinions(self) -> list["kiitos.Spellchecker"]:
        return [kiitos.Spellchecker(tag) for tag in self.enchant]


def _warn_of_list(warning: str) -> None:
    warn(f"Warning: {warning}" + " (in `kiitos lexicon build`)" * (" --" in warning))


def _is_compiled(path: str) -> bool:
    """A lexicon may have been given a list's name, and a list may come in a zip archive."""
    from zipfile import BadZipFile, ZipFile

    try:
        with ZipFile(path) as archive:
            return archive.namelist()[:1] == ["manifest.json"]
    except (OSError, ValueError, BadZipFile, NotImplementedError):
        return False
