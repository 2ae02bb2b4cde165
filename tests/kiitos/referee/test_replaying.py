from contextlib import suppress
from random import Random

import pytest

from kiitos import KiitosError, Rules
from kiitos import referee as r
from kiitos.referee import Pad, Referee


def any_entry(rng):
    seat = rng.randrange(2)
    return rng.choice(
        [
            *[r.Score(seat, rng.randint(4, 5)), r.PickUp(seat, rng.randint(3, 4))] * 2,
            *[r.EndRound(), r.EndRound(), r.EndRound((4, 0), (0, 4)), r.Flip("scoring")],
            *[r.Challenge(seat, 1 - seat, "blarg", False), r.Overrule(), r.Join("Cai", 0)],
            r.Leave(0),
        ]
    )


def told(referee):
    stories = [each.story for each in referee.booked()]
    return referee.pad, [(s.number, s.before, s.after) for s in referee.steps], stories


@pytest.mark.parametrize("seed", range(30))
def test_a_mended_game_is_read_back_as_it_was_booked(seed):
    rng = Random(seed)
    live = Referee(["Ana", "Ben"], Rules(rounds=rng.choice([2, 8]), tiebreak=True))
    for _ in range(120):
        at, entry = rng.randint(1, len(live.steps) + 1), any_entry(rng)
        mends = [r.Fix(at, entry), r.Insert(at, entry), r.Drop(at), r.Undo(), r.Redo()]
        with suppress(KiitosError):
            live.book(rng.choice([entry] * 6 + mends + [r.Rename(0, rng.choice("XY"))]))
    resumed = Referee.from_json(live.to_json())
    assert told(resumed) == told(live)
    while live.to_undo:
        assert resumed.undo() == live.undo()
    assert told(resumed) == told(live)


def test_early_fixes_cost_a_round_each_to_read_back(monkeypatch):
    a_round = [{"do": "pick-up", "player": 0, "cards": 2}] * 15 + [{"do": "end-round"}]
    fix = {"do": "fix", "number": 1, "entry": {"do": "pick-up", "player": 1, "cards": 3}}
    saved = Referee(["Ana", "Ben"], Rules(rounds=100)).to_json()
    saved["entries"] = [*a_round, fix] * 60
    booked, book = [], Pad.book
    monkeypatch.setattr(Pad, "book", lambda pad, entry: booked.append(entry) or book(pad, entry))
    assert Referee.from_json(saved).pad.sheet.totals == (-60 * 30 + 2, -3)
    assert len(booked) <= 3 * len(saved["entries"])


def test_a_score_that_its_word_cannot_account_for_is_booked_with_a_note():
    referee = Referee(["Ana", "Ben"])
    assert "check" not in referee.book(r.Score(0, 4, "fish")).story
    pad = referee.book(r.Score(0, 9, "fish"))
    assert (pad.sheet.piles[0].positive, "has 4 letters" in pad.story) == (13, True)
