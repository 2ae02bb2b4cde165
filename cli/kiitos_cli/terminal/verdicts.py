"""Verdicts and meanings, drawn for a terminal."""

from functools import cache, lru_cache

from kiitos import Dictionary, Reason, Rules, Verdict
from kiitos.plumbing.fields import Json
from kiitos.plumbing.messages import printable
from kiitos_cli.defaults import unspoken_note
from kiitos_cli.terminal.output import on_terminal, paint, say, say_indented, say_wrapped, warn
from kiitos_lexicon.house import HOUSE

_BY_RULE = (Reason.TOO_SHORT, Reason.DOES_NOT_FIT, Reason.ALREADY_COMPLETE)
_warn_once = cache(warn)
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


def show_verdict(verdict: Verdict, remedy: str, *, large: bool) -> None:
    """One line for a pipe; on a terminal, large letters for a table to read, if asked for.

    `remedy` is what the player can do next.
    """
    defaults = unspoken_note()
    if not on_terminal():
        say(verdict_line(verdict, remedy, defaults))
        return
    colour = "green" if verdict else "red"
    headline = printable(verdict.headline)
    if large:
        banner = (paint(f"  {row}", fg=colour) for row in _BANNERS[verdict.valid])
        say("\n".join(["", *banner, ""]))
        say_wrapped(headline, "  ", bold=True)
    else:
        say_wrapped(headline, hanging="  ", fg=colour, bold=True)
    for line in filter(None, [verdict.detail, remedy]):
        say_wrapped(printable(line), "  ")
    if grounds := _grounds(verdict.rules, verdict.reason, verdict.lexicon, defaults):
        say_wrapped(grounds, "  ", dim=True)


def verdict_line(verdict: Verdict, remedy: str, defaults: str) -> str:
    """`defaults` says where any rules that were not typed come from."""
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


def show_challenged_meaning(word: str, dictionary: Dictionary, *, is_word: bool) -> None:
    """Every challenge ends in "What does it mean?". A made-up word gets no link to look it up."""
    from kiitos.words.meanings import define_briefly

    found = define_briefly(word, dictionary)
    if found["meanings"] or is_word:
        show_meanings(found, most=1)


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
