"""The move query that a hint makes, against peers that are built on the same view's words.

python benchmarks/queries.py [MODE...]
"""

import re
import sys
from collections.abc import Callable, Sequence
from random import Random

import dawg
import fm_index

from kiitos import Lexicon, Rules
from positions import RULES, Position, positions
from timing import race

Moves = Callable[[str, str], set[str]]

POSITIONS = {"prefix": 32_000, "substring": 16_000, "subsequence": 1_280}
HOUSE_WORDS = {"allow": ["paris", "covfefe", "yeeted"], "ban": ["jnana", "sheeves", "thing"]}
LEAST = Rules.min_length


def ours(view: Lexicon, name: str) -> Moves:
    """As `kiitos.targets.open_changes` calls it: the target needs another card, so 4 or more."""
    mode = RULES[name].mode
    return lambda table, hand: view.extensions(
        table, mode, using=hand, min_length=len(table) + 2, between=False
    )


def with_dawg(words: Sequence[str]) -> Moves:
    """Each word lacks its last letter, so that whatever fits still needs a card."""
    begins = dawg.CompletionDAWG([word[:-1] for word in words]).has_keys_with_prefix
    return lambda table, hand: {table + card for card in hand if begins(table + card)}


def with_fm_index(words: Sequence[str]) -> Moves:
    """Likewise, each word lacks a letter at one end or the other."""
    parts = {part for word in words for part in (word[1:], word[:-1])}
    contains = fm_index.FMIndex("\n".join(sorted(parts))).contains
    return lambda table, hand: set(
        filter(contains, {made for card in hand for made in (card + table, table + card)})
    )


def with_re(words: Sequence[str]) -> Moves:
    """One pass filters the list by the table, and each move is looked for in what is left."""
    text = "".join(f"\n{word}" for word in words)

    def in_order(letters: str) -> str:
        return "".join(f"[^{letter}\n]*+{letter}" for letter in letters)

    def moves(table: str, hand: str) -> set[str]:
        fitting = re.findall(f"\n({in_order(table)}.*)", text)
        left = "\n".join([word for word in fitting if len(word) > len(table) + 1])
        made = {table[:at] + card + table[at:] for card in hand for at in range(len(table) + 1)}
        return {each for each in made if re.search(each[0] + in_order(each[1:]), left)}

    return moves


PEERS = {
    "prefix": ("DAWG2", with_dawg),
    "substring": ("fm-index", with_fm_index),
    "subsequence": ("re", with_re),
}


def asking(moves: Moves) -> Callable[[Sequence[Position]], list[set[str]]]:
    return lambda batch: [moves(table, hand) for table, hand in batch]


def compare(label: str, view: Lexicon, mode: str) -> None:
    """Short tables come up again and again, as in play. The second race has each table once."""
    words = [word for word in view if len(word) >= LEAST]
    name, build = PEERS[mode]
    own, peer, rng = asking(ours(view, mode)), asking(build(words)), Random(label + mode)
    drawn = [positions(words, mode, POSITIONS[mode], rng) for _ in range(2)]
    once = list(dict(drawn[0]).items())
    rng.shuffle(once)
    unrepeated, repeated = race(own, peer, once), race(own, peer, drawn[1])
    print(f"{mode:11} {name:8} {label:24} no table twice {unrepeated}   as drawn {repeated}")


def main() -> None:
    plain = Lexicon.default()
    for mode in sys.argv[1:] or PEERS:
        for label, vocabulary in ("inoffensive", "all"), ("common", "common"):
            for house, lexicon in ("", plain), (", house words", plain.with_words(**HOUSE_WORDS)):
                view = lexicon.restricted(vocabulary=vocabulary, offensive=False)
                compare(label + house, view, mode)


if __name__ == "__main__":
    main()
