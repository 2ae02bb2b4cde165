"""Which of a list's entries are words, and why the others are not."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from kiitos_lexicon.alphabet import APOSTROPHES, MODIFIER_APOSTROPHE, MOST_LETTERS, trimmed
from kiitos_lexicon.entries import Gloss, Reason, flaw
from kiitos_lexicon.lists.listing import Choices, Listed, Listing
from kiitos_lexicon.lists.tables import share


def sift(listed: Iterable[Listed], listing: Listing) -> None:
    """Give a listing its words and their meanings, and the entries that are left out."""
    counts: defaultdict[str, float] = defaultdict(float)
    meanings = []
    for entry, count, meaning in listed:
        counts[entry] += count
        if meaning:
            meanings.append((entry, " ".join(meaning.split())))
    style = _Style(counts, listing.choices)
    if style.is_capitalised:
        listing.facts.append("keeping capitalised words, since nearly all are")
    for entry, count in counts.items():
        word, refusal = style.sift(entry)
        if refusal:
            listing.left_out.setdefault(refusal, []).append(word)
        else:
            listing.words[word] += count
    listing.glosses = [Gloss(trimmed(e), sense) for e, sense in meanings if not style.sift(e)[1]]
    if listing.choices.language is None and any("İ" in entry for entry in counts):
        listing.doubts.append("it has the letter İ: if it is Turkish, give --language tr")
    listing.check_losses(len(counts))


class _Style:
    """What marks an entry out from the rest of its list. What they all have says nothing."""

    def __init__(self, entries: Collection[str], choices: Choices) -> None:
        words = (entry if entry.isalpha() else trimmed(entry) for entry in entries)
        cased = [word for word in words if word.isalpha() and word.upper() != word.lower()]
        shouted = sum(map(_is_shouted, cased))
        titled = len(cased) > 3 and not _is_shouted(cased[0]) and shouted == len(cased) - 1
        caseless = titled or shouted >= 0.98 * len(cased) or all(map(str.istitle, cased))
        self.refuses_capitals = not (caseless or choices.keep_capitals)
        # Where nearly every word begins with a capital, that is how the list was typed.
        self.is_capitalised = self.refuses_capitals and share(cased, str.istitle) >= 0.8
        has_nouns = choices.language and choices.language.capitalises_nouns
        self.keeps_first_capitals = self.is_capitalised or has_nouns
        self.usual_ends = _usual(entries, 0), _usual(entries, -1)
        self.title = cased[0] if titled else None

    def sift(self, entry: str) -> tuple[str, Reason | None]:
        """The entry's word, and why it is refused if it is."""
        word = entry if entry.isalpha() else trimmed(entry)
        if not word or len(word) > MOST_LETTERS or word == self.title:
            return entry, Reason.NOT_LETTERS
        if (not word.isalpha() or MODIFIER_APOSTROPHE in word) and (refusal := flaw(word)):
            return word, refusal
        if self.refuses_capitals and word != word.lower() and (refusal := self._capitalised(word)):
            return word, refusal
        if word != entry and (refusal := self._clipped(entry)):
            return entry.rstrip(",;"), refusal
        return word, None

    def _capitalised(self, word: str) -> Reason | None:
        if _is_shouted(word) and len(word) > 1:
            return Reason.ACRONYM
        if not self.keeps_first_capitals:
            return Reason.PROPER_NOUN
        return None if word[1:].islower() else Reason.ACRONYM

    def _clipped(self, entry: str) -> Reason | None:
        """`'neath`, `singin'` and `kg.` are no words, but `'fern'` is one in quotes."""
        entry = entry.rstrip(",;")
        first, last = entry[0].strip(self.usual_ends[0]), entry[-1].strip(self.usual_ends[1])
        if first in ("(", "["):  # A section's name, or a label.
            return Reason.NOT_LETTERS
        opens, closes = entry[0] in APOSTROPHES, entry[-1] in APOSTROPHES
        if opens != closes and (first if opens else last):
            return Reason.CONTRACTION
        return Reason.ABBREVIATION if last in (".", ":") else None


def _usual(entries: Collection[str], end: int) -> str:
    """The character that most entries have at this end, if any."""
    ends = Counter(entry[end] for entry in entries if entry)
    return next((mark for mark, count in ends.items() if 2 * count > len(entries)), "")


def _is_shouted(word: str) -> bool:
    return word.replace("ß", "").isupper()
