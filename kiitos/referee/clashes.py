"""When an entry needs a second look, because of what was booked while its sender was making it."""

from dataclasses import replace

from kiitos.referee import (
    Challenge,
    Drop,
    Entry,
    Fix,
    Flip,
    Insert,
    Join,
    Leave,
    Mend,
    PickUp,
    Redo,
    Rename,
    Score,
    Undo,
)

Action = Entry | Mend

_OUTCOME = Score | PickUp | Challenge  # Different outcomes add up in any order.
_BY_NUMBER = Fix | Insert | Drop


def clashes(action: Action, missed: Action, *, own: bool) -> bool:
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


def repeats(action: Action, other: Action) -> bool:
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
