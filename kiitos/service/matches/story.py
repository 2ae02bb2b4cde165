"""What has happened in a match, a moment at a time, so that a page can show it at a pace."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict

from kiitos.game import events
from kiitos.game.events import Event
from kiitos.game.match.lessons import lesson_in
from kiitos.game.narration import Narrator
from kiitos.plumbing.fields import verb
from kiitos.service.lookups import Meaning
from kiitos.words.meanings import define_briefly
from kiitos_lexicon.entries import Dictionary

MOST_MOMENTS = 30


class Board(TypedDict):
    """The `table` and the `target` in capitals. `laid` is the index of a card just laid."""

    table: list[str]
    laid: int | None
    target: str | None
    setter: int | None


class Moment(Board):
    """An event, and the board as it showed then. A challenge has `valid`, and any `meaning`."""

    number: int
    event: str
    text: str
    valid: bool | None
    meaning: Meaning | None
    lesson: str | None


class Laid(NamedTuple):
    table: str = ""
    target: str | None = None
    setter: int | None = None
    position: int | None = None


def board(laid: Laid, narrator: Narrator) -> Board:
    capitals = narrator.deck.capitals
    return {
        "table": list(map(capitals, laid.table)),
        "laid": laid.position,
        "target": laid.target and capitals(laid.target),
        "setter": laid.setter,
    }


def story(past: Sequence[Event], since: int, narrator: Narrator, words: Dictionary) -> list[Moment]:
    """The latest moments that come after the one numbered `since`."""
    moments, since = list[Moment](), max(since, len(past) - MOST_MOMENTS)
    for number, (event, laid) in enumerate(zip(past, _boards(past), strict=True), 1):
        if number > since and (text := narrator.line(event)):
            ruling = event if isinstance(event, events.Challenged) else None
            moments.append(
                {
                    **board(laid, narrator),
                    "number": number,
                    "event": verb(event),
                    "text": text,
                    "valid": ruling.valid if ruling else None,
                    "meaning": meaning_of(ruling.target, words) if ruling else None,
                    "lesson": lesson_in(event),
                }
            )
    return moments


def meaning_of(word: str, words: Dictionary) -> Meaning | None:
    meanings: list[Meaning] = define_briefly(word, words)["meanings"]
    return next(iter(meanings), None)


def _boards(past: Sequence[Event]) -> Iterator[Laid]:
    """The board at each event. A word stays on show for the event that takes it away."""
    laid = before = Laid()
    for event in past:
        match event:
            case events.TurnedUp(card):
                laid = Laid(card, position=0)
            case events.Named(player, play, table, target):
                before, laid = laid, Laid(table, target, player, play.position if play else None)
            case events.Followed(_, play):
                laid = laid._replace(table=play.table, position=play.position)
        yield laid
        match event:
            case events.Challenged(valid=False):
                laid = before._replace(position=None)
            case events.Scored() | events.PickedUp() | events.RoundEnded():
                laid = Laid()
