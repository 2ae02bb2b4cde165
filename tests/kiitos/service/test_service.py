import base64
import json
import shutil
from itertools import count
from pathlib import Path

import pytest

from kiitos import InputError, KiitosError, RuleError, Rules
from kiitos.referee import PickUp, Referee
from kiitos.service import Service, StaleError
from support import evening
from support.shell import FORMATS

TICKETS = count()
PICK_UP = {"do": "pick-up", "player": 1, "cards": 3}
SCORE = {"do": "score", "player": 0, "cards": 5}
PARIS = {"do": "challenge", "challenger": 0, "setter": 1, "word": "paris"}
END_ROUND, UNDO = {"do": "end-round"}, {"do": "undo"}


@pytest.fixture
def service(home):
    with Service(home) as opened:
        yield opened


def start(service, *players, **rules):
    old = service.ask("game")["game"]
    request = {"players": list(players or ["Ana", "Ben"]), "replacing": old and old["id"]}
    return service.change("game", request | rules)["game"]


def book(service, entry, sender="a", **seen):
    game = service.ask("game")["game"]
    request = {"game": game["id"], "revision": game["revision"], "sender": sender, "entry": entry}
    return service.change("game/entries", request | {"ticket": f"{sender}{next(TICKETS)}"} | seen)


def after_restart(service, home, **options):
    service.close()
    with Service(home, rules=Rules(**options)) as restarted:
        return restarted.ask("game")


def test_opening_and_asking_write_nothing(service, home):
    for question in ("game", "version", "games", "house"):
        service.ask(question)
    assert not home.exists()


def test_the_version_changes_with_every_change_and_survives_a_restart(service, home):
    states = [
        service.ask("game"),
        service.change("rules", {"min_length": 5}),
        service.change("house", {"word": "paris", "ruling": "allow"}),
        (start(service), book(service, PICK_UP))[1],
        book(service, UNDO),
    ]
    assert len({state["version"] for state in states}) == len(states)
    assert service.ask("version")["version"] == states[-1]["version"]
    assert after_restart(service, home) == json.loads(json.dumps(service.ask("game")))


def test_a_rule_card_says_how_to_flip_it(service):
    for card in service.ask("game")["rule_cards"]:
        state = service.change("rules", card["flipped"])
    assert [card["side"] for card in state["rule_cards"] if card["turned"]] == [
        "5+ letters",
        "cards worth 2",
        "Super Kiitos",
    ]
    assert service.change("rules", {"min_length": 3})["rule_cards"][0]["flipped"] is None


def test_the_rules_outlast_a_restart_unless_a_new_option_says_otherwise(service, home):
    service.change("rules", {"min_length": 5, "vocabulary": "common"})
    kept = after_restart(service, home)["in_force"]
    optioned = after_restart(service, home, min_length=3)["in_force"]
    assert [(r["min_length"], r["vocabulary"]) for r in (kept, optioned)] == [
        (5, "common"),
        (3, "common"),
    ]


@pytest.mark.parametrize(("full", "doubled"), [(False, True), (True, False)])
def test_the_rules_outlast_the_game_but_a_full_games_flips_do_not(service, full, doubled):
    start(service, rounds=1, full=full, seasonings=["seconds"])
    book(service, {"do": "flip", "rule_card": "scoring"})
    with pytest.raises(StaleError):
        service.change("rules", {"min_length": 5})
    rules = book(service, END_ROUND)["in_force"]
    assert (rules["double"], rules["seasonings"], rules["rounds"]) == (doubled, ["seconds"], 1)


def test_a_resumed_game_that_overrides_the_options_says_so(service, home):
    start(service)
    [note] = after_restart(service, home, min_length=5)["notes"]
    assert "resumed game" in note
    assert "min length 4" in note


def test_an_option_counts_even_at_its_default_value(service, home):
    start(service, min_length=5, rounds=1)
    service.close()
    with Service(home, asked_for=["min_length"]) as restarted:
        assert "min length 5" in restarted.notes[0]
        assert book(restarted, END_ROUND)["in_force"]["min_length"] == 4
    with pytest.raises(InputError, match="min_length"):
        Service(home, asked_for=["length"])


@pytest.mark.parametrize("text", ["", "[]", "{", '{"chosen": {"rounds": 0}}', '{"version": 9}'])
def test_damaged_settings_cost_only_the_settings(service, home, text):
    game = start(service)
    (home / "room.json").write_text(text)
    state = after_restart(service, home)
    assert (state["game"]["id"], "room.json" in state["notes"][0]) == (game["id"], True)


def test_settings_1(home):
    home.mkdir()
    shutil.copy(FORMATS / "room-1.json", home / "room.json")
    with Service(home) as service:
        assert service.ask("game")["in_force"]["seasonings"] == ["completus"]


@pytest.mark.parametrize("entry", [SCORE, PICK_UP, PARIS, END_ROUND, UNDO])
def test_a_repeat_of_what_another_has_just_booked_must_be_confirmed(service, entry):
    start(service)
    for _ in range(2):
        book(service, {"do": "choose-leader", "leader": 0})
    story = book(service, entry, "a")["story"]
    with pytest.raises(StaleError) as refusal:
        book(service, entry, "b", noticed=2)
    assert story.removesuffix(".") in str(refusal.value)
    assert book(service, entry, "b", noticed=3)["game"]["revision"] == 4


