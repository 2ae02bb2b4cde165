"""Options that several commands share. Each group reaches its command as one value."""

import functools
from collections.abc import Callable
from typing import Any

import click

from kiitos import Deck, InputError, Rules
from kiitos.cards import STANDARD_DECK
from kiitos.rules import Seasoning
from kiitos_cli.terminal.output import on_terminal
from kiitos_cli.words import Words
from kiitos_lexicon.entries import Vocabulary

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]

SCREENFUL = 20

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
vocabulary_option = click.option(
    "--vocabulary",
    type=click.Choice([vocabulary.value for vocabulary in Vocabulary], case_sensitive=False),
    default="all",
    help="Keep to words this familiar.  [default: all]",
)
seasoning_option = click.option(
    "-s",
    "--seasoning",
    type=click.Choice([seasoning.value for seasoning in Seasoning], case_sensitive=False),
    multiple=True,
    help="Add a seasoning. Repeatable.",
)
seed_option = click.option("--seed", type=int, metavar="N", help="The same seed, the same games.")
deck_option = click.option("--deck", metavar='"A5 B2 ..."', help="Your own letter cards.")


def stacked(*options: Decorator) -> Decorator:
    return lambda command: functools.reduce(lambda f, option: option(f), options[::-1], command)


def _bundled(name: str, make: Callable[..., object], *options: Decorator) -> Decorator:
    """Options whose values go to `make`; the command gets only its result, as `name`."""
    taken = make.__code__.co_varnames[: make.__code__.co_argcount]

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def with_bundle(**values: Any) -> Any:
            bundle = make(**{key: values.pop(key) for key in taken if key in values})
            return command(**values, **{name: bundle})

        return stacked(*options)(with_bundle)

    return decorate


def _rules(
    min_length: int,
    super_kiitos: bool,
    seasoning: tuple[str, ...],
    squeezed: bool,
    deck: str | None = None,
    full: bool = False,
    double: bool = False,
    rounds: int = Rules.rounds,
    tiebreak: bool = False,
    bluff_takes_table: bool = False,
) -> Rules:
    return Rules(
        min_length=min_length,
        super_kiitos=super_kiitos,
        seasonings=[*seasoning, *[Seasoning.SQUEEZED_IN] * squeezed],
        deck=STANDARD_DECK if deck is None else Deck.parse(deck),
        full=full,
        double=double,
        rounds=rounds,
        tiebreak=tiebreak,
        bluff_takes_table=bluff_takes_table,
    )


def _words(lexicon: str | None, no_house: bool, enchant: tuple[str, ...] = ()) -> Words:
    return Words(lexicon, house=not no_house, enchant_tags=enchant)


def _limit(limit: int | None, show_all: bool) -> int | None:
    if limit is not None and show_all:
        raise InputError("--limit and --all contradict each other: give one of them")
    if limit is None and not show_all and on_terminal():
        return None if click.get_current_context().params["as_json"] else SCREENFUL
    return limit


_RULE_OPTIONS = stacked(
    click.option(
        "--min-length",
        type=int,
        default=Rules.min_length,
        metavar="N",
        show_default=True,
        help="The fewest letters in a target.",
    ),
    click.option("--super", "super_kiitos", is_flag=True, help="Super Kiitos: add at either end."),
    seasoning_option,
    click.option("--squeezed", is_flag=True, help="Short for -s squeezed-in."),
    deck_option,
)
_LEXICON_OPTIONS = stacked(
    click.option(
        "--lexicon",
        envvar="KIITOS_LEXICON",
        type=click.Path(readable=False),
        metavar="FILE",
        show_envvar=True,
        help="A compiled lexicon, a word list, or enchant:TAG.",
    ),
    click.option("--no-house", is_flag=True, help="Ignore your house words."),
)

rule_options = _bundled("rules", _rules, _RULE_OPTIONS)
game_options = _bundled(
    "rules",
    _rules,
    _RULE_OPTIONS,
    click.option("--full", is_flag=True, help="The full game: whoever scores flips a rule card."),
    click.option("--double", is_flag=True, help="Start with positive cards worth 2."),
    click.option(
        "--rounds",
        type=int,
        default=Rules.rounds,
        metavar="N",
        help="Rounds to play.  [default: 3]",
    ),
    click.option("--tiebreak", is_flag=True, help="Settle a tie with extra rounds."),
    click.option("--bluff-takes-table", is_flag=True, help="A caught bluffer takes the table."),
)
lexicon_options = _bundled("words", _words, _LEXICON_OPTIONS)
judging_options = _bundled(
    "words",
    _words,
    _LEXICON_OPTIONS,
    click.option(
        "--enchant",
        metavar="TAG",
        multiple=True,
        help="Ask this Enchant dictionary about unknown words. Repeatable.",
    ),
)


def limit_options(things: str) -> Decorator:
    """`limit` is None for everything. A terminal gets a screenful unless it asks for more."""
    return _bundled(
        "limit",
        _limit,
        click.option(
            "--limit",
            type=click.IntRange(min=0),
            metavar="N",
            help=f"Show at most N {things}.  [default: {SCREENFUL} on a terminal]",
        ),
        click.option("--all", "show_all", is_flag=True, help=f"Show all the {things}."),
    )
