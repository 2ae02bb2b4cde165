"""What a person should be told about a saved game that they take up."""

from kiitos.plumbing.fields import field
from kiitos.storage.journal import Saved
from kiitos_lexicon.errors import quoted
from kiitos_lexicon.files import shown


def notes_on(saved: Saved, lexicon_name: str | None = None) -> list[str]:
    """`lexicon_name` is that of the lexicon with which the game goes on, if any."""
    notes = []
    if saved.torn:
        notes.append(
            f"{shown(saved.path)}: line {saved.torn} is half written, "
            "so the game stands at the last whole move."
        )
    with saved.header() as header:
        first = field(header, "lexicon", str | None)
    if first and lexicon_name and first != lexicon_name:
        notes.append(
            f"This game began with the lexicon {quoted(first)}, and goes on with "
            f"{quoted(lexicon_name)}. To keep its words, quit and give the same --lexicon."
        )
    return notes
