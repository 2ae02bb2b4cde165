"""One sitting of a match: each action is saved before it is shown."""

from kiitos import Match
from kiitos.bots.review import standing_bluffs
from kiitos.game.events import Challenged, Event
from kiitos.game.records import line
from kiitos.storage.journal import Journal
from kiitos_cli.defaults import unspoken_note
from kiitos_cli.terminal.challenges import show_challenged_meaning
from kiitos_cli.terminal.narration import tell
from kiitos_cli.terminal.output import paint, say, wrapped
from kiitos_cli.terminal.play.keyboard import Keyboard
from kiitos_cli.terminal.review import show_bluffs
from kiitos_cli.terminal.scores import score_table


def play(match: Match, journal: Journal, *, teach: bool) -> None:
    """Until the game is over, or `EOFError` says that the people have stopped."""
    saved = len(match.game.history)

    def save_and_tell(happened: list[Event]) -> None:
        nonlocal saved  # A write that fails must leave no gap.
        journal.write(line(*move) for move in match.game.history[saved:])
        saved = len(match.game.history)
        for event in happened:
            tell([event], match.narrator)
            if isinstance(event, Challenged):
                if note := unspoken_note():
                    say(paint(wrapped(note, "  "), dim=True))
                is_word = event.target in match.lexicon
                show_challenged_meaning(event.target, match.lexicon, is_word=is_word)

    match.watcher, keyboard = save_and_tell, Keyboard(match, teach=teach)
    try:
        match.play_on()
        while (seat := match.waiting_for) is not None:
            keyboard.decide(seat)
    finally:
        keyboard.hide_hand()
    say()
    show_bluffs(standing_bluffs(match.game, match.lexicon), match.narrator)
    say(score_table(match.names, match.game.sheet, match.game.rules))
