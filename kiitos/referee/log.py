"""The entries that stand. Every entry and mend replaces a run of the log, and so can be undone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from kiitos.referee.entries import (
    Challenge,
    ChooseLeader,
    EndRound,
    Entry,
    Flip,
    Join,
    Leave,
    Overrule,
    PickUp,
    Score,
    TakeFifth,
)
from kiitos.referee.mends import Action, Drop, Fix, Insert, Redo, Rename, Undo
from kiitos.referee.pad import Pad
from kiitos.rules import RuleError
from kiitos.storage.saved_lines import checked_names
from kiitos_lexicon.errors import InputError, KiitosError


class EndsEarlyError(RuleError):
    """A mend would end the game before the log's last `entries`, as when it breaks a tie."""

    def __init__(self, message: str, entries: int = 0) -> None:
        super().__init__(message)
        self.entries = entries


class Step(NamedTuple):
    """An entry of the log. Its seat numbers are those of the pad `before` it."""

    number: int
    entry: Entry
    before: Pad
    after: Pad

    @property
    def story(self) -> str:
        """What the entry did, in words."""
        return self.after.story


class Edit(NamedTuple):
    """What an entry or a mend does: from index `start`, the steps `old` give way to `new`."""

    old: Sequence[Step]
    new: Sequence[Step]
    story: str
    opening: Pad  # The pad before the first entry.
    start: int


class Log:
    """The steps that stand, and the edits that would undo or redo them.

    A mend books all the later entries again, so a long game with many mends would be slow to read.
    `replay` therefore books only to the end of the mended round. The steps after that are then
    stale: they lack the earlier scores and their own numbers, which `catch_up` puts right once.
    """

    def __init__(self, opening: Pad) -> None:
        self.opening = opening
        self.steps: list[Step] = []
        self.pad = opening
        self.undos: list[Edit] = []  # Each holds the way back, and the story of what it undoes.
        self.redos: list[Edit] = []
        self._stale_from: int | None = None

    def plan(self, action: Action, *, one_round: bool = False) -> Edit:
        """What the action would do. Nothing changes until the edit is applied."""
        match action:
            case Undo():
                return _latest(self.undos, "undo", "Undone")
            case Redo():
                return _latest(self.redos, "redo", "Redone")
            case Fix(number, entry):
                old = self.step(number)
                new = _step(number, entry, old.before)
                return self._spliced([old], [new], f"Entry {number} is now: {new.story}", one_round)
            case Insert(after, entry):
                new = _step(after + 1, entry, self.pad_after(after))
                preface = "" if after == len(self.steps) else f"Added as entry {new.number}: "
                return self._spliced([], [new], preface + new.story, one_round)
            case Drop(number):
                old = self.step(number)
                return self._spliced(
                    [old], [], f"Entry {number} is removed: {old.story}", one_round
                )
            case Rename(player, name):
                return self._rename(player, name)
        step = _step(len(self.steps) + 1, action, self.pad)
        return Edit((), [step], step.story, self.opening, len(self.steps))

    def apply(self, action: Action, edit: Edit) -> None:
        self._splice(action, edit)
        self.catch_up()

    def replay(self, action: Action) -> Edit:
        """Plan and apply a saved line. Call `catch_up` after the last."""
        try:
            edit = self.plan(action, one_round=True)
        except KiitosError:  # Whether a game ends in a tie does depend on the earlier scores.
            self.catch_up()
            edit = self.plan(action)
        self._splice(action, edit)
        return edit

    def catch_up(self) -> None:
        if self._stale_from is not None:
            for index in range(self._stale_from, len(self.steps)):
                self.steps[index] = _step(index + 1, self.steps[index].entry, self.pad_after(index))
        self._stale_from, self.pad = None, self.pad_after(len(self.steps))

    def _splice(self, action: Action, edit: Edit) -> None:
        way_back = edit._replace(old=edit.new, new=edit.old, opening=self.opening)
        if isinstance(action, Undo):
            self.redos.append(way_back._replace(story=self.undos.pop().story))
        elif isinstance(action, Redo):
            self.undos.append(way_back._replace(story=self.redos.pop().story))
        else:
            self.undos.append(way_back)
            self.redos.clear()
        end = edit.start + len(edit.old)
        is_stale = end < len(self.steps) or isinstance(action, Undo | Redo)
        if is_stale and (self._stale_from is None or edit.start < self._stale_from):
            self._stale_from = edit.start
        self.steps[edit.start : end] = edit.new
        self.opening = edit.opening
        self.pad = self.pad_after(len(self.steps))

    def step(self, number: int) -> Step:
        if type(number) is not int or not 1 <= number <= len(self.steps):
            held = f"runs from 1 to {len(self.steps)}" if self.steps else "is empty"
            raise InputError(f"there is no entry {number!r}: the log {held}")
        return self.steps[number - 1]._replace(number=number)

    def pad_after(self, number: int) -> Pad:
        return self.opening if number == 0 else self.step(number).after

    def _spliced(self, old: list[Step], new: list[Step], story: str, one_round: bool) -> Edit:
        """Put `new` in the place of `old`, each one step or none, and book the rest again."""
        first = (old or new)[0]
        later = self.steps[first.number - 1 + len(old) :]
        if later and len(old) != len(new) and isinstance(later[0].entry, Overrule | TakeFifth):
            raise _impossible(later[0], f"it belongs with entry {later[0].number - 1}")
        pad = new[0].after if new else first.before
        rebooked = _rebooked(later, first.number + len(new), pad, one_round)
        if not (new and isinstance(new[0].entry, EndRound)):
            story += _count_note(rebooked)
        if old and rebooked:
            story += _sequel_note(old[0], rebooked[0])
        replaced = [*old, *later[: len(rebooked)]]
        return Edit(replaced, [*new, *rebooked], story, self.opening, first.number - 1)

    def _rename(self, player: int, name: str) -> Edit:
        old = self.pad.names[self.pad.sheet.seat(player)]
        [new] = checked_names([name])
        names = checked_names([new if each == old else each for each in self.opening.names])
        pad = opening = replace(self.opening, names=names)
        steps = []
        for number, (_, entry, *_) in enumerate(self.steps, 1):
            if isinstance(entry, Join) and checked_names([entry.name]) == (old,):
                entry = Join(new, entry.seat)
            steps.append(_step(number, entry, pad))
            pad = steps[-1].after
        return Edit(list(self.steps), steps, f"{old} is now called {new}.", opening, 0)


