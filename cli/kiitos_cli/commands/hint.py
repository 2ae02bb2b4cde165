"""`kiitos hint`."""

from dataclasses import replace
from typing import Any

import click

from kiitos import InputError, KiitosError, Rules
from kiitos.hints import Advice
from kiitos.plumbing.messages import printable
from kiitos.words.hinting import HintQuestion
from kiitos_cli.defaults import remembered, unspoken_note
from kiitos_cli.options import (
    VOCABULARY,
    json_option,
    lexicon_options,
    limit_options,
    rule_options,
)
from kiitos_cli.terminal.hints import show_hint
from kiitos_cli.terminal.output import ERROR, NO, YES, paint, say, say_json, warn
from kiitos_cli.terminal.stdin import STDIN, stdin_lines
from kiitos_cli.words import WordOptions


@click.command("hint")
@click.argument("cards", metavar="[TABLE]", nargs=-1)
@click.option("--hand", metavar="LETTERS", help="Your cards.  [default: every letter of the deck]")
@click.option("--target", metavar="WORD", help="The word last named.  [default: you cannot follow]")
@remembered(
    "vocabulary",
    type=VOCABULARY,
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

    A TABLE of - reads one position a line from stdin, as TABLE HAND [TARGET].

    \b
    Examples:
      kiitos hint dim --hand epst --target dimple
      kiitos hint mone --hand kt --target money --squeezed
      kiitos hint sh --hand aeelnrst --best --lacks oi
    """
    query, lexicon = HintQuestion(table=" ".join(cards), **options), word_options.open().lexicon()

    def answer(asked: HintQuestion) -> int:
        found = asked.found(rules, lexicon)
        if as_json:
            say_json(found.to_json(limit=limit))
        else:
            laid = " ".join(lexicon.alphabet.capitals(lexicon.alphabet.letters(asked.table)))
            grounds = paint(f"[{rules}] {unspoken_note()}".rstrip(), dim=True)
            say(f"Table: {paint(laid or '(empty)', bold=True, fg='cyan')}   {grounds}")
            show_hint(found, replace(rules, deck=rules.deck_with(lexicon) or rules.deck), limit)
        return NO if found.action is Advice.PICK_UP else YES

    if cards != (STDIN,):
        _refuse_loose_letters(cards, query)
        return answer(query)
    codes = [YES]
    for number, line in enumerate(stdin_lines(), 1):
        try:
            if line or as_json:
                codes.append(answer(_position(line, query)))
        except KiitosError as error:
            codes.append(ERROR)
            if as_json:
                say_json({"error": str(error)})
            else:
                warn(printable(f"Error: line {number}: {error}"))
    return max(codes)


def _refuse_loose_letters(cards: tuple[str, ...], query: HintQuestion) -> None:
    """The shell passes `--hand A B C` as a hand of A and two more cards on the table."""
    if len(cards) > 1 and any(len(x or "") == 1 for x in (query.hand, query.seen, query.lacks)):
        raise InputError("write letters without spaces, as in: kiitos hint SHE --hand ABC")
    if query.hand is None and any(len(part.strip(",")) > 1 for part in cards[1:]):
        first = next(at for at in range(1, len(cards)) if len(cards[at].strip(",")) > 1)
        named = zip(("--hand", "--target"), cards[first:], strict=False)
        meant = " ".join(["".join(cards[:first]), *map(" ".join, named)])
        raise InputError(f"did you mean `kiitos hint {meant}`? Write a table without spaces")


def _position(line: str, query: HintQuestion) -> HintQuestion:
    match line.split():
        case [table, hand, *target] if len(target) <= 1:
            return replace(query, table=table, hand=hand, target="".join(target) or query.target)
    raise InputError("write a position as TABLE HAND [TARGET], with a comma for an empty table")
