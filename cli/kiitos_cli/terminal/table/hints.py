"""A hint at the prompt, under the rule cards now showing."""

from itertools import groupby

import click

from kiitos import InputError
from kiitos.referee import Pad
from kiitos.words.hinting import HintQuestion
from kiitos.words.in_play import Words
from kiitos_cli.terminal.hints import show_hint

_USAGE = "write `hint TABLE HAND TARGET`, or add --hand LETTERS, --target WORD or --best"
_HINTS_SHOWN = 8
_POSITION = ("table", "hand", "target")
_OPTIONS = click.Command(
    "hint",
    add_help_option=False,
    params=[
        click.Argument(["cards"], nargs=-1),
        *(click.Option([f"--{x}"]) for x in ("hand", "target", "vocabulary", "seen", "lacks")),
        *(click.Option([f"--{x}"], is_flag=True) for x in ("best", "mine", "all")),
    ],
)


def show_moves(said: list[str], pad: Pad, words: Words) -> None:
    """`said` is written as for `kiitos hint`, or is just a table, a hand and a target."""
    try:
        asked = _OPTIONS.make_context("hint", _joined(said)).params
    except click.UsageError as error:
        raise InputError(_USAGE) from error
    limit = None if asked.pop("all") else _HINTS_SHOWN
    if len(cards := asked.pop("cards")) > len(_POSITION):
        raise InputError(_USAGE)
    asked |= zip(_POSITION, cards, strict=False)
    question = HintQuestion(**asked, players=len(pad.names) if asked["best"] else None)
    show_hint(question.found(pad.rules, words.lexicon()), pad.rules, limit)


def _joined(said: list[str]) -> list[str]:
    """Letters that are spelt out, as in `--hand e n`, are one argument."""
    runs = groupby(said, lambda part: len(part) == 1)
    return [part for spelt_out, run in runs for part in (["".join(run)] if spelt_out else run)]
