"""A lexicon and its building, described for a terminal."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice

from kiitos import Deck, Lexicon
from kiitos.cards import STANDARD_DECK
from kiitos.plumbing.fields import Json
from kiitos.plumbing.messages import counted, printable, shown
from kiitos_cli.terminal.output import columns, say, warn, wrapped
from kiitos_cli.terminal.progress import progress_bar
from kiitos_lexicon.errors import examples
from kiitos_lexicon.index.compiler import Source
from kiitos_lexicon.languages import language_of
from kiitos_lexicon.lists.listing import Listing

_BAR_STEP = 2000


def with_progress(candidates: Collection[str]) -> Iterator[str]:
    warn(f"Asking Enchant about {counted(len(candidates), 'word')}...")
    with progress_bar(len(candidates), "") as advance:
        for done, candidate in enumerate(candidates, 1):
            yield candidate
            if done % _BAR_STEP == 0 or done == len(candidates):
                advance(done % _BAR_STEP or _BAR_STEP)


def show_build(source: Source, listings: list[Listing], output: str) -> None:
    first = [word for listing in listings for word in islice(listing.words, 4)]
    kept = f"Kept {counted(len(source.rarity), 'word')} in {shown(output)}: {examples(first)}"
    losses = (line for listing in listings for line in listing.losses())
    for line in (*map(str, listings), kept, *losses, *_remarks(source)):
        say(wrapped(line, hanging="  "))


def _remarks(source: Source) -> Iterator[str]:
    """What a table should know before it plays with these words."""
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
        "notes": list(_remarks(source)),
        "warnings": [warning for listing in listings for warning in listing.warnings()],
    }


def show_facts(lexicon: Lexicon, facts: Json) -> None:
    sizes = ", ".join(f"{size:,} {name}" for name, size in facts["vocabularies"].items())
    alphabet = lexicon.alphabet
    accents = "accents are " + ("ignored" if alphabet.drops_accents else "part of the letter")
    other = "other " if set(alphabet.own_letters) & set(lexicon.letters) else ""
    rows = [
        ("Name", facts["name"]),
        ("Language", language_of(lexicon.language).name if lexicon.language else "not given"),
        ("Words", f"{facts['words']:,}, of which {facts['offensive']:,} are offensive"),
        ("Vocabularies", sizes),
        ("Letters", f"{alphabet.capitals(lexicon.letters)} ({other}{accents})"),
        ("Deck", facts["deck"]),
        ("Format", f"version {facts['format_version']}, checksums verified"),
        ("SHA-256", facts["digest"]),
    ]
    say(columns([(label, printable(value)) for label, value in rows], indent=""))
    if facts["credit"]:
        say("\n" + wrapped(printable(facts["credit"]) + " --notices prints their notices in full."))
    for line in facts.get("notices", "").expandtabs().splitlines():
        say(printable(line))
