"""One short line for each outcome."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from kiitos import InputError, KiitosError, Rules
from kiitos.explanations import listed
from kiitos.referee import (
    Challenge,
    ChooseLeader,
    EndRound,
    Entry,
    Flip,
    Overrule,
    Pad,
    PickUp,
    Referee,
    Score,
    TakeFifth,
)
from kiitos.referee.book import Undo
from kiitos.rules_text import rules_lines
from kiitos.scoring import Piles, RuleCard
from kiitos.service.booking import book
from kiitos.service.words import Words
from kiitos.text import quoted
from kiitos.typed import choose
from kiitos_cli.terminal.output import paint, say, say_indented, wrapped
from kiitos_cli.terminal.prompts import ask, explain
from kiitos_cli.terminal.scores import score_table
from kiitos_cli.terminal.verdicts import show_verdict

HELP = """\
  sheep                     rule on a word, under the rule cards now showing
  judge score               the same, for a word that is also a command
  challenge ana ben sheep   Ana challenges Ben's word, and the loser pays
  overrule                  reverse that ruling, and make it a house word
  kiitos ana sheep          Ana scores the word (or its number of cards)
  pickup ben 4              Ben picks up 4 cards
  end                       end the round; `end 9 4 3 7` gives counted piles
  flip length               turn a rule card: length, scoring or direction
  lead ana                  note who leads
  score, rules, undo, help, quit
  Names and commands may be shortened, and Tab completes them."""
_WORDS = re.compile(r'"([^"]+)"|([^\s,]+)')


class Prompt:
    def __init__(self, referee: Referee, words: Words) -> None:
        self._referee, self._words = referee, words
        self._commands: dict[str, tuple[Callable[[list[str]], None], str]] = {
            "judge": (self._judge, "WORD"),
            "challenge": (self._challenge, "CHALLENGER SETTER WORD"),
            "overrule": (lambda _: self._book(Overrule()), ""),
            "kiitos": (self._kiitos, "NAME WORD"),
            "pickup": (self._pick_up, "NAME CARDS"),
            "end": (self._end, "..."),
            "flip": (self._flip, "..."),
            "lead": (lambda said: self._book(ChooseLeader(self._player(said[0]))), "NAME"),
            "score": (lambda _: self._show_score(), ""),
            "rules": (lambda _: say_indented(rules_lines(self._pad.rule_cards)), ""),
            "undo": (lambda _: self._book(Undo()), ""),
            "help": (lambda _: say(HELP), ""),
            "quit": (_quit, ""),
        }

    @property
    def _pad(self) -> Pad:
        return self._referee.pad

    def run(self) -> None:
        """Until `quit` or the end of input, which raise `EOFError`."""
        say(f"{self._pad.sheet.round_label}. Type a word to judge it, or `help`.")
        if self._referee.log:
            self._show_score()
        self._show_outlook()
        while True:
            try:
                said = [a or b for a, b in _WORDS.findall(ask("table> ", self._completions))]
                if said and not self._answers(said):
                    self._obey(said)
            except KiitosError as slip:
                explain(slip)

    def _answers(self, said: list[str]) -> bool:
        """Take the line as the answer to an open question, if it is one. Other lines work too."""
        answer = " ".join(said).lower()
        if self._pad.may_take_fifth is not None and answer in ("y", "yes", "n", "no"):
            if answer.startswith("y"):
                self._book(TakeFifth())
            return True
        if self._pad.must_flip is not None and any(card.startswith(answer) for card in RuleCard):
            self._flip(said)
            return True
        return False

    def _obey(self, said: list[str]) -> None:
        if said[1:2] == ["up"] and "pick".startswith(said[0].lower()):
            said = ["pickup", *said[2:]]
        first, *rest = said
        if not rest and not self._is_command(first):
            self._judge(said)
            return
        names = list(self._commands)
        name = names[choose(first.strip("!"), names, "command")]
        name = "kiitos" if name == "score" and rest else name
        command, usage = self._commands[name]
        if usage != "..." and len(rest) != len(usage.split()):
            raise InputError(
                f"write `{f'{name} {usage}'.strip()}`; or, for a ruling, `judge {first}`"
            )
        command(rest)

    def _is_command(self, typed: str) -> bool:
        """A lone word is judged, unless it is a command, or begins one and is never playable."""
        typed = typed.lower()
        if typed in self._commands:
            return True
        begins = any(name.startswith(typed) for name in self._commands)
        either_side = (self._pad.rules, Rules())  # OVER is a word even when the card shows 5.
        return begins and not any(self._words.judge(typed, None, rules) for rules in either_side)

    def _judge(self, said: list[str]) -> None:
        show_verdict(self._words.judge(said[0], None, self._pad.rules), large=True)
        if said[0].casefold() in map(str.casefold, self._pad.names):
            say(f"  That is the word. For the player, begin with a command: `lead {said[0]}`.")

    def _challenge(self, said: list[str]) -> None:
        challenger, setter = map(self._player, said[:2])
        verdict = self._words.judge(said[2], None, self._pad.rules)
        show_verdict(verdict, large=True)
        self._book(Challenge.of(challenger, setter, verdict))

    def _kiitos(self, said: list[str]) -> None:
        name, word = _name_first(said)
        if word.isdecimal():
            self._book(Score(self._player(name), _count(word)))
        else:
            word = self._words.dictionary().alphabet.word(word)
            self._book(Score(self._player(name), len(word), word))

    def _pick_up(self, said: list[str]) -> None:
        name, cards = _name_first(said)
        self._book(PickUp(self._player(name), _count(cards)))

    def _flip(self, said: list[str]) -> None:
        cards = list(RuleCard)
        typed = " ".join(said) or _ask(f"Flip {listed(self._pad.rule_cards.unlocked, 'or')}? ")
        self._book(Flip(cards[choose(typed, cards, "rule card")]))

    def _end(self, said: list[str]) -> None:
        pad = self._pad
        counts = [_count(each) for each in said]
        if not said and not pad.winners and set(pad.sheet.piles) == {Piles()}:
            say("Nothing is booked for this round, so count the piles.")
            counts = [count for name in pad.names for count in _ask_piles(name)]
        self._book(EndRound(tuple(counts[::2]), tuple(counts[1::2])))
        if not counts and pad.sheet.holds_only_penalties:
            example = " ".join(["9 4"] * len(pad.names))
            say(
                wrapped(
                    f"Only challenges were booked. To give the piles: `undo`, then `end {example}`."
                )
            )

    def _book(self, entry: Entry | Undo) -> None:
        if isinstance(entry, Challenge | Overrule) and self._pad.needs_table(entry):
            entry = replace(entry, cards=_count(_ask("How many cards are on the table? ")))
        say(paint(wrapped(book(self._referee, entry, self._words)), bold=True))
        if isinstance(entry, EndRound):
            self._show_score()
        if isinstance(entry, Challenge):
            say(paint("If the table disagrees, type `overrule`.", dim=True))
        if self._pad.contested is None or self._pad.may_take_fifth is not None:
            self._show_outlook()

    def _show_outlook(self) -> None:
        pad = self._pad
        if pad.must_flip is not None:
            say(f"{pad.outlook} Which: {listed(pad.rule_cards.unlocked, 'or')}?")
        elif pad.may_take_fifth is not None:
            taker, right = pad.may_take_fifth, pad.sheet.right_of(pad.may_take_fifth)
            say(f"A fifth card for {pad.names[taker]}, so that {pad.names[right]} leads? [y/N]")
        else:
            say(pad.outlook)

    def _show_score(self) -> None:
        pad = self._pad
        say(score_table(pad.names, pad.sheet, pad.rules))
        if not pad.winners:
            say(f"  Challenge cards left: {pad.sheet.challenge_cards}")

    def _player(self, typed: str) -> int:
        return choose(typed, self._pad.names, "player")

    def _completions(self, before: str) -> Sequence[str]:
        cards = self._pad.rule_cards.unlocked
        if not before.strip():
            return cards if self._pad.must_flip is not None else list(self._commands)
        if "flip".startswith(before.split()[0].lower()):
            return cards
        return [f'"{name}"' if " " in name else name for name in self._pad.names]


def _quit(_: object = None) -> None:
    raise EOFError


def _ask(question: str) -> str:
    answer = ask(question)
    if answer.lower() == "quit":
        _quit()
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
