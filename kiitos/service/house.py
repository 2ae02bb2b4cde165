"""The calls for the house words. Those that change them answer as `game` does, with a `story`."""

import os
from dataclasses import dataclass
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


@dataclass(frozen=True, kw_only=True)
class ListHouse:
    """The house words in alphabetical order, each with its `ruling`: allow or ban."""

    def answer(self, room: Room) -> HouseList:
        return {
            "words": [
                {
                    "word": word,
                    "capitals": room.words.plain.alphabet.capitals(word),
                    "ruling": ruling,
                }
                for word, ruling in sorted(room.words.house_rulings().items())
            ]
        }


@dataclass(frozen=True, kw_only=True)
class RuleOnWord:
    """Make a house word, or unmake one. `ruling` is allow, ban or forget. Nothing is booked."""

    word: str
    ruling: str

    def answer(self, room: Room) -> Told:
        if self.ruling not in (*RULINGS, "forget"):
            raise not_one_of("house ruling", self.ruling, "allow, ban, forget")
        alphabet, ruling = room.words.plain.alphabet, RULINGS.get(self.ruling)
        word = Alphabet.UNICODE.word(alphabet.fold(as_one_word(self.word)))
        with room.lock:
            if ruling:
                _house(room).amend({word: ruling})
            else:  # In a lexicon with no accents, a ruling on CAFÉ binds CAFE too.
                _house(room).forget(*(w for w in _house(room).read() if alphabet.fold(w) == word))
            story = house_news(alphabet.capitals(word), ruling)
            if not ruling and (built_in := room.words.plain.look_up(word)).source == HOUSE:
                story += f" It came with Kiitos as {'banned' if built_in.refusal else 'allowed'}."
            if ruling == "allow" and len(word) < (least := room.rule_cards.showing.min_length):
                story += f" It is still too short: a word needs {least} letters now."
            return told(room, story)


@dataclass(frozen=True, kw_only=True)
class ExportHouse:
    """The house words as the file that the commands read: its `name` and its `text`."""

    def answer(self, room: Room) -> TextFile:
        house = _house(room)
        if not house.read():
            raise InputError("there are no house words to export")
        data = read_bytes(house.path, limit=MOST_BYTES, error=LexiconError)
        text = "".join(f"{line}\n" for line in decode(data, shown(house.path)).lines)
        return {"name": os.path.basename(house.path), "text": text}


@dataclass(frozen=True, kw_only=True)
class ImportHouse(Upload):
    """Add the rulings of a house-words file, given as `text` or `base64`. The others stay."""

    def answer(self, room: Room) -> Told:
        name = shown(self.name)
        with self.reading() as data:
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
                story += (
                    f" That reverses {counted(len(reversals), 'ruling')}: {' '.join(reversals)}"
                )
            return told(room, story)


def _house(room: Room) -> HouseWords:
    if room.words.house is None:
        raise InputError("house words are off: start Kiitos without --no-house")
    return room.words.house
