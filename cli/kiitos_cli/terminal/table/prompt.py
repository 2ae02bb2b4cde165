"""One short line for each outcome."""

from collections.abc import Mapping, Sequence

from kiitos import InputError, KiitosError, Rules
from kiitos.plumbing.messages import listed
from kiitos.referee import (
    Challenge,
    Drop,
    EndRound,
    Entry,
    Fix,
    Insert,
    Mend,
    Pad,
    Referee,
    TakeFifth,
)
from kiitos.referee.booking import book, house_news
from kiitos.rulebook import rules_lines
from kiitos.scoring import RuleCard
from kiitos.storage.house import RULINGS, Ruling
from kiitos.words.in_play import Words
from kiitos.words.meanings import define_briefly
from kiitos_cli.terminal.games import show_log, show_score
from kiitos_cli.terminal.output import paint, say, say_indented, say_wrapped
from kiitos_cli.terminal.prompts import ask, explain
from kiitos_cli.terminal.table.entries import action_of
from kiitos_cli.terminal.table.hints import show_moves
from kiitos_cli.terminal.table.lines import HELP, USAGES, Line, parts_of, read_line, usage
from kiitos_cli.terminal.verdicts import how_to_overrule, show_meanings, show_verdict


class Prompt:
    def __init__(self, referee: Referee, words: Words) -> None:
        self._referee, self._words = referee, words
        # If the last change was to a house word, and so in no log: what an undo must restore.
        self._former: Mapping[str, Ruling | None] = {}

    @property
    def _pad(self) -> Pad:
        return self._referee.pad

    def run(self) -> None:
        """Until `quit` or the end of input, which raise `EOFError`."""
        begun = "The game is over" if self._pad.winners else self._pad.sheet.round_label
        say(f"{begun}. Type a word to judge it, or `help`.")
        if self._referee.last_entry:
            self._show_score()
        self._show_outlook()
        while True:
            try:
                said = parts_of(ask("table> ", self._completions), self._pad.names)
                if said and not self._answers(" ".join(said).lower()):
                    self._obey(read_line(said, self._pad.names, self._is_playable))
            except KiitosError as slip:
                explain(slip)

    def _is_playable(self, word: str) -> bool:
        either_side = (self._pad.rules, Rules())  # OVER is a word even when the card shows 5.
        return any(self._words.judge(word, None, rules) for rules in either_side)

    def _answers(self, answer: str) -> bool:
        """Take the line as the answer to an open question, if it is one. Other lines work too."""
        if self._pad.may_take_fifth is not None and answer in ("y", "yes", "n", "no"):
            if answer.startswith("y"):
                self._book(TakeFifth())
            return True
        if self._pad.must_flip is not None and self._names_rule_card(answer):
            self._obey(Line("flip", [answer]))
            return True
        return False

    def _names_rule_card(self, answer: str) -> bool:
        """`dir` is the direction card, but DIRECT is a word to judge."""
        shortened = any(card.startswith(answer) for card in RuleCard)
        return answer in list(RuleCard) or (shortened and not self._is_playable(answer))

    def _obey(self, line: Line) -> None:
        match line:
            case "judge", said:
                self._judge(" ".join(said))
            case "define", said:
                show_meanings(define_briefly(" ".join(said), self._words.dictionary()), most=3)
            case "hint", said:
                show_moves(said, self._pad, self._words)
            case (("allow" | "ban" | "forget") as ruling, [word]):
                word = self._words.dictionary().alphabet.word(word)
                self._former = self._amend({word: RULINGS.get(ruling)})
            case "undo", _ if self._former:
                self._amend(self._former)
                self._former = {}
            case "score", _:
                self._show_score()
            case "log", _:
                show_log(self._referee.log)
            case "rules", _:
                say_indented(rules_lines(self._pad.rule_cards))
            case "help", _:
                say(HELP)
            case "quit", _:
                raise EOFError
            case _:
                self._book(action_of(line, self._referee, self._words))

    def _judge(self, word: str) -> None:
        verdict = self._words.judge(word, None, self._pad.rules)
        overrule = "{ruling} {word}" if self._words.house else None
        show_verdict(verdict, how_to_overrule(verdict, overrule), large=True)
        if word.casefold() in map(str.casefold, self._pad.names):
            say(f"  That is the word. For the player, begin with a command: `lead {word}`.")
        elif USAGES.get(word.lower()):
            say(f"  That is the word. For the command, write `{usage(word.lower())}`.")

    def _amend(self, rulings: Mapping[str, Ruling | None]) -> Mapping[str, Ruling | None]:
        """Change house words. Returns what they were."""
        if self._words.house is None:
            raise InputError("this game was started with --no-house, so it keeps no house words")
        former, alphabet = self._words.house.amend(rulings), self._words.dictionary().alphabet
        for word, ruling in rulings.items():
            say(paint(house_news(alphabet.capitals(word), ruling), bold=True))
        return former

    def _book(self, action: Entry | Mend) -> None:
        before, self._former = self._pad, {}
        say_wrapped(book(self._referee, action, self._words), bold=True)
        if isinstance(action, EndRound | Fix | Insert | Drop):
            self._show_score()
        if isinstance(action, Challenge):
            say(paint("If the table disagrees, type `overrule`.", dim=True))
        if self._pad.contested is None or self._pad.may_take_fifth is not None:
            self._show_outlook()
        if action == EndRound() and before.sheet.holds_only_penalties:
            example = " ".join(["9 4"] * len(before.names))
            advice = f"To give the piles: `undo`, then `end {example}`."
            say_wrapped(f"Only challenges were booked. {advice}")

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
        show_score(pad.names, pad.sheet, pad.rules)
        if not pad.winners:
            say(f"  Challenge cards left: {pad.sheet.challenge_cards}")

    def _completions(self, before: str) -> Sequence[str]:
        cards = self._pad.rule_cards.unlocked
        if not before.strip():
            return cards if self._pad.must_flip is not None else list(USAGES)
        if "flip".startswith(before.split()[0].lower()):
            return cards
        return [f'"{name}"' if " " in name else name for name in self._pad.names]
