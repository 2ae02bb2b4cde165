"""The rules in words, for the shell's flags and prompts and for the page's forms."""

from typing import TYPE_CHECKING, NamedTuple

from kiitos.rules import Seasoning
from kiitos_lexicon.entries import Vocabulary

if TYPE_CHECKING:  # Every command's flags come from here, and a ruling needs no scoring.
    from kiitos.scoring import RuleCards


class Wording(NamedTuple):
    """A rule's name, what it says, and a case of it."""

    label: str
    line: str
    example: str

    def __str__(self) -> str:
        return f"{self.label}: {self.line} {self.example}"


HOW_TO_PLAY = (
    Wording(
        "Lead",
        "Everyone holds 8 cards. The leader lays one, and names a word that begins with it.",
        "Ana lays D and says DIRECT.",
    ),
    Wording(
        "Follow",
        "Play goes clockwise. If you hold the word's next letter, you must lay it.",
        "Ben holds an I, so he lays it: DI.",
    ),
    Wording(
        "Change",
        "If you cannot follow, lay another card and name a new word that still needs a card.",
        "Ana has no R, so she lays M and says DIMPLE.",
    ),
    Wording(
        "Pick up",
        "If you do neither, take the table. Each card costs you a point, and you lead.",
        "Picking up DIM costs 3.",
    ),
    Wording(
        "Kiitos!",
        "A finished word goes to whoever named it, who scores its cards and leads.",
        "Ben lays the E of DIMPLE, and Ana scores 6.",
    ),
    Wording(
        "Challenge",
        "You may bluff. Anyone may challenge a word before the next card, and the loser takes a "
        "challenge card, which costs a point. Names and abbreviations are not words.",
        "DIMPISH falls, so its setter also takes the letter back and goes again.",
    ),
    Wording(
        "Win",
        "Hands refill after each word, and a round ends when the deck cannot refill them. "
        "The highest total after the last round wins.",
        "9 cards scored and 4 picked up make 5 for the round.",
    ),
)

RULE_CARDS = {
    "length": Wording(
        "Length card",
        "A word needs 4 letters, or 5 on the card's other side.",
        "With 5 showing, FISH is too short and FISHY will do.",
    ),
    "scoring": Wording(
        "Scoring card",
        "A scored card is worth 1, or 2 if the other side shows when the round ends.",
        "With 2 showing, 9 cards scored and 4 picked up make 14.",
    ),
    "direction": Wording(
        "Direction card",
        "Cards go at the end of the table, or at either end in Super Kiitos.",
        "In Super Kiitos, R goes in front of WORLD for UNDERWORLD.",
    ),
}

# Each yes-or-no field of `Rules`. Its flag and its tick box follow from its entry here.
SWITCHES = {
    "full": Wording(
        "Full game",
        "Whoever scores flips a rule card, and locks it until the next flip.",
        "Ana flips the length card, so the next scorer must flip another.",
    ),
    "double": Wording(
        "Cards worth 2",
        "The scoring card starts on 2.",
        "SHEEP scores 10, but picking up 5 cards still costs 5.",
    ),
    "super_kiitos": Wording(
        "Super Kiitos",
        "Cards go at either end of the table.",
        "R goes in front of WORLD for UNDERWORLD.",
    ),
    "tiebreak": Wording(
        "Tiebreak",
        "Extra rounds settle a tie.",
        "Ana and Ben both end on 12, so everyone plays another round.",
    ),
    "bluff_takes_table": Wording(
        "Bluff takes the table",
        "A caught bluffer picks up the table, in place of a challenge card.",
        "Caught with SHEEV on the table, you lose 5.",
    ),
}

SEASONINGS = {
    Seasoning.SECONDS: Wording(
        "Seconds",
        "After following, you may follow with a second card.",
        "On DI for DIRECT, lay R and then E.",
    ),
    Seasoning.COMPLETUS: Wording(
        "Completus",
        "A change may finish its own word.",
        "On DIM, lay E, say DIME and score it.",
    ),
    Seasoning.FLIP: Wording(
        "Flip",
        "Each word's first card is turned up from the deck.",
        "K turns up, and the leader says KITE and lays nothing.",
    ),
    Seasoning.SQUEEZED_IN: Wording(
        "Squeezed In",
        "A change may slide its card between two others.",
        "K goes into MONE for MONKEY.",
    ),
    Seasoning.OPEN_SQUEEZE: Wording(
        "Open Squeeze",
        "Any card may go anywhere, so long as the table is in the word's order.",
        "MNY fits MONKEY, and K follows to make MNKY.",
    ),
}

VOCABULARIES = {
    Vocabulary.BASIC: Wording(
        "Basic words", "Only everyday words survive a challenge.", "SHEEP stands, and SHEAF falls."
    ),
    Vocabulary.COMMON: Wording(
        "Common words",
        "Only words that most adults know survive a challenge.",
        "SHEAF stands, and SHEBEEN falls.",
    ),
    Vocabulary.LARGE: Wording(
        "Large dictionary",
        "Only the words of a desk dictionary survive a challenge.",
        "SHEBEEN stands, and SHEEVE falls.",
    ),
    Vocabulary.ALL: Wording(
        "All words", "Every word counts, however obscure.", "Even SHEEVE stands."
    ),
}


def rules_lines(cards: "RuleCards") -> list[str]:
    """How to play, and then the rules in force."""
    rules = cards.showing
    in_force = [
        *(wording for name, wording in SWITCHES.items() if getattr(rules, name)),
        *(wording for name, wording in SEASONINGS.items() if name in rules.seasonings),
        VOCABULARIES[Vocabulary(rules.vocabulary)],
    ]
    return [*map(str, HOW_TO_PLAY), cards.line, *map(str, [*RULE_CARDS.values(), *in_force])]
