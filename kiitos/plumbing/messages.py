"""How words, names and paths are written in a message, for any front end."""

from kiitos.explanations import counted, listed
from kiitos_lexicon.alphabet import Alphabet, capitals
from kiitos_lexicon.errors import not_one_of, printable, quoted
from kiitos_lexicon.files import cause, shown
from kiitos_lexicon.installing import command_line, missing_extra

__all__ = [
    "Alphabet",
    "capitals",
    "cause",
    "command_line",
    "counted",
    "listed",
    "missing_extra",
    "not_one_of",
    "printable",
    "quoted",
    "shown",
]
