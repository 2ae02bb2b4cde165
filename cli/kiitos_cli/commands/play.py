"""`kiitos play`."""

from collections.abc import Callable

import click

from kiitos import Match, Rules
from kiitos.bots.review import standing_bluffs
from kiitos.game import Record, events
from kiitos.game.match.lessons import FIRST_LESSONS
from kiitos.game.records import KIND, line
from kiitos.storage.journal import Journal
from kiitos_cli.defaults import home, unspoken_note
from kiitos_cli.options import game_options, judging_options, players_argument, seed_option
from kiitos_cli.saves import Sitting, save_options
from kiitos_cli.terminal.games import show_bluffs, show_score, tell
from kiitos_cli.terminal.output import say, say_wrapped
from kiitos_cli.terminal.play.keyboard import Keyboard
from kiitos_cli.terminal.verdicts import show_challenged_meaning
from kiitos_cli.words import WordOptions

_RECAP = 8
_WELCOME = "\n".join([*FIRST_LESSONS, "", "Type `help` at any prompt."])


@click.command("play")
@players_argument("[PLAYER]...", "bot:normal")
@seed_option
@save_options(KIND)
@game_options
@judging_options
def command(
    players: tuple[str, ...],
    seed: int | None,
    sitting: Sitting,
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
    words = sitting.words(word_options)
    lexicon, opinions = words.lexicon(), words.second_opinions
    is_first_game = not (sitting.saved or home().games(KIND))
    if sitting.saved:
        record = Record.of(sitting.saved)
        match = Match(record.game(), record.seats, record.seed, lexicon, second_opinions=opinions)
    else:
        match = Match.seated(
            players, seed=seed, rules=rules, lexicon=lexicon, second_opinions=opinions
        )
    journal = sitting.journal(match.header())
    with journal, sitting.resumable(journal.path, lambda: not match.game.decision):
        say("The last moves were:" if sitting.saved else _WELCOME)
        tell(match.game.events[-_RECAP:], match.narrator)
        match.watcher = _saving_and_telling(match, journal)
        Keyboard(match, teach=is_first_game).play()
        say()
        show_bluffs(standing_bluffs(match.game, lexicon), match.narrator)
        show_score(match.names, match.game.sheet, match.game.rules)


def _saving_and_telling(match: Match, journal: Journal) -> Callable[[list[events.Event]], None]:
    """Each action is saved before it is shown."""
    saved = len(match.game.history)

    def watcher(happened: list[events.Event]) -> None:
        nonlocal saved  # A write that fails must leave no gap.
        if match.game.resigned:
            journal.upgrade()
        journal.write(line(*move) for move in match.game.history[saved:])
        saved = len(match.game.history)
        for event in happened:
            tell([event], match.narrator)
            if isinstance(event, events.Challenged):
                if note := unspoken_note():
                    say_wrapped(note, "  ", dim=True)
                is_word = event.target in match.lexicon
                show_challenged_meaning(event.target, match.lexicon, is_word=is_word)

    return watcher
