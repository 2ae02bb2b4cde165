"""The entry or the mend that a line books. What the line leaves out is asked for."""

import re
from dataclasses import dataclass, replace

from kiitos import InputError, referee
from kiitos.plumbing.messages import listed, quoted
from kiitos.plumbing.typed_answers import choose
from kiitos.referee import Entry, Mend, Pad, Referee
from kiitos.scoring import Piles, RuleCard
from kiitos.words.in_play import Words
from kiitos_cli.terminal.output import say
from kiitos_cli.terminal.prompts import ask, explain
from kiitos_cli.terminal.table.lines import Line, read_line
from kiitos_cli.terminal.verdicts import show_challenged_meaning, show_verdict


def action_of(line: Line, book: Referee, words: Words) -> Entry | Mend:
    def earlier(said: list[str], pad: Pad) -> Entry:
        return _Reader(pad, words, is_mend=True).entry(read_line(said, pad.names))

    match line:
        case "undo", _:
            return referee.Undo()
        case "redo", _:
            return referee.Redo()
        case "rename", [old, *new]:
            return referee.Rename(choose(old, book.pad.names, "player"), " ".join(new))
        case "drop", [number]:
            return referee.Drop(_number(number))
        case "fix", [number, *said]:
            step = book.step(_number(number))
            return referee.Fix(step.number, earlier(said, step.before))
        case "insert", [number, *said]:
            step = book.step(_number(number))
            return referee.Insert(step.number - 1, earlier(said, step.before))
        case "overrule", [number]:
            step = book.step(_number(number))
            return referee.Insert(step.number, earlier(["overrule"], step.after))
    return _Reader(book.pad, words).entry(line)


@dataclass(frozen=True)
class _Reader:
    """`pad` is the one that the entry goes on, with the players and rule cards of that moment."""

    pad: Pad
    words: Words
    is_mend: bool = False  # An old ruling is not announced again.

    def entry(self, line: Line) -> Entry:
        match line:
            case "challenge", [challenger, setter, word]:
                return self._challenge(self._seat(challenger), self._seat(setter), word)
            case "overrule", []:
                return self._with_cards(referee.Overrule())
            case "kiitos", said:
                return self._score(*_name_first(said))
            case "pickup", said:
                name, cards = _name_first(said)
                return referee.PickUp(self._seat(name), _count(cards))
            case "end", said:
                return self._end(list(map(_count, said)))
            case "flip", said:
                return self._flip(" ".join(said))
            case "lead", [name]:
                return referee.ChooseLeader(self._seat(name))
            case "join", said:
                return referee.Join(" ".join(said))
            case "leave", [name]:
                return referee.Leave(self._seat(name))
        raise InputError(f"`{line.command}` books nothing: give an entry, such as `pickup ana 5`")

    def _seat(self, typed: str) -> int:
        return choose(typed, self.pad.names, "player")

    def _with_cards(self, entry: referee.Challenge | referee.Overrule) -> Entry:
        if self.pad.needs_table(entry):
            return replace(entry, cards=_count(_ask("How many cards are on the table? ")))
        return entry

    def _challenge(self, challenger: int, setter: int, word: str) -> Entry:
        verdict = self.words.judge(word, None, self.pad.rules)
        if not self.is_mend:
            show_verdict(verdict, "", large=True)
            show_challenged_meaning(verdict.word, self.words.dictionary(), is_word=verdict.is_word)
        return self._with_cards(referee.Challenge.of(challenger, setter, verdict))

    def _score(self, name: str, word: str) -> referee.Score:
        if word.isdecimal():
            return referee.Score(self._seat(name), _count(word))
        word = self.words.dictionary().alphabet.word(word)
        return referee.Score(self._seat(name), len(word), word)

    def _flip(self, typed: str) -> referee.Flip:
        cards = list(RuleCard)
        typed = typed or _ask(f"Flip {listed(self.pad.rule_cards.unlocked, 'or')}? ")
        return referee.Flip(cards[choose(typed, cards, "rule card")])

    def _end(self, counts: list[int]) -> referee.EndRound:
        pad = self.pad
        if not counts and not pad.winners and set(pad.sheet.piles) == {Piles()}:
            say("Nothing is booked for this round, so count the piles.")
            counts = [count for name in pad.names for count in _ask_piles(name)]
        return referee.EndRound(tuple(counts[::2]), tuple(counts[1::2]))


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


def _number(typed: str) -> int:
    if not (typed.isdecimal() and len(typed) < 10):
        raise InputError(f"{quoted(typed)} is not an entry's number: `log` shows them")
    return int(typed)
