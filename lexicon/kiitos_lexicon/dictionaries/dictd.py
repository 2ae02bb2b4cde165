"""Dictionaries in the DICT format: a sorted index, and a text that is compressed in chunks."""

import io
import os
import re
from base64 import b64decode
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property

from kiitos_lexicon.dictionaries import articles, webster
from kiitos_lexicon.dictionaries.meaning import Meaning
from kiitos_lexicon.dictionaries.reading import contents, reading
from kiitos_lexicon.errors import UnavailableError
from kiitos_lexicon.files import shown

_USUAL_FOLDERS = ("/usr/share/dictd", "/usr/share/dict/dictd", "/usr/local/share/dictd")
_WEBSTERS = {"gcide": "GCIDE, Webster 1913", "web1913": "Webster 1913"}
# The usual folders also hold translations, thesauruses and gazetteers, so only these are read.
_ENGLISH = {**_WEBSTERS, "wn": "WordNet", "foldoc": "FOLDOC", "jargon": "The Jargon File"}
_UNSORTED = re.compile(rb"[^a-z0-9 \x80-\xff]")


def installed() -> list["DictFile"]:
    """Every dictionary in `KIITOS_DICTD`, or else the English ones that a package installed."""
    if not (chosen := os.environ.get("KIITOS_DICTD")):
        paths = (os.path.join(folder, name) for name in _ENGLISH for folder in _USUAL_FOLDERS)
        return [DictFile(path) for path in paths if os.path.isfile(f"{path}.index")]
    if not os.path.isdir(chosen):
        raise UnavailableError(
            f"KIITOS_DICTD names {shown(chosen)}, which is not a folder: "
            "set it to a folder of DICT dictionaries, or unset it"
        )
    with reading(chosen, "its dictionaries"):
        names = {
            file.removesuffix(".index") for file in os.listdir(chosen) if file.endswith(".index")
        }
    ordered = [name for name in _ENGLISH if name in names] + sorted(names - _ENGLISH.keys())
    return [DictFile(os.path.join(chosen, name)) for name in ordered]


class _EndingFile(io.FileIO):
    """At the end of a file that is cut short, idzip would go on reading for ever."""

    def read(self, size: int | None = -1) -> bytes:
        if not (data := super().read(size)) and size:
            raise EOFError
        return data


class DictFile:
    """The files `path`.index, and `path`.dict.dz or `path`.dict."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._name = os.path.basename(path)

    def define(self, word: str) -> list[Meaning]:
        read = webster.meanings if self._name in _WEBSTERS else articles.meanings
        with reading(self._path, f"the dictionary {shown(self._name)}"):
            return read(word, self.articles, _ENGLISH.get(self._name, self._name))

    def articles(self, word: str) -> list[str]:
        """The articles that the index lists under a word, whatever its case and punctuation."""
        places = dict.fromkeys(self._places(self._key(word.encode(errors="replace"))))
        return [self._text(start, length).decode(errors="replace") for start, length in places]

    def _places(self, key: bytes) -> Iterator[tuple[int, int]]:
        index = contents(f"{self._path}.index")

        def key_at(offset: int) -> bytes:
            start = index.rfind(b"\n", 0, offset) + 1
            return self._key(index[start : index.index(b"\t", start)])

        offset = bisect_left(range(len(index)), key, key=key_at)
        while offset < len(index) and key_at(offset) == key:
            end = index.index(b"\n", offset)
            _, start, length, *_ = index[offset:end].decode(errors="replace").split("\t")
            yield _number(start), _number(length)
            offset = end + 1

    def _key(self, headword: bytes) -> bytes:
        """What the index is sorted by."""
        return headword.lower() if self._sorts_by_all else _UNSORTED.sub(b"", headword.lower())

    @cached_property
    def _sorts_by_all(self) -> bool:
        return b"00-database-allchars\t" in contents(f"{self._path}.index")

    def _text(self, start: int, length: int) -> bytes:
        from idzip.decompressor import IdzipReader

        plain = f"{self._path}.dict"
        with _EndingFile(plain if os.path.isfile(plain) else f"{plain}.dz") as file:
            reader = file if file.name == plain else IdzipReader(fileobj=file)
            reader.seek(start)
            text: bytes = reader.read(length)
        if len(text) < length:
            raise ValueError("the text is shorter than its index")
        return text


def _number(text: str) -> int:
    """The index writes its numbers in base 64, in which A is nought."""
    return int.from_bytes(b64decode(text.strip().rjust(8, "A"), validate=True))
