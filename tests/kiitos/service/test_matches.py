import json
import threading
from itertools import count
from random import Random

import pytest

from kiitos import InputError, KiitosError, Match, RuleError
from kiitos.bots.thinking import NormalBot
from kiitos.game import Deal, Record, RecordError, Seat
from kiitos.game.match import saved as saved_matches
from kiitos.service import SeatError, Service, StaleError
from kiitos.service.calls import QUESTIONS
from kiitos.storage.journal import Journal
from support.games import random_rules, recount
from support.matches import PEOPLE, dealt, seeded, tapped
from support.shell import FORMATS, answer, kiitos

TICKETS = map(str, count())
AGAINST_A_BOT = [Seat("Ana"), Seat("Normal bot", "normal")]


@pytest.fixture
def service(home):
    with Service(home) as opened:
        yield opened


class Player:
    def __init__(self, service, match, seat, **more):
        self.service = service
        self.keys = {"id": match}
        self.keys |= service.change("matches/seats", {"id": match, "seat": seat, **more})

    def ask(self, call, **fields):
        return self.service.ask(f"matches/{call}", self.keys | fields)

    def request(self, move):
        played = {"line" if isinstance(move, str) else "action": move}
        return (
            self.keys | played | {"revision": self.ask("view")["revision"], "ticket": next(TICKETS)}
        )

    def play(self, move, **fields):
        return self.service.change("matches/moves", self.request(move) | fields)


def two_people(service, home, *hands, **options):
    match = dealt(home, *hands, **options)
    return Player(service, match, 0), Player(service, match, 1)


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*.jsonl")}


@pytest.mark.parametrize("seed", range(8))
def test_a_whole_game_can_be_played_by_what_the_screen_offers(service, home, english, seed):
    rng = Random(seed)
    seats = rng.sample([*PEOPLE[:2], Seat("Bot", "easy"), Seat("Other", "random")], 2 + seed % 3)
    match = seeded(home, seats, seed, random_rules(rng).updated({"rounds": 1, "tiebreak": False}))
    players = {at: Player(service, match, at) for at, seat in enumerate(seats) if not seat.bot}
    told, since = [], 0
    while True:
        watched = service.ask("matches/screen", {"id": match, "since": since})
        assert (watched["hand"], watched["turn"]) == ([], None)
        told += watched["story"]
        since = told[-1]["number"]
        if told[-1]["event"] in ("named", "followed"):
            assert told[-1]["table"] == watched["board"]["table"]
            assert told[-1]["target"] == watched["board"]["target"]
        if watched["winners"]:
            break
        player = players[watched["waiting_for"]]
        action = tapped(player.ask("screen", since=since)["turn"], english, rng)
        if action.get("target", "") != (watched["board"]["target"] or "?").lower():
            player.play(action)
    record = Record.read(home / "games" / match)
    assert tuple(each["total"] for each in watched["players"]) == recount(record.game())
    if players:
        narration = Match(record.game(), record.seats, "").narration
        assert [moment["text"] for moment in told] == narration


def test_a_new_match_waits_for_its_person_and_a_retry_starts_no_other(service):
    request = {"players": ["bot:easy", "Ana"], "super": True, "ticket": "t"}
    match = service.change("matches", request)["id"]
    assert service.change("matches", request) == {"id": match}
    seen = Player(service, match, 1).ask("view")
    assert (seen["waiting_for"], seen["finished"], len(seen["view"]["hand"])) == (1, False, 8)
    assert seen["view"]["rules"]["super_kiitos"]
    assert [each["id"] for each in service.ask("matches")["matches"]] == [match]
    assert [each["id"] for each in service.ask("games")["matches"]] == [match]


