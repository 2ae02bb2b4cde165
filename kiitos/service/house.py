"""The calls for the house words. Those that change them answer as `game` does, with a `story`."""

import os
from typing import TypedDict

from kiitos.explanations import counted
from kiitos.referee.booking import house_news
from kiitos.service.files import TextFile, Upload
from kiitos.service.room import Room
from kiitos.service.state import Told, told
from kiitos.storage.house import MOST_BYTES, RULINGS, HouseWords, Ruling, parse_rulings
from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.entries import as_one_word
from kiitos_lexicon.errors import InputError, LexiconError, not_one_of
from kiitos_lexicon.files import read_bytes, shown
from kiitos_lexicon.house import HOUSE
from kiitos_lexicon.text import decode


class HouseWord(TypedDict):
    word: str
    capitals: str
    ruling: Ruling


class HouseList(TypedDict):
    words: list[HouseWord]


def list_house(room: Room) -> HouseList:
    """The house words in alphabetical order, each with its `ruling`: allow or ban."""
    capitals, rulings = (
        room.words.plain.alphabet.capitals,
        sorted(room.words.house_rulings().items()),
    )
    return {
        "words": [
            HouseWord(word=word, capitals=capitals(word), ruling=ruling) for word, ruling in rulings
        ]
    }


def rule_on_word(room: Room, word: str, ruling: str) -> Told:
    """Make a house word, or unmake one. `ruling` is allow, ban or forget. Nothing is booked."""
    if ruling not in (*RULINGS, "forget"):
        raise not_one_of("house ruling", ruling, "allow, ban, forget")
    alphabet = room.words.plain.alphabet
    word = Alphabet.UNICODE.word(alphabet.fold(as_one_word(word)))
    house, story = _house(room), house_news(alphabet.capitals(word), RULINGS.get(ruling))
    with room.lock:
        if ruling == "forget":
            # In a lexicon with no accents, a ruling on CAFÉ binds CAFE too.
            house.forget(*(each for each in house.read() if alphabet.fold(each) == word))
            if (built_in := room.words.plain.look_up(word)).source == HOUSE:
                story += f" It came with Kiitos as {'banned' if built_in.refusal else 'allowed'}."
        else:
            house.amend({word: RULINGS[ruling]})
        if ruling == "allow" and len(word) < (least := room.rule_cards.showing.min_length):
            story += f" It is still too short: a word needs {least} letters now."
        return told(room, story)


def export_house(room: Room) -> TextFile:
    """The house words as the file that the commands read: its `name` and its `text`."""
    house = _house(room)
    if not house.read():
        raise InputError("there are no house words to export")
    data = read_bytes(house.path, limit=MOST_BYTES, error=LexiconError)
    text = "".join(f"{line}\n" for line in decode(data, shown(house.path)).lines)
    return {"name": os.path.basename(house.path), "text": text}


def import_house(room: Room, file: Upload) -> Told:
    """Add the rulings of a house-words file, given as `text` or `base64`. The others stay."""
    name = shown(file.name)
    with file.reading() as data:
        try:
            lines = decode(data, name).lines
        except LexiconError as error:
            raise InputError(f"{name} holds no house words: it is not even text") from error
        rulings = parse_rulings(lines, name)
    if not rulings:
        raise InputError(f"{name} holds no house words: write `allow WORD` or `ban WORD`")
    with room.lock:
        former = _house(room).read()
        _house(room).amend(rulings)
        reversals = [
            house_news(room.words.plain.alphabet.capitals(word), ruling)
            for word, ruling in rulings.items()
            if former.get(word, ruling) != ruling
        ]
        story = f"Imported {counted(len(rulings), 'house word')}."
        if reversals:
            story += f" That reverses {counted(len(reversals), 'ruling')}: {' '.join(reversals)}"
        return told(room, story)


def _house(room: Room) -> HouseWords:
    if room.words.house is None:
        raise InputError("house words are off: start Kiitos without --no-house")
    return room.words.house
