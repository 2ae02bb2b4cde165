"""What happens in a game. Every player sees every event, so none shows a hidden card."""

from dataclasses import dataclass

from kiitos.placement import Play
from kiitos.rules import Rules
from kiitos.scoring import RuleCard


@dataclass(frozen=True)
class CardsCut:
    """These players cut the deck, and each showed one of the `cards`, in the same order."""

    players: tuple[int, ...]
    cards: str


@dataclass(frozen=True)
class RoundBegan:
    """The cards are dealt. Rounds are numbered from 1."""

    number: int
    leader: int


@dataclass(frozen=True)
class TurnedUp:
    """Under `flip`, the deck's top card began the table."""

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
    """The player laid a card that continues the target."""

    player: int
    play: Play


@dataclass(frozen=True)
class Challenged:
    """A challenge was ruled on. If the target is `valid`, the challenger lost."""

    challenger: int
    setter: int
    target: str
    valid: bool
    message: str


@dataclass(frozen=True)
class TookBack:
    """A setter who lost a challenge took their card back from the table."""

    player: int
    card: str


@dataclass(frozen=True)
class TookChallengeCard:
    """The loser of a challenge put a challenge card on their negative pile."""

    player: int


@dataclass(frozen=True)
class Discarded:
    """One card went face down from the player's hand to their negative pile."""

    player: int


@dataclass(frozen=True)
class Scored:
    """The word was finished, and its cards went to this player's positive pile."""

    player: int
    word: str


@dataclass(frozen=True)
class PickedUp:
    """The table went to the player's negative pile."""

    player: int
    table: str


@dataclass(frozen=True)
class TookFifth:
    """The player added the deck's top card to a pick-up of four."""

    player: int


@dataclass(frozen=True)
class Flipped:
    """The player turned a rule card over. `rules` are those that now show."""

    player: int
    rule_card: RuleCard
    rules: Rules


@dataclass(frozen=True)
class Drew:
    """The player drew this many cards from the deck."""

    player: int
    count: int


@dataclass(frozen=True)
class Resigned:
    """The player gave up, and cannot win."""

    player: int


@dataclass(frozen=True)
class RoundEnded:
    """`scores` has each seat's points for this round, and `totals` for the game so far."""

    number: int
    scores: tuple[int, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True)
class GameEnded:
    """The last event. `winners` are seats, and `totals` has each seat's points."""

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
"""Any of this module's events."""
