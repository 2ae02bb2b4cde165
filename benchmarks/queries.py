"""Move queries against their peers, on the same words and the same fresh positions.

python benchmarks/queries.py
"""

import re
import time
from collections.abc import Callable, Sequence
from random import Random
from statistics import median

import dawg
import ducer
import fm_index

from kiitos import Lexicon, Rules, hint
from kiitos_lexicon.modes import Mode

Position = tuple[str, str]
Moves = Callable[[str, str], object]

ROUNDS = 7
POSITIONS = {Mode.PREFIX: 10_000, Mode.SUBSTRING: 2000, Mode.SUBSEQUENCE: 12}
RULES = {
    Mode.PREFIX: Rules(),
    Mode.SUBSTRING: Rules(super_kiitos=True),
    Mode.SUBSEQUENCE: Rules(seasonings={"open-squeeze"}),
}


def positions(words: Sequence[str], mode: Mode, count: int, rng: Random) -> list[Position]:
    """Tables of 2 to 6 letters that fit a word, each with 8 cards from the deck."""
    found = []
    for word in rng.sample(words, count):
        size = rng.randint(2, min(6, len(word) - 1))
        start = rng.randint(0, len(word) - size) if mode is Mode.SUBSTRING else 0
        kept = rng.sample(range(len(word)), size) if mode is Mode.SUBSEQUENCE else range(size)
        table = "".join(word[start + at] for at in sorted(kept))
        found.append((table, "".join(rng.sample(Rules().deck.cards, 8))))
    return found


def peers(words: Sequence[str]) -> dict[Mode, dict[str, Moves]]:
    text = "\n".join(words)
    begins = dawg.CompletionDAWG(words).has_keys_with_prefix
    contains = fm_index.FMIndex(text).contains
    fst = ducer.Set(ducer.Set.build(":memory:", (word.encode() for word in words)))

    def slid(table: str, hand: str) -> set[str]:
        return {table[:at] + card + table[at:] for card in hand for at in range(len(table) + 1)}

    def matches(letters: str) -> bool:
        pattern = letters[0] + "".join(f"[^{letter}\n]*+{letter}" for letter in letters[1:])
        return re.search(pattern, text) is not None

    return {
        Mode.PREFIX: {"DAWG2": lambda t, hand: {t + card for card in hand if begins(t + card)}},
        Mode.SUBSTRING: {
            "fm-index": lambda t, hand: set(
                filter(contains, {x for c in hand for x in (c + t, t + c)})
            )
        },
        Mode.SUBSEQUENCE: {
            "re": lambda t, hand: set(filter(matches, slid(t, hand))),
            "ducer": lambda t, hand: {x for x in slid(t, hand) if any(fst.subsequence(x.encode()))},
        },
    }


def timed(moves: Moves, batch: Sequence[Position]) -> tuple[float, list[object]]:
    """Microseconds a query, and the answers."""
    started = time.perf_counter()
    answers = [moves(table, hand) for table, hand in batch]
    return (time.perf_counter() - started) / len(batch) * 1e6, answers


def compare(lexicon: Lexicon, mode: Mode, rivals: dict[str, Moves], words: Sequence[str]) -> None:
    rng = Random(mode.value)
    view = lexicon.restricted(vocabulary="common", offensive=False)
    ours: dict[str, Moves] = {
        "kiitos": lambda table, hand: lexicon.extensions(table, mode, using=hand),
        "kiitos, restricted view": lambda table, hand: view.extensions(table, mode, using=hand),
        "hint": lambda table, hand: hint(table, hand=hand, rules=RULES[mode]),
    }
    times: dict[str, list[float]] = {name: [] for name in ours | rivals}
    for _ in range(ROUNDS + 1):
        batch = positions(words, mode, POSITIONS[mode], rng)
        answers = {}
        for name, moves in (ours | rivals).items():
            took, answers[name] = timed(moves, batch[:200] if name == "hint" else batch)
            times[name].append(took)
        if any(answers[name] != answers["kiitos"] for name in rivals):
            raise SystemExit(f"the answers disagree in {mode} mode")
    for name, (_loading, *rounds) in times.items():
        ratio = median(t / own for t, own in zip(rounds, times["kiitos"][1:], strict=True))
        against = f"kiitos is {ratio:.2f}x as fast" if name in rivals else ""
        print(f"{mode:12} {name:24} {median(rounds):10,.1f} µs  {against}")


def main() -> None:
    lexicon = Lexicon.default()
    words = list(lexicon)
    for mode, rivals in peers(words).items():
        compare(lexicon, mode, rivals, [word for word in words if len(word) >= 4])


if __name__ == "__main__":
    main()
