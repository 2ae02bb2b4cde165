"""Derive data/english/ from Debian's scowl and wordnet-base and the lists in data/lists/.

docs/word-list.md describes the recipe.
"""

import argparse
import sys
from collections.abc import Iterable, Sequence, Set
from pathlib import Path

import entries
import sources
from kiitos_lexicon.dictionaries.glossary import Line
from kiitos_lexicon.dictionaries.inflections import SUFFIXES, suffixed
from sources import DataError, Entry, WordNet, fold
from twins import Twin, commonest, listed, plural, spelling_of, taken_for, twin_of
from wordlists import Lists

HERE = Path(__file__).resolve().parent

FAMILIAR = 60  # The largest size in the `large` vocabulary.
COMPOUND = 65  # WordNet has no sizes: its compounds rank between familiar and rare twins.
RARE = 70

Sizes = dict[str, int]  # by word
Twins = dict[str, Twin]  # by spelling


def derive(root: Path, lists: Lists, glossary: Sequence[Line]) -> dict[str, list[str]]:
    """Return the lines of each derived file."""
    wordnet = WordNet(root)
    scowl, forms = split_scowl(sources.read_scowl(root))
    forms += listed(lists.twins, COMPOUND) + listed(lists.phrases, 0)
    compounds = [
        Twin(lemma, "hyphenated", COMPOUND) for lemma in wordnet.lemmas() if set(lemma) & set("- ")
    ]

    words = corrected(scowl, lists)
    close = contested(words, scowl, forms, lists)
    for word in close.keys() - lists.rescued - lists.added.keys():
        del words[word]
    close = closed_compounds(words, compounds, wordnet) | taken_for(lists.lookalikes) | close
    words = with_familiar_forms(reranked(words, lists), lists, glossary)

    hyphenated = [twin for twin in compounds if " " not in twin.printed]
    twins = commonest(forms + hyphenated) | taken_for(lists.mistakes)
    twins = {spelling: twin for spelling, twin in twins.items() if spelling not in words} | close
    return {
        "words.tsv": [f"{word}\t{size}" for word, size in sorted(words.items())],
        "twins.tsv": [
            f"{spelling}\t{twin.reason}\t{twin.printed}\t{'close' if spelling in close else '-'}"
            for spelling, twin in sorted(twins.items())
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
    """Return SCOWL's words without junk, mistakes and phrases, and with the added words."""
    wrong = lists.removed | lists.mistakes.keys() | set(map(spelling_of, lists.phrases))
    forbid(lists.removed - scowl.keys(), "removed.txt has words that SCOWL lacks")
    forbid(wrong & lists.added.keys(), "added.txt has words that another list removes")
    kept = {word: size for word, size in scowl.items() if word not in wrong}
    return kept | {word: min(size, scowl.get(word, size)) for word, size in lists.added.items()}


def contested(words: Sizes, scowl: Sizes, forms: list[Twin], lists: Lists) -> Twins:
    """Return the words that a player may well mean as something else, such as a name.

    They are the rare words that have a familiar twin, the words of contested.txt, and the rare
    plurals of refused names. An added clipping, such as "tech", is not contested by "tech.".
    """
    rare = {word for word in words if scowl.get(word, RARE) >= RARE} - lists.uncontested
    familiar = commonest(t for t in forms if t.size <= FAMILIAR or t.reason == "contraction")
    twins = {
        word: twin
        for word, twin in familiar.items()
        if word in rare and (twin.reason == "proper-noun" or word not in lists.added)
    }
    twins |= commonest(listed(lists.contested, FAMILIAR))
    forbid(twins.keys() - words.keys(), "contested.txt has forms that no word is spelled like")

    refused = twins.keys() - lists.rescued - lists.added.keys()
    plurals = commonest(plural(twins[w]) for w in refused if twins[w].reason == "proper-noun")
    twins = {word: twin for word, twin in plurals.items() if word in rare} | twins
    forbid(lists.rescued - twins.keys(), "rescued.txt has words that are no close calls")
    return twins


def closed_compounds(words: Sizes, compounds: list[Twin], wordnet: WordNet) -> Twins:
    """Return the rarest words that WordNet has only with a hyphen or as two words."""
    return {
        word: twin
        for word, twin in commonest(compounds).items()
        if words.get(word) == sources.LARGEST_SIZE and not wordnet.knows(word)
    }


def reranked(words: Sizes, lists: Lists) -> Sizes:
    """Return `words` with the sizes of promoted.txt and demoted.txt, and every look-alike rare."""
    lowered = lists.demoted | dict.fromkeys(lists.lookalikes, RARE)
    meant = {*lists.lookalikes.values(), *lists.mistakes.values()}
    forbid(
        {*lists.promoted, *lowered, *meant} - words.keys(),
        "the lists rank or suggest refused words",
    )
    forbid(lists.promoted.keys() & lowered.keys(), "promoted.txt has demoted words or look-alikes")
    return (
        words
        | {word: min(size, words[word]) for word, size in lists.promoted.items()}
        | {word: max(size, words[word]) for word, size in lowered.items()}
    )


def with_familiar_forms(words: Sizes, lists: Lists, glossary: Sequence[Line]) -> Sizes:
    """Return `words` with the sizes of familiar.txt, which spread to each word's usual forms."""
    forbid(lists.familiar.keys() - words.keys(), "familiar.txt has words that are not accepted")
    sizes, define = dict(words), entries.glossary_of(glossary, words).define
    for word, size in lists.familiar.items():
        sizes[word] = min(size, sizes[word])
        for form in {form for suffix in SUFFIXES for form in suffixed(word, suffix)} & words.keys():
            is_usual = words[form] <= FAMILIAR and form not in lists.demoted
            if is_usual and word in (meaning.headword for meaning in define(form)):
                sizes[form] = min(size, sizes[form])
    return sizes


def offensive(words: Sizes, wordnet: WordNet, lists: Lists) -> set[str]:
    """Return the words that hints and bots never volunteer.

    The mark spreads to a word's rare inflections. A familiar one, such as "cocked", has a sense of
    its own.
    """
    forbid(lists.offensive - words.keys(), "offensive.txt has words that are not accepted")
    marked = ((wordnet.offensive_lemmas() & words.keys()) - lists.innocent) | lists.offensive
    inflected = {form for word in marked for suffix in SUFFIXES for form in suffixed(word, suffix)}
    return marked | {form for form in inflected - lists.innocent if words.get(form, 0) >= RARE}


def forbid(words: Set[str], complaint: str) -> None:
    """Raise `DataError` about `words`, if there are any."""
    if words:
        raise DataError(f"{complaint}: {' '.join(sorted(words))}")


def main() -> int:
    """Write the derived files and the two notices."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=HERE / "english", help="where to write")
    parser.add_argument("--root", type=Path, default=Path("/"), help="where the packages are")
    args = parser.parse_args()
    try:
        lists, glossary = Lists.read(HERE / "lists"), entries.read_lines(HERE / "glossary")
        sources.require_packages(args.root)
        files = {
            name: "".join(f"{line}\n" for line in lines).encode()
            for name, lines in derive(args.root, lists, glossary).items()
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
