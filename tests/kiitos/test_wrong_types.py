"""Each argument of the public API is given a value of the wrong type, in turn."""

import inspect

import pytest

import kettii
import kiitos
from kiitos import Deck, HouseWords, InputError, Lexicon, Match, Rules, bots
from kiitos.game import Change, Game, Host, Lead, Record, Seat, save_game
from kiitos.referee import Challenge, PickUp, Referee
from kiitos.service import Service
from support.games import Stacked

SEATS = [Seat("Ana"), Seat("Ben")]


def match():
    return Match(Stacked("s", "e"), SEATS, "1")


def calls():
    words, game = Lexicon.from_words(["sheep", "step", "shed"]), Stacked("s", "e")
    quick = {"rules": Rules(rounds=1)}
    yield kiitos.judge, {"word": "sheep"}
    yield kiitos.define, {"word": "sheep"}
    yield kiitos.hint, {"table": "sh"}
    yield Rules, {}
    yield Rules.from_json, {"data": {}}
    yield Rules().for_lexicon, {"dictionary": words}
    yield Deck, {"cards": "ab"}
    yield Deck.parse, {"text": "A2 B2"}
    yield Lexicon.open, {"path": "words.kiitos"}
    yield Lexicon.from_words, {"words": ["sheep"]}
    yield Lexicon.from_lists, {"paths": ["words.txt"]}
    yield words.save, {"path": "other.kiitos"}
    for query in ("exists", "count", "find", "commonest", "shortest", "matches", "extensions"):
        yield getattr(words, query), {"letters": "s"}
    for view in (words.restricted, words.with_words, words.matching):
        yield view, {}
    yield HouseWords, {"path": "house.txt"}
    yield HouseWords("house.txt").amend, {"rulings": {"yeet": "allow"}}
    yield HouseWords("house.txt").over, {"dictionary": words}
    yield Match.new, {"players": ["Ana", "Ben"]}
    yield Match.from_json, {"data": match().to_json()}
    yield match().say, {"seat": 0, "line": "sheep"}
    yield match().act, {"seat": 0, "action": Lead("sheep", "s")}
    yield match().view, {"seat": 0}
    yield Game, {}
    yield game.apply, {"action": Lead("sheep", "s")}
    yield lambda target, card: game.apply(Lead(target, card)), {"target": "sheep", "card": "s"}
    turn = Stacked("s", "t").play(Lead("sheep", "s")).let_stand()
    yield lambda position: turn.apply(Change("step", "t", position)), {"position": 1}
    yield Host, {"seed": 1}
    yield Host(1).act, {"game": Game()}
    yield Record.read, {"path": "game.jsonl"}
    yield save_game, {"path": "game.jsonl", "game": game, "seats": SEATS}
    yield Referee, {"names": ["Ana", "Ben"]}
    yield Referee.resume, {"file": "table.jsonl"}
    yield Referee.from_json, {"data": {}}
    yield Referee(["Ana", "Ben"]).book, {"entry": PickUp(0, 3)}
    yield Challenge.of, {"challenger": 0, "setter": 1, "verdict": kiitos.judge("sheep")}
    yield bots.make_bot, {"level": "easy"}
    yield bots.advise, {"view": game.view(0), "lexicon": words}
    yield bots.best_hint, {"table": "sh", "hand": "aer"}
    yield bots.review_game, {"played": game}
    yield bots.play_game, {"bots": [bots.make_bot("random")] * 2, "seed": 1, **quick}
    yield bots.simulate, {"bots": ["random", "random"], "games": 1, **quick}
    yield Service, {"folder": "home"}
    yield Service("home").ask, {"name": "judge", "request": {"word": "sheep"}}
    yield kettii.Race.new, {"players": ["Ana", "Ben"]}
    yield kettii.Race.from_json, {"data": {}}


def outcome(call, arguments):
    try:
        call(**arguments)
    except InputError:
        return "refused"
    except Exception as error:
        return repr(error)
    return "taken"


@pytest.mark.parametrize("wrong", [1.5, object(), [1.5]], ids=["float", "object", "list"])
def test_a_wrong_type_is_an_input_error(wrong, tmp_path):
    (tmp_path / "words.txt").write_text("sheep\n")
    faults = {}
    for call, arguments in calls():
        for name, parameter in inspect.signature(call).parameters.items():
            if parameter.annotation in (bool, "bool"):
                continue  # A switch may take whatever Python holds true or false.
            if (result := outcome(call, arguments | {name: wrong})) != "refused":
                faults[f"{call.__qualname__}({name})"] = result
    assert not faults, "\n".join(f"{where}: {what}" for where, what in faults.items())


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda: Host(1.5),
            "seed has the wrong type: it takes a whole number or a string, not float",
        ),
        (lambda: bots.simulate("easy", games=1), r"not one string: use \['easy'\]"),
        (lambda: save_game("a", Game(), ["Ana"]), "an item of seats .* takes Seat, not str"),
        (lambda: Challenge.of(True, 1, kiitos.judge("sheep")), "a whole number, not bool"),
    ],
)
def test_the_error_names_the_argument_and_what_it_takes(call, message):
    with pytest.raises(InputError, match=message):
        call()


@pytest.mark.parametrize(
    "wrong", [{"valid": "false"}, {"setter": "1"}, {"setter": 1.0}, {"cards": True}, {"word": 7}]
)
def test_json_is_never_coerced_however_deep_it_lies(wrong):
    entry = {"do": "challenge", "challenger": 0, "setter": 1, "word": "sheep", "valid": True}
    insert = {"do": "insert", "after": 0, "entry": entry | wrong}
    with pytest.raises(kiitos.KiitosError, match=f'"{next(iter(wrong))}" has the wrong type'):
        Referee.from_json(Referee(["Ana", "Ben"]).to_json() | {"entries": [insert]})


def test_a_path_may_be_bytes_and_a_seed_a_number():
    save_game(b"game.jsonl", Game(), SEATS, 7)
    record = Record.read("game.jsonl")
    assert Match(record.game(), record.seats, 7).seed == record.seed == "7"
