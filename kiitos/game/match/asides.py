"""The commands that work at any question, and make no move."""

from collections.abc import Sequence
from typing import NamedTuple

from kiitos.bots.advice import advise
from kiitos.cards import Deck
from kiitos.explanations import where
from kiitos.game import Step, View
from kiitos.game.match.questions import PICK_UP
from kiitos.hints import Hint
from kiitos.placement import Play
from kiitos.rulebook import rules_lines
from kiitos.words.meanings import define_briefly, meaning_lines
from kiitos_lexicon.lexicon import Lexicon

HELP = [
    "WORD          lead or change; the card is worked out, and you may bluff",
    f"{PICK_UP}        take the table as negative points (- is short for it)",
    "hint          the best moves; `hint all` turns to obscure words too",
    "define WORD   what a word means",
    "rules         the rules in force",
    "score         the score sheet",
    "quit          stop here, to go on later",
    'At "Challenge?", typing your next word or `pickup` also means no.',
    'To name a word that is also a command, put it in quotes: "hint".',
]
COMMANDS = ("hint", "define", "rules", "score", "help", "quit")
HINTS_SHOWN = 4
# Whether a word is real is for a challenge to find out, so these say only what is at stake.
COUNSEL = {
    Step.CHALLENGE: "If the word is real, a challenge costs you 1. If not, it costs its setter.",
    Step.PAYMENT: "Any card costs 1. Part with a double or a common vowel.",
    Step.FIFTH_CARD: "It costs 1 more and gives up the lead, so it seldom pays.",
    Step.FLIP: "With the most positive cards, make them worth 2; with fewer, keep them at 1.",
    Step.NEXT_LEADER: "The leader chooses the first word, which is a small advantage.",
}


class Aside(NamedTuple):
    command: str
    argument: str = ""

    @classmethod
    def read(cls, line: str) -> "Aside | None":
        """None for a line that is an answer. DEFINE alone, or with a card, is a word to name."""
        match line.split():
            case ["?"]:
                return cls("help")
            case [first] if first.lower() in COMMANDS and first.lower() != "define":
                return cls(first.lower())
            case [first, second] if (first.lower(), second.lower()) == ("hint", "all"):
                return cls("hint", "all")
            case [first, *rest] if first.lower() == "define" and len("".join(rest)) > 1:
                return cls("define", " ".join(rest))
        return None

    def advice(self, view: View, lexicon: Lexicon) -> Hint:
        return advise(view, lexicon, vocabulary=self.argument or None)

    def lines(self, view: View, names: Sequence[str], lexicon: Lexicon) -> list[str]:
        """The answer in plain text."""
        match self.command:
            case "help":
                return list(HELP)
            case "rules":
                return rules_lines(view.rule_cards)
            case "score":
                return _score_lines(view, names)
            case "define":
                return meaning_lines(define_briefly(self.argument, lexicon), most=3)
            case "hint" if view.step is None:
                return ["It is not your turn."]
            case "hint" if view.step in COUNSEL:
                return [COUNSEL[view.step]]
            case "hint":
                return _hint_lines(self.advice(view, lexicon), view.rules.deck)
        return ["The game waits here for you. To name the word QUIT, put it in quotes."]


def _score_lines(view: View, names: Sequence[str]) -> list[str]:
    sheet = view.sheet
    if sheet.is_over:
        return [f"{name}: {total}." for name, total in zip(names, sheet.totals, strict=True)]
    return [
        f"{name}: {total} so far, and +{piles.positive} -{piles.negative} this round."
        for name, total, piles in zip(names, sheet.totals, sheet.piles, strict=True)
    ]


def _hint_lines(hint: Hint, deck: Deck) -> list[str]:
    lines = [
        f"{deck.capitals(move.target)}, with {deck.capitals(move.card)} "
        f"{where(Play(move.card, move.position, move.table), deck)}"
        + (f": {move.reason}" if move.reason else "")
        for move in hint.moves[:HINTS_SHOWN]
    ]
    return lines or ["No card makes a word to suggest: pick up, or bluff."]
