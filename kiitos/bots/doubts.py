"""Doubting words and bluffing, for the bots that do not know the whole dictionary."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from kiitos.bots.coining import ENDING_LENGTHS, spelling_of
from kiitos.bots.recall import already_named, remembered
from kiitos.game import View, events
from kiitos.placement import Play, changes, misfit
from kiitos_lexicon.alphabet import WILDCARD
from kiitos_lexicon.entries import Entry, Reason, Vocabulary
from kiitos_lexicon.lexicon import Lexicon
from kiitos_lexicon.modes import Mode

_RUNS = (3, 4, 5)
_SHORTEST_NAME = 3
_HEARD_FIRST = 4

# The odds that an unfamiliar word is a bluff, and how the evidence multiplies them.
_FIRST_ODDS = 0.2
_WHOLLY_STRANGE = 200
_EACH_TIME_CAUGHT = 4
_EACH_TIME_RIGHT = 0.6


def recognised(entry: Entry) -> bool:
    """Whether any adult knows the word on hearing it, even if they would never think of it.

    Those are the words up to `large`, house words, and rare words that are also names.
    """
    named = entry.twin is not None and entry.twin.reason is Reason.PROPER_NOUN
    return entry.refusal is None and (named or Vocabulary.LARGE.holds(entry.vocabulary))


def plainly_refused(entry: Entry) -> bool:
    """Whether any adult knows why the word is not allowed: PARIS, or one that the table banned."""
    close_call = entry.twin is not None and entry.twin.close_call
    return entry.refusal not in (None, Reason.UNKNOWN) and not close_call


def likeness(word: str, known: Lexicon) -> float:
    """How much a word looks like those known: the share of its short runs that they contain."""
    runs = [(at, word[at : at + size]) for size in _RUNS for at in range(len(word) - size + 1)]
    found = [known.exists(run, Mode.SUBSTRING if at else Mode.PREFIX) for at, run in runs]
    return sum(found) / len(found) if found else 0


def doubts(word: str, known: Lexicon, rng: Random) -> bool:
    """Whether the word looks made up, by its spelling alone, to one who knows only these words."""
    odds = _odds_by_look(word, known)
    return word not in known and rng.random() < odds / (1 + odds)


def challenge_chance(view: View, known: Lexicon) -> float:
    """How readily to challenge an unfamiliar target: more, as the likely gain outweighs the risk.

    A lost challenge costs one point, so a challenge breaks even, and is made half the time, when
    the odds of a bluff times the stake come to 1.
    """
    gain = _odds_by_look(view.target or "", known) * _record(view) * _stake(view)
    return gain / (gain + 1)


def _odds_by_look(word: str, known: Lexicon) -> float:
    return _FIRST_ODDS * float(_WHOLLY_STRANGE ** (1 - likeness(word, known)))


def _record(view: View) -> float:
    """What the setter's challenged words do to the odds. No honesty makes up for a catch."""
    rulings = [e.valid for e in remembered(view, events.Challenged) if e.setter == view.setter]
    if caught := rulings.count(False):
        return float(_EACH_TIME_CAUGHT**caught)
    return _EACH_TIME_RIGHT ** len(rulings)


def _stake(view: View) -> float:
    """The points that catching a bluff would take from its setter, shared among the opponents."""
    word, table = view.target or "", view.table
    dodged = len(table)  # The cards that they would pick up, and the challenge card.
    hoped_for = len(word) * view.rules.card_value / max(1, len(word) - len(table))
    return (dodged + hoped_for) / (len(view.hand_sizes) - 1)


def bluff(view: View, known: Lexicon, rng: Random) -> tuple[Play, str] | None:
    """A change to a made-up word, if one fits that would fool the bluffer too."""
    familiar = _familiar(known)
    spelling, stale = spelling_of(familiar), already_named(view)
    bluffs = [
        (play, word)
        for play in changes(view.table, view.hand, view.rules)
        for word in spelling.inventions(play.table)
        if word not in stale and not misfit(play.table, word, view.rules)
    ]
    for play, word in sorted(bluffs, key=lambda each: -spelling.support(each[1])):
        if _sayable(word, known) and not doubts(word, familiar, rng):
            return play, word
    return None


def prepare_to_bluff(known: Lexicon) -> None:
    """Work out ahead what a first bluff would wait for: the spelling, and each letter's words."""
    spelling_of(_familiar(known))
    for letter in known.letters:
        known.count(letter, Mode.SUBSTRING)


def _familiar(known: Lexicon) -> Lexicon:
    return known.restricted(vocabulary=Vocabulary.COMMON, offensive=False)


def _sayable(word: str, known: Lexicon) -> bool:
    """An invention must be no word, name or banned word, and must not suggest an offensive one.

    Nor may it be a name with an ending, since the name of a people makes a slur in that way.
    """
    stems = [word[:-size] for size in ENDING_LENGTHS if len(word) - size >= _SHORTEST_NAME]
    on_a_name = any(known.look_up(stem).refusal is Reason.PROPER_NOUN for stem in stems)
    if on_a_name or known.look_up(word).refusal is not Reason.UNKNOWN:
        return False
    return not any(known.look_up(each).offensive for each in _echoes(word, known))


def _echoes(word: str, known: Lexicon) -> Iterator[str]:
    """What a listener may hear: words that start like this one, lie in it, or are a letter away."""
    yield from known.find(word[:_HEARD_FIRST])
    for start, end in combinations(range(len(word) + 1), 2):
        yield word[start:end]
    for at in range(len(word) + 1):
        for pattern in (word[:at] + WILDCARD + word[at:], word[:at] + WILDCARD + word[at + 1 :]):
            yield from known.find(pattern, max_length=len(pattern))
