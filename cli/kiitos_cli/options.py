"""Options that several commands share. Each group reaches its command as one value."""

import functools
import re
from collections.abc import Callable
from typing import Any

import click
from click.core import ParameterSource

from kiitos import InputError, Rules, Seasoning, Vocabulary
from kiitos.rulebook import SWITCHES
from kiitos_cli.defaults import NONE, remembered, unspoken_note
from kiitos_cli.terminal.output import on_terminal, warn
from kiitos_cli.words import WordOptions

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]

SCREENFUL = 20
PATH = click.Path(readable=False)  # Whatever opens the file says best what is wrong with it.
VOCABULARY = click.Choice([each.value for each in Vocabulary], case_sensitive=False)


def given_parameters() -> list[click.Parameter]:
    """The running command's options and arguments that were typed, even if at their defaults."""
    context = click.get_current_context()
    source = context.get_parameter_source
    return [x for x in context.command.params if source(x.name) is ParameterSource.COMMANDLINE]


def stacked(*options: Decorator) -> Decorator:
    return lambda command: functools.reduce(lambda f, option: option(f), options[::-1], command)


def bundled(name: str, make: Callable[..., object], **options: Decorator) -> Decorator:
    """Options whose values go to `make`, by these names. The command gets its result as `name`."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def with_bundle(**values: Any) -> Any:
            bundle = make(**{key: values.pop(key) for key in options})
            return command(**values, **{name: bundle})

        return stacked(*options.values())(with_bundle)

    return decorate


def players_argument(metavar: str, bot: str = "") -> Decorator:
    """`bot` is an example of one, for a game that has them."""

    def checked(_context: object, _argument: object, players: tuple[str, ...]) -> tuple[str, ...]:
        if len(players) == 1 and re.search(r"\w,\w", players[0]):
            raise InputError("put spaces between the players, not commas, as in: Ana Ben")
        if bot and "bot" in players:
            raise InputError(f"a bot needs its level, as in: Ana {bot}")
        return players

    return click.argument("players", metavar=metavar, nargs=-1, callback=checked)


def _vocabulary(meaning: str) -> Decorator:
    return remembered("vocabulary", type=VOCABULARY, default="all", show_default=True, help=meaning)


def _seasonings(*more: str) -> dict[str, Any]:
    names = click.Choice([*(each.value for each in Seasoning), *more], case_sensitive=False)
    return {"type": names, "multiple": True, "help": "Add a seasoning. Repeatable."}


def _rules(**chosen: object) -> Rules:
    return Rules.from_json({key: value for key, value in chosen.items() if value is not None})


def _game_rules(**chosen: object) -> Rules:
    if click.get_current_context().params.get("resume") is None and (note := unspoken_note()):
        warn(note)
    return _rules(**chosen)


def _limit(limit: int | None, show_all: bool) -> int | None:
    if limit is not None and show_all:
        raise InputError("--limit and --all contradict each other: give one of them")
    if limit is None and not show_all and on_terminal():
        given = click.get_current_context().params
        return None if given["as_json"] or given.get("random") else SCREENFUL
    return limit


def limit_options(things: str) -> Decorator:
    """`limit` is None for everything. A terminal gets a screenful unless it asks for more."""
    meaning = f"Show at most N {things}.  [default: {SCREENFUL} on a terminal]"
    limit = click.option("--limit", type=click.IntRange(min=0), metavar="N", help=meaning)
    show_all = click.option("--all", "show_all", is_flag=True, help=f"Show all the {things}.")
    return bundled("limit", _limit, limit=limit, show_all=show_all)


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
vocabulary_option = _vocabulary("Keep to words this familiar.")
seasoning_option = click.option("-s", "--seasoning", **_seasonings())
seed_option = click.option("--seed", type=int, metavar="N", help="The same seed, the same games.")
deck_option = click.option("--deck", metavar='"A5 B2 ..."', help="Your own letter cards.")
list_options = stacked(
    click.option("--column", metavar="NAME", help="The words' column: a name, a number or `all`."),
    click.option("--match", metavar="REGEX", help="Take what this finds, or its first group."),
    click.option("--encoding", metavar="NAME", help="The list's encoding, if the guess is wrong."),
)

_NUMBER: dict[str, Any] = {"metavar": "N", "show_default": True}
_WORD_RULES: dict[str, Decorator] = {
    "min_length": remembered(
        "min-length", default=Rules.min_length, help="The fewest letters in a target.", **_NUMBER
    ),
    "super": remembered("super", help=SWITCHES["super_kiitos"].line),
    "seasoning": remembered("seasoning", "-s", **_seasonings(NONE)),
    "squeezed": click.option("--squeezed", is_flag=True, help="Short for -s squeezed-in."),
    "deck": deck_option,
}
_TABLE_DICTIONARY = _vocabulary("The table's dictionary: rarer words are refused.")
_GAME_RULES = {
    rule: click.option(f"--{rule.replace('_', '-')}", is_flag=True, help=wording.line)
    for rule, wording in SWITCHES.items()
    if rule != "super_kiitos"
} | {"rounds": click.option("--rounds", default=Rules.rounds, help="Rounds to play.", **_NUMBER)}

rule_options = bundled("rules", _rules, **_WORD_RULES)
ruling_options = bundled("rules", _rules, **_WORD_RULES, vocabulary=_TABLE_DICTIONARY)
game_options = bundled(
    "rules", _game_rules, **_WORD_RULES, vocabulary=_TABLE_DICTIONARY, **_GAME_RULES
)

_SOURCES = "A compiled lexicon, a word list, enchant:TAG, or english."
_SECOND_OPINION = "Ask this Enchant dictionary about unknown words. Repeatable."
_LEXICON: dict[str, Decorator] = {
    "lexicon": remembered("lexicon", type=PATH, metavar="FILE", help=_SOURCES),
    "no_house": click.option("--no-house", is_flag=True, help="Ignore your house words."),
}
_ENCHANT = remembered("enchant", metavar="TAG", multiple=True, help=_SECOND_OPINION)

lexicon_options = bundled("word_options", WordOptions, **_LEXICON)
judging_options = bundled("word_options", WordOptions, **_LEXICON, enchant=_ENCHANT)
