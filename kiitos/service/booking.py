"""Booking for `table` and `serve`, where an overruling makes a house word until it is undone."""

from dataclasses import replace

from kiitos.referee import Entry, Overrule, Pad, Referee
from kiitos.referee.book import Undo
from kiitos.service.words import Words
from kiitos.storage.house import RULINGS, Ruling
from kiitos_lexicon.alphabet import capitals, is_letters


def book(referee: Referee, entry: Entry | Undo, words: Words, ticket: str | None = None) -> str:
    """Book an entry, and tell what it did. The game and the house words change both or neither."""
    before, last = referee.pad, referee.last_entry
    if isinstance(entry, Undo):
        if (
            words.house
            and isinstance(last, Overrule)
            and (ruled := _house_word(referee.pad_before))
        ):
            with words.house.amending({ruled[0]: RULINGS.get(last.former or "")}):
                referee.book(entry, ticket)
        else:
            referee.book(entry, ticket)
        return f"Undone: {before.story}"
    if words.house and isinstance(entry, Overrule) and (ruled := _house_word(before)):
        word, ruling = ruled
        with words.house.amending({word: ruling}) as former:
            story = referee.book(replace(entry, former=former[word]), ticket).story
        return (
            f"{story} {capitals(word)} is now {'allowed' if ruling == 'allow' else 'banned'} here."
        )
    return referee.book(entry, ticket).story


def _house_word(pad: Pad) -> tuple[str, Ruling] | None:
    """The house ruling that would reverse the challenge just booked."""
    if not (pad.contested and is_letters(pad.contested[1].word)):
        return None
    challenge = pad.contested[1]
    return challenge.word, "ban" if challenge.valid else "allow"
