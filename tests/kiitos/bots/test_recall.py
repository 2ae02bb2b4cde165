from collections import Counter
from random import Random

from kiitos import Lexicon
from kiitos.bots.recall import recalled
from kiitos.bots.wordbook import Wordbook
from kiitos.game import Lead, PickUp
from support.games import Stacked


def recall(words, game, count, seed):
    view = game.view(game.decision.player)
    book = Wordbook(Lexicon.from_words(words), view.rules)
    return [word for _, word in recalled(book.openings(view), view, book, count, Random(seed))]


def test_short_words_come_to_mind_more_often_but_not_always():
    words = ["s" + "e" * length for length in range(3, 11)]
    uses = Counter(recall(words, Stacked("s", ""), 1, seed)[0] for seed in range(60))
    assert uses.most_common(1)[0][0] == "seee"
    assert len(uses) >= 4


def test_a_word_is_repeated_only_for_want_of_another():
    game = Stacked("s", "s").play(Lead("seat", "s"), PickUp())
    assert recall(["seat", "seating"], game, 2, 0) == ["seating"]
    assert recall(["seat"], game, 2, 0) == ["seat"]


def test_the_old_target_is_never_recalled():
    """Under `squeezed-in`, a change can make a table that the old target fits."""
    game = Stacked("a", "a", seasonings=["squeezed-in"]).play(Lead("abab", "a")).let_stand()
    view = game.view(1)._replace(table="ab", target="aabx")
    book = Wordbook(Lexicon.from_words(["aabx", "aabxxx"]), view.rules)
    assert [word for _, word in recalled(book.openings(view), view, book, 1, Random(0))] == [
        "aabxxx"
    ]