def test_a_sender_may_queue_entries_but_not_two_ends_of_a_round(service):
    start(service)
    for entry in (PICK_UP, PICK_UP, END_ROUND):
        book(service, entry, revision=0, noticed=0)
    with pytest.raises(StaleError):
        book(service, END_ROUND, revision=0, noticed=0)


def test_a_mend_by_number_is_refused_once_the_numbers_have_moved(service):
    start(service)
    for entry in (PICK_UP, SCORE, PICK_UP):
        book(service, entry)
    book(service, {"do": "drop", "number": 1}, revision=1)
    with pytest.raises(StaleError):
        book(service, {"do": "drop", "number": 2}, revision=3)


def test_a_mended_challenge_is_judged_under_the_cards_of_its_time(service):
    start(service)
    book(service, PARIS)
    book(service, {"do": "flip", "rule_card": "length"})
    fix = {"do": "fix", "number": 1, "entry": PARIS | {"word": "f i s h", "valid": False}}
    assert "FISH stands" in book(service, fix)["story"]


def test_an_overruling_and_the_fifth_card_stay_on_offer_until_they_are_taken(service):
    start(service, *evening.NAMES)
    for entry in (PARIS, PICK_UP | {"cards": 4}, SCORE):
        entries = book(service, entry)["game"]["entries"]
    offers = [[offer["label"] for offer in entry["offers"]] for entry in entries]
    assert offers == [["Overrule PARIS"], ["Fifth card for Ben"], []]
    book(service, {"do": "insert", "after": 2, "entry": {"do": "take-fifth"}})
    game = book(service, {"do": "insert", "after": 1, "entry": {"do": "overrule"}})["game"]
    assert not any(entry["offers"] for entry in game["entries"])
    assert [player["score"] for player in game["players"]] == [4, -5, 0, 0]


@pytest.mark.parametrize(
    ("asked", "offers"),
    [
        ({"word": "sheep"}, (True, "ban")),
        ({"word": "paris"}, (True, "allow")),
        ({"word": "t-shirt"}, (True, None)),
        ({"word": "cat"}, (False, None)),
        ({"word": "blarg", "table": "sh"}, (False, None)),
        ({"word": "r2d2"}, (False, None)),
    ],
)
def test_a_verdict_offers_only_what_would_work(service, asked, offers):
    verdict = service.ask("judge", asked | {"screen": True})
    assert (verdict["may_challenge"], verdict["house_offer"]) == offers
    if verdict["house_offer"]:
        service.change("house", {"word": verdict["word"], "ruling": verdict["house_offer"]})
        assert service.ask("judge", asked)["valid"] is not verdict["valid"]


def test_starting_a_game_can_be_retried_and_reversed(service, home):
    first = start(service)
    book(service, PICK_UP)
    request = {"players": ["Cai", "Dee"], "replacing": first["id"], "ticket": "once"}
    state = service.change("game", request)
    assert service.change("game", request) == state
    service.change("games/resume", {"id": state["replaced"], "replacing": state["game"]["id"]})
    assert service.ask("games")["total"] == 2
    assert after_restart(service, home)["game"]["log"] == ["Ben picks up 3 cards."]


