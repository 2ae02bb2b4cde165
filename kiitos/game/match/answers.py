"""A person's answer as an action."""

from collections.abc import Sequence
from dataclasses import dataclass

from kiitos.game import (
    Action,
    Challenge,
    ChooseLeader,
    Discard,
    Flip,
    Follow,
    Lead,
    Pass,
    PickUp,
    Step,
    TakeFifth,
    View,
    checks,
)
from kiitos.game.match.questions import PICK_UP, menu
from kiitos.placement import Play, changes_to
from kiitos.plumbing.messages import listed
from kiitos.plumbing.typed_answers import YES_OR_NO, choose, numbered, yes
from kiitos.rules import RuleError
from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.errors import InputError, printable

_GIVING_UP = (PICK_UP, "pick up", "pick-up", "-")
_CHALLENGING = ("c", "challenge")


class AmbiguousError(InputError):
    """A line needs one more answer, to `question`, which can be added at its end."""

    def __init__(self, question: str, example: str) -> None:
        super().__init__(question, example)
        self.question, self.example = question, example

    def __str__(self) -> str:
        return f"{self.question}  Add your answer to the line, as in `{self.example}`"


@dataclass(frozen=True)
class Answer:
    """A line typed by the player whose view this is."""

    line: str
    view: View
    names: Sequence[str]
    alphabet: Alphabet

    def action(self) -> Action:
        line, view = self.line, self.view
        match view.step:
            case Step.CHALLENGE:
                return Challenge() if line.lower() in _CHALLENGING or yes(line) else Pass()
            case Step.SECOND_CARD:
                return self._second_card()
            case Step.PAYMENT:
                return Discard(self._held(line))
            case Step.FIFTH_CARD:
                return TakeFifth() if yes(line) else Pass()
            case Step.FLIP:
                cards = view.rule_cards.unlocked
                return Flip(cards[self._picked(cards, "rule card")])
            case Step.NEXT_LEADER:
                return ChooseLeader(self._picked(self.names, "player"))
        return self._follow() if view.follows else self._name()

    def _follow(self) -> Follow:
        view = self.view
        if not is_about_cards(self.line):
            checks.cannot_follow(view.table, view.target or "", view.hand, view.rules)
        return self._following(self.line.split())

    def _second_card(self) -> Follow | Pass:
        said, plays = self.line.lower(), self.view.follows
        if said in ("", "n", "no") and said not in _cards(plays):
            return Pass()
        agrees = said in ("y", "yes") and len(plays) == 1
        return self._following([] if agrees else self.line.split())

    def _following(self, choices: Sequence[str]) -> Follow:
        play = self._chosen(self.view.follows, choices)
        return Follow(play.card, play.position)

    def _name(self) -> Action:
        view = self.view
        if not view.hand and not view.turned_up:
            return view.giving_up(None)
        said, choices = _split_choices(self.line)
        if said.lower() in _GIVING_UP:
            return PickUp() if view.table else self._discard(choices)
        if not said:
            raise InputError(f"type a word or `{PICK_UP}`; `hint` gives ideas, and `help` the rest")
        target = self.alphabet.word(said)
        if view.turned_up:
            return Lead(target)
        return view.naming(self._chosen(self._plays_for(target), choices), target)

    def _discard(self, choices: Sequence[str]) -> Discard:
        if not choices:
            question = "With no word, one card goes on your negative pile. Which?"
            raise self._ambiguous(question, self.view.hand[0])
        return Discard(self._held(choices[-1]))

    def _plays_for(self, target: str) -> list[Play]:
        """The plays from this hand that fit the target. There is one at least."""
        view, capitals = self.view, self.alphabet.capitals
        checks.new_target(target, view.target, view.rules.deck)
        possible = changes_to(view.table, target, target, view.rules)
        checks.nameable(possible[0].table if possible else view.table, target, view.rules)
        if not possible:
            raise RuleError(f"a change adds a card, and {capitals(target)} has no room for one")
        plays = [play for play in possible if play.card in view.hand]
        if not plays:
            needed = listed(sorted(map(capitals, _cards(possible))), "or")
            raise RuleError(f"{capitals(target)} needs the card {needed}, which you do not hold")
        return plays

    def _chosen(self, plays: Sequence[Play], choices: Sequence[str]) -> Play:
        """The one play that is left when each number or card has narrowed them down."""
        for choice in choices:
            at = numbered(choice, len(plays))
            card = self.alphabet.fold(choice)
            meant = [play for play in plays if play.card == card] if at is None else [plays[at]]
            if not meant:
                raise InputError(f"choose by number or card: {menu(plays, self.view.rules.deck)}")
            plays = meant
        if len(plays) > 1:
            asked = "Where?" if len(_cards(plays)) == 1 else "With which card?"
            raise self._ambiguous(f"{asked} {menu(plays, self.view.rules.deck)}", "1")
        return plays[0]

    def _ambiguous(self, question: str, answer: str) -> AmbiguousError:
        return AmbiguousError(question, printable(f"{self.line} {answer}".strip()))

    def _held(self, typed: str) -> str:
        if not typed:
            raise InputError(
                f"type one of your cards: {' '.join(self.alphabet.capitals(self.view.hand))}"
            )
        return checks.held(self.alphabet.word(typed), self.view.hand, self.view.rules.deck)

    def _picked(self, choices: Sequence[str], what: str) -> int:
        at = numbered(self.line, len(choices))
        return choose(self.line, choices, what) if at is None else at


def is_about_challenge(line: str) -> bool:
    """Whether a line answers "Challenge?". Any other line may be the player's next move."""
    return line.lower() in (*_CHALLENGING, *YES_OR_NO)


def is_about_cards(line: str) -> bool:
    """Whether a line only chooses among plays, by card or number."""
    return all(map(_is_choice, line.split()))


def _split_choices(line: str) -> tuple[str, list[str]]:
    """`banana a 2` is a word, then a card and a number. `S H E E P` is just a word."""
    parts, choices = line.split(), list[str]()
    if all(len(part) == 1 and part.isalpha() for part in parts):
        return "".join(parts), []
    while len(parts) > 1 and _is_choice(parts[-1]):
        choices.insert(0, parts.pop())
    return " ".join(parts), choices


def _is_choice(typed: str) -> bool:
    return len(typed) == 1 or typed.isdecimal()


def _cards(plays: Sequence[Play]) -> set[str]:
    return {play.card for play in plays}
