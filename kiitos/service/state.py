"""The one state from which every phone draws its screens, and the calls that ask for it."""

import hashlib
from typing import TypedDict

from kiitos import __version__
from kiitos.cards import STANDARD_DECK
from kiitos.plumbing.fields import plain
from kiitos.rules import RuleError, Rules, Seasoning
from kiitos.scoring import RuleCard, RuleCards
from kiitos.service.room import Room, differences
from kiitos.service.rules import EveryRule, Rulebook, SomeRules, in_words
from kiitos.service.sheet import Game, on_the_pad
from kiitos.storage.saved_lines import rules_fields
from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.errors import KiitosError


class ShownRuleCard(TypedDict):
    """`flipped` holds the rule that a flip would change, or is null, and `stuck` says why."""

    name: RuleCard
    side: str
    turned: bool
    locked: bool
    flipped: SomeRules | None
    stuck: str | None


class Choices(TypedDict):
    seasonings: list[Seasoning]
    vocabularies: list[Vocabulary]


class Revised(TypedDict):
    """`version` differs whenever anything that the phones share does."""

    version: str


class State(Revised):
    """All that the phones share. `rules` are those that the server was started with."""

    lexicon: str
    rules: EveryRule
    in_force: EveryRule
    next_rules: EveryRule
    unusual_deck: str | None
    rule_cards: list[ShownRuleCard]
    choices: Choices
    rulebook: Rulebook
    house_version: str | None
    notes: list[str]
    replaced: str | None
    game: Game | None


class Told(State):
    """The state after a change, and the `story` of what it did."""

    story: str


class Healthy(TypedDict):
    version: str


def health(room: Room) -> Healthy:
    """Answers at once, with the `version` of Kiitos, whenever the service is up."""
    return {"version": __version__}


def version(room: Room) -> Revised:
    """The `version` of what `game` would answer. It is cheap to ask often."""
    with room.lock:
        return {"version": _version(room, _house_version(room))}


def state(room: Room) -> State:
    """The score pad, the rules in force, and the rules and lexicon that the server started with."""
    with room.lock:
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
            "choices": plain({"seasonings": list(Seasoning), "vocabularies": list(Vocabulary)}),
            "rulebook": in_words(),
            "house_version": house,
            "notes": room.notes,
            "replaced": room.settings.replaced,
            "game": on_the_pad(room.game_id or "", room.referee) if room.referee else None,
        }


def told(room: Room, story: str) -> Told:
    return {**state(room), "story": story}


def _card(card: RuleCard, cards: RuleCards) -> ShownRuleCard:
    try:
        flipped, stuck = differences(cards.flip(card).showing, cards.showing), None
    except RuleError as error:
        flipped, stuck = None, str(error)
    return {
        "name": plain(card),
        "side": card.side(cards.showing),
        "turned": card.side(cards.showing) != card.side(Rules()),
        "locked": card is cards.locked,
        "flipped": flipped,
        "stuck": stuck,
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
    games = room.game_id, revision, room.settings.last_booked, sorted(room.games())
    return _digest(games, room.words.name, house, rules, room.notes)


def _digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:16]
