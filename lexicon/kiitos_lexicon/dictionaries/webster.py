r"""The articles of Webster's dictionary of 1913, and of GCIDE, which continues it.

    Abase \A*base"\, v. t. [imp. & p. p. {Abased}.] [F. abaisser.]
       1. To lower or depress; as, to abase the eye. [Archaic] --Bacon.
          [1913 Webster]

An article is indexed under its headwords, and also under many of the words that it puts in braces.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from kiitos_lexicon.dictionaries.articles import Articles, first_sentence, without_brackets
from kiitos_lexicon.dictionaries.meaning import (
    ADJECTIVE,
    ADVERB,
    NOUN,
    VERB,
    Meaning,
    calls_it_offensive,
)

_PARTS = {
    **{"n": NOUN, "v": VERB, "a": ADJECTIVE, "adj": ADJECTIVE, "adv": ADVERB},
    **{"pron": "pronoun", "prep": "preposition", "conj": "conjunction", "interj": "interjection"},
}
_PART = re.compile(rf"\b({'|'.join(_PARTS)})\.")
_OBSOLETE = "obsolete"
_LABELS = {
    _OBSOLETE: r"\[Obs|\bobs\.",
    "archaic": r"\[[Aa]rchaic",
    "dialect": r"\[(Prov|Scot|Local|Dial)",
    "slang": r"\[([Ss]lang|Cant\b)",
}
_OFFENSIVE_LABEL = re.compile(r"\[[^\]]*(vulgar|offensive|derog|dispar|obscen|slur)", re.IGNORECASE)
_OF_A_NAME = re.compile(
    r"(Of,? or pertaining to|Pertaining to|A native|An inhabitant|The language).*? [A-Z]"
)

_ACCENTED = re.compile(r"""\[[-=.~^`'",*]?([a-zA-Z]|ae|oe|oo|AE|OE)(?:\^|mac|um|dd|sl|cr|dot)?\]""")
_CREDIT = r"\[(?:1913 Webster|Webster 1913|WordNet|PJC|Century|RDH|AS\])[^\]\n]*\]?"
_HEADWORD = re.compile(r"([^\\,]{1,40}?) ?\\[^\\]*\\")
# After the headwords: pronunciations, parts of speech, plurals, subjects and a sense's number.
_PREAMBLE = re.compile(
    r"(\([^()]*\)|\{[^}]*\}(?=[\s]*[.,;(]| or )|[a-z]+\.|[A-Z]\w{0,2}\.(?= ?(pl\b|\{))|\d+\.|1 "
    r"|or |pl\b|[\s,;:&.?])*"
)
_REFERENCE = re.compile(
    r"(?:See|Same as|(?:Alt\. |Variant |(?:[a-z]+\. )*)of)\b[^{]{0,9}\{?([^}.,]*)"
)
_ALSO = r"(?:(?:written|spelled|spelt|called) also|also (?:written|spelled|spelt|called))"


class Article(NamedTuple):
    """`head` ends where the first sense begins. All of the text is on one line, with its markup."""

    headwords: list[str]
    head: str
    senses: list[str]

    @classmethod
    def parse(cls, text: str) -> "Article":
        text = _ACCENTED.sub(r"\1", text).replace("[deg]", " degrees")
        text = re.split(rf"{_CREDIT} [^-\s]", text, maxsplit=1)[0]  # The next article may follow.
        first, *others = re.split(r"\n\s*\n", re.sub(rf"\n *{_CREDIT}", "", text).strip())
        head, opening = _head_and_rest(first)
        numbered = [other for other in others if re.match(r" {3}\d+\. ", other)]
        senses = [" ".join(sense.split()) for sense in [opening, *numbered]]
        headwords = _HEADWORD.findall(re.sub(r"\([^()]*\)", "", without_brackets(head)))
        return cls([each.strip().removeprefix("or ").lower() for each in headwords], head, senses)

    @property
    def grammar(self) -> str:
        """The head after its first pronunciation, less its notes in brackets."""
        return re.sub(r"\\[^\\]*\\", "", without_brackets(self.head[self.head.find("\\") :]))

    @property
    def part(self) -> str:
        return _PARTS[found[1]] if (found := _PART.search(self.grammar)) else ""


def meanings(word: str, articles: Articles, source: str) -> list[Meaning]:
    """The word's own senses or, if it has none, those of the words that it is listed under."""
    reader = _Reader(articles, source)
    return _obsolete_last(reader.own(word, follow=True) or list(reader.borrowed(word)))


class _Reader(NamedTuple):
    articles: Articles
    source: str

    def own(self, word: str, *, follow: bool) -> list[Meaning]:
        """With `follow`, a sense that only points to another word is given that word's."""
        found = []
        for article in map(Article.parse, self.articles(word)):
            for sense in article.senses if word in article.headwords else ():
                if not (reference := _REFERENCE.match(_plain(sense))):
                    found += self._meaning(word, article, sense)
                elif follow and article.part:
                    found += self._followed(word, article.part, reference[1].lower())
        return found

    def borrowed(self, word: str) -> Iterator[Meaning]:
        braced = r"\{" + "[*\"`']?".join(map(re.escape, word)) + r"[\"`]?\}"
        for text in self.articles(word):
            article, text = Article.parse(text), " ".join(_ACCENTED.sub(r"\1", text).split())
            if not article.headwords:
                continue
            base, also = article.headwords[0], rf"(?i){_ALSO}[^.\[\]]*{braced}"
            senses = [s for s in article.senses if re.search(also, article.head + s)]
            if senses:
                yield from _retold(word, "Same as", self._first(base, article, senses))
            elif re.search(
                rf"(?i)\b(pl|imp|p|pr|n|compar|superl)\.[^.\[\]]*{braced}", article.head
            ):
                yield from self._first(base, article, article.senses)
            elif run_on := re.search(rf"(?i)-- ?{braced}[^.{{]*?{_PART.pattern}", text):
                for meaning in _retold(word, "From", self._first(base, article, article.senses)):
                    yield replace(meaning, part_of_speech=_PARTS[run_on[1].lower()])

    def _followed(self, word: str, part: str, other: str) -> list[Meaning]:
        found = _obsolete_last(self.own(other, follow=False))
        alike = [meaning for meaning in found if meaning.part_of_speech == part]
        return _retold(word, "Same as", alike[:1])

    def _first(self, word: str, article: Article, senses: list[str]) -> list[Meaning]:
        told = (sense for sense in senses if not _REFERENCE.match(_plain(sense)))
        return _obsolete_last([m for sense in told for m in self._meaning(word, article, sense)])[
            :1
        ]

    def _meaning(self, word: str, article: Article, sense: str) -> list[Meaning]:
        definition = first_sentence(_plain(sense))
        # A question mark stands for a character that was lost when the book was typed in.
        if len(definition) < 3 or re.search(r"[?\\\[\]\ufffd]", definition):
            return []
        marked = article.head + sense
        labels = [label for label, mark in _LABELS.items() if re.search(mark, marked)]
        proper = "prop." in article.grammar
        name = proper or bool(_OF_A_NAME.match(definition))
        return [
            Meaning(
                word.capitalize() if name else word,
                article.part,
                f"{definition} ({labels[0]})" if labels else definition,
                self.source,
                name=name,
                individual=proper and article.part == NOUN,
                offensive=bool(_OFFENSIVE_LABEL.search(marked)) or calls_it_offensive(sense),
            )
        ]


def _head_and_rest(paragraph: str) -> tuple[str, str]:
    """The head runs to the first line's end at which no bracket or pronunciation is left open."""
    lines = paragraph.split("\n")
    for count in range(1, len(lines) + 1):
        head, rest = " ".join(" ".join(lines[:count]).split()), " ".join(lines[count:])
        closed = head.count("[") <= head.count("]") and head.count("(") <= head.count(")")
        goes_on = re.match(r"\s*(\\|\S+ +\\|\[(?!Obs|R\.)|\{|[a-z]+\.(?!.{0,20}\bof\b))", rest)
        if closed and head.count("\\") % 2 == 0 and not goes_on:
            return head, rest
    return paragraph, ""


def _plain(sense: str) -> str:
    return _PREAMBLE.sub("", without_brackets(sense), count=1)


def _retold(word: str, link: str, found: list[Meaning]) -> list[Meaning]:
    return [
        replace(m, headword=word, definition=f"{link} {m.headword.upper()}: {m.definition}")
        for m in found
    ]


def _obsolete_last(found: list[Meaning]) -> list[Meaning]:
    return sorted(found, key=lambda meaning: meaning.definition.endswith(f"({_OBSOLETE})"))
