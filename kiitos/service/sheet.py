"""A game on the score pad, as a phone is shown it."""

from itertools import zip_longest
from typing import Annotated, NotRequired, TypedDict, get_args

from kiitos.plumbing.fields import Json, action_fields, plain, shape
from kiitos.referee import Challenge, Entry, Overrule, Pad, Referee, Step, TakeFifth
from kiitos.scoring import PLAYERS, Piles, RuleCard
from kiitos.service.rules import EveryRule
from kiitos.storage.saved_lines import rules_fields

_LATEST = 30

_ENTRY_KEYS = {
    key: NotRequired[kind] for each in get_args(Entry) for key, kind in each.__annotations__.items()
}
_ABOUT_ENTRY = "`do` is its verb, on which its other keys depend."
EntryJson = Annotated[Json, shape("Entry", {"do": str} | _ENTRY_KEYS, _ABOUT_ENTRY)]
ChallengeJson = Annotated[Json, shape("Contested", Challenge.__annotations__)]
PilesJson = Annotated[Json, shape("Piles", Piles.__annotations__)]


class Player(TypedDict):
    """`total` is of the finished rounds, and `score` is this round's so far."""

    name: str
    positive: int
    negative: int
    score: int
    total: int


class Sheet(TypedDict):
    """Players are given by their seats, which count from 0."""

    id: str
    players: list[Player]
    round: str
    rounds: list[list[int]]
    winners: list[int]
    outlook: str | None
    rematch_rules: EveryRule


class Offer(TypedDict):
    """An entry that may still be put straight after another."""

    do: str
    label: str
    needs_cards: bool


class LogLine(TypedDict):
    """An entry, with the `players` and `piles` that it was booked on."""

    number: int
    round: str
    story: str
    entry: EntryJson
    players: list[str]
    piles: list[PilesJson]
    offers: list[Offer]


class News(TypedDict):
    """What was booked, mended or undone to make a revision."""

    revision: int
    ticket: str | None
    story: str


class Game(Sheet):
    """`entries` is the whole log. `news`, `log` and `tickets` hold only the latest."""

    revision: int
    rules: EveryRule
    locked: RuleCard | None
    challenge_cards: int
    leader: int | None
    must_flip: int | None
    may_take_fifth: int | None
    may_book: bool
    may_join: bool
    may_leave: bool
    contested: ChallengeJson | None
    to_undo: str | None
    to_redo: str | None
    entries: list[LogLine]
    news: list[News]
    log: list[str]
    tickets: list[str]


def sheet(game: str, pad: Pad) -> Sheet:
    players = zip(pad.names, pad.sheet.piles, pad.sheet.totals, strict=True)
    return {
        "id": game,
        "players": [
            Player(
                name=name,
                positive=piles.positive,
                negative=piles.negative,
                score=piles.score(pad.rules),
                total=total,
            )
            for name, piles, total in players
        ],
        "round": pad.sheet.round_label,
        "rounds": plain(pad.sheet.rounds),
        "winners": list(pad.winners),
        "outlook": pad.outlook,
        "rematch_rules": rules_fields(pad.sheet.rules),
    }


def on_the_pad(game: str, referee: Referee) -> Game:
    pad, steps = referee.pad, referee.steps
    first = max(0, referee.revision - _LATEST)
    is_open = not pad.winners and pad.must_flip is None
    return {
        "revision": referee.revision,
        **sheet(game, pad),
        "rules": rules_fields(pad.rules),
        "locked": plain(pad.rule_cards.locked),
        "challenge_cards": pad.sheet.challenge_cards,
        "leader": pad.leader,
        "must_flip": pad.must_flip,
        "may_take_fifth": pad.may_take_fifth,
        "may_book": is_open,
        "may_join": is_open and len(pad.names) + 1 in PLAYERS,
        "may_leave": is_open and len(pad.names) - 1 in PLAYERS,
        "contested": plain(pad.contested[1]) if pad.contested else None,
        "to_undo": referee.to_undo,
        "to_redo": referee.to_redo,
        "entries": [_entry(step, following) for step, following in zip_longest(steps, steps[1:])],
        "news": [
            {"revision": revision, "ticket": booked.ticket, "story": booked.story}
            for revision, booked in enumerate(referee.booked(first), first + 1)
        ],
        "log": [step.story for step in steps[-_LATEST:]],
        "tickets": referee.tickets[-_LATEST:],
    }


def _entry(step: Step, following: Step | None) -> LogLine:
    is_answered = following and isinstance(following.entry, Overrule | TakeFifth)
    return {
        "number": step.number,
        "round": step.before.sheet.round_label,
        "story": step.story,
        "entry": action_fields(step.entry),
        "players": list(step.before.names),
        "piles": plain(step.before.sheet.piles),
        "offers": [] if is_answered else _offers(step),
    }


def _offers(step: Step) -> list[Offer]:
    """The entries that may still be put straight after a step."""
    pad, offers = step.after, list[Offer]()
    if pad.contested and not isinstance(step.entry, Overrule):
        word, needs_cards = pad.capitals(pad.contested[1].word), pad.needs_table(Overrule())
        offers.append({"do": "overrule", "label": f"Overrule {word}", "needs_cards": needs_cards})
    if pad.may_take_fifth is not None:
        label = f"Fifth card for {pad.names[pad.may_take_fifth]}"
        offers.append({"do": "take-fifth", "label": label, "needs_cards": False})
    return offers
