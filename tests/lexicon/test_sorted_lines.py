from random import Random

import pytest

from kiitos_lexicon.sorted_lines import SortedLines


@pytest.mark.parametrize(("count", "longest"), [(0, 1), (1, 5), (900, 30), (40, 5000)])
@pytest.mark.parametrize("end", ["", "\n"])
def test_a_search_finds_what_a_scan_does(count, longest, end):
    rng = Random(count)
    lines = sorted("".join(rng.choices("abä", k=rng.randint(1, longest))) for _ in range(count))
    text = SortedLines(("\n".join(lines) + end).encode())
    for start in {"A", "c", "ö", *lines, *(line[:cut] + "b" for line in lines for cut in (2, 7))}:
        assert text.starting(start) == next((x for x in lines if x.startswith(start)), None)
