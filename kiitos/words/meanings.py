"""What a word means, by its list, the glossary and installed dictionaries. Nothing is fetched."""

from collections import Counter
from urllib.parse import quote

from kiitos.plumbing.fields import Json
from kiitos_lexicon.alphabet import MOST_LETTERS, Alphabet
from kiitos_lexicon.dictionaries.glossary import Glossary, bundled_lines
from kiitos_lexicon.dictionaries.meaning import Meaning
from kiitos_lexicon.entries import RARITY, Dictionary, as_one_word, checked_dictionary
from kiitos_lexicon.errors import UnavailableError, printable, typed
from kiitos_lexicon.lexicon import Lexicon, glosses_of

_ENTRY = "https://en.wiktionary.org/wiki/"
_SEARCH = "https://en.wiktionary.org/w/index.php?search="
_KEYS = ("headword", "part_of_speech", "definition", "source", "name", "offensive", "form")


@typed
def define(word: str, *, lexicon: Dictionary | None = None) -> Json:
    """A word's `meanings`, the best first, or with none a `link` at which to look it up.

    The lexicon's own come first, then the glossary's, then installed dictionaries'. A damaged one
    raises nothing, since a ruling must not fail with it: `meanings_error` says what to do.
    """
    lexicon = Lexicon.default() if lexicon is None else checked_dictionary(lexicon)
    return _defined(word, lexicon, in_full=True)


def define_briefly(word: str, lexicon: Dictionary) -> Json:
    """As `define`, for a table that is waiting: only the first source that knows the word."""
    return _defined(word, lexicon, in_full=False)


def carried_meaning(word: str, lexicon: Lexicon) -> str | None:
    """A folded word's first meaning. No installed dictionary is asked: its terms are its own."""
    meanings = _from_the_list(word, lexicon)
    if not meanings and lexicon.language == "en":
        meanings = _from_the_glossary(word, lexicon)
    if not meanings:
        return None
    first = meanings[0]
    return (
        f"{first.form} of {first.headword}: {first.definition}" if first.form else first.definition
    )


def meaning_lines(found: Json, most: int | None = None) -> list[str]:
    """What `define` found, as printable lines: all of it, or the `most` that a table needs."""
    meanings = found["meanings"] if most is None else _gist(found["meanings"])[:most]
    lines = list(map(_line, meanings))
    if not meanings:
        link = f" Look it up: {found['link']}" if found["link"] else ""
        lines.append(f"No meaning is at hand.{link}")
    if error := found.get("meanings_error"):
        lines.append(error[0].upper() + error[1:])
    return list(map(printable, lines))


def _defined(typed: str, lexicon: Dictionary, *, in_full: bool) -> Json:
    word = " ".join(lexicon.alphabet.fold(as_one_word(typed)).split())
    if len(word) > MOST_LETTERS or not any(map(str.isalnum, word)):
        return {"meanings": [], "link": None}
    meanings, fault = _from_the_list(word, lexicon), {}
    try:
        if lexicon.language == "en" and (in_full or not meanings):
            meanings += _from_the_glossary(word, lexicon)
            if in_full or not meanings:
                from kiitos_lexicon.dictionaries.installed import installed_meanings

                meanings += installed_meanings(word, lexicon, work_out=not meanings)
    except UnavailableError as error:
        fault = {"meanings_error": str(error)}
    found = [{key: getattr(meaning, key) for key in _KEYS} for meaning in meanings]
    return {"meanings": found, "link": None if found else _link(typed, word, lexicon), **fault}


def _from_the_list(word: str, lexicon: Dictionary) -> list[Meaning]:
    glosses = glosses_of(lexicon, word) if isinstance(lexicon, Lexicon) else []
    offensive = bool(glosses) and lexicon.look_up(word).offensive
    return [
        Meaning(spelt, "", sense, lexicon.name, offensive=offensive) for spelt, sense in glosses
    ]


def _from_the_glossary(word: str, lexicon: Dictionary) -> list[Meaning]:
    """A refused word has no base form, so CATCHED is not explained as CATCH."""
    english, plain = Lexicon.default(), Alphabet.A_TO_Z.fold(word)
    glossary, entry = Glossary(bundled_lines, _rarity), english.look_up(plain)
    if entry.refusal and lexicon.look_up(word).refusal:
        return glossary.own(plain)
    return sorted(glossary.define(plain), key=lambda each: each.offensive and not entry.offensive)


def _rarity(word: str) -> int | None:
    entry = Lexicon.default().look_up(word)
    return None if entry.refusal else RARITY[entry.vocabulary]


def _link(typed: str, word: str, lexicon: Dictionary) -> str:
    """Cards lose the capitals and accents of other languages, which a search puts back."""
    if lexicon.language == "en":
        return _ENTRY + quote(word, safe="", errors="replace")
    return _SEARCH + quote(as_one_word(typed), safe="", errors="replace")


def _gist(meanings: list[Json]) -> list[Json]:
    """The senses that are like the first, with one for each part of speech before any has two."""
    turns: Counter[tuple[str, str]] = Counter()
    ranked = []
    for meaning in meanings:
        if all(meaning[mark] == meanings[0][mark] for mark in ("name", "offensive", "source")):
            group = meaning["headword"], meaning["part_of_speech"]
            turns[group] += 1
            ranked.append((turns[group], meaning))
    return [meaning for _, meaning in sorted(ranked, key=lambda pair: pair[0])]


def _line(meaning: Json) -> str:
    part = f" ({meaning['part_of_speech']})" if meaning["part_of_speech"] else ""
    form = f"{meaning['form']} of " if meaning["form"] else ""
    return f"{form}{meaning['headword']}{part}: {meaning['definition']} [{meaning['source']}]"