def test_a_seat_goes_to_one_phone_until_it_is_handed_on(service, home):
    match = dealt(home, "s", "t", seats=AGAINST_A_BOT)
    lost = Player(service, match, 0, ticket="first")
    assert Player(service, match, 0, ticket="first").keys == lost.keys
    for seat, error in (0, StaleError), (1, InputError), (2, InputError):
        with pytest.raises(error):
            Player(service, match, seat)
    assert lost.ask("screen")["news"] == []

    found = Player(service, match, 0, take_over=True)
    assert found.ask("view")["view"]["hand"] == "szzzzzzz"
    with pytest.raises(SeatError):
        lost.ask("view")
    news = service.ask("matches/screen", {"id": match})["news"]
    assert news == ["The seat of Ana has changed hands."]


@pytest.mark.parametrize(
    ("wrong", "error"),
    [
        ({"token": "guess"}, SeatError),
        ({"token": "\ud800"}, SeatError),
        ({"revision": 1}, StaleError),
        ({"id": "../house.txt"}, InputError),
        ({"ticket": ""}, InputError),
        ({"line": "pickup"}, InputError),
        ({"action": {"do": "change", "card": "t", "target": "sand"}}, RuleError),
        ({"action": {"do": "follow", "card": "t"}}, RuleError),
        ({"action": {"do": "ruling", "valid": False}}, RuleError),
        ({"action": {"do": "sit"}}, InputError),
    ],
)
def test_a_refusal_changes_nothing_and_leaves_the_challenge_open(service, home, wrong, error):
    ana, ben = two_people(service, home, "s", "t")
    ana.play("sheep")
    before = files(home), ben.ask("view")
    with pytest.raises(error):
        ben.play({"do": "pick-up"}, **wrong)
    with pytest.raises(RuleError, match="waits for Ben"):
        ana.play({"do": "pass"})
    assert (files(home), ben.ask("view")) == before


def test_a_move_is_played_once_even_across_a_restart(service, home):
    ana, ben = two_people(service, home, "s", "t")
    request = ana.request("sheep")
    first = service.change("matches/moves", request)
    with Service(home) as restarted:
        assert restarted.change("matches/moves", request) == first
        ben.service = restarted
        assert ben.play("step", ticket=request["ticket"])["view"]["table"] == "st"
    assert ana.ask("view")["view"]["target"] == "step"


def test_a_move_that_cannot_be_saved_is_not_played(service, home, monkeypatch):
    def full(*_):
        raise RecordError("the disk is full")

    ana, _ = two_people(service, home, "s", "t")
    before = ana.ask("view")
    with monkeypatch.context() as patch, pytest.raises(RecordError):  # noqa: PT012
        patch.setattr(Journal, "write", full)
        ana.play("sheep")
    assert ana.ask("view") == before


def test_a_line_that_is_no_move_is_answered(service, home):
    ana, _ = two_people(service, home, "s", "t")
    assert ana.play("score")["reply"][0].startswith("Ana: 0")
    assert any("with S as the first card" in line for line in ana.ask("hint")["lines"])


def test_nobody_resigns_for_another(service, home):
    _, ben = two_people(service, home, "s", "t")
    assert ben.play({"do": "resign", "player": 0})["finished"]
    assert ben.ask("screen")["outlook"] == "Game over. Ana wins with 0."


def test_no_call_shows_a_running_matchs_seed_deck_or_other_hands(service, home):
    match = service.change("matches", {"players": ["Ana", "Ben", "bot:easy"]})["id"]
    ana, ben = Player(service, match, 0), Player(service, match, 1)
    record = Record.read(home / "games" / match)
    game = record.game()
    [deal] = (action.cards for _, action in game.history if isinstance(action, Deal))
    secrets = [record.seed, deal[:8], deal[-8:], *game.cards.hands[1:], ben.keys["token"]]
    shown = []
    for name in QUESTIONS:
        for fields in {}, {"id": match}, ana.keys, {"id": match, "seat": 1}:
            try:
                shown.append(json.dumps(service.ask(name, fields)))
            except KiitosError as error:
                shown.append(str(error))
    letters = " ".join(shown).lower().replace('", "', "")  # A hand may be a list of cards.
    assert game.cards.hands[0] in letters
    assert [secret for secret in secrets if secret.lower() in letters] == []

    for player in ana, ben:
        player.play({"do": "resign"})
    assert record.seed in service.ask("games/export", {"id": match})["text"]


