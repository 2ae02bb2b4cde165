"""Ruling on a word."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from kiitos import explanations
from kiitos.placement import misfit
from kiitos.plumbing.fields import Json
from kiitos.rules import Rules
from kiitos_lexicon.alphabet import MOST_LETTERS, Alphabet, unjoined
from kiitos_lexicon.entries import (
    Dictionary,
    Entry,
    Reason,
    Vocabulary,
    as_one_word,
    checked_dictionary,
    flaw,
)
from kiitos_lexicon.errors import check_type, quoted, reject_bare_string
from kiitos_lexicon.lexicon import Lexicon

_USUAL_RULES = Rules()


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """A ruling, true when the word is valid.

    `is_word` is the dictionary's answer alone, and `vocabulary` the smallest that holds the word.
    `message` is the `headline` and then the `detail`, if there is any.
    """

    word: str
    valid: bool
    is_word: bool
    reason: Reason | None
    message: str
    detail: str = ""
    close_call: bool = False
    offensive: bool = False
    vocabulary: Vocabulary | None = None
    lexicon: str
    rules: Rules

    @property
    def headline(self) -> str:
        """The ruling and its reason, short enough to read across a table."""
        return self.message.removesuffix(f". {self.detail}")

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        return self.message

    def to_json(self) -> Json:
        """What `kiitos judge --json` prints."""
        return vars(self) | {
            "reason": self.reason and str(self.reason),
            "vocabulary": self.vocabulary and str(self.vocabulary),
            "rules": self.rules.to_json(),
            "headline": self.headline,
        }


def judge(
    word: str,
    *,
    table: str | None = None,
    rules: Rules | None = None,
    lexicon: Dictionary | None = None,
    second_opinions: Iterable[Dictionary] = (),
    vocabulary: str | None = None,
) -> Verdict:
    """Rule on a word: first as typed, then by length, then by dictionary, then by fit.

    `table` is the table as it lies, the setter's card included. `vocabulary` takes the place of
    the one in `rules`. `second_opinions` are asked only about a word that `lexicon` does not have
    in that vocabulary.
    """
    check_type("word", word, str, "a string")
    rules = _USUAL_RULES if rules is None else rules
    check_type("rules", rules, Rules, "a Rules")
    if second_opinions != ():
        reject_bare_string(second_opinions, "second_opinions")
        second_opinions = list(map(checked_dictionary, second_opinions))
    if vocabulary is not None:
        rules = replace(rules, vocabulary=vocabulary)
    lexicon = Lexicon.default() if lexicon is None else checked_dictionary(lexicon)
    table = "" if table is None else table
    lexicon.alphabet.letters(table)  # A malformed table is an error, whatever the word.
    typed = as_one_word(word)
    if reason := _flaw(typed, lexicon.alphabet):
        return _malformed(typed, reason, lexicon, rules)

    dictionary, entry = _consult(typed, lexicon, second_opinions, rules)
    allowed = "is allowed" if dictionary is lexicon else f"is allowed by {entry.source}"
    return _ruled(typed, table, entry, dictionary, rules, allowed)


def _ruled(
    typed: str, table: str, entry: Entry, dictionary: Dictionary, rules: Rules, allowed: str
) -> Verdict:
    """The verdict on a well-formed word. `allowed` is how to say yes."""
    word, table = dictionary.alphabet.fold(typed), dictionary.alphabet.letters(table)
    unfit = misfit(table, word, rules)
    reason = unfit if unfit is Reason.TOO_SHORT else _refusal(entry, rules) or unfit
    # A call is close only if the opposite one would reverse the verdict.
    close_call = bool(
        entry.twin and entry.twin.close_call and not unfit and reason is entry.refusal
    )
    if reason is None:
        ruling = allowed
        detail = " ".join(explanations.notes(word, entry, rules.deck_with(dictionary)))
    elif reason is not entry.refusal:
        gist, detail = explanations.why_not_here(reason, table, word, entry, rules)
        ruling = f"is not allowed here: {gist}"
    else:
        ruling = f"is not allowed: {explanations.why_refused(entry)}"
        if close_call:
            detail = explanations.other_side(word)
        else:
            detail = explanations.why_unlisted(word, entry, dictionary)
    written = dictionary.alphabet.written(word)
    headline = f"{dictionary.alphabet.capitals(written)} {ruling}"
    return Verdict(
        word=written,
        valid=reason is None,
        is_word=entry.refusal is None,
        reason=reason,
        message=f"{headline}. {detail}" if detail else headline,
        detail=detail,
        close_call=close_call,
        offensive=entry.offensive,
        vocabulary=None if entry.refusal else entry.vocabulary,
        lexicon=entry.source,
        rules=rules,
    )


def _flaw(typed: str, alphabet: Alphabet) -> Reason | None:
    if len(typed) > 4 * MOST_LETTERS:  # Too long to be worth folding, whatever its accents.
        return Reason.NOT_LETTERS
    letters = alphabet.fold(typed if typed.isascii() and typed.isalpha() else unjoined(typed))
    if len(letters) > MOST_LETTERS or not alphabet.spells(letters):
        return Reason.NOT_LETTERS
    return flaw(typed)


def _malformed(typed: str, reason: Reason, dictionary: Dictionary, rules: Rules) -> Verdict:
    readable = reason is not Reason.NOT_LETTERS
    word = dictionary.alphabet.fold(typed) if readable else typed
    why = explanations.why_not_letters(typed, reason, dictionary.alphabet)
    heading = dictionary.alphabet.capitals(word) if readable else quoted(word)
    return Verdict(
        word=word,
        valid=False,
        is_word=False,
        reason=reason,
        message=f"{heading} is not allowed: {why}",
        lexicon=dictionary.name,
        rules=rules,
    )


def _refusal(entry: Entry, rules: Rules) -> Reason | None:
    """Why the table's dictionary lacks the word, if it does."""
    if entry.refusal or Vocabulary(rules.vocabulary).holds(entry.vocabulary):
        return entry.refusal
    return Reason.OBSCURE


def _consult(
    typed: str, first: Dictionary, others: Iterable[Dictionary], rules: Rules
) -> tuple[Dictionary, Entry]:
    entry = first.look_up(first.alphabet.fold(typed))
    if others and _refusal(entry, rules) in (Reason.UNKNOWN, Reason.OBSCURE):
        for other in others:
            opinion = other.look_up(other.alphabet.fold(typed))
            if not _refusal(opinion, rules):
                return other, opinion
    return first, entry
