"""`kiitos config`."""

import os
from typing import Any

import click

from kiitos import InputError
from kiitos.plumbing.messages import not_one_of, printable, shown
from kiitos_cli import defaults
from kiitos_cli.options import json_option
from kiitos_cli.terminal.output import columns, say, say_json, warn
from kiitos_cli.words import ENCHANT, ENGLISH, WordOptions


@click.group("config")
def command() -> None:
    """Save the options that you always give.

    The keys are vocabulary, lexicon, min-length, super, seasoning, enchant and define. A flag beats
    the environment, such as KIITOS_VOCABULARY, which beats these.

    \b
    Example:
      kiitos config set vocabulary common
    """


@command.command("set")
@click.argument("key")
@click.argument("typed", metavar="VALUE...", nargs=-1, required=True)
def set_(key: str, typed: tuple[str, ...]) -> None:
    """Save a default. Only seasoning and enchant take several values.

    \b
    Examples:
      kiitos config set define yes
      kiitos config set seasoning seconds flip
    """
    key = _known(key)
    value = _value(key, typed)
    defaults.check(saved := defaults.read() | {key: value})
    if key in ("lexicon", "enchant"):  # Better to fail now than at the next challenge.
        WordOptions(**{key: value}, no_house=True).open()
    defaults.write(saved)
    say(f"Saved: {key} is {_shown(value)}.")
    _warn_if_overridden(key)


@command.command("unset")
@click.argument("key")
def unset(key: str) -> None:
    """Forget a saved default.

    \b
    Example:
      kiitos config unset vocabulary
    """
    key, saved = _known(key), defaults.read()
    if saved.pop(key, None) is None:
        say(f"No {key} was saved.")
    else:
        defaults.write(saved)
        say(f"Forgotten: {key} is back to its usual value.")


@command.command("list")
@json_option
def list_(as_json: bool) -> None:
    """Show the saved defaults.

    \b
    Example:
      kiitos config list
    """
    saved = defaults.read()
    if as_json:
        say_json(saved)
    elif saved:
        say(columns([[key, _shown(value)] for key, value in saved.items()]))
        warn(f"They are in {shown(defaults.path())}")
    else:
        say("No default is saved. Try: kiitos config set vocabulary common")
    for key in saved:
        _warn_if_overridden(key)


def _known(typed: str) -> str:
    key = typed.lower().replace("_", "-")
    if key not in defaults.KEYS:
        raise not_one_of("saved default", typed, ", ".join(defaults.KEYS))
    return key


def _value(key: str, typed: tuple[str, ...]) -> Any:
    kind = defaults.KEYS[key]
    if kind == list[str]:
        names = " ".join(typed).replace(",", " ").split()
        return [x.lower() if key == "seasoning" else x for x in names if x != defaults.NONE]
    if len(typed) > 1:
        raise InputError(f"{key} takes one value, not {len(typed)}")
    if key == "lexicon":  # It must be found from any folder.
        is_file = typed[0] != ENGLISH and not typed[0].startswith(ENCHANT)
        return os.path.abspath(typed[0]) if is_file else typed[0]
    return {bool: click.BOOL, int: click.INT, str: click.STRING}[kind](typed[0].lower())


def _shown(value: object) -> str:
    if isinstance(value, list):
        return printable(" ".join(value)) or defaults.NONE
    return ("yes" if value else "no") if isinstance(value, bool) else printable(str(value))


def _warn_if_overridden(key: str) -> None:
    if os.environ.get(name := defaults.variable(key)):
        warn(f"{name} is set, and beats the saved {key}.")
