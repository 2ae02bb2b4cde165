"""`kiitos lexicon`."""

import os
import time
import unicodedata
from dataclasses import replace

import click

from kiitos import InputError
from kiitos.explanations import counted
from kiitos.fields import Json
from kiitos_cli.options import json_option, lexicon_options, vocabulary_option
from kiitos_cli.terminal.output import columns, say, say_json, warn, wrapped
from kiitos_cli.words import WordOptions
from kiitos_lexicon.alphabet import capitals
from kiitos_lexicon.entries import Reason, Vocabulary
from kiitos_lexicon.errors import LexiconError, printable, quoted
from kiitos_lexicon.files import MEGABYTE, replace_file, shown
from kiitos_lexicon.index.compiler import compile_index
from kiitos_lexicon.lexicon import archive_of, whole
from kiitos_lexicon.lists.reading import ListFile, Reading, read_lists

_PATH = click.Path(readable=False)
_LEFT_OUT = {
    Reason.PROPER_NOUN: "capitalised, so proper nouns",
    Reason.ACRONYM: "in capitals, so acronyms",
    Reason.ABBREVIATION: "with a full stop, so abbreviations",
    Reason.HYPHENATED: "hyphenated",
    Reason.CONTRACTION: "with an apostrophe, so contractions",
    Reason.NOT_LETTERS: "a title, a phrase, or not a word of up to 100 letters",
}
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
@click.option("--encoding", metavar="NAME", help="For a list that is not Unicode or Latin-1.")
@click.option("--keep-capitals", is_flag=True, help="Keep capitalised entries, as German needs.")
@click.option("--fold-accents", is_flag=True, help="Treat accented letters as plain ones.")
@click.option("--language", metavar="TAG", help="Use its rules for case, accents and nouns.")
@json_option
def build(
    lists: tuple[str, ...],
    output: str,
    name: str | None,
    encoding: str | None,
    keep_capitals: bool,
    fold_accents: bool,
    language: str | None,
    as_json: bool,
) -> None:
    """Compile word lists into a lexicon.

    A list has one word a line, or is CSV or TSV with counts or definitions in other columns. It
    may be gzipped. Counts say how common each word is.

    \b
    Example:
      kiitos lexicon build club.txt -o club.kiitos
    """
    _check_output(output, lists)
    size = sum(os.path.getsize(path) for path in lists if os.path.isfile(path))
    started = time.monotonic()

    def progress(step: str) -> None:
        if size > MEGABYTE // 2 or time.monotonic() - started > 1:
            warn(f"{step}...")

    progress("Reading")
    reading = read_lists(
        lists,
        name=name,
        encoding=encoding,
        keep_capitals=keep_capitals,
        fold_accents=fold_accents,
        language=language,
    )
    whole(compile_index(reading.source, progress)).save(output)
    if as_json:
        say_json(_report_json(reading, output))
    else:
        _report(reading, output)


def _check_output(output: str, lists: tuple[str, ...]) -> None:
    """Find what would make the build useless before it takes a minute."""
    if not os.path.isdir(os.path.dirname(output) or "."):
        raise InputError(f"the folder for {shown(output)} does not exist: create it first")
    if os.path.realpath(output) in map(os.path.realpath, lists):
        raise InputError(f"{shown(output)} is one of the lists: give the lexicon another name")


def _report(reading: Reading, output: str) -> None:
    for file in reading.files:
        say(f"Read {file.name}: {_understood(file)}.")
    say(f"Kept {counted(len(reading.source.rarity), 'word')} in {shown(output)}.")
    for reason, entries in reading.left_out.items():
        examples = ", ".join(map(quoted, entries[:3])) + (", ..." if len(entries) > 3 else "")
        say(f"Left out {len(entries):,} ({_LEFT_OUT[reason]}): {examples}")
    for file in reading.files:
        if file.mostly_capitals:
            say(f"Most entries of {file.name} are capitalised: --keep-capitals keeps them.")
    if any(unicodedata.decomposition(letter) for letter in set("".join(reading.source.rarity))):
        say("An accented letter counts as a letter of its own: --fold-accents makes it plain.")


def _understood(file: ListFile) -> str:
    facts = [printable(file.encoding)]
    if file.layout.separator:
        facts.append(f"words from column {file.layout.word_column + 1}")
    if file.layout.count_column is not None:
        facts.append(f"counts from column {file.layout.count_column + 1}")
    if file.layout.heading_rows:
        facts.append("a heading skipped")
    return ", ".join(facts)


def _report_json(reading: Reading, output: str) -> Json:
    return {
        "output": output,
        "words": len(reading.source.rarity),
        "lists": [{"name": file.name, "encoding": file.encoding} for file in reading.files],
        "left_out": {reason: len(entries) for reason, entries in reading.left_out.items()},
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
        "format_version": archive.version,
        "digest": archive.manifest.digest,
        "credit": archive.manifest.credit,
    }
    if notices:
        facts["notices"] = archive.read("NOTICES").decode(errors="replace")
    if as_json:
        say_json(facts)
    else:
        _describe(facts)


def _describe(facts: Json) -> None:
    sizes = ", ".join(f"{size:,} {name}" for name, size in facts["vocabularies"].items())
    accents = "ignored" if facts["alphabet"] == "a-z" else "part of the letter"
    rows = [
        ("Name", facts["name"]),
        ("Words", f"{facts['words']:,}, of which {facts['offensive']:,} are offensive"),
        ("Vocabularies", sizes),
        ("Letters", f"{capitals(facts['letters'])} (accents are {accents})"),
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
    text = "".join(f"{word}\n" for word in listed).encode()
    if output is None:
        click.echo(text, nl=False)
    elif source and os.path.realpath(output) == os.path.realpath(source):
        raise InputError(f"{shown(output)} is the lexicon itself: give the list another name")
    else:
        replace_file(output, text, error=LexiconError)
