"""`kiitos replay`."""

import click

from kettii.race import KIND as KETTII
from kettii.race import Race
from kiitos import InputError
from kiitos.bots.review import Review, costliest, review_game
from kiitos.game import Record
from kiitos.game.narration import Narrator
from kiitos.game.records import KIND as GAME
from kiitos.plumbing.fields import Json, plain
from kiitos.plumbing.messages import shown
from kiitos.referee import Referee
from kiitos.storage.journal import Saved
from kiitos.storage.notes import notes_on
from kiitos_cli.options import PATH, VOCABULARY, json_option, lexicon_options
from kiitos_cli.saves import saved_games, summary_of
from kiitos_cli.terminal.dice.session import retell
from kiitos_cli.terminal.games import show_bluffs, show_log, show_score, tell
from kiitos_cli.terminal.output import progress_bar, say, say_json, say_wrapped, warn
from kiitos_cli.words import WordOptions

_UNFINISHED = "The game is unfinished.\n"


@click.command("replay")
@click.argument("file", type=PATH, required=False)
@click.option(
    "--review", is_flag=True, help="Show the costliest decisions and bluffs, not every move."
)
@click.option(
    "--vocabulary",
    type=VOCABULARY,
    default="common",
    show_default=True,
    help="With --review: the words to recommend.",
)
@lexicon_options
@json_option
def command(
    file: str | None, review: bool, vocabulary: str, word_options: WordOptions, as_json: bool
) -> None:
    """Check every move of a saved game, and show it. With no FILE, it is the latest game.

    \b
    Example:
      kiitos replay game.jsonl --review
    """
    saved = _latest(GAME if review else "") if file is None else Saved.read(file)
    if review and saved.kind != GAME:
        raise InputError("--review needs the hands, which only `kiitos play` saves: leave it out")
    found = None
    if review:
        game, lexicon = Record.of(saved).game(), word_options.open().lexicon()
        with progress_bar("Reviewing", length=len(game.history)) as bar:
            found = review_game(game, lexicon, vocabulary=vocabulary, progress=bar.update)
    if as_json:
        say_json(_facts(saved) | (plain(found) if found else {}))
    elif saved.kind == GAME:
        _show_game(Record.of(saved), found)
    elif saved.kind == KETTII:
        retell(race := Race.replay(saved))
        if race.game.winner is None:
            say(_UNFINISHED, end="")
    else:
        _show_pad(Referee.replay(saved))
    for note in notes_on(saved):
        warn(note)


def _latest(kind: str) -> Saved:
    for saved, _ in saved_games(kind):
        warn(f"The latest game is {shown(saved.path)}")
        return saved
    raise InputError(
        "no game is saved that can be shown: name a file, or start one with `kiitos play`"
    )


def _facts(saved: Saved) -> Json:
    summary = summary_of(saved)
    facts = summary.to_json() | {"moves": summary.moves}
    if saved.kind != KETTII:
        played = Record.of(saved).game() if saved.kind == GAME else Referee.replay(saved).pad
        facts["rounds"] = played.sheet.rounds
    return facts


def _show_game(record: Record, review: Review | None) -> None:
    game, narrator = record.game(), Narrator(record.names, record.rules.deck)
    if review:
        _show_lessons(review, record)
        show_bluffs(review.bluffs, narrator)
    else:
        tell(game.events, narrator)
        say()
    if not game.winners:
        say(_UNFINISHED)
    show_score(record.names, game.sheet, game.rule_cards.showing)


def _show_lessons(review: Review, record: Record) -> None:
    """The lessons are for the people. Bots get theirs only in a game with none."""
    people = [at for at, seat in enumerate(record.seats) if not seat.bot]
    for seat in people or range(len(record.seats)):
        say_wrapped(f"Costliest decisions: {record.names[seat]}", bold=True)
        decisions = costliest(review, seat, record.rules.deck)
        for decision in decisions:
            say_wrapped(decision["position"], "  ")
            say_wrapped(decision["advice"], "    ")
            say_wrapped(decision["reason"], "    ", dim=True)
        say("" if decisions else "  None cost as much as half a point.\n")


def _show_pad(referee: Referee) -> None:
    pad = referee.pad
    show_log(referee.log)
    say(f"{pad.outlook}\n" if pad.winners else _UNFINISHED)
    show_score(pad.names, pad.sheet, pad.rules)
