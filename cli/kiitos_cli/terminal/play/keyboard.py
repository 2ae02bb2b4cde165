"""The people at the keyboard: whose hand is showing, and the commands that work at any prompt."""

from collections.abc import Sequence

from kiitos import Lexicon
from kiitos.bots.advice import advise
from kiitos.game import Action, Pass, Step, View
from kiitos.game.events import Event
from kiitos_cli.terminal.hints import show_hint
from kiitos_cli.terminal.narration import tell
from kiitos_cli.terminal.output import clear_screen, paint, say, wrapped
from kiitos_cli.terminal.play.board import board
from kiitos_cli.terminal.play.questions import PICK_UP, Questions
from kiitos_cli.terminal.prompts import ask, forget_typing, interactive
from kiitos_cli.terminal.scores import rules_text, score_table

_HELP = f"""\
  WORD     lead or change: the card is worked out for you, and you may bluff
  {PICK_UP}   take the table as negative points (- is short for it)
  hint     the best moves, from all that you have seen
  rules    the rules in force
  score    the score sheet
  quit     save and stop
  To name a word that is also a command, put it in quotes: "hint"."""
_COMMANDS = ("hint", "rules", "score", "help", "quit", PICK_UP)
_CARD_STEPS = (Step.LEAD, Step.TURN, Step.SECOND_CARD)
_NEEDS_HAND = (*_CARD_STEPS, Step.PAYMENT)
_HINTS_SHOWN = 4
_RECAP = 12


class Keyboard:
    def __init__(self, names: Sequence[str], people: int, lexicon: Lexicon) -> None:
        self._names, self._lexicon = names, lexicon
        self._shared = people > 1 and interactive()
        self._showing: int | None = None  # Whose hand is on a shared screen.
        self._drawn = ""

    def act(self, view: View) -> Action:
        step = view.decision.step if view.decision else Step.TURN
        if step is Step.SECOND_CARD and not view.follows:
            return Pass()
        # A hand helps in weighing a challenge, but not enough to pass the keyboard round for.
        if step in _NEEDS_HAND or (step is Step.CHALLENGE and not self._shared):
            self._hand_over(view)
            self._draw(view)
        questions = Questions(
            view, self._names, self._lexicon.alphabet, lambda q: self._ask(q, view)
        )
        return questions.action(step)

    def before(self, player: int | None, events: Sequence[Event]) -> None:
        """Hide the hand on show before another person looks, and retell the last moves."""
        if self._showing not in (None, player):
            clear_screen()
            forget_typing()
            self._showing, self._drawn = None, ""
            tell(events[-_RECAP:], self._names)

    def _hand_over(self, view: View) -> None:
        if self._shared and self._showing != view.player:
            self._ask("Your turn. When only you can see the screen, press Enter.", view)
            self._showing = view.player

    def _draw(self, view: View) -> None:
        if (picture := board(view, self._names)) != self._drawn:
            say(picture)
            self._drawn = picture

    def _ask(self, question: str, view: View) -> str:
        say(paint(wrapped(question), bold=True))
        while True:
            answer = ask(f"{self._names[view.player]}> ", lambda before: _COMMANDS)
            match answer.lower():
                case "quit":
                    raise EOFError
                case "help" | "?":
                    say(_HELP)
                case "rules":
                    say(rules_text(view.rule_cards))
                case "score":
                    say(score_table(self._names, view.sheet, view.rules))
                case "hint":
                    self._hint(view)
                case _:
                    return answer

    def _hint(self, view: View) -> None:
        if not view.decision or view.decision.step not in _CARD_STEPS:
            say(wrapped(_COUNSEL[view.decision.step if view.decision else Step.FLIP], "  "))
        elif self._shared and self._showing != view.player:
            say("  A hint would show your hand: press Enter first.")
        else:
            show_hint(advise(view, self._lexicon), view.rules, _HINTS_SHOWN)


# Whether a word is real is for a challenge to find out, so these say only what is at stake.
_COUNSEL = {
    Step.CHALLENGE: "If the word is real, a challenge costs you 1. If not, it costs its setter.",
    Step.PAYMENT: "Any card costs 1. Part with a double or a rare letter.",
    Step.FIFTH_CARD: "It costs 1 more and gives up the lead, so it seldom pays.",
    Step.FLIP: "With the most positive cards, make them worth 2; with fewer, keep them at 1.",
    Step.NEXT_LEADER: "The leader chooses the first word, which is a small advantage.",
}
