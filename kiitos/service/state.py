"""The one state from which every phone draws its screens, and the calls that ask for it."""

import hashlib
from dataclasses import dataclass
from itertools import zip_longest

from kiitos.cards import STANDARD_DECK
from kiitos.encoding import rules_fields
from kiitos.fields import Json, plain
from kiitos.referee import Overrule, Pad, Referee, Step, TakeFifth
from kiitos.referee.mends import to_fields
from kiitos.rules import RuleError, Rules, Seasoning
from kiitos.scoring import PLAYERS, RuleCard, RuleCards
from kiitos.service.room import Room, differences
from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.errors import KiitosError

_LATEST = 30


@dataclass(frozen=True, kw_only=True)
class ShowGame:
    """The score pad, the rules in force, and the rules and lexicon that the server started with."""

    def answer(self, room: Room) -> Json:
        with room.lock:
            return state(room)


@dataclass(frozen=True, kw_only=True)
class Version:
    """The `version` of what `game` would answer. It is cheap to ask often."""

    def answer(self, room: Room) -> Json:
        with room.lock:
            return {"version": _version(room, _house_version(room))}


def state(room: Room) -> Json:
    cards, house = room.rule_cards, _house_version(room)
    deck = cards.showing.deck_with(room.words.plain)
    return {
        "version": _version(room, house),
        "lexicon": room.words.name,
        "rules": rules_fields(room.started),
        "in_force": rules_fields(cards.showing),
        "next_rules": rules_fields(room.next_rules),
        "unusual_deck": str(deck) if deck and deck != STANDARD_DECK else None,
        "rule_cards": [_card(card, cards) for card in RuleCard],
        "choices": {"seasonings": plain(list(Seasoning)), "vocabularies": plain(list(Vocabulary))},
        "house_version": house,
        "notes": room.notes,
        "replaced": room.settings.replaced,
        "game": room.referee and {"id": room.game_id, **_game(room.referee)},
    }


def sheet(pad: Pad) -> Json:
    """A player's `total` is of the finished rounds, and `score` is this round's so far."""
    players = zip(pad.names, pad.sheet.piles, pad.sheet.totals, strict=True)
    return {
        "players": [
            {"name": name, **piles._asdict(), "score": piles.score(pad.rules), "total": total}
            for name, piles, total in players
        ],
        "round": pad.sheet.round_label,
        "rounds": plain(pad.sheet.rounds),
        "winners": list(pad.winners),
        "outlook": pad.outlook,
        "rematch_rules": rules_fields(pad.sheet.rules),
    }


def _game(referee: Referee) -> Json:
    pad, steps = referee.pad, referee.steps
    first = max(0, referee.revision - _LATEST)
    is_open = not pad.winners and pad.must_flip is None
    return {
        "revision": referee.revision,
        **sheet(pad),
        "rules": rules_fields(pad.rules),
        "locked": plain(pad.rule_cards.locked),
        "challenge_cards": pad.sheet.challenge_cards,
        "leader": pad.leader,
        "must_flip": pad.must_flip,
        "may_take_fifth": pad.may_take_fifth,
        "may_book": is_open,
        "may_join": is_open and len(pad.names) + 1 in PLAYERS,
        "may_leave": is_open and len(pad.names) - 1 in PLAYERS,
        "contested": pad.contested and dict(vars(pad.contested[1])),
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


def _entry(step: Step, following: Step | None) -> Json:
    """An entry of the log, with the `players` and `piles` that it was booked on."""
    is_answered = following and isinstance(following.entry, Overrule | TakeFifth)
    return {
        "number": step.number,
        "round": step.before.sheet.round_label,
        "story": step.story,
        "entry": plain(to_fields(step.entry)),
        "players": list(step.before.names),
        "piles": plain(step.before.sheet.piles),
        "offers": [] if is_answered else _offers(step),
    }


def _offers(step: Step) -> list[Json]:
    """The entries that may still be put straight after a step."""
    pad, offers = step.after, []
    if pad.contested and not isinstance(step.entry, Overrule):
        word, needs_cards = pad.capitals(pad.contested[1].word), pad.needs_table(Overrule())
        offers.append({"do": "overrule", "label": f"Overrule {word}", "needs_cards": needs_cards})
    if pad.may_take_fifth is not None:
        label = f"Fifth card for {pad.names[pad.may_take_fifth]}"
        offers.append({"do": "take-fifth", "label": label, "needs_cards": False})
    return offers


def _card(card: RuleCard, cards: RuleCards) -> Json:
    """`flipped` holds the rule that a flip would change, or is null if the card cannot flip."""
    try:
        flipped = differences(cards.flip(card).showing, cards.showing)
    except RuleError:
        flipped = None
    return {
        "name": card.value,
        "side": card.side(cards.showing),
        "turned": card.side(cards.showing) != card.side(Rules()),
        "locked": card is cards.locked,
        "flipped": flipped,
    }


def _house_version(room: Room) -> str | None:
    """Null if house words are off. A fault in their file fails a ruling, but not the score pad."""
    if room.words.house is None:
        return None
    try:
        return _digest(room.words.house_rulings())
    except KiitosError as error:
        return _digest(str(error))


def _version(room: Room, house: str | None) -> str:
    revision = room.referee and room.referee.revision
    rules = [rules_fields(each) for each in (room.started, room.next_rules)]
    games = room.game_id, revision, room.settings.last_booked  # The last changes with an import.
    return _digest(games, room.words.name, house, rules, room.notes)


def _digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:16]
