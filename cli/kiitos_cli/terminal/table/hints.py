"""A hint at the prompt, under the rule cards now showing."""

from kiitos import InputError
from kiitos.plumbing.fields import Json, filled
from kiitos.referee import Pad
from kiitos.words.hinting import HintQuestion
from kiitos.words.in_play import Words
from kiitos_cli.terminal.hints import show_hint

_OPTIONS = ("hand", "target", "vocabulary", "seen", "lacks")
_SWITCHES = ("best", "mine", "all")
_USAGE = "write `hint TABLE HAND TARGET`, or add --hand LETTERS, --target WORD or --best"
_HINTS_SHOWN = 8


def show_moves(said: list[str], pad: Pad, words: Words) -> None:
    """`said` is written as for `kiitos hint`, or is just a table, a hand and a target."""
    cards, *options = f" {' '.join(said)}".split(" --")
    asked = _position(cards.split())
    for option in options:
        name, _, value = option.replace("=", " ").partition(" ")
        if name not in (_OPTIONS if value else _SWITCHES):
            raise InputError(_USAGE)
        asked[name] = value or True
    if "best" in asked:
        asked["players"] = len(pad.names)
    found = filled(HintQuestion, asked).found(pad.rules, words.lexicon())
    show_hint(found, pad.rules, None if "all" in asked else _HINTS_SHOWN)


def _position(parts: list[str]) -> Json:
    if all(len(part) == 1 for part in parts):
        return {"table": "".join(parts)}
    if len(parts) > 3:
        raise InputError(_USAGE)
    return dict(zip(("table", "hand", "target"), parts, strict=False))
