"""The rules, a line at a time, for a player who meets each for the first time."""

from kiitos.game import Step, View, events
from kiitos.game.events import Event
from kiitos.rulebook import SEASONINGS, SWITCHES, Wording
from kiitos.rules import Rules, Seasoning


def _line(wording: Wording) -> str:
    return f"{wording.label}: {wording.line}"


_LEAD = "Lay a card and name a word. If the table comes to spell it, you score its cards."
_FOLLOW = "If you hold the word's next letter you must lay it, even if the word is not yours."
_CHANGE = "If you cannot follow, add a card and name a new word, or pick up for minus points."
_BLUFF = "Your word need not be real: a bluff counts unless somebody challenges it."
_STEPS = {
    Step.CHALLENGE: "Think a word is made up? Challenge it. Whoever is wrong loses a point.",
    Step.SECOND_CARD: _line(SEASONINGS[Seasoning.SECONDS]),
    Step.PAYMENT: "With no challenge cards left, a lost challenge costs a card from your hand.",
    Step.FIFTH_CARD: "With four players, one who picks up 4 cards may take a fifth, and not lead.",
    Step.FLIP: _line(SWITCHES["full"]),
    Step.NEXT_LEADER: "Whoever is last chooses who leads the next round.",
}
_EVENTS: dict[type, str] = {
    events.RoundBegan: "Take turns to lay letters toward a named word. Only its namer scores it.",
    events.TurnedUp: _line(SEASONINGS[Seasoning.FLIP]),
    events.Scored: "A finished word scores for whoever named it, whoever laid its last card.",
    events.PickedUp: "Each card picked up costs a point. Whoever takes the table leads next.",
    events.TookBack: "A caught bluffer takes the card back, and has the turn again.",
    events.RoundEnded: "A round ends when the deck cannot refill the hands. The top total wins.",
}
FIRST_LESSONS = (
    _EVENTS[events.RoundBegan],
    "If you hold its next letter you must lay it. If not, change it or pick up.",
    _STEPS[Step.CHALLENGE],
)


def lesson_in(event: Event) -> str | None:
    return _EVENTS.get(type(event))


def lessons_for(view: View) -> list[str]:
    """The rules that bear on what this player must now decide."""
    if view.step in _STEPS:
        return [_STEPS[view.step]]
    if view.follows:
        return [_FOLLOW, *_variants(view.rules)]
    if view.target is None:
        return [_LEAD]
    return [_CHANGE, _BLUFF, *_variants(view.rules, Seasoning.SQUEEZED_IN, Seasoning.COMPLETUS)]


def _variants(rules: Rules, *more: Seasoning) -> list[str]:
    """Those in force of the rules that say where a card may go, and of any `more`."""
    names = [name for name in (Seasoning.OPEN_SQUEEZE, *more) if name in rules.seasonings]
    ends = [SWITCHES["super_kiitos"]] if rules.super_kiitos else []
    return [_line(wording) for wording in (*ends, *(SEASONINGS[name] for name in names))]
