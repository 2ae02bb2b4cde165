"""The rules that a table has chosen."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cached_property

from kiitos.cards import STANDARD_DECK, Deck, check_deck, own_deck
from kiitos.plumbing.fields import Fields, Json, as_fields, check_keys, field
from kiitos_lexicon.alphabet import MOST_LETTERS, Alphabet
from kiitos_lexicon.entries import Dictionary, Vocabulary, checked_dictionary
from kiitos_lexicon.errors import (
    InputError,
    KiitosError,
    check_number,
    check_type,
    not_one_of,
)
from kiitos_lexicon.lexicon import Lexicon
from kiitos_lexicon.modes import Mode

MOST_ROUNDS = 100
LENGTH_CARD = (4, 5)
_ALWAYS_WRITTEN = ("min_length", "super_kiitos", "seasonings")
_OPTION_NAMES = {"super": "super_kiitos", "seasoning": "seasonings"}


class RuleError(KiitosError):
    """A well-formed action is against the rules here. Nothing has changed."""


class Seasoning(StrEnum):
    """An optional rule that a table may add to the game."""

    SECONDS = "seconds"
    COMPLETUS = "completus"
    FLIP = "flip"
    SQUEEZED_IN = "squeezed-in"
    OPEN_SQUEEZE = "open-squeeze"

    @classmethod
    def _missing_(cls, value: object) -> "Seasoning":
        raise not_one_of("seasoning", value, ", ".join(cls))


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules that a table has chosen. `vocabulary` is the table's dictionary.

    `min_length`, `double` and `super_kiitos` are the sides that the three rule cards show.
    """

    min_length: int = 4
    double: bool = False
    super_kiitos: bool = False
    seasonings: Collection[str] = frozenset()
    full: bool = False
    rounds: int = 3
    tiebreak: bool = False
    bluff_takes_table: bool = False
    deck: Deck = STANDARD_DECK
    vocabulary: str = Vocabulary.ALL

    def __post_init__(self) -> None:
        check_number("the minimum length", self.min_length, 2, MOST_LETTERS)
        check_number("the number of rounds", self.rounds, 1, MOST_ROUNDS)
        for switch in _SWITCHES:
            check_type(switch, getattr(self, switch), bool)
        if self.full and self.min_length not in LENGTH_CARD:
            raise InputError("the full game's length card shows 4 or 5: choose one of those")
        check_type("deck", self.deck, Deck, "a Deck, such as Deck.parse('A5 B2 ...')")
        check_type("seasonings", self.seasonings, Iterable)
        object.__setattr__(self, "seasonings", frozenset(map(Seasoning, self.seasonings)))
        object.__setattr__(self, "vocabulary", Vocabulary(self.vocabulary))

    @classmethod
    def from_json(cls, data: Fields) -> "Rules":
        """The rules that `to_json` wrote. A rule that is left out has its default."""
        return cls().updated(data)

    def updated(self, choices: Fields) -> "Rules":
        """These rules, changed by JSON with the keys of `to_json` or the options' own names."""
        changes = {_OPTION_NAMES.get(k, k): v for k, v in as_fields(choices, '"rules"').items()}
        squeezed = field(changes, "squeezed", bool | None)
        changes.pop("squeezed", None)
        check_keys(changes, RULE_KEYS, "rule")
        if "deck" in changes:
            changes["deck"] = Deck.parse(field(changes, "deck", str))
        if isinstance(changes.get("seasonings"), dict):
            raise InputError("seasonings takes a collection of names")
        rules = replace(self, **changes)
        if squeezed:
            return replace(rules, seasonings={*rules.seasonings, Seasoning.SQUEEZED_IN})
        return rules

    def to_json(self, *, every_rule: bool = False) -> Json:
        """The rules that bear on any word, and those others that are not at their default."""
        names = RULE_KEYS if every_rule else self._worth_writing
        return {name: _plain(getattr(self, name)) for name in names}

    @cached_property
    def _worth_writing(self) -> tuple[str, ...]:
        unusual = (name for name in RULE_KEYS if getattr(self, name) != getattr(Rules, name))
        return (*_ALWAYS_WRITTEN, *unusual)

    @cached_property
    def mode(self) -> Mode:
        """How the table must fit the target, and so where a following card may go."""
        if Seasoning.OPEN_SQUEEZE in self.seasonings:
            return Mode.SUBSEQUENCE
        return Mode.SUBSTRING if self.super_kiitos else Mode.PREFIX

    @property
    def card_value(self) -> int:
        """The points for each card on a positive pile."""
        return 2 if self.double else 1

    def for_lexicon(self, dictionary: Dictionary) -> "Rules":
        """The rules to start a game with: a lexicon's own deck takes the standard one's place.

        Any other deck stays, and is an `InputError` if it cannot be played with these words.
        """
        checked_dictionary(dictionary)
        if self.deck == STANDARD_DECK:
            deck = self.deck_with(dictionary) or self.deck
            return self if deck == self.deck else replace(self, deck=deck)
        letters = dictionary.letters if isinstance(dictionary, Lexicon) else ""
        check_deck(self.deck, dictionary.alphabet, letters)
        return self

    def deck_with(self, dictionary: Dictionary) -> Deck | None:
        """The deck to advise by, if one is known: a spell checker carries none."""
        if self.deck == STANDARD_DECK and isinstance(dictionary, Lexicon):
            return own_deck(dictionary)
        return self.deck_for(dictionary.alphabet)

    def deck_for(self, alphabet: Alphabet) -> Deck | None:
        """`deck_with`, by the alphabet alone. The standard deck says nothing of Finnish."""
        return None if self.deck == STANDARD_DECK and not alphabet.only_a_to_z else self.deck

    def __str__(self) -> str:
        game = "Super Kiitos" if self.super_kiitos else "Kiitos"
        parts = [game, f"{self.min_length} letters or more", *sorted(self.seasonings)]
        if self.vocabulary is not Vocabulary.ALL:
            parts.append(f"{self.vocabulary} vocabulary")
        return ", ".join(parts)


def rules_for(rules: Rules | None, dictionary: Dictionary | None) -> Rules:
    """The rules that a game starts with, from a caller's optional arguments."""
    check_type("rules", rules, Rules | None)
    rules = rules or Rules()
    return rules if dictionary is None else rules.for_lexicon(dictionary)


# Each rule's type in JSON, and then the other names that `Rules.updated` takes.
RULE_KEYS: Json = {each.name: each.type for each in fields(Rules)}
RULE_KEYS |= {"seasonings": list[str], "deck": str}
CHOICE_KEYS = RULE_KEYS | {"super": bool, "seasoning": list[str], "squeezed": bool}
_SWITCHES = [name for name, kind in RULE_KEYS.items() if kind is bool]


def _plain(rule: object) -> object:
    if isinstance(rule, frozenset):
        return sorted(map(str, rule))
    return rule if isinstance(rule, int) else str(rule)
