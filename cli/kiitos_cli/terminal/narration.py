"""A game's narration, drawn for a terminal."""

from collections.abc import Iterable

from kiitos.game import events
from kiitos.game.events import Event
from kiitos.game.narration import Narrator
from kiitos_cli.terminal.output import paint, say, wrapped


def tell(happened: Iterable[Event], narrator: Narrator) -> None:
    for event in happened:
        if line := narrator.line(event):
            say(paint(wrapped(line, "", "  "), **_style(event)))


def _style(event: Event) -> dict[str, object]:
    match event:
        case events.Scored():
            return {"fg": "green", "bold": True}
        case events.PickedUp():
            return {"fg": "red"}
        case events.Challenged():
            return {"fg": "yellow"}
        case events.RoundBegan() | events.RoundEnded() | events.GameEnded():
            return {"bold": True}
    return {}
