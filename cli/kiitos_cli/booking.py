"""Booking for `table` and `serve`, where an overruling makes a house word until it is undone."""

from dataclasses import replace

from kiitos.referee import Entry, Overrule, Pad, Referee
from kiitos.referee.book import Undo
from kiitos_cli.house_file import RULINGS, Ruling, amend_house
from kiitos_cli.words import Words
from kiitos_lexicon.alphabet import capitals, is_letters


def book(referee: Referee, entry: Entry | Undo, words: Words, ticket: str | None = None) -> str:
    """Book an entry, and tell what it did."""
    before, last = referee.pad, referee.last_entry
    if isinstance(entry, Undo):
        after = referee.book(entry, ticket)
        if isinstance(last, Overrule) and (ruled := _house_word(after, words)):
            amend_house([ruled[0]], RULINGS.get(last.former or ""))
        return f"Undone: {before.story}"
    if isinstance(entry, Overrule) and (ruled := _house_word(before, words)):
        word, ruling = ruled
        before.book(entry)  # The house word is made only if the entry can be booked.
        entry = replace(entry, former=amend_house([word], ruling)[word])
        story = referee.book(entry, ticket).story
        return (
            f"{story} {capitals(word)} is now {'allowed' if ruling == 'allow' else 'banned'} here."
        )
    return referee.book(entry, ticket).story


def _house_word(pad: Pad, words: Words) -> tuple[str, Ruling] | None:
    """The house ruling that would reverse the challenge just booked."""
    if not (words.house and pad.contested and is_letters(pad.contested[1].word)):
        return None
    challenge = pad.contested[1]
    return challenge.word, "ban" if challenge.valid else "allow"
