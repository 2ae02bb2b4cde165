"""Ruling on a word."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import MISSING, dataclass, fields, replace
from functools import lru_cache
from operator import attrgetter
from typing import Any, cast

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
from kiitos_lexicon.errors import check_type, quoted
from kiitos_lexicon.lexicon import Lexicon

_USUAL_RULES = Rules()
_TOO_SHORT, _ALL = Reason.TOO_SHORT, Vocabulary.ALL  # Reading a member from its class is slow.


class _Worded:
    """A field that is written when it is first read, since many programs ask only for `valid`."""

    def __init__(self, name: str, default: object = MISSING) -> None:
        self._name, self._default = name, default

    def __get__(self, verdict: "Verdict | None", owner: type) -> Any:
        if verdict is None:
            return self._default
        known = vars(verdict)
        known["message"], known["detail"] = _wording(verdict, *known["_grounds"])
        return known[self._name]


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
    message: str = cast(str, _Worded("message"))
    detail: str = cast(str, _Worded("detail", default=""))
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

    def __getstate__(self) -> dict[str, Any]:
        """The fields alone: what the wording is made from holds a whole dictionary."""
        return dict(zip(_FIELDS, _values(self), strict=True))

    def to_json(self) -> Json:
        """What `kiitos judge --json` prints."""
        return self.__getstate__() | {
            "reason": self.reason and str(self.reason),
            "vocabulary": self.vocabulary and str(self.vocabulary),
            "rules": self.rules.to_json(),
            "headline": self.headline,
        }


_FIELDS = [field.name for field in fields(Verdict)]
_values = attrgetter(*_FIELDS)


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
    rules = _USUAL_RULES if rules is None else rules
    lexicon = Lexicon.default() if lexicon is None else lexicon
    if type(word) is not str or type(rules) is not Rules or type(lexicon) is not Lexicon:
        check_type("word", word, str)
        check_type("rules", rules, Rules)
        checked_dictionary(lexicon)
    if second_opinions != ():
        check_type("second_opinions", second_opinions, Iterable)
        second_opinions = list(map(checked_dictionary, second_opinions))
    if vocabulary is not None:
        rules = _keeping_to(Vocabulary(vocabulary), rules)
    if table is not None:
        lexicon.alphabet.letters(table)  # A malformed table is an error, whatever the word.
    if not (word.isascii() and word.isalpha() and len(word) <= MOST_LETTERS):
        word = as_one_word(word)
        if reason := _flaw(word, lexicon.alphabet):
            return _malformed(word, reason, lexicon, rules)

    if second_opinions and _lacks(lexicon, word, rules) in (Reason.UNKNOWN, Reason.OBSCURE):
        for other in second_opinions:
            if not _lacks(other, word, rules):
                return _ruled(word, table, rules, other, second=other is not lexicon)
    return _ruled(word, table, rules, lexicon, second=False)


def likeness(rules: Rules, dictionary: Dictionary) -> Callable[[str], Hashable | None]:
    """What gives a word its kind, or None if it may be one of a kind.

    With no table and no second opinion, the verdicts on a kind differ only in the word that they
    begin with, which is `typed.upper()`. Most words are of a few dozen kinds.
    """
    deck, fold = rules.deck_with(dictionary), dictionary.alphabet.fold
    lengths = range(rules.min_length, MOST_LETTERS + 1)

    def kind(typed: str) -> Hashable | None:
        if not (len(typed) in lengths and typed.isascii() and typed.isalpha()):
            return None
        entry = dictionary.look_up(word := fold(typed))
        if entry.twin or entry.remark:
            return None
        if entry.refusal:
            return entry, explanations.why_unlisted(word, entry, dictionary)
        return entry, deck and deck.spells(word)

    return (lambda _: None) if dictionary.alphabet.dotless_i else kind  # Its capitals differ.


@lru_cache(maxsize=16)
def _keeping_to(vocabulary: Vocabulary, rules: Rules) -> Rules:
    return replace(rules, vocabulary=vocabulary)


def _ruled(
    typed: str, table: str | None, rules: Rules, dictionary: Dictionary, second: bool
) -> Verdict:
    """The verdict on a well-formed word, by the table's dictionary or by a `second` opinion."""
    alphabet = dictionary.alphabet
    word, table = alphabet.fold(typed), alphabet.letters(table) if table else ""
    entry = dictionary.look_up(word)
    source, refusal, twin, vocabulary, offensive, _ = entry
    unfit = misfit(table, word, rules) if table or len(word) < rules.min_length else None
    reason = unfit if unfit is _TOO_SHORT else refusal or _obscure(vocabulary, rules) or unfit
    # A call is close only if the opposite one would reverse the verdict.
    close_call = twin is not None and twin.close_call and not unfit and reason is refusal
    verdict = object.__new__(Verdict)  # A frozen dataclass's __init__ would double the time.
    vars(verdict).update(
        word=word if word.isascii() else alphabet.written(word),
        valid=reason is None,
        is_word=refusal is None,
        reason=reason,
        close_call=close_call,
        offensive=offensive,
        vocabulary=None if refusal else vocabulary,
        lexicon=source,
        rules=rules,
        _grounds=(word, table, entry, dictionary, second),
    )
    return verdict


def _wording(
    verdict: Verdict, word: str, table: str, entry: Entry, dictionary: Dictionary, second: bool
) -> tuple[str, str]:
    """The message and its detail."""
    reason, rules = verdict.reason, verdict.rules
    if reason is None:
        ruling = f"is allowed by {entry.source}" if second else "is allowed"
        detail = " ".join(explanations.notes(word, entry, rules.deck_with(dictionary)))
    elif reason is not entry.refusal:
        gist, detail = explanations.why_not_here(reason, table, word, entry, rules)
        ruling = f"is not allowed here: {gist}"
    else:
        ruling = f"is not allowed: {explanations.why_refused(entry)}"
        if verdict.close_call:
            detail = explanations.other_side(word)
        else:
            detail = explanations.why_unlisted(word, entry, dictionary)
    headline = f"{dictionary.alphabet.capitals(verdict.word)} {ruling}"
    return f"{headline}. {detail}" if detail else headline, detail


def _flaw(typed: str, alphabet: Alphabet) -> Reason | None:
    if len(typed) > 4 * MOST_LETTERS:  # Too long to be worth folding, whatever its accents.
        return Reason.NOT_LETTERS
    letters = alphabet.fold(unjoined(typed))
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


def _obscure(vocabulary: Vocabulary, rules: Rules) -> Reason | None:
    known = cast(Vocabulary, rules.vocabulary)
    return None if known is _ALL or known.holds(vocabulary) else Reason.OBSCURE


def _lacks(dictionary: Dictionary, typed: str, rules: Rules) -> Reason | None:
    """Why a dictionary lacks the word in the table's vocabulary, if it does."""
    entry = dictionary.look_up(dictionary.alphabet.fold(typed))
    return entry.refusal or _obscure(entry.vocabulary, rules)
