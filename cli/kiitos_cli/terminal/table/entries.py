"""The entry that a line books. What the line leaves out is asked for."""

import re
from dataclasses import dataclass, replace

from kiitos import InputError
from kiitos.plumbing.messages import listed, quoted
from kiitos.plumbing.typed_answers import choose
from kiitos.referee import (
    Challenge,
    ChooseLeader,
    EndRound,
    Entry,
    Flip,
    Join,
    Leave,
    Overrule,
    Pad,
    PickUp,
    Score,
)
from kiitos.scoring import Piles, RuleCard
from kiitos.words.in_play import Words
from kiitos_cli.defaults import unspoken_note
from kiitos_cli.terminal.challenges import show_challenged_meaning
from kiitos_cli.terminal.output import say
from kiitos_cli.terminal.prompts import ask, explain
from kiitos_cli.terminal.table.lines import Line
from kiitos_cli.terminal.verdicts import show_verdict


@dataclass(frozen=True)
class EntryReader:
    """`pad` is the one that the entry goes on, with the players and rule cards of that moment."""

    pad: Pad
    words: Words
    is_mend: bool = False  # An old ruling is not announced again.

    def read(self, line: Line) -> Entry:
        entry = self._entry(line)
        if isinstance(entry, Challenge | Overrule) and self.pad.needs_table(entry):
            return replace(entry, cards=_count(_ask("How many cards are on the table? ")))
        return entry

    def seat(self, typed: str) -> int:
        return choose(typed, self.pad.names, "player")

    def _entry(self, line: Line) -> Entry:
        match line:
            case "challenge", [challenger, setter, word]:
                return self._challenge(self.seat(challenger), self.seat(setter), word)
            case "overrule", []:
                return Overrule()
            case "kiitos", said:
                return self._score(*_name_first(said))
            case "pickup", said:
                name, cards = _name_first(said)
                return PickUp(self.seat(name), _count(cards))
            case "end", said:
                return self._end(list(map(_count, said)))
            case "flip", said:
                return self._flip(" ".join(said))
            case "lead", [name]:
                return ChooseLeader(self.seat(name))
            case "join", said:
                return Join(" ".join(said))
            case "leave", [name]:
                return Leave(self.seat(name))
        raise InputError(f"`{line.command}` books nothing: give an entry, such as `pickup ana 5`")

    def _challenge(self, challenger: int, setter: int, word: str) -> Challenge:
        verdict = self.words.judge(word, None, self.pad.rules)
        if not self.is_mend:
            show_verdict(verdict, "", unspoken_note(), large=True)
            show_challenged_meaning(verdict.word, self.words.dictionary(), is_word=verdict.is_word)
        return Challenge.of(challenger, setter, verdict)

    def _score(self, name: str, word: str) -> Score:
        if word.isdecimal():
            return Score(self.seat(name), _count(word))
        word = self.words.dictionary().alphabet.word(word)
        return Score(self.seat(name), len(word), word)

    def _flip(self, typed: str) -> Flip:
        cards = list(RuleCard)
        typed = typed or _ask(f"Flip {listed(self.pad.rule_cards.unlocked, 'or')}? ")
        return Flip(cards[choose(typed, cards, "rule card")])

    def _end(self, counts: list[int]) -> EndRound:
        pad = self.pad
        if not counts and not pad.winners and set(pad.sheet.piles) == {Piles()}:
            say("Nothing is booked for this round, so count the piles.")
            counts = [count for name in pad.names for count in _ask_piles(name)]
        return EndRound(tuple(counts[::2]), tuple(counts[1::2]))


def _ask(question: str) -> str:
    answer = ask(question)
    if answer.lower() == "quit":
        raise EOFError
    if answer.lower() in ("", "undo"):
        raise InputError("nothing is booked")
    return answer


def _ask_piles(name: str) -> list[int]:
    while True:
        counts = re.findall(r"\d+", _ask(f"{name}'s positive and negative cards, as in 9 4: "))
        if len(counts) == 2:
            return [_count(count) for count in counts]
        explain(InputError("give two numbers, or an empty line to go back"))


def _name_first(said: list[str]) -> list[str]:
    """People write `4 ben` as readily as `ben 4`."""
    return said[::-1] if said[0].isdecimal() and not said[1].isdecimal() else said


def _count(typed: str) -> int:
    if not re.fullmatch(r"[-+]?\d{1,4}", typed):
        raise InputError(f"{quoted(typed)} is not a number of cards")
    return abs(int(typed))
