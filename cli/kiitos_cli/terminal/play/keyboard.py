"""The people at the keyboard: whose hand is showing, and what they type."""

import click

from kiitos import InputError, Match, RuleError
from kiitos.game import Step, View
from kiitos.game.match.answers import AmbiguousError, is_about_cards
from kiitos.game.match.asides import COMMANDS, COUNSEL, HINTS_SHOWN, Aside
from kiitos.game.match.lessons import FIRST_LESSONS, lessons_for
from kiitos.game.match.match import if_let_stand
from kiitos.game.match.questions import PICK_UP, question, question_with_challenge
from kiitos.plumbing.typed_answers import yes
from kiitos_cli.terminal.games import show_score, tell
from kiitos_cli.terminal.hints import show_hint
from kiitos_cli.terminal.output import paint, say, say_indented, say_wrapped, wrapped
from kiitos_cli.terminal.play.board import board
from kiitos_cli.terminal.prompts import ask, explain, forget_typing, interactive

_NEEDS_HAND = (Step.LEAD, Step.TURN, Step.SECOND_CARD, Step.PAYMENT)
_RECAP = 12
_CLEAR_SCREEN = "\033[H\033[2J\033[3J"  # The scrollback too, so that nobody can look back.
# A person who types one of these seldom means the word. In a script, it is the word.
_POINTERS = {
    "exit": "to stop, type `quit`, or `resign` to give up",
    "undo": "no move can be undone",
}


class Keyboard:
    """With `teach`, each rule is told once, when it first bears on a question."""

    def __init__(self, match: Match, *, teach: bool) -> None:
        self._match = match
        self._shared = sum(not seat.bot for seat in match.seats) > 1 and interactive()
        self._showing: int | None = None  # Whose hand is on a shared screen.
        self._drawn = ""
        self._teaches, self._taught = teach, set(FIRST_LESSONS)

    def play(self) -> None:
        """Until the game is over, or `EOFError` says that the people have stopped."""
        try:
            self._match.play_on()
            while (seat := self._match.waiting_for) is not None:
                self._decide(seat)
        finally:
            self._hide_hand()

    def _decide(self, seat: int) -> None:
        """Ask the person at this seat once. A slip is explained, and changes nothing.

        A script has a line for every decision, so only a person is spared the forced ones.
        """
        view = self._match.view(seat)
        if interactive() and len(view.legal_actions) == 1 and not view.legal_plays:
            self._match.act(seat, view.legal_actions[0])
            return
        asked = question(view, self._match.names)
        if interactive() and not self._shared and (later := if_let_stand(self._match.game, seat)):
            view = later.view(seat)
            asked = question_with_challenge(view)
        if self._showing != seat:
            self._hide_hand()
        # A hand helps in weighing a challenge, but not enough to pass the keyboard round for.
        if view.step in _NEEDS_HAND or (view.step is Step.CHALLENGE and not self._shared):
            self._hand_over(view)
            self._draw(view)
        self._teach(view)
        try:
            self._say(self._ask(asked, view), view)
        except (InputError, RuleError) as slip:
            explain(slip)

    def _hide_hand(self) -> None:
        """Clear the screen before another person looks, and retell the last moves."""
        if self._showing is not None:
            click.echo(_CLEAR_SCREEN, nl=False)
            forget_typing()
            self._showing, self._drawn = None, ""
            tell(self._match.game.events[-_RECAP:], self._match.narrator)

    def _say(self, line: str, view: View) -> None:
        if interactive() and (pointer := _POINTERS.get(line.lower())):
            raise InputError(f'{pointer}. To name the word, put it in quotes: "{line}"')
        if interactive() and line.lower() == "resign":
            if yes(self._ask("Give up this game? [y/N]", view)):
                self._match.resign(view.seat)
            return
        try:
            self._match.say(view.seat, line)
        except AmbiguousError as unclear:
            if more := self._ask(unclear.question, view):
                self._say(f"{line} {more}" if is_about_cards(more) else more, view)

    def _hand_over(self, view: View) -> None:
        if self._shared and self._showing != view.seat:
            self._ask("Your turn. When only you can see the screen, press Enter.", view)
            self._showing = view.seat

    def _draw(self, view: View) -> None:
        if (picture := board(view, self._match.names)) != self._drawn:
            say(picture)
            self._drawn = picture

    def _teach(self, view: View) -> None:
        for lesson in lessons_for(view):
            if self._teaches and lesson not in self._taught:
                self._taught.add(lesson)
                say_wrapped(lesson, fg="cyan")

    def _ask(self, text: str, view: View) -> str:
        """The first line typed that is no command."""
        *menu, asked = text.splitlines()
        say("\n".join([*menu, paint(wrapped(asked), bold=True)]))
        while True:
            line = ask(f"{self._match.names[view.seat]}> ", lambda _: (*COMMANDS, PICK_UP))
            if (aside := Aside.read(line)) is None:
                return line
            self._answer(aside, view)

    def _answer(self, aside: Aside, view: View) -> None:
        names, lexicon = self._match.names, self._match.lexicon
        weighs_cards = aside.command == "hint" and view.step not in COUNSEL
        if aside.command == "quit":
            raise EOFError
        if aside.command == "score":
            show_score(names, view.sheet, view.rules)
        elif weighs_cards and self._shared and self._showing != view.seat:
            say("  A hint would show your hand: press Enter first.")
        elif weighs_cards:
            show_hint(aside.advice(view, lexicon), view.rules, HINTS_SHOWN)
        else:
            say_indented(aside.lines(view, names, lexicon))
        if aside.command == "help" and interactive():
            say("  To give the game up, type `resign`.")
