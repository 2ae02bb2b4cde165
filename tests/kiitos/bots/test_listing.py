from collections import Counter
from random import Random

from kiitos import Lexicon, Rules
from kiitos.bots.search.listing import Listing
from kiitos.bots.search.wordbook import Wordbook

WORDS = ["sha", "she", "shed", "sheds", "sheep", "shi", "shiny", "shé"]


def test_a_listing_holds_exactly_its_words():
    listing = Listing(Lexicon.from_words(WORDS))
    assert [word for word in ["a", "sh", *WORDS, "shee", "z"] if word in listing] == WORDS


def test_each_target_is_drawn_as_often_as_another():
    book, rng = Wordbook(Lexicon.from_words(WORDS), Rules()), Random(1)
    drawn = Counter(book.any_target("she", rng) for _ in range(900))
    assert set(drawn) == {"shed", "sheds", "sheep"}
    assert min(drawn.values()) > 250
    assert {book.any_target("shed", rng) for _ in range(20)} == {"sheds"}
