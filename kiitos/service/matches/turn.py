"""A player's decision as things to tap, so that the page needs to know no rule."""

from collections.abc import Sequence
from typing import TypedDict

from kiitos.explanations import counted, listed, where
from kiitos.game import (
    Action,
    Challenge,
    ChooseLeader,
    Discard,
    Flip,
    Follow,
    Game,
    PickUp,
    Step,
    TakeFifth,
    View,
)
from kiitos.game.match.lessons import lessons_for
from kiitos.game.match.match import if_let_stand
from kiitos.placement import Play, shortest_target
from kiitos.plumbing.fields import Json, action_fields
from kiitos_lexicon.modes import Mode

_FITTING = {
    Mode.PREFIX: "that begins with {}",
    Mode.SUBSTRING: "with {} in it",
    Mode.SUBSEQUENCE: "with {} in it, in that order",
}
_LAYING = (Step.TURN, Step.SECOND_CARD)
_DECLINING = {
    Step.CHALLENGE: "Let it stand",
    Step.SECOND_CARD: "No second card",
    Step.FIFTH_CARD: "No, I lead",
}


class Choice(TypedDict):
    """`action` is as `matches/moves` takes it."""

    label: str
    action: Json


class CardMove(Choice):
    """A way to play a `card` from the hand, or with none to name a word for the table as it is.

    With `asks`, the action needs a `target`. `instead` is for a leader who can think of none.
    """

    card: str | None
    table: list[str]
    position: int | None
    asks: str | None
    instead: Choice | None


class Turn(TypedDict):
    """`lessons` are the rules that bear on it."""

    prompt: str
    moves: list[CardMove]
    choices: list[Choice]
    lessons: list[str]


def turn(game: Game, seat: int, names: Sequence[str]) -> Turn:
    """A player who is next to lay a card may challenge, or simply play on."""
    view = game.view(seat)
    if (later := if_let_stand(game, seat)) is None:
        return _turn(view, names)
    next_turn = _turn(later.view(seat), names)
    next_turn["choices"].append(_choice(Challenge(), view, names))
    next_turn["lessons"] += lessons_for(view)
    return next_turn


def _turn(view: View, names: Sequence[str]) -> Turn:
    moves = [_following(play, view) for play in view.follows if view.step in _LAYING]
    moves += [_naming(play, view) for play in view.legal_plays]
    choices = []
    for action in view.legal_actions:
        if view.step is Step.PAYMENT and isinstance(action, Discard):
            moves.append(_paying(action, view))
        elif not (isinstance(action, Follow | Discard) and moves):
            choices.append(_choice(action, view, names))
    prompt = _prompt(view, names)
    return {"prompt": prompt, "moves": moves, "choices": choices, "lessons": lessons_for(view)}


def _prompt(view: View, names: Sequence[str]) -> str:
    capitals = view.rules.deck.capitals
    cards = listed(sorted({capitals(play.card) for play in view.follows}), "or")
    match view.step:
        case Step.CHALLENGE:
            return f"Is {capitals(view.target or '')} a real word?"
        case Step.SECOND_CARD:
            return f"You may follow again: tap {cards}." if cards else "No second card follows."
        case Step.PAYMENT:
            return "Tap a card to pay for the challenge."
        case Step.FIFTH_CARD:
            return f"Take a fifth card, so that {names[view.sheet.right_of(view.seat)]} leads?"
        case Step.FLIP:
            return "Flip a rule card."
        case Step.NEXT_LEADER:
            return "Who leads the next round?"
    if cards:
        return f"You must follow: tap {cards}."
    if not view.legal_plays:
        return "You have no cards left."
    if view.target:
        return "You cannot follow. Tap a card to change the word, or pick up."
    return "Your lead." if view.turned_up else "Your lead: tap a card to begin a word."


def _choice(action: Action, view: View, names: Sequence[str]) -> Choice:
    match action:
        case PickUp():
            label = f"Pick up {counted(len(view.table), 'card')}"
        case Challenge():
            label = f"Challenge {view.rules.deck.capitals(view.target or '')}"
        case TakeFifth():
            label = "Take a fifth card"
        case Flip(card):
            label = f"To {card.side(card.turned(view.rules))}"
        case ChooseLeader(leader):
            label = names[leader]
        case _:
            label = _DECLINING.get(view.step or Step.LEAD, "Go on")
    return {"label": label, "action": action_fields(action)}


def _following(play: Play, view: View) -> CardMove:
    return {
        "label": where(play, view.rules.deck),
        "action": action_fields(Follow(play.card, play.position)),
        "card": view.rules.deck.capitals(play.card),
        "table": list(map(view.rules.deck.capitals, play.table)),
        "position": play.position,
        "asks": None,
        "instead": None,
    }


def _naming(play: Play, view: View) -> CardMove:
    rules, move = view.rules, _following(play, view)
    fitting = _FITTING[rules.mode].format(rules.deck.capitals(play.table))
    move["asks"] = f"Name a word {fitting} ({shortest_target(len(play.table), rules)}+ letters)"
    move["action"] = action_fields(view.naming(play, ""))
    if view.turned_up:
        move["card"] = None
    elif not view.table:
        label = f"No word: give up the {move['card']}"
        move["instead"] = {"label": label, "action": action_fields(Discard(play.card))}
    return move


def _paying(action: Discard, view: View) -> CardMove:
    move = _following(Play(action.card or "", 0, view.table), view)
    return {
        **move,
        "label": "on your negative pile",
        "action": action_fields(action),
        "position": None,
    }
