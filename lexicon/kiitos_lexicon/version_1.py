"""A lexicon of version 1 has no language or deck, and marks no offensive word of a user's list."""

from kiitos_lexicon.entries import Vocabulary
from kiitos_lexicon.index.compiled import Index, Traits
from kiitos_lexicon.index.parts import Matches, Part
from kiitos_lexicon.sources import guessed_language, offensive_words, suitable_cards


def with_guessed_traits(index: Index) -> Index:
    words = Matches(Part(shelf, shelf.vocabulary(Vocabulary.COMMON)) for shelf in index.shelves)
    language = guessed_language(words)
    traits = Traits(language, suitable_cards(words, language), frozenset(offensive_words(language)))
    return Index(index.archive, traits)
