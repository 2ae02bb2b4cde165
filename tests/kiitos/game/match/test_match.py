import json
import pickle
from random import Random

import pytest

import kiitos
from kiitos import InputError, KiitosError, Lexicon, Match, RuleError, Rules
from kiitos.bots import make_bot
from kiitos.game import Challenge, Change, Deal, Follow, Lead, Pass, Record, Seat, Step
from support.games import Stacked, random_rules, snapshot
from support.shell import kiitos as run

PEOPLE = [Seat("Ana"), Seat("Ben")]


def stacked(*hands, **options):
    return Match(Stacked(*hands, **options), PEOPLE, "1")


def any_line(match, rng):
    """What a person might type, slips included."""
    view = match.view(match.waiting_for)
    words = [
        word
        for play in view.legal_plays[:3]
        for word in match.lexicon.find(play.table, min_length=len(play.table) + 3, limit=2)
    ]
    short = ["", "1", "2", "n", "y", "pickup", rng.choice(view.hand or "e")]
    return rng.choice([*words, *(f"{word} 1" for word in words), *short, "pickup " + short[-1]])


@pytest.mark.parametrize("seed", range(6))
def test_a_match_kept_as_json_goes_on_as_the_original(seed):
    rng = Random(seed)
    players = rng.sample(["Ana", "Ben", "bot:easy", "bot:random"], rng.randint(3, 4))
    rules = random_rules(rng).updated({"rounds": 1, "tiebreak": False})
    match = Match.new(players, seed=seed, rules=rules)
    kept, told = Match.from_json(match.to_json()), list(match.narration)
    while (seat := match.waiting_for) is not None:
        assert match.seats[seat].bot is None
        if rng.random() < 0.1:
            kept = Match.from_json(json.loads(json.dumps(kept.to_json())))
        line, before = any_line(match, rng), snapshot(match.game)
        try:
            lines = match.say(seat, line)
        except KiitosError:
            assert snapshot(match.game) == before
        else:
            assert kept.say(seat, line) == lines
            told += lines
    assert kept.to_json() == match.to_json() == json.loads(json.dumps(match.to_json()))
    assert (told, match.question) == (match.narration, None)
    assert told[-1].startswith("Game over.")


def test_play_is_a_match():
    options = {"seed": 4, "rules": Rules(rounds=1)}
    run("play", "bot:easy", "bot:random", "--seed", 4, "--rounds", 1, "--save", "game.jsonl")
    match = Match.new(["bot:easy", "bot:random"], **options)
    assert Record.read("game.jsonl").game().history == match.game.history


def test_a_challenge_is_ruled_on_and_narrated():
    match = stacked("sev", "he")
    for seat, line in [(0, "Sheep"), (1, "n"), (1, ""), (0, "e"), (1, "1")]:
        match.say(seat, line)
    assert match.say(0, "S H E E V I S H") == ["Ana changes to SHEEVISH with V: S H E E V."]
    assert match.question == "Challenge SHEEVISH? [y/N]"
    ruling, *consequences = match.act(1, Challenge())
    assert ruling.startswith("Ben challenges! SHEEVISH is not allowed")
    assert consequences == ["Ana takes the V back.", "Ana takes a challenge card: 1 negative."]


def test_an_ambiguous_line_says_what_to_type():
    match = stacked("an", "bn", super_kiitos=True)
    with pytest.raises(InputError, match=r"1\) A  2\) N.*`banana 1`") as unclear:
        match.say(0, "banana")
    assert str(pickle.loads(pickle.dumps(unclear.value))) == str(unclear.value)
    match.say(0, "banana a")
    match.act(1, Pass())
    with pytest.raises(InputError, match=r"Where\?.*`n 1`"):
        match.say(1, "n")
    assert match.say(1, "n 2") == ["Ben follows with N: A N."]


