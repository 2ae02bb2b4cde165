"""The words that a command works with: the chosen lexicon, under the house words of the moment."""

import os
from functools import cached_property
from typing import TYPE_CHECKING

from kiitos import InputError, Lexicon, Rules, Verdict, judge
from kiitos_cli.house_file import house_path, read_house
from kiitos_cli.terminal.output import warn
from kiitos_lexicon.files import MEGABYTE

if TYPE_CHECKING:
    from kiitos import Spellchecker

ENCHANT = "enchant:"
# Going by the name, a damaged lexicon is never mistaken for a list of a few odd words.
_LIST_SUFFIXES = (".txt", ".csv", ".tsv", ".lst", ".list", ".gz")


class Words:
    def __init__(self, source: str | None, *, house: bool, enchant_tags: tuple[str, ...]) -> None:
        self.source = source or None
        self.house = house
        self.enchant_tags = enchant_tags
        self._current: tuple[object, Lexicon | Spellchecker] | None = None

    @property
    def name(self) -> str:
        return self._plain.name

    @property
    def options(self) -> list[str]:
        """The command-line options that choose these words."""
        chosen = [] if self.source is None else ["--lexicon", self.source]
        opinions = [part for tag in self.enchant_tags for part in ("--enchant", tag)]
        return chosen + opinions + ["--no-house"] * (not self.house)

    @property
    def lists_words(self) -> bool:
        return not (self.source or "").startswith(ENCHANT)

    def dictionary(self) -> "Lexicon | Spellchecker":
        """House words may change under a long-running command, so each call checks their file."""
        if not self.house:
            return self._plain
        stamp = _stamp(house_path())
        if self._current is None or self._current[0] != stamp:
            alphabet = self._plain.alphabet
            # One file serves every lexicon, so it may hold words in other alphabets.
            folded = {alphabet.fold(word): ruling for word, ruling in read_house().items()}
            rulings = [(word, ruling) for word, ruling in folded.items() if alphabet.spells(word)]
            allow = [word for word, ruling in rulings if ruling == "allow"]
            ban = [word for word, ruling in rulings if ruling == "ban"]
            self._current = stamp, self._plain.with_words(allow=allow, ban=ban)
        return self._current[1]

    def lexicon(self) -> Lexicon:
        if self.lists_words and isinstance(lexicon := self.dictionary(), Lexicon):
            return lexicon
        raise InputError(
            "Enchant can judge words but cannot list them, and this needs a list: "
            "compile one with `kiitos lexicon build`"
        )

    def check(self) -> None:
        """Open everything now, so that a fault does not wait for the first challenge."""
        self.judge("word", None, Rules())

    def judge(self, word: str, table: str | None, rules: Rules) -> Verdict:
        return judge(
            word,
            table=table,
            rules=rules,
            lexicon=self.dictionary(),
            second_opinions=self.second_opinions,
        )

    @cached_property
    def second_opinions(self) -> list["Spellchecker"]:
        return [_spellchecker(tag) for tag in self.enchant_tags]

    @cached_property
    def _plain(self) -> "Lexicon | Spellchecker":
        if self.source is None:
            return Lexicon.default()
        if not self.lists_words:
            return _spellchecker(self.source.removeprefix(ENCHANT))
        if not self.source.lower().endswith(_LIST_SUFFIXES) or _is_zip(self.source):
            return Lexicon.open(self.source)
        if os.path.isfile(self.source) and os.path.getsize(self.source) > MEGABYTE // 5:
            warn("Compiling the list. To do it only once, use `kiitos lexicon build`.")
        return Lexicon.from_lists([self.source])


def _spellchecker(tag: str) -> "Spellchecker":
    from kiitos import Spellchecker

    return Spellchecker(tag)


def _is_zip(path: str) -> bool:
    from zipfile import is_zipfile

    return is_zipfile(path)


def _stamp(path: str) -> object:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
