"""`kiitos house`."""

from collections.abc import Iterator, Mapping
from typing import Any

import click

from kiitos import InputError, Rules
from kiitos.plumbing.messages import Alphabet, capitals, counted, shown
from kiitos.storage.house import Ruling
from kiitos_cli.defaults import home
from kiitos_cli.options import json_option, list_options, stacked
from kiitos_cli.terminal.output import NO, YES, say, say_json, warn
from kiitos_lexicon.errors import examples

_DONE: dict[Ruling, str] = {"allow": "allowed", "ban": "banned"}
_MOST_SHOWN = 8
_words_or_list = stacked(
    click.argument("words", metavar="[WORD]...", nargs=-1),
    click.option(
        "--from",
        "file",
        type=click.Path(readable=False, allow_dash=True),
        metavar="FILE",
        help="Take the words of this list, all or none. - is stdin.",
    ),
    click.option("--skip-invalid", is_flag=True, help="Leave out its entries that are no words."),
    click.option("--language", metavar="TAG", help="The list's language."),
    list_options,
)


@click.group("house")
def command() -> None:
    """Keep your table's own rulings.

    Every command honours them, unless it is given --no-house.

    \b
    Example:
      kiitos house allow yeet
    """


@command.command()
@_words_or_list
def allow(**given: Any) -> None:
    """Allow words, whatever the lexicon says.

    \b
    Examples:
      kiitos house allow yeet rizz
      kiitos house allow --from club.txt
    """
    _rule("allow", **given)


@command.command()
@_words_or_list
def ban(**given: Any) -> None:
    """Ban words, whatever the lexicon says.

    \b
    Example:
      kiitos house ban jnana
    """
    _rule("ban", **given)


def _rule(ruling: Ruling, words: tuple[str, ...], file: str | None, **choices: Any) -> None:
    if file is not None:
        _rule_on_list(ruling, words, file, **choices)
    elif not words or any(choices.values()):
        raise click.UsageError("name the words, or give a list of them with --from FILE")
    else:
        for word in home().house_words.amend(dict.fromkeys(words, ruling)):
            say(f"{capitals(word)} is now {_DONE[ruling]}.")
            if ruling == "allow" and len(word) < Rules.min_length:
                warn(f"It is too short for the usual rules: add --min-length {len(word)}.")


def _rule_on_list(
    ruling: Ruling, typed: tuple[str, ...], path: str, skip_invalid: bool, **choices: Any
) -> None:
    """One change to the file, or none. A name may be a house word, so capitals are kept."""
    from kiitos_cli.terminal.lists import show_listings, warn_of
    from kiitos_lexicon.languages import chosen_language
    from kiitos_lexicon.lists.listing import Choices
    from kiitos_lexicon.lists.reading import read_list

    choices["language"] = chosen_language(choices["language"]) if choices["language"] else None
    listing = read_list(path, Choices(keep_capitals=True, **choices))
    left_out = (entry for entries in listing.left_out.values() for entry in entries)
    if not skip_invalid and (invalid := [entry for entry in left_out if not _is_title(entry)]):
        raise InputError(
            f"nothing was changed, since {listing.name} has what cannot be a word "
            f"({examples(invalid)}): mend it, or give --skip-invalid"
        )
    before = home().house_words.amend(dict.fromkeys([*typed, *listing.words], ruling))
    show_listings([listing], _changes(ruling, before))
    warn_of([listing])


def _is_title(entry: str) -> bool:
    return entry.startswith("[") or entry.endswith(":") or (entry[:1].isupper() and " " in entry)


def _changes(ruling: Ruling, before: Mapping[str, Ruling | None]) -> Iterator[str]:
    (opposite,) = _DONE.keys() - {ruling}
    for former, news in (
        (None, f"Now {_DONE[ruling]}"),
        (opposite, f"Now {_DONE[ruling]}, and {_DONE[opposite]} before"),
        (ruling, f"Already {_DONE[ruling]}"),
    ):
        if words := [capitals(word) for word in before if before[word] == former]:
            some = ", ".join(words[:_MOST_SHOWN]) + ", ..." * (len(words) > _MOST_SHOWN)
            yield f"{news}: {counted(len(words), 'word')} ({some})"


@command.command()
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
def forget(words: tuple[str, ...]) -> int:
    """Leave words to the lexicon again.

    \b
    Example:
      kiitos house forget yeet
    """
    before = home().house_words.amend(dict.fromkeys(words))
    for word, ruling in before.items():
        say(f"{capitals(word)} {'is left to the lexicon' if ruling else _not_found(word)}.")
    return YES if all(before.values()) else NO


def _not_found(word: str) -> str:
    """A ruling on CAFÉ binds CAFE too, in a lexicon that has no accents."""
    plain = Alphabet.A_TO_Z.fold
    alike = [capitals(other) for other in home().house_words.read() if plain(other) == plain(word)]
    return "was not a house word" + (f", but {alike[0]} is" if alike else "")


@command.command("list")
@json_option
def list_words(as_json: bool) -> None:
    """List the house words, and say where their file is.

    \b
    Example:
      kiitos house list
    """
    rulings = sorted((ruling, word) for word, ruling in home().house_words.read().items())
    if as_json:
        lists = {kind: [w for ruling, w in rulings if ruling == kind] for kind in ("allow", "ban")}
        say_json(lists | {"file": home().house_words.path})
        return
    for ruling, word in rulings:
        say(f"{ruling} {Alphabet.UNICODE.written(word)}")
    warn(f"House words: {len(rulings)}, kept in {shown(home().house_words.path)}")
