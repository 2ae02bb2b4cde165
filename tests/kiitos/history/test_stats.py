import csv
import io

from kiitos import Rules
from kiitos.game import Challenge, Change, Follow, Lead, Resign
from kiitos.referee import Challenge as Booked
from kiitos.referee import EndRound, Join, Leave, Overrule, PickUp, Referee, Rename, Score
from kiitos.referee.book import KIND
from kiitos.service import Service
from kiitos.storage.folder import Folder
from support.games import Stacked
from support.matches import PEOPLE, dealt, saved
from support.shell import answer, kiitos, refusal


def on_the_pad(home, names, *entries):
    with Referee(names, Rules(rounds=1), path=Folder(home).new_game(KIND)) as referee:
        for entry in entries:
            referee.book(entry)


def test_pads_and_matches_add_up_to_one_record(home):
    game = Stacked("sevp", "he").play(Lead("sheet", "s"), Challenge(), *map(Follow, "hee"))
    game.play(Change("sheevish", "v"), Challenge(), Change("sheeps", "p"), Resign(1))
    saved(home, game, PEOPLE)  # Each has lost a challenge, and Ana wins with -1.
    on_the_pad(
        home,
        ["Anna", "BEN"],
        *(Score(1, 6, "Monkey"), Score(1, 4, "fish"), Score(0, 5), PickUp(0, 3)),
        *(Booked(0, 1, "blarg", valid=False), Overrule()),
        *(Join("Cai", 0), Booked(0, 2, "sheep", valid=True), Leave(0)),
        *(Rename(0, "Ana"), EndRound()),
    )
    on_the_pad(home, ["Ana", "Dee"], Score(1, 9))
    dealt(home, "s", "t")
    keys = "name", "games", "wins", "average_score", "challenges_won", "challenges_lost"
    record = answer("stats")
    assert [[each[key] for key in (*keys, "best_words")] for each in record["players"]] == [
        ["BEN", 2, 1, 4.5, 3, 1, ["monkey", "fish"]],
        ["Ana", 2, 1, 0.0, 1, 2, []],
    ]
    assert record["unfinished"] == 2
    with Service(home) as service:
        assert service.ask("stats") == record
    assert "3 won, 1 lost  monkey, fish" in kiitos("stats").stdout


def test_names_stay_text_in_a_spreadsheet(home):
    names = ["=1+1", "007", '@a,"b"', "Päivi"]
    on_the_pad(home, names, PickUp(3, 2), EndRound())
    text = kiitos("stats", "--csv").stdout
    rows = {row["name"]: row["average_score"] for row in csv.DictReader(io.StringIO(text))}
    assert rows == {"'=1+1": "0.0", "'007": "0.0", '\'@a,"b"': "0.0", "Päivi": "-2.0"}
    with Service(home) as service:
        assert service.ask("stats/export")["text"].encode().decode("utf-8-sig") == text


def test_a_damaged_game_is_named_and_passed_over(home):
    assert "No game is finished" in kiitos("stats").stderr
    on_the_pad(home, ["Ana", "Ben"], EndRound())
    (home / "games/kiitos-game-bad.jsonl").write_text("hello\n")
    done = kiitos("stats")
    assert (done.returncode, len(done.stdout.splitlines())) == (0, 3)
    assert "kiitos-game-bad.jsonl" in done.stderr
    assert "choose one" in refusal("stats", "--csv", "--json")
