"""Tables kept as sorted text, in which a line is found without splitting the rest."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter

_PAGE_BYTES = 2048


def sorted_text(rows: Iterable[tuple[str, Sequence[str]]]) -> bytes:
    """A line for each key and its fields, parted by tabs. A key's rows stay in their order."""
    lines = ("\t".join([key, *fields]) + "\n" for key, fields in sorted(rows, key=itemgetter(0)))
    return "".join(lines).encode(errors="replace")


class SortedLines:
    """UTF-8 lines in byte order. The first line of each page says which page to search."""

    def __init__(self, text: bytes) -> None:
        self._text = text
        pages = range(0, len(text), _PAGE_BYTES)
        self._starts = [text.rfind(b"\n", 0, offset) + 1 for offset in pages] + [len(text)]
        self._firsts = [self._line_at(start) for start in self._starts[:-1]]

    def rows(self, key: str) -> list[list[str]]:
        """The fields that `sorted_text` was given with this key."""
        return [line.split("\t")[1:] for line in self.all_starting(f"{key}\t")]

    def starting(self, start: str) -> str | None:
        """The first line that begins with `start`."""
        return next(self.all_starting(start), None)

    def all_starting(self, start: str) -> Iterator[str]:
        wanted = start.encode(errors="replace")
        page = bisect_left(self._firsts, wanted)
        # The first is inside the page before this one, or else it begins this one.
        end = self._starts[page]
        inside = self._text.find(b"\n" + wanted, self._starts[page - 1] if page else 0, end)
        at = inside + 1 if inside >= 0 else end
        while self._text.startswith(wanted, at):
            line = self._line_at(at)
            yield line.decode(errors="replace")
            at += len(line) + 1

    def _line_at(self, start: int) -> bytes:
        end = self._text.find(b"\n", start)
        return self._text[start:] if end < 0 else self._text[start:end]
