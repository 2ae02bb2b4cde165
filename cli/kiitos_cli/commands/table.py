"""`kiitos table`."""

import click

from kiitos import InputError, Rules
from kiitos.referee import Referee
from kiitos.referee.book import KIND
from kiitos_cli.options import game_options, judging_options
from kiitos_cli.saves import new_path, own_words, resumable, save_options, show_notes, to_resume
from kiitos_cli.terminal.table.prompt import Prompt
from kiitos_cli.words import WordOptions


@click.command("table")
@click.argument("names", metavar="NAME...", nargs=-1)
@save_options
@game_options
@judging_options
def command(
    names: tuple[str, ...],
    save: str | None,
    resume: str | None,
    rules: Rules,
    word_options: WordOptions,
) -> None:
    """Referee and score a game with real cards.

    Name the players clockwise. Then type one line for each outcome, such as `sheep` for a ruling,
    `challenge ana ben sheevish`, `kiitos ana sheep` or `pickup ben 4`. Every line is saved.

    \b
    Example:
      kiitos table Ana Ben --full
    """
    saved = None if resume is None else to_resume(KIND, resume)
    word_options = own_words(saved, word_options) if saved else word_options
    words = word_options.open()
    if saved:
        referee = Referee.resume(saved)
        show_notes(saved, words.name)
    elif names:
        rules = rules.for_lexicon(words.dictionary())
        referee = Referee(names, rules, path=new_path(KIND, save), lexicon_name=words.name)
    else:
        raise InputError("name the players, as in `kiitos table Ana Ben`, or give --resume")
    with (
        referee,
        resumable(
            ["table", *word_options.as_typed], referee.path, lambda: referee.pad.sheet.is_over
        ),
    ):
        Prompt(referee, words).run()
