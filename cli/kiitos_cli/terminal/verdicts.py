"""Verdicts and meanings, drawn for a terminal."""

from kiitos import Verdict
from kiitos.fields import Json
from kiitos.text import capitals, printable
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


def show_verdict(verdict: Verdict, *, large: bool, overrule: str | None = None) -> None:
    """One line for a pipe; on a terminal, large letters for a table to read, if asked for.

    `overrule` is what to type here to reverse a close call, such as "{ruling} {word}". The ruling
    is filled in as allow or ban.
    """
    remedy = ""
    if overrule and verdict.close_call:
        ruling = "ban" if verdict else "allow"
        remedy = f"To overrule: {overrule.format(ruling=ruling, word=verdict.word)}"
    grounds = f"Rules: {verdict.rules}. Lexicon: {verdict.lexicon}."
    if not on_terminal():
        say(printable(f"{verdict.message}{remedy and ' '}{remedy}  [{grounds}]"))
        return
    colour = "green" if verdict else "red"
    headline = printable(verdict.headline)
    if large:
        banner = (paint(f"  {row}", fg=colour) for row in _BANNERS[verdict.valid])
        say("\n".join(["", *banner, ""]))
        say(paint(wrapped(headline, "  "), bold=True))
    else:
        say(paint(wrapped(headline, hanging="  "), fg=colour, bold=True))
    for line in filter(None, [verdict.detail, remedy]):
        say(wrapped(printable(line), "  "))
    say(paint(wrapped(printable(grounds), "  "), dim=True))


def show_meanings(found: Json, *, most: int | None = None) -> None:
    """Show what `kiitos.define` found."""
    from kiitos.meanings import meaning_lines  # A bare ruling should not wait for this.

    lines = meaning_lines(found, most)
    problem = lines.pop() if "meanings_error" in found else None
    for line in lines:
        say(wrapped(line, "  ", "    "))
    if problem:
        warn(problem)


def show_suggestions(words: list[str]) -> None:
    nearest = ", ".join(map(capitals, words))
    say(wrapped(f"Nearest spellings: {nearest}" if words else "No spelling is near it.", "  "))
