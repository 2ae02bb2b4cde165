"""The words that a table plays with: a dictionary, under the house words of the moment."""

from collections.abc import Iterable, Mapping
from typing import Any

from kiitos.plumbing.fields import Json
from kiitos.rules import Rules
from kiitos.storage.house import HouseWords, Overrulable, Ruling
from kiitos.verdicts import Verdict, judge
from kiitos_lexicon.entries import Dictionary, checked_dictionary
from kiitos_lexicon.errors import InputError, typed
from kiitos_lexicon.lexicon import Lexicon


class Words:
    """Safe to share between threads. With no `house`, house words are neither read nor made."""

    @typed
    def __init__(
        self,
        dictionary: Overrulable,
        house: HouseWords | None = None,
        second_opinions: Iterable[Dictionary] = (),
    ) -> None:
        self.name = checked_dictionary(dictionary).name
        self.house = house
        self.second_opinions = tuple(map(checked_dictionary, second_opinions))
        self.plain = dictionary  # Without the house words.
        self._current: tuple[object, Overrulable] = (None, dictionary)
        self._rulings: tuple[object, dict[str, Ruling]] = (None, {})

    def house_rulings(self) -> Mapping[str, Ruling]:
        if self.house is not None and (stamp := self.house.stamp()) != self._rulings[0]:
            self._rulings = stamp, self.house.read()
        return self._rulings[1]

    def dictionary(self) -> Overrulable:
        """Another process may change the house words, so each call checks their file."""
        if self.house is not None and (stamp := self.house.stamp()) != self._current[0]:
            self._current = stamp, self.house.over(self.plain)
        return self._current[1]

    def lexicon(self) -> Lexicon:
        """The dictionary, for a job that must list its words."""
        if isinstance(lexicon := self.dictionary(), Lexicon):
            return lexicon
        raise InputError(
            "Enchant can judge words but cannot list them, and this needs a list: "
            "compile one with `kiitos lexicon build`"
        )

    def judge(self, word: str, table: str | None, rules: Rules, **options: Any) -> Verdict:
        return judge(
            word,
            table=table,
            rules=rules,
            lexicon=self.dictionary(),
            second_opinions=self.second_opinions,
            **options,
        )

    def extras(self, verdict: Verdict, *, define: bool, suggest: bool) -> Json:
        """The keys that may be asked for beside a verdict's. A bare ruling loads none of this."""
        found: Json = {}
        if define:
            from kiitos.words.meanings import define_briefly

            found |= define_briefly(verdict.word, self.dictionary())
        if suggest:
            from kiitos.words.suggestions import nearest_spellings

            found["suggestions"] = nearest_spellings(verdict, self.lexicon())
        return found
