import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiitos import Lexicon
from kiitos.game import Challenge, Change, Follow, Lead, Record, RecordError, Seat, save_game
from kiitos.game.match.lessons import FIRST_LESSONS
from kiitos.storage.journal import VERSIONS
from support.games import Stacked, snapshot
from support.shell import FORMATS, Terminal, answer, kiitos, read_until, refusal, running

GAME = Path("game.jsonl")


def saved(game, *seats):
    save_game(GAME, game, [Seat(*seat) for seat in seats or (["Ana"], ["Ben"])])


def typed(*lines):
    return kiitos("play", "--resume", GAME, stdin="".join(f"{line}\n" for line in lines)).stdout


def bots_game(*options):
    kiitos("play", "bot:easy", "bot:normal", "--seed", 3, "--rounds", 1, "--save", GAME, *options)
    return GAME.read_text()


def test_a_word_and_one_key_for_each_follow_are_enough():
    saved(Stacked("se", "tp"))
    shown = typed("Sheep", "", "step", "n", "", "")
    assert "Kiitos! Ben takes 4 cards for STEP." in shown
    assert "STEp" in shown


def test_the_board_is_drawn_once_for_a_challenge_and_the_turn_after_it():
    saved(Stacked("s", "h").play(Lead("sheep", "s")))
    before, after = typed("n").split("Challenge SHEEP?")
    assert "│ H │" in before
    assert "must follow" in after
    assert "│ H │" not in after


def test_a_first_game_teaches_each_rule_once():
    first, second = (kiitos("play", "Ana", "Ben", "--seed", 1, stdin="x\n").stdout for _ in "12")
    assert first.splitlines()[:3] == second.splitlines()[:3] == list(FIRST_LESSONS)
    assert [game.count("Lay a card and name a word") for game in (first, second)] == [1, 0]


def test_a_person_is_asked_only_where_there_is_a_choice():
    saved(Stacked("sev", "he").play(Lead("sheep", "s")), ["Easy bot", "easy"], ["Ben"])
    with Terminal("play", "--resume", GAME) as terminal:
        assert "SHEEP? Type y, or press Enter to follow with H" in terminal.wait("Ben> ")
        screen = terminal.type("", "Ben> ")
    assert ("Ben follows with H" in screen, "Ben follows with E" in screen) == (True, True)


@pytest.mark.parametrize(("line", "table"), [("1", "ba"), ("b", "ba"), ("n", "a")])
def test_choosing_a_follow_also_lets_the_word_stand(line, table):
    saved(Stacked("a", "bn", super_kiitos=True).play(Lead("banana", "a")))
    typed(line)
    assert Record.read(GAME).game().word.table == table


def test_a_challenge_names_the_saved_default_that_decided_it():
    options = "play", "Ana", "Ben", "--seed", 1
    card = re.search(r"Hand +│ (\w)", kiitos(*options).stdout)[1]
    assert "saved defaults" not in kiitos(*options, stdin=f"{card}zzzz\ny\n").stdout
    kiitos("config", "set", "vocabulary", "common")
    shown = kiitos(*options, stdin=f"{card}zzzz\ny\n").stdout
    assert re.search("challenges!.*\n  From your saved defaults: vocabulary.", shown)


def test_slips_are_explained_and_cost_nothing():
    saved(Stacked("s", "h"))
    shown = typed(
        "cat", "sun", "s-un", "", "apple", "help", "rules", "score", "hint", "shzzz", "perhaps"
    )
    assert all(said in shown for said in ("too short", "needs the card A", "letters", "y or n"))
    assert "allowed" not in shown, "only a challenge reveals whether a word is real"
    game = Record.read(GAME).game()
    assert (game.word.target, game.sheet.piles) == ("shzzz", ((0, 0), (0, 0)))


def test_the_card_is_asked_for_only_when_it_is_ambiguous():
    saved(Stacked("an", "bn", super_kiitos=True))
    shown = typed("banana", "a", "", "n", "2")
    assert "With which card?" in shown
    assert "Where?" in shown
    assert Record.read(GAME).game().word.table == "an"


