"""`kiitos table`."""

import click

from kiitos import InputError, Rules
from kiitos.referee import Referee
from kiitos.referee.book import KIND
from kiitos_cli.options import game_options, judging_options, players_argument
from kiitos_cli.saves import Sitting, save_options
from kiitos_cli.terminal.table.prompt import Prompt
from kiitos_cli.words import WordOptions


@click.command("table")
@players_argument("NAME...")
@save_options(KIND)
@game_options
@judging_options
def command(
    players: tuple[str, ...], sitting: Sitting, rules: Rules, word_options: WordOptions
) -> None:
    """Referee and score a game with real cards.

    Name the players clockwise. Then type one line for each outcome, such as `sheep` for a ruling,
    `challenge ana ben sheevish`, `kiitos ana sheep` or `pickup ben 4`. Every line is saved.

    \b
    Example:
      kiitos table Ana Ben --full
    """
    words = sitting.words(word_options)
    if sitting.saved:
        referee = Referee.resume(sitting.saved)
    elif players:
        rules = rules.for_lexicon(words.dictionary())
        referee = Referee(players, rules, path=sitting.new_path(), lexicon_name=words.name)
    else:
        raise InputError("name the players, as in `kiitos table Ana Ben`, or give --resume")
    with referee, sitting.resumable(referee.path, lambda: referee.pad.sheet.is_over):
        Prompt(referee, words).run()
