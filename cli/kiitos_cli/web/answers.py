"""The types of the service's answers, as /openapi.json publishes them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # Before Python 3.12, pydantic takes no other.

from kiitos import Reason, Seasoning, Vocabulary
from kiitos.hints import Advice
from kiitos.scoring import RuleCard

HouseRuling = Literal["allow", "ban"]


class Refusal(TypedDict):
    """One line that names the cause, and then the remedy."""

    error: str


class Rules(TypedDict, total=False):
    """A rule that is left out has its default."""

    min_length: int
    double: bool
    super_kiitos: bool
    seasonings: list[Seasoning]
    full: bool
    rounds: int
    tiebreak: bool
    bluff_takes_table: bool
    deck: str
    vocabulary: Vocabulary


# Rulings, words and hints


class Meaning(TypedDict):
    headword: str
    part_of_speech: str
    definition: str
    source: str
    name: bool
    offensive: bool


class Verdict(TypedDict):
    """`define` adds the meanings and the link, `suggest` the suggestions, and `screen` the rest."""

    word: str
    valid: bool
    is_word: bool
    reason: Reason | None
    message: str
    headline: str
    detail: str
    close_call: bool
    offensive: bool
    vocabulary: Vocabulary | None
    lexicon: str
    rules: Rules
    meanings: NotRequired[list[Meaning]]
    meanings_error: NotRequired[str]
    link: NotRequired[str | None]
    suggestions: NotRequired[list[str]]
    capitals: NotRequired[str]
    may_challenge: NotRequired[bool]
    house_offer: NotRequired[Literal["allow", "ban", "forget"] | None]


class Words(TypedDict):
    """`total` counts all that fit, however few are listed."""

    words: list[str]
    total: int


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


class Moves(TypedDict):
    """`target_valid` tells whether a challenge would fail. A search adds `declining_points`.

    With no hand given, `otherwise` holds the moves of a player who cannot follow.
    """

    action: Advice
    target_valid: bool | None
    moves: list[Move]
    declining_points: NotRequired[float]
    otherwise: NotRequired[list[Move]]
    notes: NotRequired[list[str]]
    taken_back: NotRequired[bool]


# The score pad


class Piles(TypedDict):
    positive: int
    negative: int


class Player(Piles):
    """`total` is of the finished rounds, and `score` is this round's so far."""

    name: str
    score: int
    total: int


class Sheet(TypedDict):
    """Players are given by their seats, which count from 0."""

    id: str
    players: list[Player]
    round: str
    rounds: list[list[int]]
    winners: list[int]
    outlook: str | None
    rematch_rules: Rules


class Challenge(TypedDict):
    challenger: int
    setter: int
    word: str
    valid: bool
    cards: int | None


class Entry(TypedDict):
    """`do` is its verb, on which its other keys depend."""

    do: str
    player: NotRequired[int]
    cards: NotRequired[int]
    word: NotRequired[str]
    challenger: NotRequired[int]
    setter: NotRequired[int]
    valid: NotRequired[bool]
    former: NotRequired[HouseRuling]
    rule_card: NotRequired[RuleCard]
    positive: NotRequired[list[int]]
    negative: NotRequired[list[int]]
    leader: NotRequired[int]
    name: NotRequired[str]
    seat: NotRequired[int]
    seasonings: NotRequired[list[Seasoning]]
    vocabulary: NotRequired[Vocabulary]


class Offer(TypedDict):
    """An entry that may still be put straight after another."""

    do: str
    label: str
    needs_cards: bool


class LogLine(TypedDict):
    """An entry, with the `players` and `piles` that it was booked on."""

    number: int
    round: str
    story: str
    entry: Entry
    players: list[str]
    piles: list[Piles]
    offers: list[Offer]


class News(TypedDict):
    """What was booked, mended or undone to make a revision."""

    revision: int
    ticket: str | None
    story: str


class Game(Sheet):
    """`entries` is the whole log. `news`, `log` and `tickets` hold only the latest."""

    revision: int
    rules: Rules
    locked: RuleCard | None
    challenge_cards: int
    leader: int | None
    must_flip: int | None
    may_take_fifth: int | None
    may_book: bool
    may_join: bool
    may_leave: bool
    contested: Challenge | None
    to_undo: str | None
    to_redo: str | None
    entries: list[LogLine]
    news: list[News]
    log: list[str]
    tickets: list[str]


class ShownRuleCard(TypedDict):
    """`flipped` holds the rule that a flip would change, or is null if the card cannot flip."""

    name: RuleCard
    side: str
    turned: bool
    locked: bool
    flipped: Rules | None


class Choices(TypedDict):
    seasonings: list[Seasoning]
    vocabularies: list[Vocabulary]


class Revised(TypedDict):
    """`version` differs whenever anything that the phones share does."""

    version: str


class State(Revised):
    """All that the phones share. `rules` are those that the server was started with."""

    lexicon: str
    rules: Rules
    in_force: Rules
    next_rules: Rules
    unusual_deck: str | None
    rule_cards: list[ShownRuleCard]
    choices: Choices
    house_version: str | None
    notes: list[str]
    replaced: str | None
    game: Game | None


class Told(State):
    """The state after a change, and the `story` of what it did."""

    story: str


# Saved games and house words


class Imported(Told):
    id: str


class PastGame(Sheet):
    """`played` is when its last entry was booked, in seconds since 1970."""

    played: int


class PastGames(TypedDict):
    games: list[PastGame]
    unreadable: list[str]
    total: int


class HouseWord(TypedDict):
    word: str
    capitals: str
    ruling: HouseRuling


class HouseWords(TypedDict):
    words: list[HouseWord]


class File(TypedDict):
    name: str
    text: str


OF_QUESTIONS: dict[str, type] = {
    "judge": Verdict,
    "find": Words,
    "hint": Moves,
    "game": State,
    "version": Revised,
    "games": PastGames,
    "games/export": File,
    "house": HouseWords,
    "house/export": File,
}
OF_CHANGES: dict[str, type] = {
    "game": State,
    "game/entries": Told,
    "rules": State,
    "games/resume": State,
    "games/import": Imported,
    "house": Told,
    "house/import": Told,
}
