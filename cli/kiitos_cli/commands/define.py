"""`kiitos define`."""

import click

from kiitos import UnavailableError, define
from kiitos_cli.options import json_option
from kiitos_cli.terminal.output import NO, YES, say_json
from kiitos_cli.terminal.verdicts import show_meanings


@click.command("define")
@click.argument("word")
@json_option
def command(word: str, as_json: bool) -> int:
    """Show a word's meanings, from an installed WordNet.

    \b
    Example:
      kiitos define halcyon
    """
    found = define(word)
    if "meanings_error" in found:
        raise UnavailableError(found["meanings_error"])
    if as_json:
        say_json({"word": word} | found)
    else:
        show_meanings(found)
    return YES if found["meanings"] else NO
