"""What differs from one language to the next, as data, and the alphabet that follows from it."""

import re
from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kiitos_lexicon.alphabet import HEBREW_FINALS, LIGATURES, Alphabet
from kiitos_lexicon.errors import InputError, check_type, quoted

# Letters whose mark Unicode does not count as an accent.
_STROKES = (("ł", "l"), ("ŀ", "l"), ("đ", "d"), ("ħ", "h"), ("ı", "i"))
_PLAIN_FORMS = LIGATURES + _STROKES + HEBREW_FINALS
_WESTERN = ("cp1252",)
_CENTRAL = ("cp1250", "iso-8859-2")


class Language(NamedTuple):
    tag: str
    name: str
    code_pages: tuple[str, ...] = ()  # What its text is saved in, when not in Unicode.
    own_letters: str | None = None  # Marked letters that are cards. None: every one is.
    accented: Sequence[str] = ""  # The other marked letters of its spelling, laid as plain cards.
    same_as: tuple[tuple[str, str], ...] = ()
    dotless_i: bool = False
    capitalises_nouns: bool = False

    @property
    def alphabet(self) -> Alphabet:
        if self.tag == "en":
            return Alphabet.A_TO_Z
        if self.own_letters is None:
            return Alphabet(same_as=HEBREW_FINALS + self.same_as)
        return Alphabet(
            drops_accents=True,
            own_letters=self.own_letters,
            same_as=_PLAIN_FORMS + self.same_as,
            dotless_i=self.dotless_i,
        )

    def spellings(self, cards: str) -> Iterator[str]:
        """Every way to write these cards in this language, those with the fewest accents first."""
        fold = self.alphabet.fold
        marks = [
            (start, start + len(plain), letter)
            for letter, plain in zip(self.accented, map(fold, self.accented), strict=True)
            for start in range(len(cards))
            if cards.startswith(plain, start)
        ]
        waiting = deque([("", 0)])  # A spelling up to its last accent, and the cards it stands for.
        while waiting:
            spelt, used = waiting.popleft()
            yield spelt + cards[used:]
            waiting += [
                (spelt + cards[used:start] + letter, end)
                for start, end, letter in marks
                if start >= used
            ]


LANGUAGES = {
    language.tag: language
    for language in (
        Language("bg", "Bulgarian", ("cp1251",), "й", "ѝ"),
        Language("ca", "Catalan", _WESTERN, "ç", (*"éèàóòíúïü", "l·l")),
        Language("cs", "Czech", _CENTRAL, "áčďéěíňóřšťúůýž"),
        Language("da", "Danish", _WESTERN, "æøå", "é"),
        Language("de", "German", _WESTERN, "äöü", "ßé", capitalises_nouns=True),
        Language("el", "Greek", ("cp1253",), "", "άέήίόύώϊϋΐΰ"),
        Language("en", "English", _WESTERN, "", "éèêâçñïôöüäàûîáóíåë"),
        Language("es", "Spanish", _WESTERN, "ñ", "áéíóúü"),
        Language("et", "Estonian", ("cp1257",), "õäöüšž"),
        Language("fa", "Persian", ("cp1256",), same_as=(("ي", "ی"), ("ك", "ک"))),
        Language("fi", "Finnish", _WESTERN, "åäö", "šžé"),
        Language("fr", "French", _WESTERN, "", "éèêâîçôûïëœàùüæ"),
        Language("he", "Hebrew", ("cp1255",), ""),
        Language("hr", "Croatian", _CENTRAL, "čćđšž"),
        Language("hu", "Hungarian", _CENTRAL, "áéíóöőúüű"),
        Language("is", "Icelandic", _WESTERN, "áéíóúýæö"),
        Language("it", "Italian", _WESTERN, "", "àèéìòù"),
        Language("lt", "Lithuanian", ("cp1257",), "ąčęėįšųūž"),
        Language("lv", "Latvian", ("cp1257",), "āčēģīķļņšūž"),
        Language("nb", "Norwegian", _WESTERN, "æøå", "éèêóòô"),
        Language("nl", "Dutch", _WESTERN, "", "ëéïèöüêçîôû"),
        Language("nn", "Norwegian Nynorsk", _WESTERN, "æøå", "éèêóòô"),
        Language("pl", "Polish", _CENTRAL, "ąćęłńóśźż"),
        Language("pt", "Portuguese", _WESTERN, "ç", "ãáéíóõêâúôàü"),
        Language("ro", "Romanian", _CENTRAL, "ăâîșț", same_as=(("ş", "ș"), ("ţ", "ț"))),
        Language("ru", "Russian", ("cp1251", "koi8-r"), "й", "ё"),
        Language("sk", "Slovak", _CENTRAL, "áäčďéíĺľňóôŕšťúýž"),
        Language("sl", "Slovene", _CENTRAL, "čšž"),
        Language("sv", "Swedish", _WESTERN, "åäö", "éèàü"),
        Language("tr", "Turkish", ("cp1254",), "çğıöşü", "âîû", dotless_i=True),
        Language(
            "uk", "Ukrainian", ("cp1251",), "йї", [f"{c}'{v}" for c in "бпвмфрдз" for v in "яюєї"]
        ),
    )
}
_OTHER_TAGS = {"no": "nb", "iw": "he"}


def language_of(tag: str) -> Language:
    """The language of a tag such as `fi` or `de_DE`. One with no rules here keeps every accent."""
    code = re.split("[-_.@]", tag.lower())[0]
    code = _OTHER_TAGS.get(code, code)
    return LANGUAGES.get(code) or Language(code, code)


def chosen_language(tag: str) -> Language:
    """The language that a user names, by its tag or in English. It must have rules here."""
    check_type("language", tag, str, "a tag such as 'fi'")
    for language in LANGUAGES.values():
        if language == language_of(tag) or language.name.lower() == tag.lower():
            return language
    raise InputError(
        f"there are no rules for the language {quoted(tag)}: "
        f"leave the language out, or choose from {', '.join(LANGUAGES)}"
    )


def alphabet_for(
    spellings: Collection[str], language: Language | None = None, *, fold_accents: bool = False
) -> Alphabet:
    """An alphabet that spells all of these words: the language's own, if there is one."""
    if fold_accents:
        # The breve of the Cyrillic short I is no accent in any language.
        dotless_i = language is not None and language.dotless_i
        alphabet = Alphabet(
            drops_accents=True, own_letters="й", same_as=_PLAIN_FORMS, dotless_i=dotless_i
        )
    elif language:
        alphabet = language.alphabet
    elif all(Alphabet.UNICODE.fold(word).isascii() for word in spellings):
        alphabet = Alphabet.A_TO_Z  # A list with no accent anywhere is taken to have dropped them.
    else:
        alphabet = Alphabet(same_as=HEBREW_FINALS)
    if fold_accents or alphabet.only_a_to_z:
        return replace(alphabet, only_a_to_z=all(alphabet.fold(w).isascii() for w in spellings))
    return alphabet
