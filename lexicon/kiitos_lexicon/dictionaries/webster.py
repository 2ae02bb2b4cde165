"""Meanings from Webster's dictionary of 1913, and from GCIDE, which continues it.

Its index lists an article under the headwords, and also under many words that the article mentions.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from kiitos_lexicon.dictionaries.articles import Articles
from kiitos_lexicon.dictionaries.markup import Article, Sense
from kiitos_lexicon.dictionaries.meaning import NOUN, Meaning, calls_it_offensive

_OBSOLETE = "obsolete"
_LABELS = {
    _OBSOLETE: r"\[Obs|\bobs\.",
    "archaic": r"\[[Aa]rchaic",
    "dialect": r"\[(Prov|Scot|Local|Dial)",
    "slang": r"\[([Ss]lang|Cant\b)",
}
_OFFENSIVE_LABEL = r"(?i)\[[^\]]*(vulgar|offensive|derog|dispar|obscen|slur)"
_OF_A_NAME = r"((Of,? or p|P)ertaining to|A native|An inhabitant|The (language|people)).*? [A-Z]"


def meanings(word: str, articles: Articles, source: str) -> list[Meaning]:
    """The word's own senses or, if it has none, those of the words that it is listed under."""
    book = _Book(articles, source)
    return _obsolete_last(book.own(word)) or _obsolete_last(book.borrowed(word))


class _Book(NamedTuple):
    articles: Articles
    source: str

    def own(self, word: str) -> Iterator[Meaning]:
        for article in self._headed(word):
            for sense in article.senses:
                if sense.definition:
                    yield self._meaning(word, article, sense)
                elif other := sense.points_to:
                    alike = (each for each in self._headed(other) if each.part == article.part)
                    senses = [(each, sense) for each in alike for sense in each.senses]
                    yield from (_as(word, "Same as", m) for m in self._best(other, senses))

    def borrowed(self, word: str) -> Iterator[Meaning]:
        for article in map(Article.parse, self.articles(word)):
            if not article.headwords:
                continue
            shared = article.senses_also_called(word)
            senses = [(article, sense) for sense in shared or article.senses]
            for meaning in self._best(article.headwords[0], senses):
                if shared:
                    yield _as(word, "Same as", meaning)
                elif article.inflects_as(word):
                    yield meaning
                elif part := article.part_if_run_on(word):
                    yield replace(_as(word, "From", meaning), part_of_speech=part)

    def _headed(self, word: str) -> list[Article]:
        return [each for each in map(Article.parse, self.articles(word)) if word in each.headwords]

    def _best(self, word: str, senses: list[tuple[Article, Sense]]) -> list[Meaning]:
        """The first sense that is in use, or else the first of all. There may be none."""
        found = (self._meaning(word, article, each) for article, each in senses if each.definition)
        return _obsolete_last(found)[:1]

    def _meaning(self, word: str, article: Article, sense: Sense) -> Meaning:
        marked_up = article.head + sense.marked_up
        label = next((label for label, mark in _LABELS.items() if re.search(mark, marked_up)), None)
        name = article.is_proper or bool(re.match(_OF_A_NAME, sense.definition))
        rude = re.search(_OFFENSIVE_LABEL, marked_up) or calls_it_offensive(sense.marked_up)
        return Meaning(
            word.capitalize() if name else word,
            article.part,
            f"{sense.definition} ({label})" if label else sense.definition,
            self.source,
            name=name,
            offensive=bool(rude),
            individual=article.is_proper and article.part == NOUN,
        )


def _as(word: str, link: str, meaning: Meaning) -> Meaning:
    """Another word's meaning, given as this one's: "Same as COLOR: ..."."""
    definition = f"{link} {meaning.headword.upper()}: {meaning.definition}"
    return replace(meaning, headword=word, definition=definition)


def _obsolete_last(found: Iterable[Meaning]) -> list[Meaning]:
    return sorted(found, key=lambda meaning: meaning.definition.endswith(f"({_OBSOLETE})"))
