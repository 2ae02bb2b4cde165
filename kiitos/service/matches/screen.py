"""The calls from which the page draws a match."""

from typing import TypedDict

from kiitos.bots.doubts import prepare_to_bluff
from kiitos.game.match.asides import Aside
from kiitos.game.match.match import if_let_stand
from kiitos.game.match.saved import SavedMatch
from kiitos.game.narration import Narrator
from kiitos.scoring import RuleCard
from kiitos.service.matches.ending import Ending, ending
from kiitos.service.matches.playing import seat_of
from kiitos.service.matches.sheet import MatchSheet, match_sheet
from kiitos.service.matches.story import Board, Laid, Moment, board, story
from kiitos.service.matches.turn import Turn, turn
from kiitos.service.room import Room
from kiitos.storage.notes import notes_on
from kiitos_lexicon.entries import Vocabulary


class MatchScreen(MatchSheet):
    """All is in words and capitals. `turn` is null unless the match waits for this `seat`.

    `news` only grows, and tells of each seat that has been handed on.
    """

    revision: int
    seat: int | None
    waiting_for: int | None
    board: Board
    hand: list[str]
    deck: int
    rule_cards: list[str]
    story: list[Moment]
    news: list[str]
    notes: list[str]
    turn: Turn | None
    may_hint: bool
    ending: Ending | None


class Ready(TypedDict):
    ready: bool


class Counsel(TypedDict):
    lines: list[str]


def show_match(room: Room, id: str, token: str | None = None, since: int = 0) -> MatchScreen:
    """A match ready to draw, for the holder of `token` or a spectator. It is cheap to ask often.

    Its `story` has the latest moments after the one numbered `since`.
    """
    saved, lexicon = room.matches.get(id), room.words.lexicon()
    seat = None if token is None else seat_of(saved, token)
    game, view = saved.game, saved.game.view(seat)
    names = ["You" if at == seat else name for at, name in enumerate(saved.record.names)]
    narrator = Narrator(names, game.rules.deck)
    return {
        **match_sheet(saved),
        "outlook": narrator.line(game.events[-1]) if game.winners else None,
        "revision": saved.revision,
        "seat": seat,
        "waiting_for": saved.waiting_for,
        "board": board(Laid(view.table, view.target, view.setter), narrator),
        "hand": list(map(narrator.deck.capitals, view.hand)),
        "deck": view.deck_size,
        "rule_cards": [card.side(view.rules) for card in RuleCard],
        "story": story(game.events, since, narrator, lexicon),
        "news": _hand_overs(saved),
        "notes": notes_on(saved.record.saved, lexicon.name),
        "turn": turn(game, view.seat, names) if view.step else None,
        "may_hint": saved.people == [seat],
        "ending": ending(game, seat, narrator, lexicon) if game.winners else None,
    }


def hint_in_match(room: Room, id: str, token: str) -> Counsel:
    """The best moves in common words for the holder of `token`, by what that seat may know."""
    saved = room.matches.get(id)
    seat = seat_of(saved, token)
    view = (if_let_stand(saved.game, seat) or saved.game).view(seat)
    hint = Aside("hint", Vocabulary.COMMON)
    return {"lines": hint.lines(view, saved.record.names, room.words.lexicon())}


def warm_up(room: Room) -> Ready:
    """Let the bots study the words while a player looks at their cards, and not in mid-move."""
    prepare_to_bluff(room.words.lexicon())
    return {"ready": True}


def _hand_overs(saved: SavedMatch) -> list[str]:
    seats = [sitting.seat for sitting in saved.sittings]
    again = (seat for at, seat in enumerate(seats) if seat in seats[:at])
    return [f"The seat of {saved.record.names[seat]} has changed hands." for seat in again]