def test_commands_are_answered_and_make_no_move():
    match = stacked("sh", "e")
    assert match.say(1, "score") == [
        f"{name}: 0 so far, and +0 -0 this round." for name in match.names
    ]
    assert match.say(1, "hint") == ["It is not your turn."]
    assert all(match.say(0, line) for line in ("help", "rules", "hint", "hint all", "define fern"))
    assert match.game.word.table == ""
    assert match.say(0, '"hint"') == ["Ana leads H for HINT."]


@pytest.mark.parametrize(
    ("seat", "action", "error"),
    [
        (1, Lead("echo", "e"), "waits for Ana"),
        (0, Deal("abc"), "not Deal"),
        (0, Follow("s"), "not Follow"),
        (0, Change("sheep", "s"), "not Change"),
        (0, Lead("слово", "s"), "A to Z"),
        (2, Pass(), "a seat"),
    ],
)
def test_a_refused_action_changes_nothing(seat, action, error):
    match = stacked("s", "e")
    before = snapshot(match.game)
    with pytest.raises(KiitosError, match=error):
        match.act(seat, action)
    assert snapshot(match.game) == before


def test_a_finished_match_takes_no_move():
    match = Match.new(["bot:random", "bot:random"], seed=1, rules=Rules(rounds=1))
    with pytest.raises(RuleError, match="over"):
        match.say(0, "sheep")


@pytest.mark.parametrize(
    ("damage", "error"),
    [
        ({"entries": [{"do": "deal", "cards": "a"}]}, "line 2"),
        ({"entries": [[]]}, "line 2"),
        ({"entries": [{"do": object()}]}, "only JSON"),
        ({"entries": None}, "missing"),
        ({"version": 99}, "newer"),
        ({"format": "kiitos-table"}, "format"),
        ({"players": [{"name": "Ana", "bot": "wizard"}, {"name": "Ben"}]}, "wizard"),
    ],
)
def test_damaged_json_is_refused(damage, error):
    with pytest.raises(KiitosError, match=error):
        Match.from_json(Match.new(["Ana", "Ben"], seed=1).to_json() | damage)


def test_a_match_goes_on_only_with_a_lexicon_of_its_own(english):
    club = Lexicon.from_words(english.restricted(vocabulary="basic"), name="club")
    data = Match.new(["Ana", "Ben"], lexicon=club).to_json()
    with pytest.raises(InputError, match="'club'"):
        Match.from_json(data)
    assert Match.from_json(data, lexicon=club).to_json() == data


def test_a_deck_is_checked_against_the_lexicon_at_the_start():
    with pytest.raises(InputError, match="Ä"):
        Match.new(["Ana", "Ben"], rules=Rules(deck=kiitos.Deck.parse("A9 E9 S9 T9 Ä9")))


def test_the_tables_dictionary_settles_challenges():
    match = stacked("sev", "he", vocabulary="large")
    match.game.play(Lead("sheep", "s"), *map(Follow, "hee"), Change("sheeves", "v"))
    assert "Ana takes the V back." in Match.from_json(match.to_json()).say(1, "y")


def test_a_view_as_json_shows_one_hand_only():
    match = Match.new(["Ana", "Ben"], seed=1)
    seen = [match.view(seat).to_json() for seat in (0, 1)]
    assert seen == json.loads(json.dumps(seen))
    assert seen[0]["hand"] not in json.dumps(seen[1])
    assert seen[0]["decision"] == {"step": Step.LEAD, "player": match.waiting_for}
    assert [bool(each["legal_plays"]) for each in seen] == [
        at == match.waiting_for for at in (0, 1)
    ]


def test_the_next_move_also_declines_a_challenge():
    match = stacked("s", "t")
    match.say(0, "sheep")
    with pytest.raises(RuleError, match="needs the card A"):
        match.say(1, "sand")
    assert match.question == "Challenge SHEEP? [y/N]"
    assert match.say(1, "step") == ["Ben changes to STEP with T: S T."]


class Meek:
    """A bot of one's own, which leads with nonsense and never changes or challenges."""

    def act(self, view, rng):
        if view.step is Step.LEAD and view.sheet.challenge_cards:
            return view.naming(play := view.legal_plays[0], play.table + "ees")
        return view.legal_actions[-1]


