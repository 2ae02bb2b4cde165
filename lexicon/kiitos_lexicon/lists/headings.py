"""The names that lists give to their columns and fields."""

import re

from kiitos_lexicon.languages import LANGUAGES


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


PLAIN_WORD = _names("word words headword headwords lemma wordlist")
HEADS_ALONE = PLAIN_WORD | _names(
    "term token entry "
    "sana sanat hakusana ord wort wörter mot mots palabra palabras parola palavra woord woorden "
    "słowo slovo kelime слово λέξη"
)
WORD = HEADS_ALONE | _names("spelling wordform form orth ortho writtenform lexeme ngram hw w")
COUNT = _names(
    "count counts frequency freq occurrences n f zipf weight score total "
    "määrä frekvenssi frekvens häufigkeit anzahl fréquence frecuencia frequentie aantal частота"
)
RANK = _names("rank ranking rang sija")
NO_COUNT = _names("id index no nr length letters syllables year level page line points difficulty")
OTHER = _names(
    "definition definitions meaning gloss note notes pos partofspeech type kind class category "
    "translation example pronunciation ipa cefr plural singular gender sanaluokka"
) | {language.name.lower() for language in LANGUAGES.values()}
DATA = COUNT | RANK | NO_COUNT | OTHER
ABOUT_THE_LIST = _names(
    "meta metadata info tags keywords author authors source sources license licence languages "
    "credits links schema columns fields"
)
ABOUT_A_FILE = ABOUT_THE_LIST | _names("title name version description language message error url")

PARTS_OF_SPEECH = _names(
    "n v a r vt vi adj adv prep conj pron det art interj int num pl noun verb adjective adverb "
    "preposition conjunction pronoun determiner article interjection exclamation m f nm nf "
    "substantiivi verbi adjektiivi adverbi"
)
LITTLE_WORDS = _names(
    "a an the to of with on in for by from or that through der die das le la les un une el het"
)


def plain(heading: str) -> str:
    """A heading as the sets above spell it: `Part of speech` and `part_of_speech` are one."""
    return re.sub(r"[\W_]", "", heading[:100]).lower()


def names_a_count(heading: str) -> bool:
    return heading in COUNT or heading.startswith(("freq", "frek")) or heading.endswith("count")
