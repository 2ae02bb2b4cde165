"""`kiitos hint`."""

from dataclasses import replace
from typing import Any

import click

from kiitos import InputError, Rules
from kiitos.hints import Advice
from kiitos.words.hinting import HintQuestion
from kiitos_cli.options import (
    json_option,
    lexicon_options,
    limit_options,
    rule_options,
    vocabulary_choice,
)
from kiitos_cli.terminal.hints import show_hint
from kiitos_cli.terminal.output import NO, YES, paint, say, say_json
from kiitos_cli.words import WordOptions


@click.command("hint")
@click.argument("cards", metavar="[TABLE]", nargs=-1)
@click.option("--hand", metavar="LETTERS", help="Your cards.  [default: every letter of the deck]")
@click.option("--target", metavar="WORD", help="The word last named.  [default: you cannot follow]")
@click.option(
    "--vocabulary",
    type=vocabulary_choice,
    help="Keep to words this familiar.  [default: all; --best prefers large]",
)
@limit_options("moves")
@click.option("--best", is_flag=True, help="Rank the moves by the points they are likely to win.")
@click.option(
    "--players", type=click.IntRange(2, 4), metavar="N", help="With --best: 2 to 4.  [default: 2]"
)
@click.option("--seen", metavar="LETTERS", help="With --best: cards gone to the piles this round.")
@click.option("--lacks", metavar="LETTERS", help="With --best: letters the next player lacks.")
@click.option("--mine", is_flag=True, help="With --best: you named the target yourself.")
@rule_options
@lexicon_options
@json_option
def command(
    cards: tuple[str, ...],
    limit: int | None,
    rules: Rules,
    word_options: WordOptions,
    as_json: bool,
    **options: Any,
) -> int:
    """Show what can be played. Exits 1 if you can only pick up.

    \b
    Examples:
      kiitos hint dim --hand epst --target dimple
      kiitos hint mone --hand kt --target money --squeezed
      kiitos hint sh --hand aeelnrst --best --lacks oi
    """
    query, lexicon = HintQuestion(table=" ".join(cards), **options), word_options.open().lexicon()
    if len(cards) > 1 and any(len(x or "") == 1 for x in (query.hand, query.seen, query.lacks)):
        raise InputError("write letters without spaces, as in: kiitos hint SHE --hand ABC")
    found = query.found(rules, lexicon)
    if as_json:
        say_json(found.to_json(limit=limit))
    else:
        alphabet = lexicon.alphabet
        laid = " ".join(alphabet.capitals(alphabet.letters(query.table))) or "(empty)"
        say(f"Table: {paint(laid, bold=True, fg='cyan')}   {paint(f'[{rules}]', dim=True)}")
        show_hint(found, replace(rules, deck=rules.deck_with(lexicon) or rules.deck), limit)
    return NO if found.action is Advice.PICK_UP else YES
