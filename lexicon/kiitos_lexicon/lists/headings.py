"""The names that lists give to their columns, and the row that holds them."""

import re
from collections.abc import Sequence
from itertools import chain, zip_longest

from kiitos_lexicon.languages import LANGUAGES
from kiitos_lexicon.lists import counts
from kiitos_lexicon.lists.tables import Row


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


PLAIN_WORD = _names("word words headword headwords lemma wordlist")
HEADS_ALONE = PLAIN_WORD | _names(
    "term token entry sana sanat hakusana ord wort wörter mot mots palabra palabras parola "
    "palavra woord woorden słowo slovo kelime слово λέξη"
)
WORD = HEADS_ALONE | _names("spelling wordform form orth ortho writtenform lexeme ngram hw w")
COUNT = _names(
    "count counts frequency freq occurrences n f zipf weight score total "
    "määrä frekvenssi frekvens häufigkeit anzahl fréquence frecuencia frequentie aantal частота"
)
RANK = _names("rank ranking rang sija")
NO_COUNT = _names(
    "id index no nr length letters syllables year level page line points difficulty week unit"
)
MEANING = _names("meaning meanings definition definitions merkitys bedeutung définition")
NO_WORD = _names("wrong incorrect misspelling typo shortcut")
_OTHER = _names(
    "gloss note notes pos partofspeech type kind class category translation example pronunciation "
    "ipa cefr plural singular gender sanaluokka right correct correction phrase"
)
_OWN_NAMES = "de:deutsch es:español fi:suomi fr:français it:italiano nl:nederlands sv:svenska"
LANGUAGE = {language.name.lower(): tag for tag, language in LANGUAGES.items()}
LANGUAGE |= {pair[3:]: pair[:2] for pair in _OWN_NAMES.split()}
DATA = COUNT | RANK | NO_COUNT | MEANING | NO_WORD | _OTHER | set(LANGUAGE)

ABOUT_THE_LIST = _names(
    "meta metadata info tags keywords author authors source sources license licence languages "
    "credits links schema columns fields"
)
ABOUT_A_FILE = ABOUT_THE_LIST | _names("title name version description language message error url")

_MOST_TITLES = 4
_POOR_COUNT = re.compile(r"na|nan|null|none|unknown|inf(inity)?|ref|value|.*\d|")


def plain(heading: str) -> str:
    """A heading as the sets above spell it: `Part of speech` and `part_of_speech` are one."""
    return re.sub(r"[\W_]", "", heading[:100]).lower()


def names_a_count(heading: str) -> bool:
    return heading in COUNT or heading.startswith(("freq", "frek")) or heading.endswith("count")


def tells_commonness(name: str) -> bool:
    return names_a_count(plain(name)) or plain(name) in RANK


def rows_above_words(lines: Sequence[str], *, is_sheet: bool) -> int:
    """Above WORDY and WORK, WORD is in its place. SANA heads one column only in a sheet."""
    top = [plain(line) for line in lines[:4]]
    is_known = len(top) > 1 and top[0] in (HEADS_ALONE if is_sheet else PLAIN_WORD)
    return 1 if is_known and (top != sorted(top) or top[0][:2] != top[1][:2]) else 0


def is_known(cell: str) -> bool:
    return len(name := plain(cell)) > 1 and (name in WORD or name in DATA)


def heading_of(top: Sequence[Row]) -> tuple[Row, int]:
    """The columns' names, and how many rows they and any titles above them take."""
    named = enumerate({*map(plain, row)} for row in top[: _MOST_TITLES + 1])
    headed = (at for at, names in named if WORD & names and DATA & names)
    at = next(chain(headed, (at for at, row in enumerate(top[:20]) if len(row) > 1)), 0)
    return (top[at], at + 1) if top and _is_heading(top[at], top[at + 1 :]) else ((), 0)


def _is_heading(row: Row, below: Sequence[Row]) -> bool:
    """A heading has known names, or is unlike what is under it: numbers, or small letters."""
    if any(counts.number(cell) is not None for cell in row):
        return False
    if not below:
        return all(map(is_known, row))
    columns = list(zip(row, zip_longest(*below, fillvalue=""), strict=False))
    if any(counts.are_numbers(c) and not _POOR_COUNT.fullmatch(plain(n)) for n, c in columns):
        return True
    is_terse = all(len(cell.split()) < 3 for cell in row)  # Unlike WORD's own definition.
    are_titles = len(below) > 1 and all(cell.strip().istitle() for cell in row)
    over_small = are_titles and any("".join(cells).islower() for _, cells in columns)
    over_words = not PLAIN_WORD.isdisjoint(map(plain, row))
    return (is_terse and (over_small or over_words)) or sum(map(is_known, row)) > 1
