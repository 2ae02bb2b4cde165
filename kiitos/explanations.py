"""Rulings in words. None of them names another playable word: that would be a hint."""

from collections.abc import Sequence

from kiitos.cards import Deck
from kiitos.placement import Play, changes_to
from kiitos.rules import Rules, Seasoning
from kiitos_lexicon.alphabet import MOST_LETTERS, capitals
from kiitos_lexicon.entries import Entry, Reason, Twin, Vocabulary
from kiitos_lexicon.house import HOUSE
from kiitos_lexicon.modes import Mode

_KINDS = {
    Reason.HYPHENATED: "a hyphenated word",
    Reason.CONTRACTION: "a contraction or possessive",
    Reason.PROPER_NOUN: "a proper noun",
    Reason.ABBREVIATION: "an abbreviation",
    Reason.ACRONYM: "an acronym",
}
_MISFITS = {
    Mode.PREFIX: "it does not begin with {}",
    Mode.SUBSTRING: "it does not have {} in one run",
    Mode.SUBSEQUENCE: "it does not have {} in that order",
}


def why_not_letters(typed: str, reason: Reason) -> str:
    if len(typed) > MOST_LETTERS:
        return f"it is longer than the limit of {MOST_LETTERS} letters"
    if reason is Reason.NOT_LETTERS:
        return "a word is made of the lexicon's letters and nothing else"
    return _KINDS[reason]


def why_refused(entry: Entry) -> str:
    if entry.refusal is Reason.BANNED:
        return "it is banned by your house words"
    if entry.twin and entry.refusal is entry.twin.reason:
        return _twin(entry.twin)
    return f"it is not in the word list ({entry.source})"


def why_misfit(reason: Reason, table: str, target: str, rules: Rules) -> str:
    if reason is Reason.TOO_SHORT:
        return f"it is too short, since a target needs {rules.min_length} letters or more"
    if reason is Reason.ALREADY_COMPLETE:
        return "the table already spells it, and a target must need another card"
    why = _MISFITS[rules.mode].format(capitals(table))
    if Seasoning.SQUEEZED_IN in rules.seasonings:
        slid = [p for p in changes_to(table, target, target, rules) if 0 < p.position < len(table)]
        if slid:
            why += f". It would fit with {capitals(slid[0].card)} slid in {where(slid[0])}"
    return why


def where(play: Play) -> str:
    """Where a play's card goes: in front, at the end, or between two cards."""
    before, after = play.table[: play.position], play.table[play.position + 1 :]
    if not after:
        return "at the end" if before else "as the first card"
    return f"between {capitals(before)} and {capitals(after)}" if before else "in front"


def notes(word: str, entry: Entry, deck: Deck | None) -> list[str]:
    """What a table should know of a legal word."""
    found = []
    if entry.source == HOUSE:
        found.append("It is one of your house words.")
    elif entry.twin and entry.twin.close_call:
        found.append(
            f"A close call: some dictionaries print it only as '{entry.twin.form}'. "
            f"To overrule: kiitos house ban {word}"
        )
    elif entry.vocabulary is Vocabulary.ALL:
        found.append("It is obscure: expect it only in a large dictionary.")
    if deck and not deck.spells(word):
        found.insert(0, "The deck cannot spell it, so it can never be finished.")
    return found


def other_side(word: str) -> str:
    return (
        "A close call: some word-game lists accept it in lower case. "
        f"To overrule: kiitos house allow {word}"
    )


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _twin(twin: Twin) -> str:
    return f"{_KINDS[twin.reason].removesuffix(' or possessive')} ({twin.form})"
