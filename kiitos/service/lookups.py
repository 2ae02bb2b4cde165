"""The calls that look words up: rulings, searches and hints."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, NotRequired, TypedDict

from kiitos.explanations import where
from kiitos.hints import Advice
from kiitos.placement import Play
from kiitos.plumbing.fields import Json, shape
from kiitos.referee.entries import can_be_named
from kiitos.rules import Rules
from kiitos.service.room import Room
from kiitos.service.rules import SomeRules, WithRules
from kiitos.verdicts import Verdict
from kiitos.words.extras import extras
from kiitos.words.finding import Find, Found
from kiitos.words.hinting import HintQuestion
from kiitos.words.meanings import define
from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.entries import Vocabulary, flaw
from kiitos_lexicon.errors import InputError, check_number
from kiitos_lexicon.house import HOUSE

MOST_WORDS = 10_000
MOST_IN_A_BATCH = 1_000

HouseOffer = Literal["allow", "ban", "forget"]


class Meaning(TypedDict):
    """`form` says what the word is of the `headword`, such as its "plural", or is empty."""

    headword: str
    part_of_speech: str
    definition: str
    source: str
    name: bool
    offensive: bool
    form: str


class _BesideAVerdict(TypedDict):
    """`define` adds the meanings and the link, `suggest` the suggestions, and `screen` the rest."""

    headline: str
    rules: SomeRules
    meanings: NotRequired[list[Meaning]]
    meanings_error: NotRequired[str]
    link: NotRequired[str | None]
    suggestions: NotRequired[list[str]]
    capitals: NotRequired[str]
    may_challenge: NotRequired[bool]
    house_offer: NotRequired[HouseOffer | None]


_VERDICT_KEYS = Verdict.__annotations__ | _BesideAVerdict.__annotations__
Ruled = Annotated[Json, shape("Verdict", _VERDICT_KEYS, _BesideAVerdict.__doc__)]


@dataclass(frozen=True, kw_only=True)
class _Judging(WithRules):
    table: str | None = None
    define: bool = False
    suggest: bool = False
    screen: bool = False

    def ruled(self, word: str, rules: Rules, room: Room) -> Ruled:
        verdict = room.words.judge(word, self.table or None, rules)
        asked = extras(verdict, room.words, define=self.define, suggest=self.suggest)
        return verdict.to_json() | asked | (self._on_screen(verdict, room) if self.screen else {})

    def _on_screen(self, verdict: Verdict, room: Room) -> Json:
        alphabet = room.words.plain.alphabet
        word, table = alphabet.fold(verdict.word), alphabet.letters(self.table or "")
        nameable = can_be_named(word, verdict.reason, table, verdict.rules)
        may_overrule = room.words.house and nameable and not flaw(word)
        return {
            "capitals": alphabet.capitals(word),
            "may_challenge": nameable,
            "house_offer": _reversal(verdict, room) if may_overrule else None,
        }


@dataclass(frozen=True, kw_only=True)
class JudgeWord(_Judging):
    """Rule on a word. `screen` adds its `capitals`, and what the table may do about the verdict."""

    word: str

    def answer(self, room: Room) -> Ruled:
        return self.ruled(self.word, self.for_a_word(room.started), room)


class Verdicts(TypedDict):
    verdicts: list[Ruled]


@dataclass(frozen=True, kw_only=True)
class JudgeWords(_Judging):
    """Rule on up to 1,000 words under the same options, and answer in their order."""

    words: list[str]

    def answer(self, room: Room) -> Verdicts:
        if len(self.words) > MOST_IN_A_BATCH:
            raise InputError(
                f"a batch holds {MOST_IN_A_BATCH:,} words at most, not {len(self.words):,}: "
                "send several"
            )
        rules = self.for_a_word(room.started)
        return {"verdicts": [self.ruled(word, rules, room) for word in self.words]}


class Defined(TypedDict):
    """With no meanings, `link` is where to look the word up."""

    word: str
    meanings: list[Meaning]
    link: str | None
    meanings_error: NotRequired[str]


@dataclass(frozen=True, kw_only=True)
class DefineWord:
    """A word's meanings, the best first."""

    word: str

    def answer(self, room: Room) -> Annotated[Json, Defined]:
        return {"word": self.word} | define(self.word, lexicon=room.words.dictionary())


def _reversal(verdict: Verdict, room: Room) -> HouseOffer:
    """The house ruling that takes a verdict back. One built into the lexicon is not forgotten."""
    plain = room.words.plain
    word = plain.alphabet.fold(verdict.word)
    if verdict.lexicon == HOUSE and plain.look_up(word) != room.words.dictionary().look_up(word):
        return "forget"
    return "ban" if verdict.valid else "allow"


@dataclass(frozen=True, kw_only=True)
class FindWords(Find):
    """List the words that some letters fit, or that meet some conditions, commonest first."""

    def answer(self, room: Room) -> Found:
        limit = MOST_WORDS if self.limit is None else self.limit
        check_number("limit", limit, 0, MOST_WORDS)
        return replace(self, limit=limit).found(room.words.lexicon())


class Suggestion(TypedDict):
    word: str
    vocabulary: Vocabulary
    finishable: bool


class Move(TypedDict):
    """A card, its index in the resulting `table`, and the target after it."""

    card: str
    position: int
    table: str
    target: str
    suggestions: NotRequired[list[Suggestion]]
    expected_points: NotRequired[float]
    reason: NotRequired[str]
    capitals: NotRequired[str]
    target_capitals: NotRequired[str]
    place: NotRequired[str]


class Moves(TypedDict):
    """`target_valid` tells whether a challenge would fail. A search adds `declining_points`,
    and says in `closeness` if its first move is no clear choice.

    With no hand given, `otherwise` holds the moves of a player who cannot follow.
    """

    action: Advice
    target_valid: bool | None
    moves: list[Move]
    declining_points: NotRequired[float]
    closeness: NotRequired[str]
    otherwise: NotRequired[list[Move]]
    notes: NotRequired[list[str]]
    taken_back: NotRequired[bool]


@dataclass(frozen=True, kw_only=True)
class GiveHint(HintQuestion, WithRules):
    """Show what can be played. `dictionary` is the table's vocabulary, which rules on the target.

    `suggestions` adds a few words to each move, and `screen` its table and its target in
    capitals, and the card's `place` in words.
    """

    dictionary: str | None = None
    limit: int | None = None
    all: bool = False
    suggestions: bool = False
    screen: bool = False

    def answer(self, room: Room) -> Annotated[Json, Moves]:
        if self.limit is not None and self.limit < 0:
            raise InputError(f"limit cannot be {self.limit}: give 0 or more")
        # A form sends its empty boxes too.
        asked = replace(self, target=self.target or None, vocabulary=self.vocabulary or None)
        started = replace(room.started, vocabulary=self.dictionary or room.started.vocabulary)
        rules = self.for_a_word(started)
        found = asked.found(rules, room.words.lexicon())
        hint = found.to_json(limit=self.limit, suggestions=self.suggestions)
        if self.screen:
            for move in [*hint["moves"], *hint.get("otherwise", ())]:
                move |= _on_screen(move, room.words.plain.alphabet, rules)
        return hint


def _on_screen(move: Json, alphabet: Alphabet, rules: Rules) -> Json:
    play = Play(move["card"], move["position"], move["table"])
    return {
        "capitals": alphabet.capitals(play.table),
        "target_capitals": alphabet.capitals(move["target"]),
        "place": where(play, rules.deck) if len(play.table) > 1 else "",
    }