def test_nothing_waits_for_a_bot_that_is_thinking(service, home, monkeypatch):
    is_thinking, may_act, act = threading.Event(), threading.Event(), NormalBot.act

    def slowly(*arguments):
        is_thinking.set()
        assert may_act.wait(30)
        return act(*arguments)

    monkeypatch.setattr(NormalBot, "act", slowly)
    ana = Player(service, dealt(home, "s", "t", seats=AGAINST_A_BOT), 0)
    moving = threading.Thread(target=ana.play, args=["sheep"])
    moving.start()
    assert is_thinking.wait(30)
    assert service.change("game", {"players": ["Cai", "Dee"]})["game"]
    assert ana.ask("view")["view"]["table"] == ""
    may_act.set()
    moving.join()
    assert ana.ask("view")["view"]["table"] == "st"


def test_the_terminal_takes_a_match_over_and_hands_it_back(service, home):
    ana, ben = two_people(service, home, "s", "t")
    ana.play("sheep")
    assert answer("games")["games"][0]["players"] == ["Ana", "Ben"]
    assert "Ana leads S for SHEEP" in kiitos("replay").stdout
    kiitos("play", "--resume", stdin="step\n")
    assert ben.ask("view")["view"]["target"] == "step"


def test_a_match_of_an_earlier_format_goes_on(service, home):
    (home / "games").mkdir(parents=True)
    lines = (FORMATS / "game-2.jsonl").read_text().splitlines(keepends=True)
    header = json.loads(lines[0]) | {"players": [{"name": "Ana"}, {"name": "B", "bot": "easy"}]}
    path = home / "games/kiitos-game-old.jsonl"
    path.write_text("".join([json.dumps(header) + "\n", *lines[1:10], '{"player": 0, "do']))
    assert Player(service, path.name, 0).play({"do": "resign"})["finished"]
    assert json.loads(path.read_text().splitlines()[0])["version"] == 3
    assert Record.read(path).game().winners == (1,)


def test_open_matches_have_a_limit(service, monkeypatch):
    monkeypatch.setattr(saved_matches, "MOST_OPEN", 2)
    first, _ = (service.change("matches", {"players": ["Ana", "Ben"]})["id"] for _ in range(2))
    with pytest.raises(InputError, match="2 matches are open"):
        service.change("matches", {"players": ["Ana", "Ben"]})
    Player(service, first, 0).play({"do": "resign"})
    assert service.change("matches", {"players": ["Ana", "Ben"]})


def test_the_end_tells_of_bluffs_and_new_words(service, home):
    ana, ben = two_people(service, home, "sev", "heb")
    ana.play("shebeen")
    assert [each["label"] for each in ben.ask("screen")["turn"]["choices"]] == ["Challenge SHEBEEN"]
    ben.play("y")
    ruling = ana.ask("screen")["story"][-2]
    assert (ruling["valid"], ruling["meaning"]["headword"]) == (True, "shebeen")
    ben.play({"do": "follow", "card": "h"})
    ana.play("")
    ben.play("")
    ana.play("shebvish")
    ben.play({"do": "pick-up"})
    ben.play({"do": "resign"})
    ending = ben.ask("screen")["ending"]
    assert ending["bluffs"] == ["SHEBVISH, by Ana in round 1"]
    assert [each["word"] for each in ending["words"]] == ["SHEBEEN"]


def test_a_review_finds_the_word_that_a_pick_up_threw_away(service, home):
    ana, ben = two_people(service, home, "de", "ism", top="q" * 8, spare=200)
    for player, line in (ana, "direct"), (ben, "n"), (ben, ""), (ana, "pickup"):
        player.play(line)
    ana.play({"do": "resign"})
    [decision] = service.ask("matches/review", {"id": ana.keys["id"], "seat": 0})["decisions"][:1]
    assert decision["position"] == "Round 1: DI on the table, and EZZZZZZ in your hand"
    assert decision["advice"].startswith("Your move: pick up. About ")
