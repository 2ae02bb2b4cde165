"""What follows every challenge: "What does it mean?"."""

from kiitos import Dictionary
from kiitos.words.meanings import define_briefly
from kiitos_cli.terminal.verdicts import show_meanings


def show_challenged_meaning(word: str, dictionary: Dictionary, *, is_word: bool) -> None:
    """A made-up word gets no link to look it up at."""
    found = define_briefly(word, dictionary)
    if found["meanings"] or is_word:
        show_meanings(found, most=1)
