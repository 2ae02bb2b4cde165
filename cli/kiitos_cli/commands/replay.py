"""`kiitos replay`."""

from collections.abc import Sequence

import click

from kettii.race import KIND as KETTII
from kettii.race import Race
from kiitos import InputError, Lexicon
from kiitos.bots.review import review_game
from kiitos.game import Game, Record
from kiitos.game.narration import Narrator
from kiitos.game.records import KIND as GAME
from kiitos.history.summaries import Summary
from kiitos.plumbing.fields import Json, plain
from kiitos.plumbing.messages import shown
from kiitos.referee import Referee
from kiitos.referee.book import KIND as TABLE
from kiitos.storage.journal import Saved
from kiitos_cli.options import json_option, lexicon_options, vocabulary_choice
from kiitos_cli.saves import saved_games, show_notes
from kiitos_cli.terminal.dice.session import retell
from kiitos_cli.terminal.narration import tell
from kiitos_cli.terminal.output import say, say_json, warn
from kiitos_cli.terminal.progress import progress_bar
from kiitos_cli.terminal.review import show_review
from kiitos_cli.terminal.scores import score_table, show_log
from kiitos_cli.words import WordOptions

_UNFINISHED = "The game is unfinished.\n"


@click.command("replay")
@click.argument("file", type=click.Path(readable=False), required=False)
@click.option(
    "--review", is_flag=True, help="Show the costliest decisions and bluffs, not every move."
)
@click.option(
    "--vocabulary",
    type=vocabulary_choice,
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
    replay = {GAME: _replay_game, TABLE: _replay_table, KETTII: _replay_race}[saved.kind]
    facts = replay(saved, not (as_json or review))
    show_notes(saved)
    if review:
        facts |= _review(Record.of(saved), word_options.open().lexicon(), vocabulary, not as_json)
    if as_json:
        say_json(facts)


def _latest(kind: str) -> Saved:
    for saved, _ in saved_games(kind):
        warn(f"The latest game is {shown(saved.path)}")
        return saved
    raise InputError(
        "no game is saved that can be shown: name a file, or start one with `kiitos play`"
    )


def _replay_game(saved: Saved, show: bool) -> Json:
    record = Record.of(saved)
    game, names = record.game(), record.names
    if show:
        tell(game.events, Narrator(names, game.rules.deck))
        say()
        _show_score(game, names)
    summary = Summary.of_game(game, names)
    return summary.to_json() | {"moves": summary.moves, "rounds": game.sheet.rounds}


def _show_score(game: Game, names: Sequence[str]) -> None:
    if not game.winners:
        say(_UNFINISHED)
    say(score_table(names, game.sheet, game.rule_cards.showing))


def _replay_table(saved: Saved, show: bool) -> Json:
    referee = Referee.replay(saved)
    pad = referee.pad
    if show:
        show_log(referee.log)
        say(f"{pad.outlook}\n" if pad.winners else _UNFINISHED)
        say(score_table(pad.names, pad.sheet, pad.rules))
    summary = Summary.of_pad(referee)
    return summary.to_json() | {"moves": summary.moves, "rounds": pad.sheet.rounds}


def _replay_race(saved: Saved, show: bool) -> Json:
    race = Race.replay(saved)
    if show:
        retell(race)
        if race.game.winner is None:
            say(_UNFINISHED, end="")
    return race.summary().to_json() | {"moves": len(race.steps)}


def _review(record: Record, lexicon: Lexicon, vocabulary: str, show: bool) -> Json:
    game = record.game()
    with progress_bar(len(game.history), "Reviewing") as advance:
        review = review_game(game, lexicon, vocabulary=vocabulary, progress=advance)
    if show:
        show_review(review, record)
        _show_score(game, record.names)
    return dict(plain(review))
