"""Rulings in words. No refusal names another playable word: that would be a hint."""

from collections.abc import Iterator

from kiitos.cards import STANDARD_DECK, Deck
from kiitos.placement import Play, changes_to
from kiitos.plumbing.messages import counted as counted
from kiitos.plumbing.messages import listed as listed
from kiitos.rules import Rules, Seasoning
from kiitos_lexicon.alphabet import MOST_LETTERS, Alphabet, trimmed, unjoined
from kiitos_lexicon.entries import Dictionary, Entry, Reason, Remark, Twin, Vocabulary
from kiitos_lexicon.errors import quoted
from kiitos_lexicon.house import HOUSE
from kiitos_lexicon.modes import Mode

KNOWN_MISTAKE = "It is a well-known mistake for another word."
_KINDS = {
    Reason.HYPHENATED: "a hyphenated word",
    Reason.CONTRACTION: "a contraction or possessive",
    Reason.PROPER_NOUN: "a proper noun",
    Reason.ABBREVIATION: "an abbreviation",
    Reason.ACRONYM: "an acronym",
}
_ANSWERS = {
    "stands for": "began as the initials of '{}', but is now said and written as a word",
    "once an acronym": "began as an acronym, but is now an ordinary word",
    "short for": "is short for '{}', but is a word of its own, with no full stop or apostrophe",
    "once a brand": "began as a brand name, but is now an ordinary word",
    "slang": "is slang, but slang counts once dictionaries list it",
    "informal": "is informal, but informal words count once dictionaries list them",
}
_PREFIXES = ("re", "un")
_SUFFIXES = ("s", "ed", "er", "est", "ing", "ish", "ly", "ness")
_SHORTEST_BASE = 3
_GISTS = {
    Reason.OBSCURE: "too obscure",
    Reason.TOO_SHORT: "too short",
    Reason.DOES_NOT_FIT: "it does not fit the table",
    Reason.ALREADY_COMPLETE: "it is already complete",
}
_MISFITS = {
    Mode.PREFIX: "it does not begin with {}",
    Mode.SUBSTRING: "it does not have {} in one run",
    Mode.SUBSEQUENCE: "it does not have {} in that order",
}


def why_not_letters(typed: str, reason: Reason, alphabet: Alphabet = Alphabet.UNICODE) -> str:
    if len(typed) > MOST_LETTERS:
        return f"it is longer than the limit of {MOST_LETTERS} letters"
    if reason is not Reason.NOT_LETTERS:
        return _KINDS[reason]
    pieces = [alphabet.fold(unjoined(trimmed(piece))) for piece in typed.split()]
    if len(pieces) > 1 and all(map(alphabet.spells, pieces)):
        return f"it is {_words(len(pieces))}, and a target is one"
    for char in unjoined("".join(typed.split())):
        if not alphabet.spells(alphabet.fold(char)):
            return f"{quoted(char)} is not {'on any card' if char.isalpha() else 'a letter'}"
    return "a word is made of letters and nothing else"


def why_refused(entry: Entry) -> str:
    if entry.refusal is Reason.BANNED:
        return "it is banned by your house words"
    if entry.twin and entry.twin.is_another_form and entry.refusal is entry.twin.reason:
        return _twin(entry.twin)
    return f"it is not in the word list ({entry.source})"


def why_not_here(
    reason: Reason, table: str, target: str, entry: Entry, rules: Rules
) -> tuple[str, str]:
    """The gist and the detail of a refusal that rests on this table's rules or cards."""
    if reason is Reason.OBSCURE:
        rare = entry.vocabulary is Vocabulary.ALL
        why = "only the largest dictionaries have it" if rare else "a less familiar one"
        why += f", and this table keeps to the {rules.vocabulary} vocabulary"
    elif reason is Reason.TOO_SHORT:
        why = f"a target needs {rules.min_length} letters or more"
    else:
        why = why_misfit(reason, table, target, rules)
    detail = f"{why[0].upper()}{why[1:]}." if entry.refusal else f"It is a real word, but {why}."
    return _GISTS[reason], detail


