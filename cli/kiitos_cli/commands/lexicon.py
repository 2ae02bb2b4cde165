"""`kiitos lexicon`."""

import os
import time
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

import click

from kiitos import Deck, InputError, Lexicon, LexiconError, Vocabulary
from kiitos.cards import STANDARD_DECK, check_deck, own_deck
from kiitos.fields import Json
from kiitos.text import counted, printable, shown
from kiitos_cli.options import json_option, lexicon_options, vocabulary_option
from kiitos_cli.terminal.output import columns, say, say_json, warn, wrapped
from kiitos_cli.terminal.progress import progress_bar
from kiitos_cli.words import WordOptions
from kiitos_lexicon.files import MEGABYTE, replace_file
from kiitos_lexicon.index.compiler import Source, compile_index
from kiitos_lexicon.languages import language_of
from kiitos_lexicon.lexicon import archive_of, whole
from kiitos_lexicon.lists.reading import read_lists
from kiitos_lexicon.lists.reports import Report

_PATH = click.Path(readable=False)
_BAR_STEP = 2000
_file_argument = click.argument("file", type=_PATH, required=False)


@click.group("lexicon")
def command() -> None:
    """Compile, inspect and list a lexicon.

    \b
    Example:
      kiitos lexicon info
    """


@command.command()
@click.argument("lists", metavar="LIST...", type=_PATH, nargs=-1, required=True)
@click.option(
    "-o", "--output", type=_PATH, required=True, metavar="FILE", help="Where to write it."
)
@click.option("--name", help="What verdicts call it.  [default: the lists' names]")
@click.option("--language", metavar="TAG", help="Use its rules for case, accents and nouns.")
@click.option("--deck", metavar='"A5 B2 ..."', help="Its cards.  [default: to suit its letters]")
@click.option("--column", metavar="NAME", help="The words' column: a name, a number or `all`.")
@click.option("--encoding", metavar="NAME", help="For a list that is not Unicode or Latin-1.")
@click.option("--keep-capitals", is_flag=True, help="Keep capitalised entries, names and all.")
@click.option("--fold-accents", is_flag=True, help="Treat accented letters as plain ones.")
@json_option
def build(
    lists: tuple[str, ...], output: str, deck: str | None, as_json: bool, **choices: Any
) -> None:
    """Compile word lists into a lexicon.

    A LIST is plain text, CSV, JSON, XML or a Hunspell dictionary, and may be gzipped or zipped.
    Counts say how common each word is. A LIST such as enchant:fi stands for the words in use in
    that language which an installed spell checker accepts.

    \b
    Example:
      kiitos lexicon build club.txt -o club.kiitos
    """
    _check_output(output, lists)
    given = None if deck is None else Deck.parse(deck)
    size = sum(os.path.getsize(path) for path in lists if os.path.isfile(path))
    started = time.monotonic()

    def progress(step: str) -> None:
        if size > MEGABYTE // 2 or time.monotonic() - started > 1:
            warn(f"{step}...")

    progress("Reading")
    source, reports = read_lists(lists, track=_tracked, **choices)
    if given:
        check_deck(given, source.alphabet, "".join(source.rarity))
        source = replace(source, cards=given.cards)
    whole(compile_index(source, progress)).save(output)
    if as_json:
        say_json(_report_json(source, reports, output))
    else:
        _report(source, reports, output)
    for report in reports:  # Last, where they are seen.
        for warning in report.warnings():
            warn(wrapped(f"Warning: {warning}", hanging="  "))


def _tracked(candidates: Collection[str]) -> Iterator[str]:
    warn(f"Asking Enchant about {counted(len(candidates), 'word')}...")
    with progress_bar(len(candidates), "") as advance:
        for done, candidate in enumerate(candidates, 1):
            yield candidate
            if done % _BAR_STEP == 0 or done == len(candidates):
                advance(done % _BAR_STEP or _BAR_STEP)


def _check_output(output: str, lists: tuple[str, ...]) -> None:
    """Find what would make the build useless before it takes a minute."""
    if not os.path.isdir(os.path.dirname(output) or "."):
        raise InputError(f"the folder for {shown(output)} does not exist: create it first")
    if os.path.realpath(output) in map(os.path.realpath, lists):
        raise InputError(f"{shown(output)} is one of the lists: give the lexicon another name")


def _report(source: Source, reports: list[Report], output: str) -> None:
    kept = f"Kept {counted(len(source.rarity), 'word')} in {shown(output)}."
    losses = (line for report in reports for line in report.losses())
    for line in (*map(str, reports), kept, *losses, *_remarks(source)):
        say(wrapped(line, hanging="  "))


def _remarks(source: Source) -> Iterator[str]:
    """What a table should know before it plays with these words."""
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


def _report_json(source: Source, reports: list[Report], output: str) -> Json:
    left_out: Counter[str] = Counter()
    for report in reports:
        left_out.update({reason: len(entries) for reason, entries in report.left_out.items()})
    return {
        "output": output,
        "words": len(source.rarity),
        "language": source.language or None,
        "deck": str(Deck(source.cards)),
        "lists": [
            {"name": name, "format": how.format, "encoding": how.encoding, "read": how.facts}
            for name, how, _, _ in reports
        ],
        "left_out": left_out,
        "notes": list(_remarks(source)),
        "warnings": [warning for report in reports for warning in report.warnings()],
    }


@command.command()
@_file_argument
@click.option("--notices", is_flag=True, help="Print the sources' copyright notices in full.")
@lexicon_options
@json_option
def info(file: str | None, notices: bool, word_options: WordOptions, as_json: bool) -> None:
    """Check a lexicon, and describe it.

    \b
    Example:
      kiitos lexicon info
    """
    lexicon = replace(word_options, lexicon=file or word_options.lexicon).open().lexicon()
    archive = archive_of(lexicon)
    archive.verify()
    facts: Json = {
        "name": lexicon.name,
        "words": len(lexicon),
        "vocabularies": {v: len(lexicon.restricted(vocabulary=v)) for v in Vocabulary},
        "offensive": len(lexicon) - len(lexicon.restricted(offensive=False)),
        "letters": lexicon.letters,
        "alphabet": lexicon.alphabet.value,
        "language": lexicon.language,
        "deck": str(own_deck(lexicon)),
        "format_version": archive.version,
        "digest": archive.manifest.digest,
        "credit": archive.manifest.credit,
    }
    if notices:
        facts["notices"] = archive.read("NOTICES").decode(errors="replace")
    if as_json:
        say_json(facts)
    else:
        _describe(lexicon, facts)


def _describe(lexicon: Lexicon, facts: Json) -> None:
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


@command.command()
@_file_argument
@click.option("-o", "--output", type=_PATH, metavar="FILE", help="Write to a file, not to stdout.")
@vocabulary_option
@lexicon_options
def export(
    file: str | None, output: str | None, vocabulary: str, word_options: WordOptions
) -> None:
    """List every word, offensive ones too, alphabetically and in UTF-8.

    \b
    Example:
      kiitos lexicon export --vocabulary basic -o basic.txt
    """
    source = file or word_options.lexicon
    listed = (
        replace(word_options, lexicon=source).open().lexicon().restricted(vocabulary=vocabulary)
    )
    text = "".join(f"{listed.alphabet.written(word)}\n" for word in listed).encode()
    if output is None:
        click.echo(text, nl=False)
    elif source and os.path.realpath(output) == os.path.realpath(source):
        raise InputError(f"{shown(output)} is the lexicon itself: give the list another name")
    else:
        replace_file(output, text, error=LexiconError)
