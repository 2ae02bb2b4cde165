"""Ruling on a word."""

from collections.abc import Iterable
from dataclasses import dataclass

from kiitos import explanations
from kiitos.fields import Json
from kiitos.placement import misfit
from kiitos.rules import Rules
from kiitos_lexicon.alphabet import MOST_LETTERS, capitals, trimmed, unjoined
from kiitos_lexicon.entries import Dictionary, Entry, Reason, flaw
from kiitos_lexicon.errors import InputError, quoted, reject_bare_string
from kiitos_lexicon.lexicon import Lexicon


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """A ruling, true when the word is valid. `is_word` is the dictionary's answer alone."""

    word: str
    valid: bool
    is_word: bool
    reason: Reason | None
    message: str
    close_call: bool = False
    offensive: bool = False
    lexicon: str
    rules: Rules

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        return self.message

    def to_json(self) -> Json:
        """What `kiitos judge --json` prints."""
        reason = self.reason and self.reason.value
        return {**vars(self), "reason": reason, "rules": self.rules.to_json()}


def judge(
    word: str,
    *,
    table: str | None = None,
    rules: Rules | None = None,
    lexicon: Dictionary | None = None,
    second_opinions: Iterable[Dictionary] = (),
) -> Verdict:
    """Rule on a word: first as typed, then by length, then by dictionary, then by fit.

    `table` is the table as it lies, the setter's card included. `second_opinions` are asked only
    about a word that `lexicon` does not know.
    """
    if not isinstance(word, str):
        raise InputError(f"a word is a string, not {type(word).__name__}")
    reject_bare_string(second_opinions, "second_opinions")
    rules = rules or Rules()
    lexicon = Lexicon.default() if lexicon is None else lexicon
    lexicon.alphabet.letters(table or "")  # A malformed table is an error, whatever the word.
    typed = trimmed(word)
    if reason := _flaw(typed, lexicon):
        return _malformed(typed, reason, lexicon, rules)

    dictionary, entry = _consult(typed, lexicon, second_opinions)
    word, table = dictionary.alphabet.fold(typed), dictionary.alphabet.letters(table or "")
    unfit = misfit(table, word, rules)
    reason = unfit if unfit is Reason.TOO_SHORT else entry.refusal or unfit
    close_call = bool(entry.twin and entry.twin.close_call)
    if reason is None:
        source = f" by {entry.source}" if dictionary is not lexicon else ""
        notes = explanations.notes(word, entry, rules.deck_for(dictionary.alphabet))
        message = " ".join([f"is allowed{source}" + "." * bool(notes), *notes])
    elif reason is entry.refusal:
        message = f"is not allowed: {explanations.why_refused(entry)}"
        message += f". {explanations.other_side(word)}" if close_call else ""
    else:
        real = "is not allowed:" if entry.refusal else "is a real word, but not allowed here:"
        message = f"{real} {explanations.why_misfit(reason, table, word, rules)}"
    return Verdict(
        word=word,
        valid=reason is None,
        is_word=entry.refusal is None,
        reason=reason,
        message=f"{capitals(word)} {message}",
        close_call=close_call,
        offensive=entry.offensive,
        lexicon=entry.source,
        rules=rules,
    )


def _flaw(typed: str, dictionary: Dictionary) -> Reason | None:
    alphabet = dictionary.alphabet
    if len(typed) > 4 * MOST_LETTERS:  # Too long to be worth folding, whatever its accents.
        return Reason.NOT_LETTERS
    letters = alphabet.fold(unjoined(typed))
    if len(letters) > MOST_LETTERS or not alphabet.spells(letters):
        return Reason.NOT_LETTERS
    return flaw(typed)


def _malformed(typed: str, reason: Reason, dictionary: Dictionary, rules: Rules) -> Verdict:
    readable = reason is not Reason.NOT_LETTERS
    word = dictionary.alphabet.fold(typed) if readable else typed
    why = explanations.why_not_letters(typed, reason)
    return Verdict(
        word=word,
        valid=False,
        is_word=False,
        reason=reason,
        message=f"{capitals(word) if readable else quoted(word)} is not allowed: {why}",
        lexicon=dictionary.name,
        rules=rules,
    )


def _consult(
    typed: str, first: Dictionary, others: Iterable[Dictionary]
) -> tuple[Dictionary, Entry]:
    entry = first.look_up(first.alphabet.fold(typed))
    if entry.refusal is Reason.UNKNOWN:
        for other in others:
            opinion = other.look_up(other.alphabet.fold(typed))
            if opinion.refusal is None:
                return other, opinion
    return first, entry