@pytest.mark.parametrize(("line", "target", "negative"), [("sheep", "sheep", 0), ("s", None, 1)])
def test_after_pickup_on_the_lead_comes_a_card_or_a_word_after_all(line, target, negative):
    saved(Stacked("se", "tp"))
    typed("pickup", line)
    game = Record.read(GAME).game()
    assert (game.view(0).target, game.sheet.piles[0].negative) == (target, negative)


@pytest.mark.parametrize("word", ["exit", "undo", "resign"])
def test_in_a_script_what_looks_like_a_command_is_a_word(word):
    saved(Stacked(word[0], "h"))
    typed(word)
    assert Record.read(GAME).game().word.target == word


def test_a_person_is_pointed_to_the_commands_and_may_resign():
    saved(Stacked("eu", "tp"), ["Ana"], ["Easy bot", "easy"])
    GAME.write_text(re.sub(r'"version": \d', '"version": 2', GAME.read_text()))
    with Terminal("play", "--resume", GAME) as terminal:
        terminal.wait("Ana> ")
        assert "type `quit`" in terminal.type("exit", "Ana> ")
        assert "can be undone" in terminal.type("Undo", "Ana> ")
        terminal.type("resign", "Ana> ")
        assert "resigns" not in terminal.type("", "Ana> ")
        terminal.type("resign", "Ana> ")
        assert "Ana resigns" in terminal.type("y")
    assert Record.read(GAME).game().winners == (1,)
    assert f'"version": {VERSIONS["kiitos-game"]}' in GAME.read_text()


def test_a_challenge_survives_a_kill():
    game = Stacked("sev", "he").play(
        Lead("sheep", "s"), *map(Follow, "hee"), Change("sheevish", "v")
    )
    saved(game)
    with running("play", "--resume", GAME) as process:
        process.stdin.write("y\n")
        read_until(process, "takes a challenge card")
        assert "another Kiitos" in refusal("play", "--resume", GAME)
    assert snapshot(Record.read(GAME).game()) == snapshot(game.play(Challenge()))


