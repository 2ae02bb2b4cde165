"""Derive data/english/ from Debian's scowl and wordnet-base and the lists in data/lists/.

docs/word-list.md describes the recipe.
"""

import argparse
import sys
from collections.abc import Iterable, Set
from pathlib import Path

import sources
from sources import DataError, Entry, WordNet, fold
from twins import LOOKALIKE, Twin, commonest, reason_for, spelling_of, twin_of
from wordlists import Lists, with_s

HERE = Path(__file__).resolve().parent

FAMILIAR = 60  # Larger sizes are rare words.
COMPOUND = 65  # WordNet has no sizes: its compounds rank between familiar and rare twins.

Sizes = dict[str, int]  # by word
Twins = dict[str, Twin]  # by spelling


def derive(root: Path, lists: Lists) -> dict[str, list[str]]:
    """Return the lines of each derived file."""
    wordnet = WordNet(root)
    scowl, forms = split_scowl(sources.read_scowl(root))
    forms += [Twin(printed, reason_for(printed), COMPOUND) for printed in lists.twins]
    compounds = [
        Twin(lemma, "hyphenated", COMPOUND) for lemma in wordnet.lemmas() if set(lemma) & set("- ")
    ]

    words = corrected(scowl, lists)
    names = contested_names(words, scowl, forms, lists)
    refused = names.keys() - lists.rescued - lists.added.keys()
    words = reranked({word: size for word, size in words.items() if word not in refused}, lists)

    close = closed_compounds(words, compounds, wordnet) | lookalikes(words, lists) | names
    explained = commonest([*forms, *(twin for twin in compounds if " " not in twin.printed)])
    twins = {spelling: twin for spelling, twin in explained.items() if spelling not in words}
    return {
        "words.tsv": [f"{word}\t{size}" for word, size in sorted(words.items())],
        "twins.tsv": [
            f"{spelling}\t{twin.reason}\t{twin.printed}\t{'close' if spelling in close else '-'}"
            for spelling, twin in sorted((twins | close).items())
        ],
        "offensive.txt": sorted(offensive(words, wordnet, lists)),
    }


def split_scowl(entries: Iterable[Entry]) -> tuple[Sizes, list[Twin]]:
    """Separate the plain words, each with its smallest size, from all other forms."""
    words: Sizes = {}
    forms = []
    for entry in entries:
        if twin := twin_of(entry):
            forms.append(twin)
        else:
            word = fold(entry.printed)
            words[word] = min(entry.size, words.get(word, entry.size))
    return words, forms


def corrected(scowl: Sizes, lists: Lists) -> Sizes:
    """Return SCOWL's words without the removed ones and with the added ones."""
    forbid(lists.removed - scowl.keys(), "removed.txt has words that SCOWL lacks")
    forbid(lists.removed & lists.added.keys(), "removed.txt and added.txt share words")
    kept = {word: size for word, size in scowl.items() if word not in lists.removed}
    return kept | {word: min(size, scowl.get(word, size)) for word, size in lists.added.items()}


def contested_names(words: Sizes, scowl: Sizes, forms: list[Twin], lists: Lists) -> Twins:
    """Return the words that a player may well mean as a name, an abbreviation or a contraction.

    They are those of names.txt, the rare words that have a familiar twin, and the rare plurals of
    any that are refused. An added clipping, such as "tech", is no longer an abbreviation.
    """
    rare = {word for word in words if scowl.get(word, sources.LARGEST_SIZE) > FAMILIAR}
    rare -= lists.uncontested
    familiar = commonest(t for t in forms if t.size <= FAMILIAR or t.reason == "contraction")
    names = {
        word: twin
        for word, twin in familiar.items()
        if word in rare and (twin.reason == "proper-noun" or word not in lists.added)
    }
    listed = {spelling_of(name): Twin(name, reason_for(name), FAMILIAR) for name in lists.names}
    forbid(listed.keys() - words.keys(), "names.txt has names that no word is spelled like")
    names |= listed

    allowed = lists.rescued | lists.added.keys()
    plurals = {
        word + ending: twin._replace(printed=twin.printed + ending)
        for word, twin in names.items()
        for ending in ("s", "es")
        if twin.reason == "proper-noun" and word not in allowed and with_s(word) == word + ending
    }
    names = {word: twin for word, twin in plurals.items() if word in rare} | names
    forbid(lists.rescued - names.keys(), "rescued.txt has words that are no close calls")
    return names


def reranked(words: Sizes, lists: Lists) -> Sizes:
    """Return `words` with the sizes that promoted.txt and demoted.txt give."""
    promoted, demoted = lists.promoted, lists.demoted
    forbid(promoted.keys() - words.keys(), "promoted.txt has words that are not accepted")
    forbid(demoted.keys() - words.keys(), "demoted.txt has words that are not accepted")
    forbid(promoted.keys() & demoted.keys(), "promoted.txt and demoted.txt share words")
    return words | {word: min(size, words[word]) for word, size in promoted.items()} | demoted


def closed_compounds(words: Sizes, compounds: list[Twin], wordnet: WordNet) -> Twins:
    """Return the rarest words that WordNet has only with a hyphen or as two words."""
    return {
        word: twin
        for word, twin in commonest(compounds).items()
        if words.get(word) == sources.LARGEST_SIZE and not wordnet.knows(word)
    }


def lookalikes(words: Sizes, lists: Lists) -> Twins:
    """Return the rare words that look like mistakes, each with the word that it is taken for."""
    pairs = lists.lookalikes
    forbid({*pairs, *pairs.values()} - words.keys(), "lookalikes.txt has words not accepted")
    return {word: Twin(meant, LOOKALIKE, words[meant]) for word, meant in pairs.items()}


def offensive(words: Sizes, wordnet: WordNet, lists: Lists) -> set[str]:
    """Return the words that hints and bots never volunteer."""
    forbid(lists.offensive - words.keys(), "offensive.txt has words that are not accepted")
    return set(filter(wordnet.is_offensive, words)) - lists.innocent | lists.offensive


def forbid(words: Set[str], complaint: str) -> None:
    """Raise `DataError` about `words`, if there are any."""
    if words:
        raise DataError(f"{complaint}: {' '.join(sorted(words))}")


def main() -> int:
    """Write the derived files and the two notices."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=HERE / "english", help="where to write")
    parser.add_argument("--root", type=Path, default=Path("/"), help="where the packages are")
    parser.add_argument("--lists", type=Path, default=HERE / "lists", help="where the lists are")
    args = parser.parse_args()
    try:
        sources.require_packages(args.root)
        files = {
            name: "".join(f"{line}\n" for line in lines).encode()
            for name, lines in derive(args.root, Lists.read(args.lists)).items()
        }
        files["SCOWL-NOTICE.txt"] = (args.root / sources.SCOWL_NOTICE).read_bytes()
        files["WORDNET-NOTICE.txt"] = (args.root / sources.WORDNET_NOTICE).read_bytes()
        args.out.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (args.out / name).write_bytes(content)
    except (DataError, OSError) as error:
        print(f"derive.py: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
