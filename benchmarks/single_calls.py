"""The calls that an embedding program makes most, each beside the library it could use instead.

python benchmarks/single_calls.py

No question is asked twice, and half are misses. It needs Enchant and hunspell, with en_US.
"""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import median
from string import ascii_lowercase

import dawg
import enchant
import fm_index
import marisa_trie

from kiitos import Lexicon, Rules, judge
from queries import HOUSE_WORDS
from timing import cpu_seconds, race

QUESTIONS = 32_000
LINES = 200_000
TABLES, LONG_TABLES = range(2, 7), range(7, 13)


def half_misses(hits: Sequence[str], is_hit: Callable[[str], bool], count: int) -> list[str]:
    """Different questions. A miss is a hit with one letter changed, as a slip or a bluff is."""
    rng, misses = Random(1), dict[str, None]()
    half = min(count // 2, len(hits))
    while len(misses) < half:
        hit = rng.choice(hits)
        at = rng.randrange(len(hit))
        if not is_hit(slip := hit[:at] + rng.choice(ascii_lowercase) + hit[at + 1 :]):
            misses[slip] = None
    questions = [*rng.sample(hits, half), *misses]
    rng.shuffle(questions)
    return questions


def membership(view: Lexicon, words: list[str]) -> str:
    trie = marisa_trie.Trie(words)
    return race(
        lambda batch: [word in view for word in batch],
        lambda batch: [word in trie for word in batch],
        half_misses(words, trie.__contains__, QUESTIONS),
    )


def ruling(lexicon: Lexicon, rules: Rules, words: list[str], *, worded: bool) -> str:
    """The two have different words, so their answers are not compared."""
    check = enchant.Dict("en_US").check

    def ours(batch: Sequence[str]) -> list[object]:
        if worded:
            return [judge(word, rules=rules, lexicon=lexicon).message for word in batch]
        return [judge(word, rules=rules, lexicon=lexicon).valid for word in batch]

    questions = half_misses(words, set(words).__contains__, QUESTIONS)
    return race(ours, lambda batch: [check(word) for word in batch], questions, must_agree=False)


def prefixes(view: Lexicon, words: list[str], sizes: range) -> str:
    begins, exists = dawg.CompletionDAWG(words).has_keys_with_prefix, view.exists
    hits = sorted({word[:size] for word in words for size in sizes if size <= len(word)})
    return race(
        lambda batch: [exists(letters) for letters in batch],
        lambda batch: [begins(letters) for letters in batch],
        half_misses(hits, begins, QUESTIONS),
    )


def substrings(view: Lexicon, words: list[str], sizes: range) -> str:
    contains, exists = fm_index.FMIndex("\n".join(words)).contains, view.exists
    some = Random(1).sample(words, QUESTIONS // 4)
    hits = sorted({w[at : at + n] for w in some for n in sizes for at in range(len(w) - n + 1)})
    return race(
        lambda batch: [exists(letters, "substring") for letters in batch],
        lambda batch: [contains(letters) for letters in batch],
        half_misses(hits, contains, QUESTIONS if sizes is TABLES else QUESTIONS // 8),
    )


def calls(lexicon: Lexicon, vocabulary: str) -> Iterator[tuple[str, str]]:
    view, rules = lexicon.restricted(vocabulary=vocabulary), Rules(vocabulary=vocabulary)
    words = list(view)
    yield "word in lexicon, marisa-trie", membership(view, words)
    yield "judge(word).valid, pyenchant", ruling(lexicon, rules, words, worded=False)
    yield "judge(word).message, pyenchant", ruling(lexicon, rules, words, worded=True)
    for sizes in TABLES, LONG_TABLES:
        letters = f"{sizes[0]} to {sizes[-1]} letters"
        yield f"prefix of {letters}, DAWG2", prefixes(view, words, sizes)
        yield f"substring of {letters}, fm-index", substrings(view, words, sizes)


def many_lines() -> None:
    words = list(Lexicon.default())
    lines = "\n".join(half_misses(words, set(words).__contains__, LINES))
    for options in ["-"], ["-", "--json"]:
        ours, peer = (
            [sys.executable, "-m", "kiitos_cli", "judge"],
            ["hunspell", "-d", "en_US", "-l"],
        )
        runs = [(cpu_seconds(ours + options, lines), cpu_seconds(peer, lines)) for _ in range(3)]
        took, ratio = median(a for a, _ in runs), median(b / a for a, b in runs)
        print(f"{'judge ' + ' '.join(options) + ', hunspell -l':60} {took:7.2f} s  {ratio:7.2f}x")


if __name__ == "__main__":
    plain = Lexicon.default()
    for label, lexicon, vocabulary in (
        ("every word", plain, "all"),
        ("house words", plain.with_words(**HOUSE_WORDS), "all"),
        ("common, house words", plain.with_words(**HOUSE_WORDS), "common"),
    ):
        for call, result in calls(lexicon, vocabulary):
            print(f"{call:39} {label:20} {result}")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["KIITOS_HOME"] = scratch
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its bytecode.
        many_lines()
