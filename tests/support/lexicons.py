"""Small lexicons with every kind of word, and a machine that lacks marisa-trie."""

import sys
from contextlib import contextmanager
from unittest.mock import patch

from hypothesis import strategies as st

from kiitos import Vocabulary
from kiitos_lexicon.alphabet import Alphabet
from kiitos_lexicon.index.compiler import Source, compile_index
from kiitos_lexicon.index.tries import marisa
from kiitos_lexicon.lexicon import whole
from support.oracles import LETTERS

VOCABULARIES = list(Vocabulary)
# Each word has the number of its vocabulary, and whether it is offensive. Some outgrow any stem.
graded_words = st.dictionaries(
    st.text(LETTERS, min_size=1, max_size=6) | st.text(LETTERS, min_size=7, max_size=14),
    st.tuples(st.integers(0, 3), st.sampled_from([False, False, False, True])),
    min_size=1,
    max_size=20,
)


def graded(words):
    source = Source(
        name="graded",
        alphabet=Alphabet.UNICODE,
        rarity={word: rank for word, (rank, _) in words.items()},
        rarest={vocabulary: rank for rank, vocabulary in enumerate(VOCABULARIES[:-1])},
        offensive={word for word, (_, offensive) in words.items() if offensive},
        cards=LETTERS,
    )
    return whole(compile_index(source, deflate=False))


@contextmanager
def without_marisa():
    marisa.cache_clear()
    try:
        with patch.dict(sys.modules, marisa_trie=None):
            yield
    finally:
        marisa.cache_clear()
