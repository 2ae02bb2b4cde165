"""An entry that reaches the pad late: whether it clashes with what it missed, and where it goes."""

from dataclasses import dataclass, replace
from itertools import zip_longest

from kiitos.referee import Referee
from kiitos.referee.entries import (
    Challenge,
    ChooseLeader,
    EndRound,
    Flip,
    Join,
    Leave,
    PickUp,
    Score,
)
from kiitos.referee.mends import Action, Drop, Fix, Insert, Redo, Rename, Undo
from kiitos.service.room import StaleError

_Counts = tuple[int | None, ...]
_OUTCOME = Score | PickUp | Challenge  # Different outcomes add up in any order.
_BY_NUMBER = Fix | Insert | Drop


@dataclass(frozen=True)
class Sender:
    """What a phone knew of the game when it sent an entry."""

    revision: int
    noticed: int | None = None
    sender: str | None = None

    def check_news(self, action: Action, referee: Referee) -> None:
        """Refuse an action that needs a second look, because of what others have booked."""
        since = self.revision if self.noticed is None else min(self.noticed, self.revision)
        for revision, (other, ticket, story) in enumerate(referee.booked(since), since + 1):
            own = bool(self.sender and ticket and ticket.startswith(self.sender))
            is_repeat = self.noticed is not None and not own and _repeats(action, other)
            if is_repeat or (revision > self.revision and _clashes(action, other, own=own)):
                raise StaleError(
                    f"another entry got there first ({story.removesuffix('.')}): "
                    "check the pad before you try again"
                )


def _clashes(action: Action, missed: Action, *, own: bool) -> bool:
    """Whether an action may not mean what was intended, after one that its sender had not seen.

    A sender knows of their `own` entries, even of those that they have had no answer to.
    """
    if isinstance(action, _BY_NUMBER):
        return isinstance(missed, _BY_NUMBER | Undo | Redo)
    if isinstance(missed, Rename) and not isinstance(action, Undo | Redo):
        return isinstance(action, Rename) and action.player == missed.player and not own
    if isinstance(missed, Join | Leave):
        return True
    if own:
        return not (isinstance(action, _OUTCOME) or isinstance(missed, _OUTCOME))
    if isinstance(action, _OUTCOME) and isinstance(missed, _OUTCOME):
        return _without_word(action) == _without_word(missed)
    return True


def _repeats(action: Action, other: Action) -> bool:
    """Whether two people may be booking one event, even if they count its cards differently.

    Any entry changes what an undo would take back.
    """
    match action, other:
        case Undo(), _:
            return True
        case Rename(one), Rename(another):
            return one == another
        case (Score(one), Score(another)) | (PickUp(one), PickUp(another)):
            return one == another
        case Challenge(word=word), Challenge(word=other_word):
            return word == other_word
        case ((Flip() | Fix() | Insert() | Drop() | Join()), _):
            return action == other
    return type(action) is type(other)


def _without_word(action: Action) -> Action:
    return replace(action, word="") if isinstance(action, Score) else action


def in_its_round(action: Action, number: int | None, referee: Referee) -> Action:
    """What books an action that was made in a round, which may have ended since."""
    if number is None or isinstance(action, Fix | Insert):
        return action
    if number > referee.pad.sheet.round:
        raise StaleError(f"round {number} has not begun: end the one before it")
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


def _over(new: _Counts, old: _Counts) -> _Counts:
    return tuple(was if count is None else count for count, was in zip_longest(new, old))
