"""Which command a typed line means, if any."""

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from kiitos import InputError
from kiitos.plumbing.messages import listed, quoted

HELP = """\
  sheep                     rule on a word, under the rule cards now showing
  judge score               the same, for a word that is also a command
  define sheep              what a word means
  hint dim --hand aenrst    what can be played; also --target WORD and --best
  allow, ban, forget WORD   make or drop a house word, with no penalty

  challenge ana ben sheep   Ana challenges Ben's word, and the loser pays
  overrule                  reverse that ruling, and make it a house word
  kiitos ana sheep          Ana scores the word (or its number of cards)
  pickup ben 4              Ben picks up 4 cards
  end                       end the round; `end 9 4 3 7` gives counted piles
  flip length               turn a rule card: length, scoring or direction
  lead ana                  note who leads

  log                       every entry, with its number
  fix 3 pickup ana 5        put another entry in the place of entry 3
  insert 3 pickup ana 5     book a forgotten entry as number 3
  drop 3, overrule 3        remove entry 3, or reverse its ruling
  rename ana anna           also `join cai` and `leave ben`
  undo, redo, score, rules, help, quit
  Names and commands may be shortened, and Tab completes them."""

# What follows each command; "..." may be several words. A shortened command means the first here
# that it begins, and that the rest of the line suits.
USAGES = {
    "judge": "WORD...",
    "challenge": "CHALLENGER SETTER WORD",
    "overrule": "[NUMBER]",
    "kiitos": "NAME WORD",
    "pickup": "NAME CARDS",
    "end": "[PILES...]",
    "flip": "[CARD...]",
    "lead": "NAME",
    "score": "",
    "rules": "",
    "undo": "",
    "help": "",
    "quit": "",
    "define": "WORD...",
    "hint": "TABLE...",
    "log": "",
    "redo": "",
    "rename": "OLD NEW...",
    "fix": "NUMBER ENTRY...",
    "insert": "NUMBER ENTRY...",
    "drop": "NUMBER",
    "join": "NAME...",
    "leave": "NAME",
    "allow": "WORD",
    "ban": "WORD",
    "forget": "WORD",
}
# A guess at these would do harm: `bank robber` must not ban ROBBER.
_NEVER_GUESSED = {"allow", "ban", "forget", "drop", "join", "leave", "rename"}


class Line(NamedTuple):
    command: str
    rest: list[str]


def parts_of(typed: str, names: Sequence[str]) -> list[str]:
    """A line's words. A player's name is one, though it have a space, and so is any in quotes."""
    spaced = sorted((name for name in names if " " in name), key=len, reverse=True)
    whole_names = "".join(rf"{re.escape(name)}(?!\S)|" for name in spaced)
    parts = re.findall(rf'"([^"]+)"|({whole_names}[^\s,]+)', typed, re.IGNORECASE)
    return [in_quotes or part for in_quotes, part in parts]


def usage(command: str) -> str:
    return f"{command} {USAGES[command]}".replace("...", "").strip()


def read_line(
    said: list[str], names: Sequence[str], is_playable: Callable[[str], bool] = lambda _: False
) -> Line:
    """The command that the words of a line give. Words that give none are to be judged."""
    if said[1:2] == ["up"] and "pick".startswith(said[0].lower()):
        said = ["pickup", *said[2:]]
    first, rest = said[0].lower().strip("!"), said[1:]
    if _is_word(said, is_playable):
        return Line("judge", said)
    if first and "score".startswith(first) and rest:
        first = "kiitos"
    players = {name.casefold() for name in names}
    meant = _begun(first) or ([] if first in players else _guessed(first, rest))
    for command in meant:
        if _takes(command, rest) and (len(first) > 2 or command not in _NEVER_GUESSED):
            return Line(command, rest)
    if meant:
        usages = listed([f"`{usage(command)}`" for command in meant], "or")
        raise InputError(f"write {usages}; or, for a ruling, `judge {said[0]}`")
    if all(part.isalpha() and part.casefold() not in players for part in said):
        return Line("judge", said)
    raise InputError(f"{quoted(said[0])} is no command: `help` lists them")


def _is_word(said: list[str], is_playable: Callable[[str], bool]) -> bool:
    """A lone word is judged, unless it is a whole command, or begins one and is never playable."""
    if len(said) > 1:
        return len(said) > 2 and all(len(part) == 1 and part.isalpha() for part in said)
    word = said[0].lower()
    if word in USAGES and _takes(word, []):
        return False
    return not _begun(word) or is_playable(word)


def _begun(typed: str) -> list[str]:
    return [name for name in USAGES if typed and name.startswith(typed)]


def _guessed(typed: str, rest: list[str]) -> list[str]:
    possible = [name for name in USAGES if name not in _NEVER_GUESSED and _takes(name, rest)]
    return get_close_matches(typed, possible, n=1, cutoff=0.66)


def _takes(command: str, rest: list[str]) -> bool:
    wanted = USAGES[command].split()
    if wanted == ["WORD..."] and any(part.isdecimal() or part[:2] == "--" for part in rest):
        return False
    least = sum(not part.startswith("[") for part in wanted)
    return least <= len(rest) and (len(rest) <= len(wanted) or "..." in USAGES[command])
