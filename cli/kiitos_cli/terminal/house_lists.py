"""House words from a list, and the summary of what they changed."""

from collections.abc import Sequence

from kiitos.plumbing.messages import capitals, counted
from kiitos.storage.house import HouseWords, Ruling
from kiitos_cli.terminal.output import say, warn, wrapped
from kiitos_lexicon.errors import InputError, examples
from kiitos_lexicon.languages import chosen_language
from kiitos_lexicon.lists.listing import Choices
from kiitos_lexicon.lists.reading import read_list

_DONE = {"allow": "allowed", "ban": "banned"}
_MOST_SHOWN = 8


def rule_on_list(
    house: HouseWords,
    ruling: Ruling,
    typed: Sequence[str],
    path: str,
    *,
    skip_invalid: bool,
    language: str | None,
    **texts: str | None,
) -> None:
    """One change to the file, or none. A name may be a house word, so capitals are kept."""
    spoken = chosen_language(language) if language else None
    listing = read_list(path, Choices(language=spoken, keep_capitals=True, **texts))
    left_out = (entry for entries in listing.left_out.values() for entry in entries)
    if not skip_invalid and (invalid := [entry for entry in left_out if not _is_title(entry)]):
        raise InputError(
            f"nothing was changed, since {listing.name} has what cannot be a word "
            f"({examples(invalid)}): mend it, or give --skip-invalid"
        )
    before = house.amend(dict.fromkeys([*typed, *listing.words], ruling))
    say(wrapped(str(listing), hanging="  "))
    for former, news in (
        (None, f"Now {_DONE[ruling]}"),
        *(
            (other, f"Now {_DONE[ruling]}, and {_DONE[other]} before")
            for other in _DONE.keys() - {ruling}
        ),
        (ruling, f"Already {_DONE[ruling]}"),
    ):
        if words := [word for word in before if before[word] == former]:
            say(wrapped(f"{news}: {counted(len(words), 'word')} ({_some(words)})", hanging="  "))
    for loss in listing.losses():
        say(wrapped(loss, hanging="  "))
    for warning in listing.warnings():
        warn(wrapped(f"Warning: {warning}", hanging="  "))


def _is_title(entry: str) -> bool:
    return entry.startswith("[") or entry.endswith(":") or (entry[:1].isupper() and " " in entry)


def _some(words: Sequence[str]) -> str:
    return ", ".join(map(capitals, words[:_MOST_SHOWN])) + ", ..." * (len(words) > _MOST_SHOWN)
