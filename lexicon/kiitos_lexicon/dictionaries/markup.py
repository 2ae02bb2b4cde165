r"""How Webster's dictionary of 1913, and GCIDE which continues it, lay out an article.

    Abase \A*base"\, v. t. [imp. & p. p. {Abased}.] [F. abaisser.]
       1. To lower or depress; as, to abase the eye. [Archaic] --Bacon.
          [1913 Webster] -- {A*bas"er}, n.

The head gives the headwords, each with its syllables between backslashes, then the part of speech,
the inflections and the origin. Each sense ends in a credit. A word that is run on, as ABASER is
here, has no definition of its own.
"""

import re
from typing import NamedTuple

from kiitos_lexicon.dictionaries.articles import first_sentence, without_brackets
from kiitos_lexicon.dictionaries.meaning import ADJECTIVE, ADVERB, NOUN, VERB

_PARTS = {
    **{"n": NOUN, "v": VERB, "a": ADJECTIVE, "adj": ADJECTIVE, "adv": ADVERB},
    **{"pron": "pronoun", "prep": "preposition", "conj": "conjunction", "interj": "interjection"},
}
_PART = rf"\b({'|'.join(_PARTS)})\."
_ACCENTED = r"""\[[-=.~^`'",*]?([a-zA-Z]|ae|oe|oo|AE|OE)(?:\^|mac|um|dd|sl|cr|dot)?\]"""  # ['e]
_CREDIT = r"\[(?:1913 Webster|Webster 1913|WordNet|PJC|Century|RDH|AS\])[^\]\n]*\]?"
_SYLLABLES = r"\\[^\\]*\\"
_ASIDE = r"\([^()]*\)"
_ALSO = r"(?:(?:written|spelled|spelt|called) also|also (?:written|spelled|spelt|called))"
_INFLECTED = r"\b(?:pl|imp|p|pr|n|compar|superl)\."
_IN_ONE_CLAUSE = r"[^.\[\]]*"

_MORE_OF_THE_HEAD = re.compile(
    r"""\s*(
        (\S+\ +)?\\                     # another headword
        | \[(?!Obs|R\.) | \{            # an origin or an inflection
        | [a-z]+\.(?!.{0,20}\bof\b)     # grammar, unless it is the sense: "pl. of {Goose}"
    )""",
    re.VERBOSE,
)
_BEFORE_A_DEFINITION = re.compile(
    r"""(
        \([^()]*\)                      # a subject: (Zool.)
        | \d+\. | 1\s                   # the sense's number
        | [a-z]+\. | or\s | pl\b        # grammar
        | [A-Z]\w{0,2}\.(?=\ ?(pl\b|\{))    # the language of a plural: L. pl.
        | \{[^}]*\}(?=\s*[.,;(]|\ or\ )     # that plural
        | [\s,;:&.?]
    )*""",
    re.VERBOSE,
)
_REFERENCE = re.compile(r"(?:See|Same as|(?:Alt\. |Variant )?of)\b[^{]{0,9}\{?([^}.,]*)")
_UNREADABLE = re.compile(r"[?\\\[\]\ufffd]")  # A question mark stands for a lost character.


class Sense(NamedTuple):
    """A sense has a `definition`, or only points to another word, as in "See {Color}"."""

    marked_up: str
    definition: str
    points_to: str

    @classmethod
    def parse(cls, paragraph: str) -> "Sense":
        marked_up = _one_line(paragraph)
        plain = _BEFORE_A_DEFINITION.sub("", without_brackets(marked_up), count=1)
        if reference := _REFERENCE.match(plain):
            return cls(marked_up, "", reference[1].lower())
        definition = first_sentence(plain)
        readable = len(definition) > 2 and not _UNREADABLE.search(definition)
        return cls(marked_up, definition if readable else "", "")


class Article(NamedTuple):
    """`whole` and `head` are each on one line, with their markup."""

    whole: str
    head: str
    senses: list[Sense]

    @classmethod
    def parse(cls, text: str) -> "Article":
        whole = re.sub(_ACCENTED, r"\1", text).replace("[deg]", " degrees")
        own = re.split(rf"{_CREDIT} [^-\s]", whole, maxsplit=1)[0]  # The next article may follow.
        first, *others = re.split(r"\n\s*\n", re.sub(rf"\n *{_CREDIT}", "", own).strip())
        head, opening = _head_and_rest(first)
        numbered = [other for other in others if re.match(r" {3}\d+\. ", other)]
        return cls(_one_line(whole), head, list(map(Sense.parse, [opening, *numbered])))

    @property
    def headwords(self) -> list[str]:
        head = re.sub(_ASIDE, "", without_brackets(self.head))
        found = re.findall(rf"([^\\,]+?){_SYLLABLES}", head)
        return [headword.strip().removeprefix("or ").lower() for headword in found]

    @property
    def part(self) -> str:
        return _PARTS[found[1]] if (found := re.search(_PART, self._grammar)) else ""

    @property
    def is_proper(self) -> bool:
        return "prop." in self._grammar

    def senses_also_called(self, word: str) -> list[Sense]:
        """The senses of which `word` is another name or spelling."""
        also = re.compile(_ALSO + _IN_ONE_CLAUSE + _in_braces(word), re.IGNORECASE)
        return [sense for sense in self.senses if also.search(self.head + sense.marked_up)]

    def inflects_as(self, word: str) -> bool:
        listed = _INFLECTED + _IN_ONE_CLAUSE + _in_braces(word)
        return bool(re.search(listed, self.head, re.IGNORECASE))

    def part_if_run_on(self, word: str) -> str | None:
        found = re.search(rf"-- ?(?i:{_in_braces(word)})[^.{{]*?{_PART}", self.whole)
        return _PARTS[found[1]] if found else None

    @property
    def _grammar(self) -> str:
        return re.sub(_SYLLABLES, "", without_brackets(self.head[self.head.find("\\") :]))


def _head_and_rest(paragraph: str) -> tuple[str, str]:
    """The head runs to the first line's end at which nothing is left open, and no more follows."""
    lines = paragraph.split("\n")
    for count in range(1, len(lines) + 1):
        head, rest = _one_line(" ".join(lines[:count])), " ".join(lines[count:])
        closed = head.count("[") <= head.count("]") and head.count("(") <= head.count(")")
        if closed and head.count("\\") % 2 == 0 and not _MORE_OF_THE_HEAD.match(rest):
            return head, rest
    return _one_line(paragraph), ""


def _in_braces(word: str) -> str:
    """A pattern for the word in braces, with or without the marks of its syllables."""
    return r"\{" + "".join(f"""{re.escape(letter)}[*"`']?""" for letter in word) + r"\}"


def _one_line(text: str) -> str:
    return " ".join(text.split())