def _step(number: int, entry: Entry, before: Pad) -> Step:
    return Step(number, entry, before, before.book(entry))


def _latest(edits: list[Edit], verb: str, done: str) -> Edit:
    if not edits:
        raise RuleError(f"there is nothing to {verb}")
    return edits[-1]._replace(story=f"{done}: {edits[-1].story}")


def _rebooked(steps: Sequence[Step], first: int, pad: Pad, one_round: bool) -> list[Step]:
    rebooked = []
    for number, step in enumerate(steps, first):
        if pad.sheet.is_over:
            raise _past_the_end(step, steps[-1])
        try:
            rebooked.append(_step(number, _carried_over(step, pad), pad))
        except KiitosError as error:
            raise _impossible(step, str(error)) from error
        pad = rebooked[-1].after
        if one_round and isinstance(step.entry, EndRound) and _start(pad) == _start(step.after):
            break
    return rebooked


def _start(pad: Pad) -> object:
    """All that a round starts from, but for the earlier scores."""
    return pad.names, pad.rule_cards, pad.sheet.rules, len(pad.sheet.rounds)


def _carried_over(step: Step, pad: Pad) -> Entry:
    """The entry that means on `pad` what the step meant where it was booked."""

    def seat(player: int) -> int:
        if (name := step.before.names[player]) not in pad.names:
            raise RuleError(f"{name} would not be playing")
        return pad.names.index(name)

    match entry := step.entry:
        case Score() | PickUp() | Leave():
            return replace(entry, player=seat(entry.player))
        case ChooseLeader(leader):
            return ChooseLeader(seat(leader))
        case Challenge(challenger, setter, word):
            if step.before.rules.min_length <= len(word) < pad.rules.min_length:
                raise RuleError("its word would be too short to name")
            return replace(entry, challenger=seat(challenger), setter=seat(setter))
        case Overrule() if _ruling(pad) != _ruling(step.before):
            raise RuleError("it reverses another ruling, so remove it first")
        case EndRound() if not _is_recount(step):
            return EndRound()
        case EndRound(positive, negative):
            piles = (step.before.by_name(counts, pad.names, 0) for counts in (positive, negative))
            return EndRound(*piles)
        case Join(name, place) if place is not None:
            return Join(name, min(place, len(pad.names)))
    return entry


def _ruling(pad: Pad) -> tuple[str, bool] | None:
    return pad.contested and (pad.contested[1].word, pad.contested[1].valid)


def _is_recount(step: Step) -> bool:
    """Whether a round ends with piles other than those booked. If not, they follow a mend."""
    if not isinstance(step.entry, EndRound):
        return False
    counted = tuple(zip(step.entry.positive, step.entry.negative, strict=False))
    return counted not in ((), step.before.sheet.piles)


def _count_note(later: Iterable[Step]) -> str:
    """Says so if the mended round ends with a recount, since its score then stays the same."""
    end = next((step for step in later if isinstance(step.entry, EndRound)), None)
    if end and _is_recount(end):
        return f" The round keeps the piles counted in entry {end.number}."
    return ""


def _sequel_note(mended: Step, sequel: Step) -> str:
    """Says so if the next entry answered the mended one, and still has its effect."""
    match mended.entry, sequel.entry:
        case Challenge(), Overrule():
            return f" Entry {sequel.number} still overrules that."
        case Score(), Flip() if sequel.before.must_flip is None and sequel.before.rules.full:
            return f" Its flip stays, as entry {sequel.number}, until that is removed too."
    return ""


def _past_the_end(first: Step, last: Step) -> EndsEarlyError:
    dropped = first.before.sheet.round_label.lower()
    why = f"the game would be over before {dropped}, so drop that round's entries first"
    return EndsEarlyError(str(_impossible(first, why)), last.number - first.number + 1)


def _impossible(step: Step, why: str) -> RuleError:
    return RuleError(
        f"nothing is changed, since entry {step.number} ({step.story.removesuffix('.')}) "
        f"would become impossible: {why}"
    )
