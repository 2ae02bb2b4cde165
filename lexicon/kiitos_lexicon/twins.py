"""Twins, remarks and glosses as sorted, tab-separated lines, searched without being parsed."""

from collections.abc import Iterable, Mapping

from kiitos_lexicon.entries import Gloss, Reason, Remark, Twin
from kiitos_lexicon.sorted_lines import SortedLines


def write_twins(twins: Mapping[str, Twin]) -> bytes:
    return "".join(
        f"{spelling}\t{twin.reason}\t{twin.form}\t{'close' if twin.close_call else '-'}\n"
        for spelling, twin in sorted(twins.items())
    ).encode()


def read_twin(line: str) -> tuple[str, Twin]:
    spelling, reason, form, close = line.split("\t")
    return spelling, Twin(form, Reason(reason), close == "close")


def find_twin(lines: SortedLines, spelling: str) -> Twin | None:
    line = lines.starting(f"{spelling}\t")
    return read_twin(line)[1] if line else None


def write_remarks(remarks: Mapping[str, Remark]) -> bytes:
    return "".join("\t".join([word, *remarks[word]]) + "\n" for word in sorted(remarks)).encode()


def find_remark(lines: SortedLines, word: str) -> Remark | None:
    line = lines.starting(f"{word}\t")
    return Remark(*line.split("\t")[1:]) if line else None


def write_glosses(glosses: Iterable[tuple[str, Gloss]]) -> bytes:
    """A word's meanings stay in the order of its list."""
    ordered = sorted(dict.fromkeys(glosses), key=lambda pair: pair[0])
    lines = ("\t".join([word, *gloss]) + "\n" for word, gloss in ordered)
    return "".join(lines).encode(errors="replace")


def find_glosses(lines: SortedLines, word: str) -> list[Gloss]:
    return [Gloss(*line.split("\t")[1:]) for line in lines.all_starting(f"{word}\t")]
