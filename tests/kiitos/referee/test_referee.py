import json
import pickle
import random
import shutil
from pathlib import Path

import pytest

from kiitos import InputError, KiitosError, RuleError, Rules
from kiitos.referee import (
    Agree,
    Challenge,
    ChooseLeader,
    Drop,
    EndRound,
    Fix,
    Flip,
    Insert,
    Join,
    Leave,
    Overrule,
    PickUp,
    Redo,
    Referee,
    Rename,
    Score,
    TakeFifth,
    Undo,
)
from kiitos.storage.journal import VERSIONS
from support import evening
from support.shell import FORMATS

PARIS = Challenge(0, 1, "paris", valid=False)


def refereed(*entries, names=("Ana", "Ben", "Cai"), path=None, **rules):
    referee = Referee(names, Rules(**rules), path=path)
    for entry in entries:
        referee.book(entry)
    return referee


def test_an_entry_of_an_earlier_round_is_mended_and_the_rest_kept():
    referee = refereed(Score(0, 5), PickUp(1, 3), EndRound(), Score(2, 4), EndRound())
    assert referee.book(Fix(1, Score(1, 6))).sheet.rounds == ((0, 3, 0), (0, 0, 4))
    assert referee.book(Drop(2)).sheet.rounds == ((0, 6, 0), (0, 0, 4))
    assert referee.book(Insert(0, PickUp(2, 2))).sheet.rounds == ((0, 6, -2), (0, 0, 4))
    assert [(step.number, step.story) for step in referee.steps[:2]] == [
        (1, "Cai picks up 2 cards."),
        (2, "Kiitos! Ben takes 6 cards."),
    ]
    assert referee.undo().sheet.rounds[0] == (0, 6, 0)
    assert referee.undo().sheet.rounds[0] == (0, 3, 0)
    assert referee.redo().sheet.rounds[0] == (0, 6, 0)


def test_nothing_is_redone_after_a_new_entry():
    referee = refereed(Score(0, 5), Undo(), PickUp(1, 3))
    with pytest.raises(RuleError, match="nothing to redo"):
        referee.redo()


@pytest.mark.parametrize(
    ("entries", "mend", "blamed"),
    [
        ([Score(0, 4), Flip("scoring"), PickUp(1, 2)], Drop(2), 3),
        ([Flip("scoring"), Score(0, 4)], Fix(1, Flip("length")), 2),
        ([Flip("scoring"), Challenge(0, 1, "fish", True)], Fix(1, Flip("length")), 2),
        ([PickUp(0, 4), TakeFifth()], Fix(1, PickUp(0, 3)), 2),
        ([PickUp(0, 4), PickUp(1, 4), TakeFifth()], Drop(2), 3),
        ([PARIS, PARIS, Overrule()], Drop(2), 3),
        ([PARIS, Overrule()], Fix(1, Challenge(0, 1, "rome", False)), 2),
        ([PickUp(0, 1), PickUp(3, 1)], Insert(1, Leave(3)), 2),
        ([EndRound(), EndRound(), PickUp(0, 1)], Insert(0, EndRound()), 3),
    ],
)
def test_a_mend_that_makes_a_later_entry_impossible_names_it(entries, mend, blamed):
    with refereed(*entries, names=evening.NAMES, full=True, path="game.jsonl") as referee:
        before = referee.steps, Path("game.jsonl").read_bytes()
        with pytest.raises(RuleError, match=rf"entry {blamed} \(.*impossible"):
            referee.book(mend)
        assert (referee.steps, Path("game.jsonl").read_bytes()) == before


def test_piles_that_were_only_confirmed_follow_a_mend_and_a_recount_stays():
    confirmed = refereed(Score(0, 5), EndRound((5, 0, 0), (0, 0, 0)), Fix(1, Score(0, 6)))
    recounted = refereed(Score(0, 5), EndRound((9, 0, 0), (0, 0, 0)), Fix(1, Score(0, 6)))
    assert (confirmed.pad.sheet.totals, recounted.pad.sheet.totals) == ((6, 0, 0), (9, 0, 0))
    assert "keeps the piles counted in entry 2" in recounted.to_undo


def test_players_come_and_go_and_entries_stay_with_their_names():
    referee = refereed(Score(2, 5), EndRound(), Join("Dee", 0), PickUp(3, 2), Leave(1))
    pad = referee.book(EndRound())
    assert (pad.names, pad.sheet.rounds) == (("Dee", "Ben", "Cai"), ((0, 0, 5), (0, 0, -2)))
    pad = referee.book(Drop(3))
    assert (pad.names, pad.sheet.rounds) == (("Ben", "Cai"), ((0, 5), (0, -2)))
    for entry in (Leave(0), Join("ben")):
        with pytest.raises(KiitosError):
            referee.book(entry)


