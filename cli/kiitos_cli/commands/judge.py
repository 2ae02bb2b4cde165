"""`kiitos judge`."""

from typing import Any

import click

from kiitos import InputError
from kiitos_cli.defaults import remembered
from kiitos_cli.options import json_option, judging_options, ruling_options
from kiitos_cli.terminal.judging import Judge
from kiitos_cli.terminal.stdin import STDIN
from kiitos_cli.words import WordOptions


@click.command("judge")
@click.argument("typed", metavar="WORD...", nargs=-1)
@click.option("--table", metavar="LETTERS", help="The cards as they lie, the setter's included.")
@remembered("define", help="Show the word's meaning too.")
@click.option("--suggest", is_flag=True, help="For a refused word, show the nearest spellings.")
@click.option("-q", "--quiet", is_flag=True, help="Print nothing: the exit code is the answer.")
@ruling_options
@judging_options
@json_option
def command(typed: tuple[str, ...], word_options: WordOptions, **options: Any) -> int:
    """Rule on words. Exits 0 if all are allowed, 1 if not.

    A WORD of - reads one word a line from stdin, and answers each at once. With --json, a line
    may also be an object: {"word": "draft", "id": 1, "table": "dr", "rules": {"min_length": 5}}.

    \b
    Examples:
      kiitos judge sheep
      kiitos judge draft --table af --super
      kiitos judge sheeves --vocabulary large
      kiitos judge recieve --suggest
    """
    if not typed:
        raise InputError("give a WORD, or - to read words from stdin: kiitos judge -")
    _refuse_loose_letters(typed, options["table"])
    if len(typed) > 2 and all(len(each) == 1 and each.isalpha() for each in typed):
        typed = ("".join(typed),)  # The word was spelt out, with no quotes around it.
    judge = Judge(word_options.open(), large=len(typed) == 1 and typed[0] != STDIN, **options)
    for each in typed:
        judge.argument(each)
    return judge.code


def _refuse_loose_letters(typed: tuple[str, ...], table: str | None) -> None:
    """The shell passes `--table S H E` as a table of S and two more words."""
    loose = [word for word in typed if len(word.strip(",")) == 1 and word != STDIN]
    named = [word for word in typed if word not in loose]
    if table and loose and (named or len(table.strip(",")) == 1):
        letters = "".join([table, *loose]).replace(",", "")
        words = " ".join(named) or "WORD"
        raise InputError(f"write the table without spaces: kiitos judge {words} --table {letters}")
