"""The calls that change the score pad and the rules. Each answers as `game` does."""

from dataclasses import replace
from typing import Any

from kiitos.plumbing.fields import Fields, Json, field, read_action
from kiitos.referee import Challenge, Drop, Fix, Flip, Insert, Pad, Referee, Score
from kiitos.referee.booking import book
from kiitos.referee.log import EndsEarlyError
from kiitos.referee.mends import Action
from kiitos.rules import Rules, Seasoning
from kiitos.scoring import RuleCard
from kiitos.service.late import Sender, in_its_round
from kiitos.service.room import Room, StaleError
from kiitos.service.state import State, Told, state, told
from kiitos.words.in_play import Words


def set_rules(
    room: Room, add: list[str] | None = None, remove: list[str] | None = None, **rules: Any
) -> State:
    """Change the rules that are in force between games. A rule that is left out stays.

    `add` and `remove` name seasonings, and leave the others as they are.
    """
    with room.lock:
        if add or remove:
            rules["seasonings"] = _seasoned(room.next_rules.updated(rules), add, remove)
        room.choose(rules)
        return state(room)


def new_game(
    room: Room,
    players: list[str],
    replacing: str | None = None,
    ticket: str | None = None,
    **rules: Any,
) -> State:
    """Start a game. A rule that is left out stays as the server was started.

    `replacing` is the id of the game now on the pad, if any, which stays saved.
    A `ticket` makes a retry harmless.
    """
    with room.lock:
        if ticket is None or ticket != room.settings.ticket:
            if replacing != room.game_id:
                raise StaleError("another phone has just started a game")
            room.start(players, room.started.updated(rules), ticket)
        return state(room)


def book_entry(
    room: Room,
    game: str,
    ticket: str,
    entry: Json,
    sender: Sender,
    round: int | None = None,
    flipped: str | None = None,
    drop_extra: bool = False,
) -> Told:
    """Book an entry, such as {"do": "pick-up", "player": 1, "cards": 4}, or mend the log.

    `game` and `revision` are as the sender last saw them. A `ticket` makes a retry harmless.
    `noticed` is an earlier revision: a repeat of what others have booked since then is refused.
    `sender` is how all of this sender's tickets begin, which tells their entries from others'.

    An entry goes into the `round` in which it was made, even if that has ended. In a full game's
    log, a score comes with the card that was `flipped`. A mend that would end the game early is
    refused, unless it may `drop_extra` entries.
    """
    with room.lock:
        referee, words = room.referee, room.words
        if referee is None or game != room.game_id:
            raise StaleError("that game is no longer on the score pad")
        if story := referee.story_of(ticket):
            return told(room, story)
        action: Action = read_action(_in_full(entry, referee.pad.rules), Action)
        if isinstance(action, Challenge):
            action = _ruled(
                action, entry, referee.pad_for(in_its_round(action, round, referee)), words
            )
        sender.check_news(action, referee)  # Only then can a mend's number be trusted.
        if isinstance(action, Fix | Insert) and isinstance(action.entry, Challenge):
            ruled = _ruled(action.entry, entry["entry"], referee.pad_for(action), words)
            action = replace(action, entry=ruled)
        action = in_its_round(action, round, referee)
        for mend in _making_way(action, referee, flipped, drop_extra):
            book(referee, mend, words, f"{ticket}/{referee.revision}")
        return told(room, book(referee, action, words, ticket))


def _seasoned(rules: Rules, add: list[str] | None, remove: list[str] | None) -> list[str]:
    kept = {*rules.seasonings, *map(Seasoning, add or ())} - set(map(Seasoning, remove or ()))
    return sorted(map(str, kept))


def _in_full(entry: Fields, rules: Rules) -> Fields:
    """An entry as a saved line holds it. A challenge's ruling is a stand-in, until `_ruled`."""
    match entry:
        case {"do": "agree"}:  # It may say only what it changes.
            add, remove = (field(entry, key, list[str] | None) for key in ("add", "remove"))
            return {
                "seasonings": _seasoned(rules, add, remove),
                "vocabulary": rules.vocabulary,
                **entry,
            }
        case {"entry": {"do": "challenge"} as challenge}:
            return {**entry, "entry": {**challenge, "valid": True}}
    return {**entry, "valid": True}


def _ruled(challenge: Challenge, fields: Fields, pad: Pad, words: Words) -> Challenge:
    """The ruling is the service's to make, whatever the phone believes."""
    table = words.dictionary().alphabet.letters(field(fields, "table", str | None) or "")
    verdict = words.judge(challenge.word, table, pad.rules)
    ruled = Challenge.of(challenge.challenger, challenge.setter, verdict, table=table)
    return replace(ruled, cards=challenge.cards)


def _making_way(
    action: Action, referee: Referee, flipped: str | None, drop_extra: bool
) -> list[Action]:
    """The mends that must go before an action, once all are known to go through together."""
    mends: list[Action] = []
    match action:
        case Insert(number, Score()) | Fix(number, Score()) if flipped:
            mends = [Insert(number, Flip(RuleCard(flipped)))]  # The score needs its flip after it.
    try:
        if mends or drop_extra:
            _rehearse([*mends, action], referee)
    except EndsEarlyError as error:
        if not drop_extra:
            raise
        mends[:0] = [Drop(step.number) for step in reversed(referee.steps[-error.entries :])]
        _rehearse([*mends, action], referee)
    return mends


def _rehearse(actions: list[Action], referee: Referee) -> None:
    copy = Referee.from_json(referee.to_json())
    for action in actions:
        copy.book(action)
