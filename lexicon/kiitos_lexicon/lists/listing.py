"""One list on its way through the pipeline, and what a user is told of it."""

from collections import defaultdict
from typing import NamedTuple

from kiitos_lexicon.entries import Gloss, Reason
from kiitos_lexicon.errors import LexiconError, examples
from kiitos_lexicon.languages import Language

MOST_WORDS = 5_000_000
Listed = tuple[str, float, str]  # An entry as the list spells it, its count or 0, and its meaning.

_WHY = {
    Reason.PROPER_NOUN: "capitalised, so proper nouns",
    Reason.ACRONYM: "in capitals, so acronyms",
    Reason.ABBREVIATION: "with a full stop or a colon, so abbreviations",
    Reason.HYPHENATED: "hyphenated",
    Reason.CONTRACTION: "with an apostrophe, so contractions",
    Reason.NOT_LETTERS: "a title, a phrase, or not a word of up to 100 letters",
}
_REMEDIES = {
    Reason.PROPER_NOUN: "--keep-capitals keeps them, and --language de keeps German's nouns",
    Reason.ACRONYM: "--keep-capitals keeps them",
    Reason.NOT_LETTERS: "choose the words with --column or --match",
}


class Choices(NamedTuple):
    """What the user says of the lists, each by the option of that name."""

    encoding: str | None = None
    language: Language | None = None
    column: str | None = None
    meanings: str | None = None
    match: str | None = None
    keep_capitals: bool = False


class Listing:
    """Each step adds `facts` on how it read, `doubts` to check, and `tips` for a better build."""

    def __init__(self, name: str, choices: Choices) -> None:
        self.name, self.choices, self.format = name, choices, ""
        self.encoding: str | None = None  # A spell checker has none.
        self.credit = self.notices = ""  # What the terms of its source ask for.
        self.facts: list[str] = []
        self.doubts: list[str] = []
        self.tips: list[str] = []
        self.words: dict[str, float] = defaultdict(float)  # As it spells them, with their counts.
        self.glosses: list[Gloss] = []
        self.left_out: dict[Reason, list[str]] = {}

    def __str__(self) -> str:
        return f"Read {self.name} as {self.format}: {', '.join(self.facts)}."

    def refused(self, why: str) -> LexiconError:
        return LexiconError(f"{self.name} {why}")

    def check_size(self, entries: int) -> None:
        if entries > MOST_WORDS + 1:  # One may be a heading.
            raise self.refused(f"has too many entries: the limit is {MOST_WORDS:,}")

    def check_losses(self, entries: int) -> None:
        """Refuse a list that gave so few words that it must be misread, and doubt a fifth lost."""
        if not entries:
            raise self.refused(f"is empty, or has no words when read as {self.format}")
        if not (lost := sum(map(len, self.left_out.values()))):
            return
        reason, most = max(self.left_out.items(), key=lambda loss: len(loss[1]))
        remedy = _REMEDIES.get(reason, "the rules allow no such word")
        chiefly = f"such as {examples(most[:3])} ({_WHY[reason]}): {remedy}"
        if lost == entries or (reason is Reason.NOT_LETTERS and 4 * len(most) > 3 * entries):
            few = "few" if self.words else "no"
            raise self.refused(
                f"holds {few} words when read as {self.format}, but entries {chiefly}"
            )
        if self.encoding and 5 * lost >= entries:  # A spell checker is meant to shed its names.
            self.doubts.append(f"{lost:,} of its {entries:,} entries were left out, {chiefly}")

    def losses(self) -> list[str]:
        return [
            f"Left out {len(entries):,} ({_WHY[reason]}): {examples(entries)}"
            + ("; --keep-capitals keeps them" if reason is Reason.PROPER_NOUN else "")
            for reason, entries in self.left_out.items()
        ]

    def warnings(self) -> list[str]:
        return [f"{self.name}: {doubt}" for doubt in self.doubts]
