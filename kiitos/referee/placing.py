"""Where an entry goes when it reaches the pad late, and the mends that must go before a mend."""

from itertools import zip_longest

from kiitos.referee import (
    Challenge,
    ChooseLeader,
    Drop,
    EndRound,
    Fix,
    Flip,
    Insert,
    PickUp,
    Referee,
    Score,
)
from kiitos.referee.clashes import Action
from kiitos.referee.log import EndsEarlyError
from kiitos.scoring import RuleCard

_Counts = tuple[int | None, ...]


def in_its_round(action: Action, number: int, referee: Referee) -> Action:
    """What books an action that was made in a round, which may have ended since."""
    ends = [step for step in referee.steps if isinstance(step.entry, EndRound)]
    if number > len(ends):
        if referee.pad.must_flip is not None and isinstance(action, PickUp | Challenge):
            return Insert(len(referee.steps) - 1, action)  # Nothing parts a score from its flip.
        return action
    end = ends[number - 1]
    match action, end.entry:
        case ((Score() | PickUp() | Challenge() | Flip() | ChooseLeader()) as entry, _):
            return Insert(end.number - 1, entry)
        case EndRound() as new, EndRound() as old:
            counts = _over(new.positive, old.positive), _over(new.negative, old.negative)
            return Fix(end.number, EndRound(*counts))
    return action


def with_its_flip(action: Action, card: RuleCard | None) -> list[Action]:
    """A score in a full game's log needs a flip after it, so the flip is put there first."""
    match action:
        case Insert(number, Score()) | Fix(number, Score()) if card:
            return [Insert(number, Flip(card)), action]
    return [action]


def rehearsed(actions: list[Action], referee: Referee, *, drop_extra: bool) -> list[Action]:
    """The actions, once they are known to go through together.

    If they end the game early, `drop_extra` first removes the entries that would be past its end.
    """
    if len(actions) == 1 and not drop_extra:
        return actions
    copy = Referee.from_json(referee.to_json())
    try:
        for action in actions:
            copy.book(action)
    except EndsEarlyError as error:
        if not drop_extra:
            raise
        drops: list[Action] = [Drop(step.number) for step in referee.steps[-error.entries :]]
        return rehearsed([*reversed(drops), *actions], referee, drop_extra=False)
    return actions


def _over(new: _Counts, old: _Counts) -> _Counts:
    return tuple(was if count is None else count for count, was in zip_longest(new, old))
