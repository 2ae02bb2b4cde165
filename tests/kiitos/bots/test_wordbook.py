from collections import Counter
from random import Random

from kiitos import Lexicon, Rules
from kiitos.bots import make_bot
from kiitos.bots.wordbook import Wordbook

WORDS = ["sha", "she", "shed", "sheds", "sheep", "shi", "shiny", "shé"]


def test_the_random_bot_challenges_exactly_what_is_no_word():
    bot = make_bot("random", Lexicon.from_words(WORDS))
    tried = ["a", "sh", *WORDS, "shee", "z"]
    assert [word for word in tried if not bot.challenges(word, Random(0))] == WORDS


def test_each_target_is_drawn_as_often_as_another():
    book, rng = Wordbook(Lexicon.from_words(WORDS), Rules()), Random(1)
    drawn = Counter(book.any_target("she", rng) for _ in range(900))
    assert set(drawn) == {"shed", "sheds", "sheep"}
    assert min(drawn.values()) > 250
    assert {book.any_target("shed", rng) for _ in range(20)} == {"sheds"}
