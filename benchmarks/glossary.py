"""The glossary and the vocabularies: how much they cover, and whether the words are our own.

python benchmarks/glossary.py
"""

import re
from collections.abc import Iterable
from pathlib import Path
from random import Random

from kiitos import Lexicon, Rules, WordNet, define
from kiitos.bots import make_bot, play_game
from kiitos.game.events import Named
from kiitos.words.meanings import carried_meaning
from kiitos_lexicon.dictionaries import dictd
from kiitos_lexicon.dictionaries.glossary import FORMS, bundled_lines

ENGLISH = Lexicon.default()
GAMES = 50
SAMPLE = 3000


def report(title: str, outcomes: Iterable[object]) -> None:
    found = list(map(bool, outcomes))
    print(f"{title}: {sum(found):,} of {len(found):,} ({sum(found) / len(found):.1%})", flush=True)


def experts_targets() -> list[str]:
    bots, rules = [make_bot("expert")] * 2, Rules(rounds=1)
    games = (play_game(bots, rules=rules, seed=f"for the record {n}") for n in range(GAMES))
    return [event.target for game in games for event in game.events if isinstance(event, Named)]


def coincides(word: str) -> bool:
    """Whether any sense is, but for articles and punctuation, a dictionary's gloss or a clause."""

    def bare(text: str) -> str:
        return " ".join(re.findall(r"\b(?!(?:an?|the|to)\b)[a-z]+", text.lower()))

    senses = WordNet().define(word) + [m for book in dictd.installed() for m in book.define(word)]
    theirs = {bare(part) for m in senses for part in [m.definition, *m.definition.split(";")]}
    return any(bare(line.text) in theirs for line in bundled_lines(word) if line.kind not in FORMS)


if __name__ == "__main__":
    for name, vocabulary in ("child", "basic"), ("adult", "common"):
        listed = Path(__file__).with_name(f"{name}-words.txt").read_text().splitlines()[1:]
        view = ENGLISH.restricted(vocabulary=vocabulary)
        report(f"{name}-words.txt in {vocabulary}", (word in view for word in listed))
    large = set(ENGLISH.restricted(vocabulary="large"))
    obscure = Random(1).sample(sorted(set(ENGLISH) - large), SAMPLE)
    report("large, in the glossary", (carried_meaning(word, ENGLISH) for word in large))
    report("obscure, in the glossary", (carried_meaning(word, ENGLISH) for word in obscure))
    report("obscure, with installed dictionaries", (define(word)["meanings"] for word in obscure))
    report("the expert's targets", (carried_meaning(word, ENGLISH) for word in experts_targets()))
    written = [w for w in ENGLISH if any(line.kind not in FORMS for line in bundled_lines(w))]
    report("entries that coincide", map(coincides, Random(1).sample(written, SAMPLE)))
