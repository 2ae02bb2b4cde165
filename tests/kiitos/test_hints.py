import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiitos import InputError, KiitosError, Lexicon, Rules, hint
from support.oracles import fits, letters, mode_of, nameable, tables, word_rules, word_sets, words


@settings(max_examples=500)
@given(word_sets, st.data(), letters, word_rules)
def test_hints_agree_with_brute_force(listed, data, hand, rules):
    word, mode = data.draw(words | st.sampled_from(sorted(listed))), mode_of(rules)
    table = word[: data.draw(st.integers(0, len(word) - 1))]
    target = word if table and data.draw(st.booleans()) else None
    follows = {
        t: how for t, how in tables(table, hand, mode).items() if fits(t, target or "", mode)
    }
    changes = {
        made: how
        for made, how in tables(table, hand, mode, "squeezed-in" in rules.seasonings).items()
        if any(nameable(made, other, rules) for other in listed - {target})
    }
    found = hint(table, hand=hand, target=target, rules=rules, lexicon=Lexicon.from_words(listed))

    moves = sorted((move.table, (move.card, move.position)) for move in found.moves)
    assert moves == sorted((follows or changes).items())
    kind = "change" if table else "lead"
    assert found.action == ("follow" if follows else kind if changes else "pick-up")
    assert found.target_valid == (target and target in listed and len(target) >= rules.min_length)
    for move in found.moves:
        assert move.target == target if follows else move.target in listed - {target}
        assert follows or nameable(move.table, move.target, rules)


def test_no_hand_can_change_halcyon_without_an_o():
    assert hint("halcy", hand="abcdefghijklmnprstuvwxyz", target="halcyon").action == "pick-up"


def test_with_no_hand_every_letter_of_the_deck_is_considered():
    assert sorted(move.card for move in hint().moves) == list("abcdefghijklmnoprstuvwxyz")


def test_a_word_that_the_deck_can_spell_comes_first():
    lexicon = Lexicon.from_words(["jazz", "jackal", "juju"])
    moves = hint("j", hand="au", lexicon=lexicon).moves
    assert [[(s.word, s.finishable) for s in move.suggestions] for move in moves] == [
        [("jackal", True), ("jazz", False)],
        [("juju", False)],
    ]


def test_no_offensive_word_is_volunteered(english):
    offensive = set(english) - set(english.restricted(offensive=False))
    for word in sorted(offensive)[::7]:
        moves = hint(word[:-2], hand=word[-2:], suggestions=50).moves
        assert not offensive & {each.word for move in moves for each in move.suggestions}


def test_a_vocabulary_limits_the_targets_but_not_the_ruling():
    found = hint("sheev", hand="x", target="sheeves", vocabulary="basic")
    assert (found.action, found.target_valid) == ("pick-up", True)
    assert [len(hint("shee", hand="v", vocabulary=v).moves) for v in ("basic", "all")] == [0, 1]


@pytest.mark.parametrize(
    "position",
    [
        {"table": "dim", "target": "direct"},
        {"table": "dime", "target": "dime"},
        {"target": "dime"},
        {"table": "d1"},
        {"table": "d", "hand": "a" * 101},
    ],
)
def test_an_impossible_position_is_an_error(position):
    with pytest.raises(KiitosError):
        hint(**position)


def test_a_hint_keeps_within_the_tables_dictionary(english):
    basic = Rules(vocabulary="basic")
    assert hint("shee", hand="v", rules=basic).action == "pick-up"
    allowed = english.with_words(allow=["sheeves"])
    assert hint("shee", hand="v", rules=basic, lexicon=allowed).moves[0].target == "sheeves"


def test_a_target_is_written_as_its_language_writes_it():
    greek = Lexicon.from_words(["λόγος"])
    assert hint("λ", hand="ό", lexicon=greek).moves[0].target == "λόγος"
    assert hint("λ", hand="ό", target="ΛΌΓΟΣ", lexicon=greek).moves[0].target == "λόγος"


@pytest.mark.parametrize(
    "name", ["table", "hand", "target", "rules", "lexicon", "vocabulary", "suggestions"]
)
@pytest.mark.parametrize("wrong", [1.5, [], b"d", True])
def test_a_wrong_type_is_a_clear_error(name, wrong):
    with pytest.raises(InputError):
        hint(**{"table": "d", name: wrong})
