"""`kiitos lexicon`."""

import os
import time
from dataclasses import replace
from typing import Any

import click

from kiitos import Deck, InputError, Lexicon, LexiconError, Vocabulary
from kiitos.cards import check_deck, own_deck
from kiitos.plumbing.fields import Json
from kiitos.plumbing.messages import printable, shown
from kiitos_cli.options import PATH, json_option, lexicon_options, list_options, vocabulary_option
from kiitos_cli.terminal.lists import build_json, show_build, warn_of, with_progress
from kiitos_cli.terminal.output import columns, say, say_json, say_wrapped, warn
from kiitos_cli.words import WordOptions
from kiitos_lexicon.files import MEGABYTE, replace_file
from kiitos_lexicon.index.compiler import compile_index
from kiitos_lexicon.languages import language_of
from kiitos_lexicon.lexicon import archive_of, whole
from kiitos_lexicon.lists.reading import read_lists

_MANY_WORDS = 20_000  # To rule on more takes seconds.
_FORMATS = {".db": "sqlite", ".sqlite": "sqlite", ".sqlite3": "sqlite", ".jsonl": "jsonl"}
_file_argument = click.argument("file", type=PATH, required=False)


@click.group("lexicon")
def command() -> None:
    """Compile, inspect and list a lexicon.

    \b
    Example:
      kiitos lexicon info
    """


@command.command()
@click.argument("lists", metavar="LIST...", type=PATH, nargs=-1, required=True)
@click.option("-o", "--output", type=PATH, required=True, metavar="FILE", help="Where to write it.")
@click.option("--name", help="What verdicts call it.  [default: the lists' names]")
@click.option("--language", metavar="TAG", help="Use its rules for case, accents and nouns.")
@click.option("--deck", metavar='"A5 B2 ..."', help="Its cards.  [default: to suit its letters]")
@list_options
@click.option("--meanings", metavar="COLUMN", help="Store this column as the words' meanings.")
@click.option("--offensive", type=PATH, metavar="FILE", help="Words for hints and bots to avoid.")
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
    _check_output(output, [*lists, choices["offensive"]], "one of the lists")
    given = None if deck is None else Deck.parse(deck)
    size = sum(os.path.getsize(path) for path in lists if os.path.isfile(path))
    started = time.monotonic()

    def progress(step: str) -> None:
        if size > MEGABYTE // 2 or time.monotonic() - started > 1:
            warn(f"{step}...")

    progress("Reading")
    source, listings = read_lists(lists, track=with_progress, **choices)
    if given:
        check_deck(given, source.alphabet, "".join(source.rarity))
        source = replace(source, cards=given.cards)
    whole(compile_index(source, progress)).save(output)
    if as_json:
        say_json(build_json(source, listings, output))
    else:
        show_build(source, listings, output)
    warn_of(listings)


def _check_output(output: str, inputs: list[str | None], what: str) -> None:
    """Find what would make the work useless, or destroy its source, before it takes a minute."""
    if not os.path.isdir(os.path.dirname(output) or "."):
        raise InputError(f"the folder for {shown(output)} does not exist: create it first")
    if os.path.realpath(output) in map(os.path.realpath, filter(None, inputs)):
        raise InputError(f"{shown(output)} is {what}: give the output another name")


@command.command()
@_file_argument
@click.option("--notices", is_flag=True, help="Print the sources' copyright notices in full.")
@lexicon_options
@json_option
def info(file: str | None, notices: bool, word_options: WordOptions, as_json: bool) -> None:
    """Check a lexicon, and describe it. The counts include house words, unless --no-house.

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
        _show_facts(lexicon, facts)


def _show_facts(lexicon: Lexicon, facts: Json) -> None:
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
    say(columns([(label, printable(value)) for label, value in rows]))
    if facts["credit"]:
        say()
        say_wrapped(f"{printable(facts['credit'])} --notices prints their notices in full.")
    for line in facts.get("notices", "").expandtabs().splitlines():
        say(printable(line))


@command.command()
@_file_argument
@click.option("-o", "--output", type=PATH, metavar="FILE", help="Write to a file, not to stdout.")
@click.option(
    "--format",
    "kind",
    type=click.Choice(["text", "jsonl", "sqlite"], case_sensitive=False),
    help="A bare list of words, or every ruling.  [default: by the file's ending, or text]",
)
@vocabulary_option
@lexicon_options
def export(
    file: str | None,
    output: str | None,
    kind: str | None,
    vocabulary: str,
    word_options: WordOptions,
) -> None:
    """List every word, offensive ones too, alphabetically and in UTF-8.

    As jsonl or sqlite, each comes with its ruling and meaning, and so do the spellings that are
    refused with a reason. That takes about half a minute for English.

    \b
    Example:
      kiitos lexicon export --vocabulary basic -o basic.txt
    """
    source = file or word_options.lexicon
    kind = kind or _FORMATS.get(os.path.splitext(output or "")[1].lower(), "text")
    if output is not None:
        _check_output(output, [source], "the lexicon itself")
    elif kind == "sqlite":
        raise InputError("a database needs a file: add -o words.db")
    lexicon = replace(word_options, lexicon=source).open().lexicon()
    data = _exported(lexicon, kind, vocabulary)
    if output is None:
        click.echo(data, nl=False)
        return
    replace_file(output, data, error=LexiconError)
    if kind == "jsonl" and lexicon.notices:
        notices = f"{output}.NOTICES.txt"
        replace_file(notices, f"{lexicon.notices}\n".encode(), error=LexiconError)
        warn(f"The copyright notices are in {shown(notices)}: keep it with the rulings.")


def _exported(lexicon: Lexicon, kind: str, vocabulary: str) -> bytes:
    if kind == "text":
        words = map(lexicon.alphabet.written, lexicon.restricted(vocabulary=vocabulary))
        return "".join(f"{word}\n" for word in words).encode()
    from kiitos.words.export import as_json_lines, as_sqlite, rows

    if len(lexicon) > _MANY_WORDS:
        warn(f"Ruling on {len(lexicon):,} words...")
    rulings = rows(lexicon, vocabulary)
    return as_json_lines(rulings) if kind == "jsonl" else as_sqlite(rulings, lexicon.notices)
