"""A hint at the prompt, under the rule cards now showing."""

from kiitos import InputError
from kiitos.fields import Json, check_keys, filled
from kiitos.referee import Pad
from kiitos.service.hinting import Hint
from kiitos.service.words import Words
from kiitos_cli.terminal.hints import show_hint

_HINT_OPTIONS = ("hand", "target", "best", "vocabulary", "seen", "lacks", "mine", "all")
_HINTS_SHOWN = 8


def show_moves(said: list[str], pad: Pad, words: Words) -> None:
    """`said` is written as for `kiitos hint`, or is just a table, a hand and a target."""
    cards, *options = f" {' '.join(said)}".split(" --")
    asked = _position(cards.split())
    for option in options:
        name, _, value = option.replace("=", " ").partition(" ")
        check_keys({name: value}, _HINT_OPTIONS, "hint's option")
        asked[name] = value or True
    if "best" in asked:
        asked["players"] = len(pad.names)
    found = filled(Hint, asked).found(pad.rules, words.lexicon())
    show_hint(found, pad.rules, None if "all" in asked else _HINTS_SHOWN)


def _position(parts: list[str]) -> Json:
    if all(len(part) == 1 for part in parts):
        return {"table": "".join(parts)}
    if len(parts) > 3:
        raise InputError("write `hint TABLE HAND TARGET`, each without spaces")
    return dict(zip(("table", "hand", "target"), parts, strict=False))
