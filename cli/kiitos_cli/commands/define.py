"""`kiitos define`."""

import click

from kiitos import Dictionary, UnavailableError, define
from kiitos.plumbing.messages import printable
from kiitos_cli.options import json_option, lexicon_options
from kiitos_cli.terminal.output import NO, YES, paint, say, say_json
from kiitos_cli.terminal.stdin import STDIN, stdin_lines
from kiitos_cli.terminal.verdicts import show_meanings
from kiitos_cli.words import WordOptions


@click.command("define")
@click.argument("typed", metavar="WORD...", nargs=-1, required=True)
@lexicon_options
@json_option
def command(typed: tuple[str, ...], word_options: WordOptions, as_json: bool) -> int:
    """Show words' meanings. Exits 1 if one has none.

    A WORD of - reads one word a line from stdin, and answers each at once.

    \b
    Example:
      kiitos define halcyon
    """
    lexicon = word_options.open().dictionary()
    several = len(typed) > 1 or STDIN in typed
    words = (word for each in typed for word in (stdin_lines() if each == STDIN else [each]))
    asked = (word for word in words if word or as_json or not several)
    return max((_answer(word, lexicon, as_json, headed=several) for word in asked), default=YES)


def _answer(word: str, lexicon: Dictionary, as_json: bool, *, headed: bool) -> int:
    found = define(word, lexicon=lexicon)
    if "meanings_error" in found:
        raise UnavailableError(found["meanings_error"])
    if as_json:
        say_json({"word": word} | found)
    else:
        if headed:
            say(paint(printable(word), bold=True))
        show_meanings(found)
    return YES if found["meanings"] else NO
