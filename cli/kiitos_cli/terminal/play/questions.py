"""Each decision as a question to a person, and their answer as an action."""

from collections.abc import Callable, Sequence

from kiitos import InputError, RuleError
from kiitos.explanations import listed, where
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
from kiitos.placement import Play, changes_to
from kiitos_cli.terminal.output import say
from kiitos_cli.terminal.prompts import choose, yes
from kiitos_lexicon.alphabet import Alphabet, capitals

PICK_UP = "pickup"
_GIVING_UP = (PICK_UP, "pick up", "pick-up", "-")


class Questions:
    """Asks one player. A slip raises an error, and the caller asks again."""

    def __init__(
        self, view: View, names: Sequence[str], alphabet: Alphabet, ask: Callable[[str], str]
    ) -> None:
        self.view, self.names, self.alphabet, self.ask = view, names, alphabet, ask

    def action(self, step: Step) -> Action:
        view = self.view
        match step:
            case Step.CHALLENGE:
                return self._challenge()
            case Step.SECOND_CARD:
                return self._second_card()
            case Step.PAYMENT:
                return Discard(self._card("No challenge card is left. Pay with which card?"))
            case Step.FIFTH_CARD:
                right = self.names[view.sheet.right_of(view.player)]
                taken = yes(self.ask(f"Take a fifth negative card, so that {right} leads? [y/N]"))
                return TakeFifth() if taken else Pass()
            case Step.FLIP:
                cards = view.rule_cards.unlocked
                effects = [f"{card} (to {card.side(card.turned(view.rules))})" for card in cards]
                return Flip(cards[self._pick("Flip which rule card?", cards, effects)])
            case Step.NEXT_LEADER:
                return ChooseLeader(self._pick("Who leads the next round?", self.names, self.names))
        return self._follow() if view.follows else self._name()

    def _challenge(self) -> Action:
        answer = self.ask(f"Challenge {capitals(self.view.target or '')}? [y/N]")
        return Challenge() if answer.lower() in ("c", "challenge") or yes(answer) else Pass()

    def _follow(self) -> Action:
        view, plays = self.view, self.view.follows
        if len(plays) == 1:
            answer = self.ask(f"You must follow with {_label(plays[0])}. [Enter]")
        else:
            answer = self.ask(f"You must follow. {_menu(plays)}")
        if len(answer) > 1 and not answer.isdecimal():
            checks.cannot_follow(view.table, view.target or "", view.hand, view.rules)
        play = self._play(answer, plays)
        return Follow(play.card, play.position)

    def _second_card(self) -> Action:
        plays = self.view.follows
        answer = self.ask(f"Lay a second card, or Enter for none. {_menu(plays)}")
        if not answer or (answer.lower() in ("n", "no") and answer.lower() not in _cards(plays)):
            return Pass()
        play = self._play(
            "" if answer.lower() in ("y", "yes") and len(plays) == 1 else answer, plays
        )
        return Follow(play.card, play.position)

    def _name(self) -> Action:
        view = self.view
        if not view.hand and not view.turned_up:
            self.ask("You have no cards, so you pick up. [Enter]")
            return view.giving_up(None)
        answer = self.ask(
            f"You cannot follow. Change to a word, or `{PICK_UP}`."
            if view.target
            else f"Name a word for the {capitals(view.table)}, or `{PICK_UP}`."
            if view.turned_up
            else "Lead: name a word."
        )
        if answer.lower() in _GIVING_UP:
            question = "With no word, one card goes on your negative pile. Which?"
            return PickUp() if view.table else Discard(self._card(question))
        if not answer:
            raise InputError(f"type a word or `{PICK_UP}`; `hint` gives ideas, and `help` the rest")
        target = self.alphabet.word(answer)
        return Lead(target) if view.turned_up else view.naming(self._play_for(target), target)

    def _play_for(self, target: str) -> Play:
        view = self.view
        checks.new_target(target, view.target)
        possible = changes_to(view.table, target, target, view.rules)
        checks.nameable(possible[0].table if possible else view.table, target, view.rules)
        if not possible:
            raise RuleError(f"a change adds a card, and {capitals(target)} has no room for one")
        plays = [play for play in possible if play.card in view.hand]
        if not plays:
            needed = listed(sorted(map(capitals, _cards(possible))), "or")
            raise RuleError(f"{capitals(target)} needs the card {needed}, which you do not hold")
        return self._play(self.ask(f"With which card? {_menu(plays)}") if plays[1:] else "", plays)

    def _play(self, answer: str, plays: Sequence[Play]) -> Play:
        """The play that a number or a card stands for."""
        if (at := _numbered(answer, plays)) is not None:
            return plays[at]
        meant = [play for play in plays if self.alphabet.fold(answer) in (play.card, "")]
        if len(meant) > 1 and answer:
            return self._play(self.ask(f"Where? {_menu(meant)}"), meant)
        if len(meant) != 1:
            raise InputError(f"choose by number or card: {_menu(plays)}")
        return meant[0]

    def _card(self, question: str) -> str:
        return checks.held(self.alphabet.word(self.ask(question)), self.view.hand)

    def _pick(self, question: str, choices: Sequence[str], labels: Sequence[str]) -> int:
        say("\n".join(f"  {number}) {label}" for number, label in enumerate(labels, 1)))
        answer = self.ask(question)
        at = _numbered(answer, choices)
        return choose(answer, choices, "choice") if at is None else at


def _numbered(answer: str, choices: Sequence[object]) -> int | None:
    numbers = [str(number + 1) for number in range(len(choices))]
    return numbers.index(answer) if answer in numbers else None


def _cards(plays: Sequence[Play]) -> set[str]:
    return {play.card for play in plays}


def _label(play: Play) -> str:
    return capitals(play.card) + (f" {where(play)}" if len(play.table) > 1 else "")


def _menu(plays: Sequence[Play]) -> str:
    return "  ".join(f"{number}) {_label(play)}" for number, play in enumerate(plays, 1))
