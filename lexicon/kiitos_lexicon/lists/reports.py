"""What became of each list, in the words that a user reads."""

from collections.abc import Mapping
from typing import NamedTuple

from kiitos_lexicon.entries import Gloss, Reason
from kiitos_lexicon.errors import LexiconError
from kiitos_lexicon.lists.tables import Listing, examples

LeftOut = dict[Reason, list[str]]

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
    Reason.NOT_LETTERS: "--column, --match or --encoding may help, if the list was misread",
}
_MUCH = 1 / 5
_MOST_NOT_LETTERS = 3 / 4


class Report(NamedTuple):
    """How one list was understood."""

    name: str
    listing: Listing
    entries: int
    words: Mapping[str, float]  # As the list spells them, with their counts.
    glosses: list[Gloss]
    left_out: LeftOut

    def __str__(self) -> str:
        return f"Read {self.name} as {self.listing.format}: {', '.join(self.listing.facts)}."

    def check(self) -> None:
        """Refuse a list that gave no word, or so few among its entries that it must be misread."""
        odd = self.left_out.get(Reason.NOT_LETTERS, [])
        if not self.entries:
            raise LexiconError(
                f"{self.name} is empty, or has no words when read as {self.listing.format}"
            )
        if len(odd) > _MOST_NOT_LETTERS * self.entries:
            few = "no" if len(odd) == self.entries else "few"
            raise LexiconError(
                f"{self.name} holds {few} words when read as {self.listing.format} "
                f"({examples(odd)}): choose its --column, or find the words with --match"
            )
        if self._lost == self.entries:
            raise LexiconError(f"{self.name} holds no words but {self._chief_loss()}")

    def losses(self) -> list[str]:
        return [
            f"Left out {len(entries):,} ({_WHY[reason]}): {examples(entries)}"
            + ("; --keep-capitals keeps them" if reason is Reason.PROPER_NOUN else "")
            for reason, entries in self.left_out.items()
        ]

    def warnings(self) -> list[str]:
        """What the user should check. A spell checker is meant to shed its names."""
        found = [f"{self.name}: {doubt}" for doubt in self.listing.doubts]
        if self.listing.encoding and self._lost >= _MUCH * self.entries:
            lost = f"{self._lost:,} of its {self.entries:,} entries were left out"
            found.append(f"{self.name}: {lost}, among them {self._chief_loss()}")
        return found

    @property
    def _lost(self) -> int:
        return sum(map(len, self.left_out.values()))

    def _chief_loss(self) -> str:
        reason, entries = max(self.left_out.items(), key=lambda loss: len(loss[1]))
        remedy = _REMEDIES.get(reason, "the rules allow no such word")
        return f"{len(entries):,} ({_WHY[reason]}) such as {examples(entries[:3])}: {remedy}"
