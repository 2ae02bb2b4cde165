"""Games that leave the service as files, come back, and are deleted."""

import base64
from pathlib import Path

import pytest

from kiitos import InputError, KiitosError, Lexicon
from kiitos.referee import PickUp, Referee
from kiitos.service import SeatError, Service
from support.shell import FORMATS

PICTURE = base64.b64encode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))).decode()


@pytest.fixture
def service(home):
    with Service(home) as opened:
        yield opened


def start(service, *pick_ups):
    on_pad = service.ask("game")["game"]
    fields = {"players": ["Ana", "Ben"], "replacing": on_pad and on_pad["id"]}
    game = service.change("game", fields)["game"]["id"]
    for cards in pick_ups:
        pick_up(service, cards)
    return game


def pick_up(service, cards):
    game = service.ask("game")["game"]
    booking = {"game": game["id"], "revision": game["revision"], "ticket": f"{game['id']} {cards}"}
    entry = {"do": "pick-up", "player": 0, "cards": cards}
    return service.change("game/entries", {**booking, "entry": entry})


def gone_on(file, cards):
    """The file, after an entry at the prompt."""
    Path(file["name"]).write_text(file["text"])
    with Referee.resume(file["name"]) as referee:
        referee.book(PickUp(0, cards))
    return {**file, "text": Path(file["name"]).read_text()}


def piles(service):
    return {game["id"]: game["players"][0]["negative"] for game in service.ask("games")["games"]}


@pytest.mark.parametrize("pick_ups", [(), (3,)])
def test_a_game_that_went_on_elsewhere_is_brought_up_to_date(service, home, pick_ups):
    game = start(service, *pick_ups)
    earlier = service.ask("games/export", {"id": game})
    told = service.change("games/import", gone_on(earlier, 4))
    assert ("up to date" in told["story"], told["game"]["id"]) == (True, game)
    assert "here already" in service.change("games/import", earlier)["story"]
    pick_up(service, 1)
    service.close()
    with Service(home) as restarted:
        assert piles(restarted) == {game: sum(pick_ups) + 5}


def test_a_game_of_an_earlier_format_is_known_after_it_has_gone_on(service):
    file = {"name": "old.jsonl", "text": (FORMATS / "table-2.jsonl").read_text()}
    first = "".join(file["text"].splitlines(keepends=True)[:2])
    game = service.change("games/import", {"text": first})["id"]
    later = file["text"].replace('"version": 2', '"version": 3')
    assert service.change("games/import", {"text": later})["id"] == game


def test_an_import_replaces_neither_a_rematch_nor_a_game_that_went_another_way(service):
    game = start(service, 3)
    file = gone_on(service.ask("games/export", {"id": game}), 4)
    pick_up(service, 5)
    rematch = start(service)
    imported = service.change("games/import", file)["id"]
    assert piles(service) == {game: 8, rematch: 0, imported: 7}


def test_an_imported_game_keeps_its_date(service):
    text = (FORMATS / "table-1.jsonl").read_text()
    service.change("games/import", {"text": text, "played": 1_700_000_000})
    assert service.ask("games")["games"][0]["played"] == 1_700_000_000


def test_a_deleted_game_is_gone_and_no_other_takes_the_pad(service, home):
    older, old, game = start(service, 1), start(service, 2), start(service, 3)
    version = service.ask("version")["version"]
    told = service.change("games/delete", {"id": old})
    assert (told["game"]["id"], told["replaced"], told["version"] != version) == (game, None, True)
    for _ in range(2):
        assert service.change("games/delete", {"id": game})["game"] is None
    with Service(home) as restarted:
        assert (restarted.ask("game")["game"], piles(restarted)) == (None, {older: 1})


def test_only_a_game_that_nobody_is_playing_elsewhere_is_deleted(service, home):
    game, _ = start(service, 1), start(service)
    with Referee.resume(home / "games" / game), pytest.raises(KiitosError, match="another Kiitos"):
        service.change("games/delete", {"id": game})
    match = service.change("matches", {"players": ["Ana", "Ben"]})["id"]
    with pytest.raises(SeatError, match="not over"):
        service.change("games/delete", {"id": match})
    service.change("games/delete", {"id": "../room.json"})
    assert (len(list((home / "games").iterdir())), (home / "room.json").exists()) == (3, True)


@pytest.mark.parametrize("kind", ["games", "house"])
def test_a_picture_is_refused_with_no_advice_for_a_computer(service, kind):
    with pytest.raises(InputError, match=r"^cat\.png .*: it is not even text$"):
        service.change(f"{kind}/import", {"name": "cat.png", "base64": PICTURE})


def test_a_ruling_that_is_built_into_the_lexicon_is_reversed_and_not_forgotten(home):
    def take_offer():
        offer = service.ask("judge", {"word": "fish", "screen": True})["house_offer"]
        story = service.change("house", {"word": "fish", "ruling": offer})["story"]
        return offer, service.ask("judge", {"word": "fish"})["valid"], "as banned" in story

    with Service(home, lexicon=Lexicon.default().with_words(ban=["fish"])) as service:
        assert [take_offer(), take_offer()] == [("allow", True, False), ("forget", False, True)]