def play_out(match):
    while (seat := match.waiting_for) is not None:
        match.act(seat, Meek().act(match.view(seat), None))
    return match


def test_a_watcher_that_raises_strands_nothing():
    def watcher(happened):
        seen.extend(happened)
        if match.game.history[-1][0].player == 1:
            raise OSError("the chat is down")

    match, seen, faults = Match.seated(["Ana", "easy"], seed=1, rules=Rules(rounds=1)), [], 0
    match.watcher = watcher
    while not match.winners:
        try:
            if match.waiting_for is None:
                match.play_on()
            else:
                match.act(0, Meek().act(match.view(0), None))
        except OSError:
            faults += 1
        assert match.waiting_for in (0, None)
    unwatched = play_out(Match.new(["Ana", "easy"], seed=1, rules=Rules(rounds=1)))
    assert faults
    assert seen == match.game.events == unwatched.game.events


def test_nobody_acts_for_a_bot():
    match = Match(Stacked("s", "t"), [Seat("Bot", "easy"), Seat("Ben")], "1")
    for attempt in (lambda: match.say(0, "sheep"), lambda: match.resign(0)):
        with pytest.raises(RuleError, match="its own moves"):
            attempt()


def test_a_bot_of_ones_own_plays_and_is_given_again():
    match = Match.new(["Ana", Meek()], seed=1, rules=Rules(rounds=1))
    assert (match.names, match.winners) == (("Ana", "Meek bot"), ())
    with pytest.raises(InputError, match=r"bots=\{1: my_bot\}"):
        Match.from_json(match.to_json())
    with pytest.raises(InputError, match="seat '0' is no bot's"):
        Match.from_json(match.to_json(), bots={0: Meek(), 1: Meek()})
    kept = Match.from_json(match.to_json(), bots={1: Meek()})
    assert play_out(kept).to_json() == play_out(match).to_json()
    assert match.winners


def test_a_bot_is_the_same_in_every_form():
    forms = "easy", "bot:easy", "BOT:Easy", make_bot("easy")
    games = [play_out(Match.new([bot], seed=2, rules=Rules(rounds=1))).to_json() for bot in forms]
    assert all(game == games[0] for game in games)
    assert Match.new(["Easy", "Ben"]).seats[0] == Seat("Easy")


def test_whoever_resigns_loses_even_when_ahead():
    match = stacked("se", "he" + "p")
    match.game.play(Lead("shee", "s"), *map(Follow, "hee"))
    assert match.resign(0) == [
        "Ana resigns.",
        "Round 1 ends: Ana 4, Ben 0.",
        "Game over. Ben wins with 0.",
    ]
    assert (match.waiting_for, Match.from_json(match.to_json()).winners) == (None, (1,))
    with pytest.raises(RuleError, match="over"):
        match.resign(1)


def test_the_others_play_on_when_one_of_three_resigns():
    match = Match.new(["Ana", "Ben", "Cai"], seed=3, rules=Rules(rounds=1))
    leaver = (match.waiting_for + 1) % 3
    match.resign(leaver)
    with pytest.raises(RuleError, match="resigned"):
        match.say(leaver, "sheep")
    kept = Match.from_json(match.to_json())
    assert play_out(kept).to_json() == play_out(match).to_json()
    assert any(line.startswith(f"{match.names[leaver]} follows") for line in match.narration)
    assert leaver not in match.winners


def test_bots_do_not_play_on_for_nobody():
    match = Match.new(["Ana", "expert", "expert"], seed=1)
    match.resign(0)
    assert len(match.game.sheet.rounds) == 1
    assert set(match.winners) <= {1, 2}


def test_a_spectator_sees_no_hand_and_is_asked_nothing():
    match = stacked("sev", "he")
    match.say(0, "sheep")
    seen = match.view(None).to_json()
    assert (seen["player"], seen["hand"], seen["legal_actions"]) == (None, "", [])
    assert (seen["table"], seen["target"], seen["hand_sizes"]) == ("s", "sheep", [7, 8])
    assert Match.seated(["Ana", "Ben"]).view(None).step is None
