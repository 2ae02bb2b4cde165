"""Doubting words and inventing them, with nothing to go by but a bot's own vocabulary."""

from random import Random

from kiitos.game.view import View
from kiitos.placement import Play, changes, misfit
from kiitos_lexicon.entries import Reason
from kiitos_lexicon.lexicon import Lexicon
from kiitos_lexicon.modes import Mode

_RUNS = (3, 4, 5)
_LEAST_DOUBT = 0.1
_OVERLAP = 3
_CONVINCING = 0.7


def likeness(word: str, known: Lexicon) -> float:
    """How much a word looks like those known: the share of its short runs that they contain."""
    runs = [(at, word[at : at + size]) for size in _RUNS for at in range(len(word) - size + 1)]
    found = [known.exists(run, Mode.SUBSTRING if at else Mode.PREFIX) for at, run in runs]
    return sum(found) / len(found) if found else 0


def doubts(word: str, known: Lexicon, rng: Random) -> bool:
    """Whether a player who knows only some words challenges this one."""
    return word not in known and rng.random() < _LEAST_DOUBT + 1.5 * (1 - likeness(word, known))


def bluff(view: View, known: Lexicon, rng: Random) -> tuple[Play, str] | None:
    """A plausible non-word: the table, finished the way that a known word with its ending is."""
    inventions = []
    for play in changes(view.table, view.hand, view.rules):
        joint = play.table[-_OVERLAP:]
        for model in known.find(joint, Mode.SUBSTRING, limit=5):
            word = play.table + model[model.index(joint) + len(joint) :]
            if word != view.target and not misfit(play.table, word, view.rules):
                inventions.append((play, word))
    rng.shuffle(inventions)
    convincing = (each for each in inventions if likeness(each[1], known) >= _CONVINCING)
    return next((each for each in convincing if _sayable(each[1], known)), None)


def _sayable(word: str, known: Lexicon) -> bool:
    """An invention must not stumble on a banned word, or have an offensive one inside it."""
    parts = (word[start:end] for end in range(len(word) + 1) for start in range(end - 2))
    offensive = any(known.look_up(part).offensive for part in parts)
    return not offensive and known.look_up(word).refusal is not Reason.BANNED
