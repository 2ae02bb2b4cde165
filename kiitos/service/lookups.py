"""The calls that look words up: rulings, searches and hints."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from kiitos.explanations import where
from kiitos.hints import Advice, Suggestion
from kiitos.placement import Play
from kiitos.plumbing.fields import Json, shape
from kiitos.referee.entries import can_be_named
from kiitos.rules import Rules
from kiitos.service.room import Room
from kiitos.service.rules import SomeRules, for_a_word
from kiitos.verdicts import Verdict
from kiitos.words.finding import Find, Found
from kiitos.words.hinting import HintQuestion
from kiitos.words.in_play import Words
from kiitos.words.meanings import define
from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.entries import flaw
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
class _Judging:
    table: str | None = None
    define: bool = False
    suggest: bool = False
    screen: bool = False

    def ruled(self, word: str, rules: Rules, words: Words) -> Ruled:
        verdict = words.judge(word, self.table or None, rules)
        asked = words.extras(verdict, define=self.define, suggest=self.suggest)
        return verdict.to_json() | asked | (self._on_screen(verdict, words) if self.screen else {})

    def _on_screen(self, verdict: Verdict, words: Words) -> Json:
        alphabet = words.plain.alphabet
        word, table = alphabet.fold(verdict.word), alphabet.letters(self.table or "")
        nameable = can_be_named(word, verdict.reason, table, verdict.rules)
        may_overrule = words.house and nameable and not flaw(word)
        return {
            "capitals": alphabet.capitals(word),
            "may_challenge": nameable,
            "house_offer": _reversal(word, verdict, words) if may_overrule else None,
        }


def _reversal(word: str, verdict: Verdict, words: Words) -> HouseOffer:
    """The house ruling that takes a verdict back. One built into the lexicon is not forgotten."""
    if verdict.lexicon == HOUSE and words.plain.look_up(word) != words.dictionary().look_up(word):
        return "forget"
    return "ban" if verdict.valid else "allow"


def judge_word(room: Room, word: str, judging: _Judging, **rules: Any) -> Ruled:
    """Rule on a word. `screen` adds its `capitals`, and what the table may do about the verdict."""
    return judging.ruled(word, for_a_word(rules, room.started), room.words)


class Verdicts(TypedDict):
    verdicts: list[Ruled]


def judge_words(room: Room, words: list[str], judging: _Judging, **rules: Any) -> Verdicts:
    """Rule on up to 1,000 words under the same options, and answer in their order."""
    if len(words) > MOST_IN_A_BATCH:
        raise InputError(
            f"a batch holds {MOST_IN_A_BATCH:,} words at most, not {len(words):,}: send several"
        )
    chosen = for_a_word(rules, room.started)
    return {"verdicts": [judging.ruled(word, chosen, room.words) for word in words]}


class Defined(TypedDict):
    """With no meanings, `link` is where to look the word up."""

    word: str
    meanings: list[Meaning]
    link: str | None
    meanings_error: NotRequired[str]


def define_word(room: Room, word: str) -> Annotated[Json, Defined]:
    """A word's meanings, the best first."""
    return {"word": word} | define(word, lexicon=room.words.dictionary())


def find_words(room: Room, search: Find) -> Found:
    """List the words that some letters fit, or that meet some conditions, commonest first."""
    limit = MOST_WORDS if search.limit is None else search.limit
    check_number("limit", limit, 0, MOST_WORDS)
    return replace(search, limit=limit).found(room.words.lexicon())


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
    """`target_valid` tells whether a challenge would fail.

    A search adds `declining_points`, and says in `closeness` if its first move is no clear choice.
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


def give_hint(
    room: Room,
    position: HintQuestion,
    dictionary: str | None = None,
    limit: int | None = None,
    all: bool = False,
    suggestions: bool = False,
    screen: bool = False,
    **rules: Any,
) -> Annotated[Json, Moves]:
    """Show what can be played. `dictionary` is the table's vocabulary, which rules on the target.

    `suggestions` adds a few words to each move, and `screen` its table and its target in
    capitals, and the card's `place` in words.
    """
    # A form sends its empty boxes too.
    asked = replace(
        position, target=position.target or None, vocabulary=position.vocabulary or None
    )
    chosen = for_a_word(rules | {"vocabulary": dictionary or room.started.vocabulary}, room.started)
    hint = asked.found(chosen, room.words.lexicon()).to_json(limit=limit, suggestions=suggestions)
    if screen:
        for move in [*hint["moves"], *hint.get("otherwise", ())]:
            move |= _on_screen(move, room.words.plain.alphabet, chosen)
    return hint


def _on_screen(move: Json, alphabet: Alphabet, rules: Rules) -> Json:
    play = Play(move["card"], move["position"], move["table"])
    return {
        "capitals": alphabet.capitals(play.table),
        "target_capitals": alphabet.capitals(move["target"]),
        "place": where(play, rules.deck) if len(play.table) > 1 else "",
    }