def why_misfit(reason: Reason, table: str, target: str, rules: Rules) -> str:
    if reason is Reason.TOO_SHORT:
        return f"it is too short, since a target needs {rules.min_length} letters or more"
    if reason is Reason.ALREADY_COMPLETE:
        return "the table already spells it, and a target must need another card"
    why = _MISFITS[rules.mode].format(rules.deck.capitals(table))
    if Seasoning.SQUEEZED_IN in rules.seasonings:
        slid = [p for p in changes_to(table, target, target, rules) if 0 < p.position < len(table)]
        if slid:
            card = rules.deck.capitals(slid[0].card)
            why += f". It would fit with {card} slid in {where(slid[0], rules.deck)}"
    return why


def where(play: Play, deck: Deck = STANDARD_DECK) -> str:
    """Where a play's card goes: in front, at the end, or between two cards."""
    before, after = play.table[: play.position], play.table[play.position + 1 :]
    if not after:
        return "at the end" if before else "as the first card"
    return f"between {deck.capitals(before)} and {deck.capitals(after)}" if before else "in front"


def notes(word: str, entry: Entry, deck: Deck | None) -> list[str]:
    """What a table should know of a legal word."""
    found = []
    if entry.source == HOUSE:
        found.append("It is one of your house words.")
    elif entry.twin and entry.twin.close_call:
        found.append(f"A close call: {_both_sides(entry.twin, entry.remark)}.")
    elif entry.remark and entry.remark.note:
        found.append(_despite(entry.remark, word))
    elif entry.vocabulary is Vocabulary.ALL:
        found.append("It is obscure: expect it only in the largest dictionaries.")
    if deck and not deck.spells(word):
        found.append("The deck cannot spell it, so it can never be finished.")
    return found


def other_side(word: str) -> str:
    """What can be said for a refused word that is a close call."""
    return (
        f"A close call: some word lists have a lower-case '{word}', "
        "but in a sense too rare for a player to have meant it."
    )


def why_unlisted(word: str, entry: Entry, dictionary: Dictionary) -> str:
    """What to tell a player whose English word looks right, but is not in the list."""
    if entry.refusal is not Reason.UNKNOWN:
        return ""
    if entry.twin and not entry.twin.is_another_form:
        return KNOWN_MISTAKE
    if (word.endswith(_SUFFIXES) or word.startswith(_PREFIXES)) and dictionary.language == "en":
        for affix, base in _without_an_affix(word):
            if len(base) >= _SHORTEST_BASE and not dictionary.look_up(base).refusal:
                return (
                    f"Adding {affix} does not always make a word: the form itself must be listed."
                )
    return ""


def _without_an_affix(word: str) -> Iterator[tuple[str, str]]:
    """Each affix that the word may have been coined with, and the base that it would leave."""
    for prefix in _PREFIXES:
        if word.startswith(prefix):
            yield f"{prefix}-", word.removeprefix(prefix)
    for suffix in _SUFFIXES:
        if word.endswith(suffix):
            base = word.removesuffix(suffix)
            yield f"-{suffix}", base
            if suffix[0] in "ei":
                yield f"-{suffix}", base[:-1] if base[-1:] == base[-2:-1] else base + "e"


def _words(count: int) -> str:
    return "two words" if count == 2 else counted(count, "word")


def _twin(twin: Twin) -> str:
    if twin.reason is Reason.HYPHENATED and " " in twin.form:
        return f"{_words(len(twin.form.split()))} ({twin.form})"
    return f"{_KINDS[twin.reason].removesuffix(' or possessive')} ({twin.form})"


def _both_sides(twin: Twin, remark: Remark | None) -> str:
    """Why a word is allowed in spite of its twin."""
    sense = remark and remark.sense and f"the sense '{remark.sense}'"
    if not twin.is_another_form:
        apart = f"in {sense}" if sense else "as a separate, rare word or form"
        return f"it looks like a slip for '{twin.form}', but large dictionaries list it {apart}"
    if twin.reason is Reason.HYPHENATED:
        return f"some dictionaries print it only as '{twin.form}', but others as one word"
    kind = "name" if twin.reason is Reason.PROPER_NOUN else twin.reason
    return f"it counts for {sense or 'its own lower-case sense'}, not as the {kind} {twin.form}"


def _despite(remark: Remark, word: str) -> str:
    """The answer to the objection that the word's origin or its tone invites."""
    start = next(start for start in _ANSWERS if remark.note.startswith(start))
    subject = "It" if remark.headword == word else remark.headword.upper()
    return f"{subject} {_ANSWERS[start].format(remark.note.removeprefix(start).strip())}."
