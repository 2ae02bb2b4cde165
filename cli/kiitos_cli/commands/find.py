"""`kiitos find`."""

from dataclasses import replace
from typing import Any

import click

from kiitos import Lexicon, Mode, Rules
from kiitos.service.finding import GAME_MODES, Find
from kiitos_cli.options import (
    deck_option,
    json_option,
    lexicon_options,
    limit_options,
    seasoning_option,
    vocabulary_option,
)
from kiitos_cli.terminal.output import NO, YES, on_terminal, paint, say, say_json, warn
from kiitos_cli.words import WordOptions

_LENGTH = click.IntRange(min=0)


@click.command("find")
@click.argument("letters", metavar="LETTERS", nargs=-1, required=True)
@click.option(
    "--mode",
    type=click.Choice([*map(str, Mode), *GAME_MODES], case_sensitive=False),
    help="How the letters must fit.  [default: prefix]",
)
@click.option("--super", is_flag=True, help="Short for --mode substring.")
@click.option("--squeezed", is_flag=True, help="Short for --mode subsequence.")
@seasoning_option
@click.option(
    "--min-length", type=_LENGTH, default=Rules.min_length, metavar="N", help="[default: 4]"
)
@click.option("--max-length", type=_LENGTH, metavar="N", help="[default: no limit]")
@click.option("--spellable", is_flag=True, help="Keep to words that the deck can spell.")
@deck_option
@vocabulary_option
@click.option("--offensive", is_flag=True, help="Include offensive words.")
@click.option("--count", is_flag=True, help="Print only how many words there are.")
@limit_options("words")
@lexicon_options
@json_option
def command(
    letters: tuple[str, ...], word_options: WordOptions, as_json: bool, **options: Any
) -> int:
    """List the words that some letters fit, commonest first.

    A ? stands for any one letter; quote it, or the shell may expand it. A subsequence search lists
    all that the table can still grow into as cards are slid in; `kiitos hint` lists what is
    playable this turn.

    \b
    Examples:
      kiitos find shee
      kiitos find mnky --mode subsequence
      kiitos find 's?ee?' --max-length 5 --spellable
    """
    query, lexicon = Find(letters=" ".join(letters), **options), word_options.open().lexicon()
    found = query.found(lexicon)
    if as_json:
        say_json(found)
    elif query.count:
        say(str(found["total"]))
    elif not found["total"]:
        warn(_why_none(query, lexicon))
    else:
        folded = lexicon.alphabet.letters(query.letters, wildcards=True)
        _show(found["words"], found["total"], folded, query.fit)
    return YES if found["total"] else NO


def _why_none(query: Find, lexicon: Lexicon) -> str:
    """Silence about a hidden word could be taken for a ruling that there is none."""
    wider = {
        "--vocabulary all": replace(query, vocabulary="all"),
        "--offensive": replace(query, offensive=True),
        "--vocabulary all --offensive": replace(query, vocabulary="all", offensive=True),
    }
    tried = [query]
    for options, other in wider.items():
        if other not in tried and (total := other.found(lexicon)["total"]):
            return f"No word fits; {options} finds {total:,}."
        tried.append(other)
    return "No word fits."


def _show(words: list[str], total: int, letters: str, mode: Mode) -> None:
    if words:
        say("\n".join([_marked(w, letters, mode) for w in words] if on_terminal() else words))
    if total > len(words) and on_terminal():
        say(paint(f"... and {total - len(words):,} more: --all shows them", dim=True))


def _marked(word: str, letters: str, mode: Mode) -> str:
    found = mode.locate(letters, word)
    return "".join(
        paint(x, bold=True, fg="cyan") if at in found else x for at, x in enumerate(word)
    )
