"""What happens in a game. Every player sees every event, so none shows a hidden card."""

from dataclasses import dataclass

from kiitos.placement import Play
from kiitos.rules import Rules
from kiitos.scoring import RuleCard


@dataclass(frozen=True)
class CardsCut:
    players: tuple[int, ...]
    cards: str


@dataclass(frozen=True)
class RoundBegan:
    number: int
    leader: int


@dataclass(frozen=True)
class TurnedUp:
    card: str


@dataclass(frozen=True)
class CouldNotFollow:
    """The player holds none of the letters that were `wanted`."""

    player: int
    wanted: str


@dataclass(frozen=True)
class Named:
    """A lead or a change. A leader under `flip` lays no card, and has no `play`."""

    player: int
    play: Play | None
    table: str
    target: str


@dataclass(frozen=True)
class Followed:
    player: int
    play: Play


@dataclass(frozen=True)
class Challenged:
    challenger: int
    setter: int
    target: str
    valid: bool
    message: str


@dataclass(frozen=True)
class TookBack:
    player: int
    card: str


@dataclass(frozen=True)
class TookChallengeCard:
    player: int


@dataclass(frozen=True)
class Discarded:
    """One card went face down from the player's hand to their negative pile."""

    player: int


@dataclass(frozen=True)
class Scored:
    player: int
    word: str


@dataclass(frozen=True)
class PickedUp:
    player: int
    table: str


@dataclass(frozen=True)
class TookFifth:
    player: int


@dataclass(frozen=True)
class Flipped:
    player: int
    rule_card: RuleCard
    rules: Rules


@dataclass(frozen=True)
class Drew:
    player: int
    count: int


@dataclass(frozen=True)
class Resigned:
    player: int


@dataclass(frozen=True)
class RoundEnded:
    number: int
    scores: tuple[int, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True)
class GameEnded:
    winners: tuple[int, ...]
    totals: tuple[int, ...]


Event = (
    CardsCut
    | RoundBegan
    | TurnedUp
    | CouldNotFollow
    | Named
    | Followed
    | Challenged
    | TookBack
    | TookChallengeCard
    | Discarded
    | Scored
    | PickedUp
    | TookFifth
    | Flipped
    | Drew
    | Resigned
    | RoundEnded
    | GameEnded
)
