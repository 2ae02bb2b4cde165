"""The calls of the score pad."""

from dataclasses import dataclass, replace

from kiitos.encoding import read_action, rules_fields
from kiitos.fields import Json, field
from kiitos.referee import Challenge, Entry, Referee
from kiitos.referee.book import Undo
from kiitos.rules import Rules
from kiitos.service.room import Room
from kiitos.service.words import Words
from kiitos_lexicon.errors import InputError

_LOG_SHOWN = 30
_LONGEST_TICKET = 64


@dataclass(frozen=True, kw_only=True)
class ShowGame:
    """The score pad, and the rules and lexicon that the server was started with."""

    def answer(self, room: Room) -> Json:
        with room.lock:
            game = room.referee and {"id": room.game_id, **_game_json(room.referee)}
        return {"lexicon": room.words.name, "rules": rules_fields(room.started), "game": game}


@dataclass(frozen=True, kw_only=True)
class NewGame:
    """Start a game. A rule that is left out stays as the server was started.

    `replacing` is the id of the game now on the pad, if any, which stays saved.
    """

    players: list[str]
    replacing: str | None = None
    min_length: int | None = None
    double: bool | None = None
    super_kiitos: bool | None = None
    seasonings: list[str] | None = None
    full: bool | None = None
    rounds: int | None = None
    tiebreak: bool | None = None
    bluff_takes_table: bool | None = None
    vocabulary: str | None = None

    def answer(self, room: Room) -> Json:
        chosen = {key: value for key, value in vars(self).items() if value is not None}
        rules = {key: chosen[key] for key in chosen.keys() - {"players", "replacing"}}
        room.start(self.players, room.started.updated(rules), self.replacing)
        return ShowGame().answer(room)


@dataclass(frozen=True, kw_only=True)
class Booking:
    """Book an entry, such as {"do": "pick-up", "player": 1, "cards": 4}, or undo the last.

    `game` and `revision` are as the sender last saw them. A `ticket` makes a retry harmless.
    """

    game: str
    revision: int
    ticket: str
    entry: Json

    def answer(self, room: Room) -> Json:
        if self.revision < 0 or not 0 < len(self.ticket) <= _LONGEST_TICKET:
            raise InputError(
                f"give a revision from 0, and a ticket of 1 to {_LONGEST_TICKET} characters"
            )
        with room.lock:
            rules = room.referee.pad.rules if room.referee else room.started
            entry = _entry(self.entry, room.words, rules)
            story = room.book(entry, self.game, self.revision, self.ticket)
            return ShowGame().answer(room) | {"story": story}


def _entry(fields: Json, words: Words, rules: Rules) -> Entry | Undo:
    entry: Entry | Undo = read_action(fields | {"valid": True}, Entry | Undo)
    if not isinstance(entry, Challenge):
        return entry
    # The ruling is the server's to make, whatever the phone believes.
    table = words.dictionary().alphabet.letters(field(fields, "table", str | None) or "")
    verdict = words.judge(entry.word, table, rules)
    ruled = Challenge.of(entry.challenger, entry.setter, verdict, table=table)
    return replace(ruled, cards=entry.cards)


def _game_json(referee: Referee) -> Json:
    pad = referee.pad
    sheet = pad.sheet
    return {
        "revision": len(referee.history),
        "players": [
            {"name": name, **piles._asdict(), "score": piles.score(pad.rules), "total": total}
            for name, piles, total in zip(pad.names, sheet.piles, sheet.totals, strict=True)
        ],
        "round": sheet.round_label,
        "rounds": sheet.rounds,
        "rules": rules_fields(pad.rules),
        "locked": pad.rule_cards.locked,
        "challenge_cards": sheet.challenge_cards,
        "leader": pad.leader,
        "must_flip": pad.must_flip,
        "may_take_fifth": pad.may_take_fifth,
        "contested": pad.contested and vars(pad.contested[1]),
        "winners": pad.winners,
        "outlook": pad.outlook,
        "log": referee.log[-_LOG_SHOWN:],
        "tickets": referee.tickets[-_LOG_SHOWN:],
    }
