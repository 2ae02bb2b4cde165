"""The build hook: compiles the words and the glossary, so that first use writes nothing."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

CREDIT = (
    "A modified list, derived from SCOWL (copyright Kevin Atkinson), which includes the UK "
    "Advanced Cryptics Dictionary (copyright J Ross Beresford 1993-1999, all rights reserved), and "
    "from WordNet 3.0 (copyright Princeton University), with model-written additions and removals."
)


def compile_english(data: Path, package: Path) -> None:
    import entries
    from kiitos_lexicon.alphabet import Alphabet
    from kiitos_lexicon.decks import ENGLISH_CARDS
    from kiitos_lexicon.dictionaries.glossary import pack
    from kiitos_lexicon.entries import Twin, Vocabulary
    from kiitos_lexicon.index.compiler import Source, compile_index
    from kiitos_lexicon.lexicon import whole

    def lines(name: str) -> list[str]:
        return (data / "english" / name).read_text(encoding="utf-8").splitlines()

    sizes = {word: int(size) for word, size in map(str.split, lines("words.tsv"))}
    rows = (line.split("\t") for line in lines("twins.tsv"))
    twins = {spelling: Twin.from_row(*fields) for spelling, *fields in rows}
    glossary = entries.read_lines(data / "glossary")
    (package / "english.glossary").write_bytes(pack(glossary))
    source = Source(
        name="english",
        alphabet=Alphabet.A_TO_Z,
        rarity=sizes,
        rarest={Vocabulary.BASIC: 20, Vocabulary.COMMON: 35, Vocabulary.LARGE: 60},
        twins=twins,
        remarks=entries.remarks(glossary, sizes, twins),
        offensive=set(lines("offensive.txt")),
        language="en",
        cards=ENGLISH_CARDS,
        credit=CREDIT,
        notices="\n".join(lines("SCOWL-NOTICE.txt") + lines("WORDNET-NOTICE.txt")),
    )
    # The wheel compresses it anyway, and inflating would be a quarter of a hint's time.
    whole(compile_index(source, deflate=False)).save(package / "english.kiitos")


class CompileEnglish(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        sys.path[:0] = [
            str(root / "lexicon"),
            str(root / "data"),
        ]  # The compiler is not installed yet.
        compile_english(root / "data", root / "lexicon/kiitos_lexicon")
