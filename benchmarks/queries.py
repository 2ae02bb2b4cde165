"""The move query that a hint makes, against peers that are built on the same view's words.

python benchmarks/queries.py
"""

import re
import time
from collections.abc import Callable, Sequence
from random import Random
from statistics import median

import dawg
import fm_index

from kiitos import Lexicon, Rules
from positions import RULES, Position, positions

Moves = Callable[[str, str], set[str]]

ROUNDS = 5
POSITIONS = {"prefix": 10_000, "substring": 2000, "subsequence": 80}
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


def timed(moves: Moves, batch: Sequence[Position]) -> tuple[float, list[set[str]]]:
    """Microseconds of processor time a query, and the answers."""
    started = time.process_time()
    answers = [moves(table, hand) for table, hand in batch]
    return (time.process_time() - started) / len(batch) * 1e6, answers


def compare(label: str, view: Lexicon, mode: str) -> None:
    words = [word for word in view if len(word) >= LEAST]
    name, build = PEERS[mode]
    own, peer, rng = ours(view, mode), build(words), Random(label + mode)
    rounds = []
    for _ in range(1 + ROUNDS):
        batch = positions(words, mode, POSITIONS[mode], rng)
        (took, answers), (peer_took, peer_answers) = timed(own, batch), timed(peer, batch)
        if answers != peer_answers:
            raise SystemExit(f"the answers disagree in {mode} mode")
        rounds.append((took, peer_took / took))
    took, ratio = map(median, zip(*rounds[1:], strict=True))  # The first round loads the index.
    print(f"{mode:12} {label:24} {took:7.1f} µs  {ratio:6.2f}x as fast as {name}")


def main() -> None:
    plain = Lexicon.default()
    for mode in PEERS:
        for label, vocabulary in ("inoffensive", "all"), ("common", "common"):
            for house, lexicon in ("", plain), (", house words", plain.with_words(**HOUSE_WORDS)):
                view = lexicon.restricted(vocabulary=vocabulary, offensive=False)
                compare(label + house, view, mode)


if __name__ == "__main__":
    main()
