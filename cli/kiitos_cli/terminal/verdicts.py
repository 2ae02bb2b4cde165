"""Verdicts and meanings, drawn for a terminal."""

from collections.abc import Callable
from functools import cache, lru_cache

from kiitos import Reason, Rules, Verdict
from kiitos.plumbing.fields import Json
from kiitos.plumbing.messages import printable
from kiitos_cli.terminal.output import on_terminal, paint, say, say_indented, warn, wrapped
from kiitos_lexicon.house import HOUSE

_BY_RULE = (Reason.TOO_SHORT, Reason.DOES_NOT_FIT, Reason.ALREADY_COMPLETE)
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


def show_verdict(verdict: Verdict, remedy: str, defaults: str, *, large: bool = False) -> None:
    """One line for a pipe; on a terminal, large letters for a table to read, if asked for.

    `remedy` is what the player can do next, and `defaults` where any untyped rules come from.
    """
    if not on_terminal():
        say(verdict_line(verdict, remedy, defaults))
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
    if grounds := _grounds(verdict.rules, verdict.reason, verdict.lexicon, defaults):
        say(paint(wrapped(grounds, "  "), dim=True))


def verdict_line(verdict: Verdict, remedy: str, defaults: str) -> str:
    ruling = printable(f"{verdict.message} {remedy}" if remedy else verdict.message)
    grounds = _grounds(verdict.rules, verdict.reason, verdict.lexicon, defaults)
    return f"{ruling}  [{grounds}]" if grounds else ruling


def show_meanings(found: Json, *, most: int | None = None) -> None:
    """Show what `kiitos.define` found. A fault in the dictionaries is told once, on stderr."""
    from kiitos.words.meanings import meaning_lines  # A bare ruling should not wait for this.

    lines = meaning_lines(found, most)
    problem = lines.pop() if "meanings_error" in found else None
    say_indented(lines)
    if problem:
        _warn_once(problem)


def show_suggestions(words: list[str], capitals: Callable[[str], str]) -> None:
    nearest = ", ".join(map(capitals, words))
    say_indented([f"Nearest spellings: {nearest}" if words else "No allowed word is near it."])


_warn_once = cache(warn)


def how_to_overrule(verdict: Verdict, overrule: str | None) -> str:
    """`overrule` is what to type here to reverse a close call, such as "{ruling} {word}"."""
    if not (overrule and verdict.close_call):
        return ""
    return "To overrule: " + overrule.format(
        ruling="ban" if verdict else "allow", word=verdict.word
    )


@lru_cache(maxsize=64)
def _grounds(rules: Rules, reason: Reason | None, lexicon: str, defaults: str) -> str:
    """Only what is out of the ordinary, or is the reason."""
    grounds = [f"Rules: {rules}."] if str(rules) != str(Rules()) or reason in _BY_RULE else []
    grounds += [] if lexicon in ("english", HOUSE) else [f"Lexicon: {lexicon}."]
    return printable(" ".join([*grounds, defaults]).strip())
