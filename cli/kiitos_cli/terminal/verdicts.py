"""Verdicts and meanings, drawn for a terminal."""

from collections.abc import Callable
from functools import cache, lru_cache

from kiitos import Rules, Verdict
from kiitos.plumbing.fields import Json
from kiitos.plumbing.messages import printable
from kiitos_cli.terminal.output import on_terminal, paint, say, say_indented, warn, wrapped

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
    if not on_terminal():
        say(verdict_line(verdict, overrule))
        return
    colour = "green" if verdict else "red"
    headline = printable(verdict.headline)
    if large:
        banner = (paint(f"  {row}", fg=colour) for row in _BANNERS[verdict.valid])
        say("\n".join(["", *banner, ""]))
        say(paint(wrapped(headline, "  "), bold=True))
    else:
        say(paint(wrapped(headline, hanging="  "), fg=colour, bold=True))
    for line in filter(None, [verdict.detail, _remedy(verdict, overrule)]):
        say(wrapped(printable(line), "  "))
    say(paint(wrapped(_grounds(verdict.rules, verdict.lexicon), "  "), dim=True))


def verdict_line(verdict: Verdict, overrule: str | None) -> str:
    remedy = _remedy(verdict, overrule)
    ruling = printable(f"{verdict.message} {remedy}" if remedy else verdict.message)
    return f"{ruling}  [{_grounds(verdict.rules, verdict.lexicon)}]"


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


def _remedy(verdict: Verdict, overrule: str | None) -> str:
    if not (overrule and verdict.close_call):
        return ""
    return "To overrule: " + overrule.format(
        ruling="ban" if verdict else "allow", word=verdict.word
    )


@lru_cache(maxsize=8)
def _grounds(rules: Rules, lexicon: str) -> str:
    return printable(f"Rules: {rules}. Lexicon: {lexicon}.")