def test_a_half_written_line_resumes_from_the_last_whole_move():
    whole = bots_game()
    GAME.write_text(whole[: whole.index("\n", len(whole) // 2) - 5])
    assert "half written" in kiitos("play", "--resume", GAME).stderr
    assert GAME.read_text() == whole


def test_a_record_saved_by_an_editor_resumes():
    whole = bots_game()
    GAME.write_text("\r\n".join(whole.splitlines()[:20]), encoding="utf-16", newline="")
    typed()
    assert GAME.read_text() == whole


def test_every_game_saves_itself_and_the_latest_resumes(home):
    assert "no unfinished game" in refusal("play", "--resume")
    first = kiitos("play", "--seed", 1, stdin="quit\n")
    again = kiitos("play", "--resume")
    assert (first.returncode, again.returncode, len(list(home.glob("games/*")))) == (0, 0, 1)
    assert re.findall("Hand .*", first.stdout) == re.findall("Hand .*", again.stdout)
    assert "leave out --full" in refusal("play", "--resume", "--full")


def test_an_existing_file_is_never_overwritten():
    GAME.write_text("precious")
    assert "already exists" in refusal("play", "--save", GAME)
    assert "line 1" in refusal("play", "--resume", GAME)
    assert GAME.read_text() == "precious"


@pytest.mark.parametrize("players", ["Ana ana", "bot:wizard", "A B C D E", "Ana \x1b[2J"])
def test_bad_players_leave_no_file(players, home):
    refusal("play", *players.split())
    assert not list(home.glob("games/*"))


def test_a_record_replays_unchanged_after_its_words_are_banned():
    targets = re.findall(r'"target": "(\w+)"', bots_game())
    before = kiitos("replay", GAME).stdout
    kiitos("house", "ban", *targets)
    assert kiitos("replay", GAME).stdout == before
    assert "Game over" in before


def test_replay_names_the_first_bad_line():
    lines = bots_game().splitlines()
    GAME.write_text(
        "\n".join([*lines[:6], '{"player": 1, "do": "take-fifth"}', "rubbish", *lines[6:]])
    )
    assert "line 7" in refusal("replay", GAME)


@pytest.mark.slow
def test_review():
    bots_game()
    shown = kiitos("replay", GAME, "--review").stdout
    assert shown.startswith("Costliest decisions: Easy bot\n  Round 1: ")
    assert "follows with" not in shown
    better = re.findall(r"better: \w+ for (\w+)", shown)
    common = Lexicon.default().restricted(vocabulary="common")
    assert better
    assert all(word.lower() in common for word in better)
    costs = [mistake["cost"] for mistake in answer("replay", GAME, "--review")["mistakes"]]
    assert costs == sorted(costs, reverse=True)


@given(st.data(), st.sampled_from([None, True, -1, 99, 1.5, "", "é", "zz", [], {}, [[]], [{}]]))
def test_any_damaged_field_is_a_clear_error_or_harmless(data, value):
    lines = (FORMATS / "game-1.jsonl").read_text().splitlines()[:30]
    at = data.draw(st.integers(0, 2) | st.integers(0, len(lines) - 1))
    fields = json.loads(lines[at])
    part = fields["rules"] if at == 0 and data.draw(st.booleans()) else fields
    part[data.draw(st.sampled_from(sorted(part)))] = value
    GAME.write_text("\n".join([*lines[:at], json.dumps(fields), *lines[at + 1 :]]))
    try:
        outcome = len(Record.read(GAME).game().history)
    except RecordError as error:
        outcome = str(error).startswith("game.jsonl, line ")
    assert outcome in (True, len(lines) - 1)


def test_a_record_past_the_limit_is_refused():
    with GAME.open("wb") as file:
        file.truncate(400_000_001)
    assert "400 MB" in refusal("replay", GAME)


def test_hands_stay_hidden_at_a_shared_keyboard():
    saved(Stacked("sk", "tw"))
    with Terminal("play", "--resume", GAME) as terminal:
        assert "│ K │" not in terminal.wait("Ana> ")
        assert "│ K │" in terminal.type("", "Ana> ")
        screen = terminal.type("sheep", "Ben> ")
        assert ("│ K │" in screen, "│ W │" in screen, "SHEEP" in screen) == (False, False, True)
        terminal.type("", "Ben> ")
        assert "│ W │" in terminal.type("", "Ben> ")
        terminal.child.sendintr()
        assert "│ W │" not in terminal.wait()
        assert terminal.child.wait() == 130


@pytest.mark.slow
def test_a_whole_game_at_eighty_columns_without_colour():
    replies = {"Challenge": "n", "must follow": "1", "Lead: name": "-", "Which?": None, "Flip": "1"}
    options = "play", "--seed", 2, "--rounds", 1, "--full", "--super", "--save", GAME
    with Terminal(*options, env={"NO_COLOR": "1"}) as terminal:
        while "Game over" not in (screen := terminal.wait("You> |Saved in")):
            asked = "\n".join(screen.splitlines()[-2:])
            reply = next((reply for cue, reply in replies.items() if cue in asked), "pickup")
            terminal.child.sendline(reply or re.findall(r"Hand +│ (\w)", screen)[-1])
        assert "\x1b[3" not in terminal.raw
        assert max(map(len, terminal.raw.splitlines())) < 80


def test_a_hint_says_what_declining_means_at_each_step():
    saved(Stacked("s", "he", seasonings={"seconds"}))
    shown = typed("hint", "sheep", "n", "hint", "", "hint")
    assert re.search("Lead a card.*You must follow:.*You may lay.*no second card", shown, re.S)
    assert ("Picking up is worth" in shown, "Naming no word" in shown) == (False, False)


def test_the_table_itself_is_no_word_to_change_to():
    game = Stacked("dm", "ie", seasonings={"completus"})
    saved(game.play(Lead("dimes", "d"), *map(Follow, "ime")))
    assert "no room for one" in typed("dime")
