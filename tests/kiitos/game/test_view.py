import pickle

import pytest

from kiitos import InputError, KiitosError
from kiitos.bots import advise
from kiitos.game import (
    Challenge,
    Change,
    ChooseLeader,
    Discard,
    Flip,
    Follow,
    Lead,
    Pass,
    PickUp,
    RuleCard,
    TakeFifth,
)
from support.games import Stacked, random_steps, snapshot


def outcomes(game, actions):
    """The states that those of the actions lead to which the game takes."""
    found = set()
    for action in actions:
        trial = game.copy()
        try:
            trial.apply(action)
        except KiitosError:
            continue
        found.add(snapshot(trial))
    return found


@pytest.mark.parametrize("seed", range(12))
def test_the_legal_choices_are_just_those_that_the_game_takes(seed, english):
    for game in random_steps(seed, english):
        if not game.decision or game.decision.player is None or len(game.history) % 3:
            continue
        view, before = game.view(game.decision.player), snapshot(game)
        placed = [(card, at) for card in set(view.hand) for at in range(len(view.table) + 1)]
        wordless = [Pass(), PickUp(), Challenge(), TakeFifth(), Discard(), *map(Discard, view.hand)]
        wordless += [*map(Flip, RuleCard), *map(ChooseLeader, range(4))]
        wordless += [Follow(card, at) for card, at in placed]
        assert outcomes(game, view.legal_actions) == outcomes(game, wordless)
        assert all(outcomes(game, [action]) for action in view.legal_actions)

        naming = [Lead(view.table + "qqqqq")] if view.table else []
        for card, at in placed:
            word = f"{view.table[:at]}{card}{view.table[at:]}qqqqq"
            naming += [Lead(word, card), Change(word, card, at)]
        listed = [view.naming(play, play.table + "qqqqq") for play in view.legal_plays]
        assert outcomes(game, listed) == outcomes(game, naming)
        assert len(outcomes(game, listed)) == len(listed)

        other = game.view((view.player + 1) % game.players)
        assert (other.legal_actions, other.legal_plays, snapshot(game)) == ([], [], before)


def test_a_views_events_stay_a_tuple_of_those_so_far():
    game = Stacked("s", "h")
    view, so_far = game.view(0), tuple(game.events)
    game.play(Lead("sheep", "s"))
    events = view.events
    assert (events, hash(events), events[-1], events[::-1]) == (
        so_far,
        hash(so_far),
        so_far[-1],
        so_far[::-1],
    )
    assert (tuple(reversed(events)), events + so_far) == (so_far[::-1], so_far + so_far)
    assert pickle.loads(pickle.dumps(view)) == view
    with pytest.raises(IndexError):
        events[len(so_far)]


def test_a_spectator_has_no_seat_to_be_advised_in(english):
    game = Stacked("s", "h")
    assert (game.view(1).player, game.view(1).seat, game.view(None).player) == (1, 1, None)
    with pytest.raises(InputError, match="spectator"):
        advise(game.view(None), english)