def test_a_restart_takes_up_an_old_game_only_if_it_was_booked_on(service, home):
    old, live = start(service), start(service, "Cai", "Dee")
    Referee.resume(home / "games" / old["id"]).close()
    assert after_restart(service, home)["game"]["id"] == live["id"]
    with Referee.resume(home / "games" / old["id"]) as referee:
        referee.book(PickUp(0, 1))
    assert after_restart(service, home)["game"]["id"] == old["id"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_game_is_imported_once_and_exported_as_it_came(service, home, encoding):
    live, text = start(service), (FORMATS / "table-1.jsonl").read_text()
    upload = {"base64": base64.b64encode(text.replace("\n", "\r\n").encode(encoding)).decode()}
    [game] = {service.change("games/import", upload)["id"] for _ in range(2)}
    assert service.ask("games/export", {"id": game}) == {"name": game, "text": text}
    listed = {each["id"]: each["outlook"] for each in service.ask("games")["games"]}
    assert (len(listed), listed[game]) == (2, evening.OUTLOOK)
    assert after_restart(service, home)["game"]["id"] == live["id"]


def test_house_words_are_listed_exported_and_merged(service, home):
    service.change("house", {"word": "S H E E P", "ruling": "ban"})
    service.change("house/import", {"text": (FORMATS / "house-1.txt").read_text()})
    service.change("house", {"word": "pöytä", "ruling": "forget"})
    listed = [(each["capitals"], each["ruling"]) for each in service.ask("house")["words"]]
    assert listed == [("JNANA", "ban"), ("PARIS", "allow"), ("SHEEP", "ban")]
    assert service.ask("house/export")["text"] == (home / "house.txt").read_text()


def test_forgetting_the_word_of_a_verdict_finds_its_ruling_however_that_is_spelt(service):
    service.change("house/import", {"text": "ban café"})
    verdict = service.ask("judge", {"word": "cafe", "screen": True})
    service.change("house", {"word": verdict["word"], "ruling": verdict["house_offer"]})
    assert service.ask("house") == {"words": []}


def test_a_damaged_file_spoils_nothing_else(service, home):
    start(service)
    (home / "games" / "kiitos-table-0.jsonl").write_text("junk")
    (home / "house.txt").write_text("junk")
    listed = service.ask("games")
    assert (len(listed["games"]), len(listed["unreadable"])) == (1, 1)
    assert book(service, PICK_UP)["story"] == "Ben picks up 3 cards."
    with pytest.raises(KiitosError, match="line 1"):
        service.ask("house")


@pytest.mark.parametrize(
    ("name", "request_"),
    [
        ("games/resume", {"id": "../house.txt"}),
        ("games/import", {}),
        ("games/import", {"text": ""}),
        ("games/import", {"base64": "?"}),
        ("games/import", {"text": "\ud800"}),
        ("games/import", {"text": "allow paris"}),
        ("games/import", {"text": (FORMATS / "game-1.jsonl").read_text()}),
        ("house/import", {"text": "allow paris\npermit rome"}),
        ("house/import", {"text": "# Nothing."}),
        ("house", {"word": "ice cream", "ruling": "allow"}),
        ("house", {"word": "paris", "ruling": "permit"}),
        ("rules", {"rounds": 0}),
        ("game", {"players": ["Ana"]}),
    ],
)
def test_a_bad_change_is_refused_and_saves_nothing(service, name, request_):
    with pytest.raises(InputError):
        service.change(name, request_)
    assert [path for path in Path().rglob("*") if path.is_file()] == []


def test_a_late_entry_goes_into_its_round_and_into_the_piles_that_nobody_counted(service):
    start(service, rounds=1)
    book(service, SCORE)
    book(service, END_ROUND | {"positive": [None, None], "negative": [1, None]})
    late = book(service, {"do": "score", "player": 1, "cards": 6}, sender="b", round=1)
    assert (late["game"]["rounds"], late["game"]["winners"]) == ([[4, 6]], [1])
    recount = END_ROUND | {"positive": [9, None], "negative": [None, None]}
    assert book(service, recount, round=1)["game"]["rounds"] == [[8, 6]]
    with pytest.raises(StaleError, match="round 3 has not begun"):
        book(service, SCORE, round=3)


def test_a_late_pick_up_does_not_part_a_score_from_its_flip(service):
    start(service, full=True)
    book(service, SCORE)
    game = book(service, PICK_UP, round=1)["game"]
    assert (game["must_flip"], game["players"][1]["negative"]) == (0, 3)


def test_a_score_and_its_flip_go_into_the_log_together_or_not_at_all(service):
    start(service, full=True)
    book(service, PICK_UP)
    with pytest.raises(RuleError, match="too short"):
        book(service, {"do": "insert", "after": 0, "entry": SCORE | {"cards": 3}}, flipped="length")
    game = book(service, {"do": "insert", "after": 0, "entry": SCORE}, flipped="scoring")["game"]
    assert [line["entry"]["do"] for line in game["entries"]] == ["score", "flip", "pick-up"]


def test_breaking_a_tie_drops_the_extra_round_only_if_asked_to(service):
    start(service, rounds=1, tiebreak=True)
    for entry in END_ROUND, PICK_UP, END_ROUND:
        book(service, entry)
    mend = {"do": "insert", "after": 0, "entry": SCORE}
    with pytest.raises(RuleError, match="over before extra round 1"):
        book(service, mend)
    assert book(service, mend, drop_extra=True)["game"]["rounds"] == [[5, 0]]
    for _ in range(3):
        game = book(service, UNDO)["game"]
    assert game["rounds"] == [[0, 0], [0, -3]]


def test_a_mended_challenge_keeps_its_ruling_unless_its_word_changes(service):
    start(service)
    book(service, PARIS)
    service.change("house", {"word": "paris", "ruling": "allow"})
    swapped = PARIS | {"challenger": 1, "setter": 0}
    assert "PARIS falls" in book(service, {"do": "fix", "number": 1, "entry": swapped})["story"]
    other = swapped | {"word": "sheep"}
    assert "SHEEP stands" in book(service, {"do": "fix", "number": 1, "entry": other})["story"]


def test_an_agreement_changes_only_what_it_names(service):
    start(service, seasonings=["flip", "seconds"], vocabulary="large")
    rules = book(service, {"do": "agree", "add": ["completus"], "remove": ["flip"]})["in_force"]
    assert (rules["seasonings"], rules["vocabulary"]) == (["completus", "seconds"], "large")


def test_a_house_ruling_says_what_it_does_not_do_and_an_import_what_it_reverses(service):
    assert "still too short" in service.change("house", {"word": "cat", "ruling": "allow"})["story"]
    story = service.change("house/import", {"name": "h.txt", "text": "ban cat\nban dog\n"})["story"]
    assert story.endswith("That reverses 1 ruling: CAT is now banned here.")
