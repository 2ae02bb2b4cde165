"""Word lists that have been read, and the lexicon built of them, described for a terminal."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from kiitos import Deck
from kiitos.cards import STANDARD_DECK
from kiitos.plumbing.fields import Json
from kiitos.plumbing.messages import counted, shown
from kiitos_cli.terminal.output import progress_bar, say_wrapped, warn, wrapped
from kiitos_lexicon.errors import examples
from kiitos_lexicon.index.compiler import Source
from kiitos_lexicon.languages import language_of
from kiitos_lexicon.lists.listing import Listing


def with_progress(candidates: Collection[str]) -> Iterator[str]:
    warn(f"Asking Enchant about {counted(len(candidates), 'word')}...")
    with progress_bar("", iterable=candidates, update_min_steps=2000) as words:
        yield from words


def show_listings(listings: list[Listing], done: Iterable[str], notes: Iterable[str] = ()) -> None:
    """How each list was read, what was `done` with its words, and which were left out."""
    losses = (line for listing in listings for line in listing.losses())
    for line in (*map(str, listings), *done, *losses, *notes):
        say_wrapped(line, hanging="  ")


def warn_of(listings: list[Listing]) -> None:
    """Call it last, where the warnings are seen."""
    for listing in listings:
        for warning in listing.warnings():
            warn(wrapped(f"Warning: {warning}", hanging="  "))


def show_build(source: Source, listings: list[Listing], output: str) -> None:
    first = [word for listing in listings for word in islice(listing.words, 4)]
    kept = f"Kept {counted(len(source.rarity), 'word')} in {shown(output)}: {examples(first)}"
    show_listings(listings, [kept], _remarks(source, listings))


def _remarks(source: Source, listings: list[Listing]) -> Iterator[str]:
    """What a table should know before it plays with these words."""
    yield from (tip for listing in listings for tip in listing.tips)
    if explained := {word for word, _ in source.glosses}:
        yield f"It has meanings for {counted(len(explained), 'word')}."
    if marked := sum(word in source.rarity for word in source.offensive):
        yield f"Hints and bots will avoid {counted(marked, 'word')} marked as offensive."
    if (language := language_of(source.language)).capitalises_nouns:
        yield (
            f"In {language.name}, nouns and names cannot be told apart, so names are allowed too: "
            "`kiitos house ban` refuses one."
        )
    elif not source.alphabet.drops_accents and not language.own_letters:
        letters = {letter for word in source.rarity if not word.isascii() for letter in word}
        if any(map(unicodedata.decomposition, letters)):
            yield (
                "An accented letter counts as a letter of its own: "
                "--language TAG follows a language's rules, and --fold-accents makes it plain."
            )
    if (deck := Deck(source.cards)) != STANDARD_DECK:
        yield f"Its deck has {counted(len(deck.cards), 'card')}: {deck}"


def build_json(source: Source, listings: list[Listing], output: str) -> Json:
    left_out: Counter[str] = Counter()
    for listing in listings:
        left_out.update({reason: len(entries) for reason, entries in listing.left_out.items()})
    return {
        "output": output,
        "words": len(source.rarity),
        "language": source.language or None,
        "deck": str(Deck(source.cards)),
        "lists": [
            {"name": how.name, "format": how.format, "encoding": how.encoding, "read": how.facts}
            for how in listings
        ],
        "left_out": left_out,
        "notes": list(_remarks(source, listings)),
        "warnings": [warning for listing in listings for warning in listing.warnings()],
    }
