"""`kiitos find`."""

from collections.abc import Sequence
from dataclasses import Field, fields, replace
from typing import Any

import click

from kiitos import InputError, Lexicon
from kiitos.plumbing.messages import printable
from kiitos.words.finding import CONDITIONS, Find, Found
from kiitos_cli.defaults import unspoken_note
from kiitos_cli.options import (
    Decorator,
    deck_option,
    json_option,
    lexicon_options,
    limit_options,
    seasoning_option,
    stacked,
    vocabulary_option,
)
from kiitos_cli.terminal.output import NO, YES, columns, on_terminal, paint, say, say_json, warn
from kiitos_cli.words import WordOptions


def _option(field: Field[Any]) -> Decorator:
    """The flag that a field of `Find` declares."""
    declared = field.metadata
    names = "--" + declared.get("key", field.name).replace("_", "-"), field.name
    if field.type is bool:
        return click.option(*names, is_flag=True, help=declared["help"])
    kind: Any = int if field.type == int | None else str
    if "choices" in declared:
        kind = click.Choice(list(map(str, declared["choices"])), case_sensitive=False)
    shown = {"type": kind, "metavar": declared["metavar"], "help": declared["help"]}
    if field.name not in CONDITIONS:
        return click.option(*names, **shown)

    def one_value(_context: object, _option: object, values: Sequence[Any]) -> Any:
        """Keeping only the last of a repeated condition would list words that fail the first."""
        if len(values) > 1 and not declared.get("adds_up"):
            raise InputError(f"{names[0]} is given {len(values)} times: give it once")
        return " ".join(values) if len(values) > 1 else next(iter(values), None)

    return click.option(*names, multiple=True, callback=one_value, **shown)


@click.command("find")
@click.argument("letters", metavar="[LETTERS]", nargs=-1)
@stacked(*(_option(field) for field in fields(Find) if "help" in field.metadata))
@seasoning_option
@deck_option
@vocabulary_option
@limit_options("words")
@lexicon_options
@json_option
def command(
    letters: tuple[str, ...], word_options: WordOptions, as_json: bool, **options: Any
) -> int:
    """List the words that some letters fit, commonest first.

    A ?, a . or a _ stands for any one letter, and LETTERS with * or [ are a pattern; quote them, or
    the shell may expand them. All the conditions combine. A subsequence search lists all that the
    table can still grow into as cards are slid in; `kiitos hint` lists what is playable this turn.

    \b
    Examples:
      kiitos find shee
      kiitos find mnky --mode subsequence
      kiitos find '*ing' --length 5 --without st
      kiitos find --anagram 'retain?' --sort alpha
      kiitos find --only aelpt --sort longest --limit 5 --define
    """
    query = Find(letters=" ".join(letters) if letters else None, **options)
    lexicon = word_options.open().lexicon()
    found = query.found(lexicon)
    if as_json:
        say_json(found)
    elif query.count:
        say(str(found["total"]))
    elif not found["total"]:
        warn(f"{_why_none(query, lexicon)} {unspoken_note()}".rstrip())
    else:
        _show(found, query, lexicon)
    return YES if found["total"] else NO


def _why_none(query: Find, lexicon: Lexicon) -> str:
    """Silence about a hidden word could be taken for a ruling that there is none."""
    if contradiction := query.contradiction(lexicon.alphabet):
        return f"No word fits: {contradiction}."
    wider = {
        "--vocabulary all": replace(query, vocabulary="all"),
        "--offensive": replace(query, offensive=True),
        "--vocabulary all --offensive": replace(query, vocabulary="all", offensive=True),
    }
    if query.min_length is None:
        wider["--min-length 1"] = replace(query, min_length=1)
    tried = [query]
    for options, other in wider.items():
        if other not in tried and (total := replace(other, count=True).found(lexicon)["total"]):
            return f"No word fits; {options} finds {total:,}."
        tried.append(other)
    return "No word fits."


def _show(found: Found, query: Find, lexicon: Lexicon) -> None:
    words, total = found["words"], min(found["total"], query.random or found["total"])
    if on_terminal():
        table, locate, fold = query.table(lexicon), query.fit.locate, lexicon.alphabet.fold
        words = [_marked(word, locate(table, fold(word))) for word in words]
    if meanings := found.get("meanings"):
        rows = zip(words, meanings.values(), strict=True)
        say(columns([[word, printable(meaning or "")] for word, meaning in rows]))
    elif words:
        say("\n".join(words))
    if total > len(words) and on_terminal():
        say(paint(f"... and {total - len(words):,} more: --all shows them", dim=True))


def _marked(word: str, positions: Sequence[int]) -> str:
    return "".join(
        paint(x, bold=True, fg="cyan") if at in positions else x for at, x in enumerate(word)
    )
