"""A hint, drawn for a terminal."""

from kiitos import Vocabulary
from kiitos.explanations import counted, listed, where
from kiitos.hints import Advice, Hint, Move, Suggestion
from kiitos.placement import Play
from kiitos.rules import Rules
from kiitos.words.hinting import DECLINING, Explained
from kiitos_cli.terminal.output import WIDTH, columns, paint, picked_out, say, say_wrapped, wrapped

_HEADINGS = {
    Advice.LEAD: "Lead a card and name a word:",
    Advice.FOLLOW: "You must follow:",
    Advice.CHANGE: "Change the word:",
    Advice.PICK_UP: "No card makes a word to suggest: pick up, or bluff.",
}
_OBSCURE, _UNFINISHABLE = "*", "!"
_LEGEND = {_OBSCURE: "obscure", _UNFINISHABLE: "the deck cannot spell it"}


def show_hint(hint: Hint, rules: Rules, limit: int | None) -> None:
    hint = hint if isinstance(hint, Explained) else Explained(**vars(hint))
    for note in hint.notes:
        say_wrapped(note)
    if hint.taken_back:
        return
    if (otherwise := hint.otherwise) is None:
        optional = hint.action is Advice.FOLLOW and hint.declining_points is not None
        heading = "You may lay a second card:" if optional else _HEADINGS[hint.action]
        _show_moves(heading, hint, rules, limit)
        if hint.closeness:
            say(hint.closeness)
        return
    wanted = listed(sorted({rules.deck.capitals(move.card) for move in hint.moves}), "or")
    _show_moves(f"Follow if you hold {wanted}:", hint, rules, limit)
    heading = "Otherwise, change the word:" if otherwise else "Otherwise pick up, or bluff."
    _show_moves(heading, Hint(Advice.CHANGE, None, otherwise), rules, limit)


def _show_moves(heading: str, hint: Hint, rules: Rules, limit: int | None) -> None:
    moves = hint.moves[:limit]
    say(paint(heading, bold=True))
    if moves:
        say(_rows(moves, rules))
    if hint.declining_points is not None and hint.moves:
        say(f"  {DECLINING[hint.action]} is worth {hint.declining_points:+z.1f}.")
    marks = "".join(_marks(word) for move in moves for word in move.suggestions)
    notes = [f"{mark} {meaning}" for mark, meaning in _LEGEND.items() if mark in marks]
    if more := len(hint.moves) - len(moves):
        notes.append(counted(more, "more move"))
    if notes:
        say(paint("  " + "   ".join(notes), dim=True))


def _rows(moves: tuple[Move, ...], rules: Rules) -> str:
    """A ranked move has its points, one word and a reason. Any other fills its line with words."""
    if moves[0].expected_points is None:
        room = WIDTH - max(len(move.table) * 3 + 22 for move in moves)
        return columns([_cells(move, rules, room) for move in moves], "  ")
    rows = [[f"{move.expected_points:+z.1f}", *_cells(move, rules, 0)] for move in moves]
    return "\n".join(
        f"{line}\n{paint(wrapped(move.reason or '', ' ' * 8), dim=True)}"
        for line, move in zip(columns(rows, "  ").splitlines(), moves, strict=True)
    )


def _cells(move: Move, rules: Rules, room: int) -> list[str]:
    cards = list(rules.deck.capitals(move.table))
    cards[move.position] = paint(f"[{cards[move.position]}]", bold=True, fg="yellow")
    place = where(Play(move.card, move.position, move.table), rules.deck)
    return [" ".join(cards), place if len(cards) > 1 else "", _words(move, rules, room)]


def _words(move: Move, rules: Rules, room: int) -> str:
    """As many of the move's words as there is room for, and one at least."""
    shown: list[str] = []
    for word, marks in [(s.word, _marks(s)) for s in move.suggestions] or [(move.target, "")]:
        room -= len(word + marks) + 2
        if room >= 0 or not shown:
            shown.append(picked_out(word, move.table, rules) + marks)
    return "  ".join(shown)


def _marks(suggestion: Suggestion) -> str:
    obscure = suggestion.vocabulary is Vocabulary.ALL
    return _OBSCURE * obscure + _UNFINISHABLE * (not suggestion.finishable)
