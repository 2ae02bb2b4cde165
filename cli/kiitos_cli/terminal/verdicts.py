"""Verdicts and meanings, drawn for a terminal."""

from kiitos import Verdict
from kiitos.fields import Json
from kiitos.text import printable
from kiitos_cli.terminal.output import on_terminal, paint, say, warn, wrapped

_BANNERS = {
    True: (
        "██    ██  ███████   ██████",
        " ██  ██   ██       ██     ",
        "  ████    █████     █████ ",
        "   ██     ██            ██",
        "   ██     ███████  ██████ ",
    ),
    False: (
        "███    ██   ██████ ",
        "████   ██  ██    ██",
        "██ ██  ██  ██    ██",
        "██  ██ ██  ██    ██",
        "██   ████   ██████ ",
    ),
}


def show_verdict(verdict: Verdict, *, large: bool) -> None:
    """One line for a pipe; on a terminal, large letters for a table to read, if asked for."""
    colour = "green" if verdict else "red"
    message = printable(verdict.message)
    grounds = printable(f"Rules: {verdict.rules}. Lexicon: {verdict.lexicon}.")
    if not (large and on_terminal()):
        gap = "\n  " if on_terminal() else "  "
        ruling = paint(wrapped(message, hanging="  "), fg=colour, bold=True)
        say(ruling + gap + paint(f"[{grounds}]", dim=True))
        return
    say()
    for row in _BANNERS[verdict.valid]:
        say(paint(f"  {row}", fg=colour))
    say()
    say(paint(wrapped(message, "  "), bold=True))
    say(paint(wrapped(grounds, "  "), dim=True))


def show_meanings(found: Json, *, most: int | None = None) -> None:
    """Show what `meanings_json` found."""
    if "meanings_error" in found:
        warn(found["meanings_error"])
    elif not found["meanings"]:
        say("  WordNet has no meaning for it, which says nothing of whether it is allowed.")
    for meaning in found["meanings"][:most]:
        line = "{headword} ({part_of_speech}): {definition}".format_map(meaning)
        say(wrapped(printable(line), "  ", "    "))
