"""The calls that change the score pad and the rules. Each answers as `game` does."""

from dataclasses import dataclass, replace

from kiitos.plumbing.fields import Fields, Json, as_fields, field, read_action
from kiitos.referee import Challenge, Fix, Insert, Pad, Referee
from kiitos.referee.booking import book
from kiitos.referee.clashes import Action, clashes, repeats
from kiitos.referee.entries import Entry
from kiitos.referee.mends import Mend
from kiitos.referee.placing import in_its_round, rehearsed, with_its_flip
from kiitos.rules import Rules, Seasoning
from kiitos.scoring import RuleCard
from kiitos.service.room import Room, StaleError
from kiitos.service.rules import WithRules
from kiitos.service.state import State, Told, state, told
from kiitos.service.tickets import check_ticket
from kiitos.words.in_play import Words
from kiitos_lexicon.errors import InputError


@dataclass(frozen=True, kw_only=True)
class SetRules(WithRules):
    """Change the rules that are in force between games. A rule that is left out stays.

    `add` and `remove` name seasonings, and leave the others as they are.
    """

    add: list[str] | None = None
    remove: list[str] | None = None

    def answer(self, room: Room) -> State:
        with room.lock:
            chosen = dict(self.chosen)
            if self.add or self.remove:
                rules = room.next_rules.updated(chosen)
                chosen["seasonings"] = _seasoned(rules, self.add, self.remove)
            room.choose(chosen)
            return state(room)


@dataclass(frozen=True, kw_only=True)
class NewGame(WithRules):
    """Start a game. A rule that is left out stays as the server was started.

    `replacing` is the id of the game now on the pad, if any, which stays saved.
    A `ticket` makes a retry harmless.
    """

    players: list[str]
    replacing: str | None = None
    ticket: str | None = None

    def answer(self, room: Room) -> State:
        check_ticket(self.ticket)
        with room.lock:
            if self.ticket is None or self.ticket != room.settings.ticket:
                if self.replacing != room.game_id:
                    raise StaleError("another phone has just started a game")
                room.start(self.players, room.started.updated(self.chosen), self.ticket)
            return state(room)


@dataclass(frozen=True, kw_only=True)
class Booking:
    """Book an entry, such as {"do": "pick-up", "player": 1, "cards": 4}, or mend the log.

    `game` and `revision` are as the sender last saw them. A `ticket` makes a retry harmless.
    `noticed` is an earlier revision: a repeat of what others have booked since then is refused.
    `sender` is how all of this sender's tickets begin, which tells their entries from others'.

    An entry goes into the `round` in which it was made, even if that has ended. In a full game's
    log, a score comes with the card that was `flipped`. A mend that would end the game early is
    refused, unless it may `drop_extra` entries.
    """

    game: str
    revision: int
    ticket: str
    entry: Json
    noticed: int | None = None
    sender: str | None = None
    round: int | None = None
    flipped: str | None = None
    drop_extra: bool = False

    def answer(self, room: Room) -> Told:
        check_ticket(self.ticket)
        if min(self.revision, self.noticed or 0) < 0:
            raise InputError("give a revision from 0")
        if self.round is not None and self.round < 1:
            raise InputError("give a round from 1")
        with room.lock:
            referee = room.referee
            if referee is None or self.game != room.game_id:
                raise StaleError("that game is no longer on the score pad")
            story = referee.story_of(self.ticket) or self._book(referee, room.words)
            return told(room, story)

    def _book(self, referee: Referee, words: Words) -> str:
        action = read_action(
            _with_any_ruling(_in_full(self.entry, referee.pad.rules)), Entry | Mend
        )
        if isinstance(action, Fix | Insert):
            self._check_news(action, referee)  # Its number may no longer mean the same entry.
            if isinstance(action.entry, Challenge):
                ruled = _ruled(action.entry, self.entry["entry"], referee.pad_for(action), words)
                action = replace(action, entry=ruled)
        else:
            if isinstance(action, Challenge):
                pad = referee.pad_for(self._placed(action, referee))
                action = _ruled(action, self.entry, pad, words)
            self._check_news(action, referee)
            action = self._placed(action, referee)
        return self._book_all(action, referee, words)

    def _placed(self, action: Action, referee: Referee) -> Action:
        if self.round is None:
            return action
        if self.round > referee.pad.sheet.round:
            raise StaleError(f"round {self.round} has not begun: end the one before it")
        return in_its_round(action, self.round, referee)

    def _book_all(self, action: Action, referee: Referee, words: Words) -> str:
        """Book an action, after the mends that make way for it."""
        actions = with_its_flip(action, RuleCard(self.flipped) if self.flipped else None)
        *before, last = rehearsed(actions, referee, drop_extra=self.drop_extra)
        for each in before:
            book(referee, each, words, f"{self.ticket}/{referee.revision}")
        return book(referee, last, words, self.ticket)

    def _check_news(self, action: Action, referee: Referee) -> None:
        since = self.revision if self.noticed is None else min(self.noticed, self.revision)
        for revision, (other, ticket, story) in enumerate(referee.booked(since), since + 1):
            own = bool(self.sender and ticket and ticket.startswith(self.sender))
            is_repeat = self.noticed is not None and not own and repeats(action, other)
            if is_repeat or (revision > self.revision and clashes(action, other, own=own)):
                raise StaleError(
                    f"another entry got there first ({story.removesuffix('.')}): "
                    "check the pad before you try again"
                )


def _seasoned(rules: Rules, add: list[str] | None, remove: list[str] | None) -> list[str]:
    kept = {*rules.seasonings, *map(Seasoning, add or ())} - set(map(Seasoning, remove or ()))
    return sorted(map(str, kept))


def _in_full(entry: Fields, rules: Rules) -> Fields:
    """An agreement may say only what it changes: a `vocabulary`, or what to `add` or `remove`."""
    if entry.get("do") != "agree":
        return entry
    add, remove = (field(entry, key, list[str] | None) for key in ("add", "remove"))
    return {"seasonings": _seasoned(rules, add, remove), "vocabulary": rules.vocabulary, **entry}


def _with_any_ruling(entry: Fields) -> Json:
    """A challenge comes with no ruling, but cannot be read without one."""
    inner = {**as_fields(entry.get("entry", {}), '"entry"'), "valid": True}
    return {**entry, "valid": True, "entry": inner}


def _ruled(challenge: Challenge, fields: Fields, pad: Pad, words: Words) -> Challenge:
    """The ruling is the service's to make, whatever the phone believes."""
    table = words.dictionary().alphabet.letters(field(fields, "table", str | None) or "")
    verdict = words.judge(challenge.word, table, pad.rules)
    ruled = Challenge.of(challenge.challenger, challenge.setter, verdict, table=table)
    return replace(ruled, cards=challenge.cards)
