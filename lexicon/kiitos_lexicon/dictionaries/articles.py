"""A clean sentence out of a dictionary's article."""

import re
from collections.abc import Callable

from kiitos_lexicon.dictionaries.meaning import Meaning, calls_it_offensive

Articles = Callable[[str], list[str]]

_LONGEST = 200
_BRACKETS = re.compile(r"\[[^\[\]]*\]")
# Examples, citations and further sentences follow the definition.
_AFTERWARDS = re.compile(
    r"""[;:,.]? --|[;:,] as,|[;:.] ["\u201c]|\s\(b\)|(?<=[a-z)}]{2})(?<!\b[A-Z][a-z])\. (?![a-z])"""
)
# What may come first: a <subject>, a /pronunciation/, an (origin), a number, a part of speech.
_BEFOREHAND = re.compile(r"(<[^>]*>|/[^/]*/|\([^)]*\)|(\w{1,3} )?\d+[.:]|[a-z]{1,6}\.|[\s,.])*")


def meanings(word: str, articles: Articles, source: str) -> list[Meaning]:
    """The opening of each article, in any dictionary that puts a headword on its first line."""
    found = []
    for article in articles(word):
        headword, _, body = (part.strip() for part in article.partition("\n"))
        text = without_brackets(" ".join(body.split()))
        definition = first_sentence(_BEFOREHAND.sub("", text, count=1))
        if definition and headword.lower() == word:
            name, offensive = headword != word, calls_it_offensive(definition)
            found.append(
                Meaning(headword, "", definition, source, name, offensive, individual=name)
            )
    return found


def without_brackets(text: str) -> str:
    while _BRACKETS.search(text):  # They nest.
        text = _BRACKETS.sub("", text)
    return " ".join(text.split())


def first_sentence(text: str) -> str:
    """Without markup or a full stop, and cut at a pause if it is long."""
    sentence = re.sub("[{}]", "", _AFTERWARDS.split(text, maxsplit=1)[0])
    sentence = re.sub(r" (?=[,;.])", "", sentence).rstrip(" .")
    if len(sentence) > _LONGEST:
        start = sentence[:_LONGEST]
        pause = next((pause for pause in ("; ", ", ") if pause in start), " ")
        sentence = start.rpartition(pause)[0] + ("" if pause == "; " else "...")
    return re.sub(r"\([^)]*$", "", sentence).strip(" ,;:")
