"""`kiitos play`."""

import click

from kiitos import Match, Rules
from kiitos.game import Record
from kiitos.game.match.lessons import FIRST_LESSONS
from kiitos.game.records import KIND
from kiitos.storage.journal import Journal
from kiitos_cli.home import home
from kiitos_cli.options import game_options, judging_options, seed_option
from kiitos_cli.saves import new_path, own_words, resumable, save_options, show_notes, to_resume
from kiitos_cli.terminal.narration import tell
from kiitos_cli.terminal.output import say
from kiitos_cli.terminal.play.session import play
from kiitos_cli.words import WordOptions

_RECAP = 8
_WELCOME = "\n".join([*FIRST_LESSONS, "", "Type `help` at any prompt."])


@click.command("play")
@click.argument("players", metavar="[PLAYER]...", nargs=-1)
@seed_option
@save_options
@game_options
@judging_options
def command(
    players: tuple[str, ...],
    seed: int | None,
    save: str | None,
    resume: str | None,
    rules: Rules,
    word_options: WordOptions,
) -> None:
    """Play in the terminal.

    A PLAYER is a name, or bot:easy, bot:normal, bot:hard or bot:expert.
    With none, you play bot:normal. Every move is saved as it is made.

    \b
    Examples:
      kiitos play
      kiitos play Ana Ben bot:expert --full -s seconds
    """
    saved = None if resume is None else to_resume(KIND, resume)
    word_options = own_words(saved, word_options) if saved else word_options
    words = word_options.open()
    lexicon, opinions = words.lexicon(), words.second_opinions
    is_first_game = saved is None and not home().games(KIND)
    if saved is None:
        match = Match.seated(
            players, seed=seed, rules=rules, lexicon=lexicon, second_opinions=opinions
        )
        journal = Journal.create(new_path(KIND, save), KIND, match.header())
    else:
        record = Record.of(saved)
        match = Match(record.game(), record.seats, record.seed, lexicon, second_opinions=opinions)
        journal = Journal.resume(record.saved)
        show_notes(record.saved, lexicon.name)
    again = ["play", *word_options.as_typed]
    with journal, resumable(again, journal.path, lambda: not match.game.decision):
        say("The last moves were:" if saved else _WELCOME)
        tell(match.game.events[-_RECAP:], match.narrator)
        play(match, journal, teach=is_first_game)
