"""`kiitos play`."""

import click

from kiitos import Rules
from kiitos.bots.levels import LEVELS
from kiitos.game import Game, Record
from kiitos.game.records import KIND, header
from kiitos.game.seating import seats_of, seed_or_chance
from kiitos.storage.journal import Journal
from kiitos_cli.options import game_options, lexicon_options, seed_option
from kiitos_cli.saves import new_path, resumable, save_options, show_notes, to_resume
from kiitos_cli.terminal.output import say
from kiitos_cli.terminal.play.session import Session
from kiitos_cli.words import WordOptions

_RECAP = 8


@click.command("play")
@click.argument("players", metavar="[PLAYER]...", nargs=-1)
@seed_option
@save_options
@game_options
@lexicon_options
def command(
    players: tuple[str, ...],
    seed: int | None,
    save: str | None,
    resume: str | None,
    rules: Rules,
    word_options: WordOptions,
) -> None:
    """Play in the terminal.

    A PLAYER is a name, or bot:easy, bot:normal, bot:expert, bot:shortest or bot:random. With none,
    you play bot:normal. Every move is saved as it is made.

    \b
    Examples:
      kiitos play
      kiitos play Ana Ben bot:expert --full -s seconds
    """
    words = word_options.open()
    if resume is None:
        seats, chance = seats_of(players, LEVELS, "normal"), seed_or_chance(seed)
        game = Game(len(seats), rules)
        session = Session(game, seats, chance, words.lexicon())
        journal = Journal.create(
            new_path(KIND, save), KIND, header(seats, rules, chance, words.name)
        )
    else:
        record = Record.of(to_resume(KIND, resume, lambda s: not Record.of(s).game().decision))
        game = record.game()
        session = Session(game, record.seats, record.seed, words.lexicon())
        journal = Journal.resume(record.saved)
        show_notes(record.saved, words.name)
    with (
        journal,
        resumable(["play", *word_options.as_typed], journal.path, lambda: not game.decision),
    ):
        say("Type `help` at any prompt." if resume is None else "The last moves were:")
        session.tell(game.events[-_RECAP:])
        session.play(journal)