def test_a_new_name_stands_throughout_even_once_the_game_is_over():
    referee = refereed(Join(" Dee"), Score(3, 4), PickUp(0, 1), EndRound(), rounds=1)
    referee.book(Rename(3, "Di"))
    referee.book(Rename(0, "Anna"))
    assert referee.log[:3] == [
        "Di joins the game.",
        "Kiitos! Di takes 4 cards.",
        "Anna picks up 1 card.",
    ]
    with pytest.raises(InputError, match="two players"):
        referee.book(Rename(1, "DI"))
    assert referee.undo().names == ("Ana", "Ben", "Cai", "Di")


def test_agreed_rules_outlast_the_round():
    rules = refereed(Agree(("completus",), "common"), EndRound(), full=True).pad.rules
    assert rules == Rules(full=True, seasonings=["completus"], vocabulary="common")


@pytest.mark.slow
def test_mending_at_random_equals_booking_the_result_afresh():
    dice = random.Random(1)
    referee, versions, at = refereed(rounds=100), [[]], 0
    for _ in range(400):
        entries, seat = list(versions[at]), dice.randrange(3)
        entry = dice.choice([Score(seat, 5), PickUp(seat, 2), Flip("scoring"), EndRound()])
        place = dice.randrange(len(entries) or 1)
        match dice.choice(["book", "book", "fix", "drop", "insert", "undo", "redo"]):
            case "undo" if at > 0:
                action, at = Undo(), at - 1
            case "redo" if at + 1 < len(versions):
                action, at = Redo(), at + 1
            case "fix" if entries:
                action, entries[place] = Fix(place + 1, entry), entry
            case "drop" if entries:
                action, entries[place : place + 1] = Drop(place + 1), []
            case "insert":
                action, entries[place:place] = Insert(place, entry), [entry]
            case _:
                action, entries = entry, [*entries, entry]
        if not isinstance(action, Undo | Redo):
            versions, at = [*versions[: at + 1], entries], at + 1
        referee.book(action)
        assert referee.steps == refereed(*versions[at], rounds=100).steps
    assert Referee.from_json(referee.to_json()).steps == referee.steps


@pytest.mark.parametrize(
    "copied",
    [
        lambda referee: Referee.from_json(json.loads(json.dumps(referee.to_json()))),
        lambda referee: pickle.loads(pickle.dumps(referee)),
    ],
)
def test_a_copy_goes_on_as_the_original_would(copied):
    with refereed(Score(0, 5), Rename(0, "Anna"), PickUp(1, 2), path="game.jsonl") as referee:
        referee.book(Undo(), "ticket")
        copy = copied(referee)
    assert (copy.path, copy.book(Undo(), "ticket")) == (None, referee.pad)
    assert copy.redo().story == "Ben picks up 2 cards."


@pytest.mark.parametrize(
    "slip",
    [
        lambda: Referee("Ana"),
        lambda: Referee(["Ana", "Ben"], {"full": True}),
        lambda: Referee(["Ana", "Ben"], lexicon_name=1),
        lambda: Referee.replay("game.jsonl"),
        lambda: Referee.from_json([]),
        lambda: refereed("score"),
        lambda: refereed(Score("Ana", 5)),
        lambda: refereed(Score(0, 5, 5)),
        lambda: refereed(Challenge(0, 1, None, True)),
        lambda: refereed(Challenge(0, 1, "paris", "no")),
        lambda: refereed(EndRound(5, 5)),
        lambda: refereed(ChooseLeader(0), Fix(1, Undo())),
        lambda: refereed(ChooseLeader(0), Drop("1")),
        lambda: refereed(ChooseLeader(0), Drop(0)),
        lambda: refereed(Insert(-1, ChooseLeader(0))),
        lambda: refereed().book(ChooseLeader(0), ticket=7),
    ],
)
def test_a_wrong_type_is_an_input_error(slip):
    with pytest.raises(InputError):
        slip()


def test_piles_that_the_deck_cannot_hold_are_refused_but_a_saved_game_with_them_opens():
    assert refereed(EndRound((40, 30, 0), (5, 5, 0))).pad.sheet.totals == (35, 25, 0)
    for piles in [((155, 0, 0), (0, 0, 0)), ((73, 0, 0), (0, 0, 0)), ((40, 30, 0), (5, 6, 0))]:
        with pytest.raises(RuleError, match="72 letter cards"):
            refereed(EndRound(*piles))
    saved = refereed().to_json()
    saved["entries"] = [{"do": "end-round", "positive": [155, 0, 0], "negative": [0, 0, 0]}]
    assert Referee.from_json(saved).pad.sheet.totals == (155, 0, 0)


def test_an_old_file_takes_the_new_version_only_for_what_its_own_cannot_hold():
    path = Path(shutil.copy(FORMATS / "table-1.jsonl", "table.jsonl"))
    with Referee.resume(path) as referee:
        referee.undo()
        assert '"version": 1' in path.read_text()
        referee.redo()
        assert f'"version": {VERSIONS["kiitos-table"]}' in path.read_text()
    with Referee.resume(path) as referee:
        assert referee.pad.sheet.rounds == evening.ROUNDS
