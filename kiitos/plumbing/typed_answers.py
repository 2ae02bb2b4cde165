"""Reading the short answers that people type."""

from collections.abc import Sequence
from difflib import get_close_matches

from kiitos.plumbing.messages import listed
from kiitos_lexicon.errors import InputError, quoted

YES_OR_NO = ("", "y", "yes", "n", "no")


def choose(typed: str, choices: Sequence[str], what: str) -> int:
    """The index of the choice that `typed` is, abbreviates, or misses by a slip."""
    folded, wanted = [choice.casefold() for choice in choices], typed.casefold()
    if wanted in folded:
        return folded.index(wanted)
    begun = [choice for choice in folded if wanted and choice.startswith(wanted)]
    meant = begun or get_close_matches(wanted, folded, cutoff=0.66)
    if len(meant) != 1:
        options = [choices[folded.index(each)] for each in meant] or choices
        raise InputError(f"{quoted(typed)} does not name one {what}: {listed(options, 'or')}?")
    return folded.index(meant[0])


def numbered(typed: str, count: int) -> int | None:
    """The index that `typed` picks from a menu numbered from 1, if it is such a number."""
    numbers = [str(number) for number in range(1, count + 1)]
    return numbers.index(typed) if typed in numbers else None


def yes(typed: str) -> bool:
    """An empty answer is no."""
    if typed.lower() not in YES_OR_NO:
        raise InputError("answer y or n")
    return typed.lower().startswith("y")
