"""`kiitos app`."""

import sys
from pathlib import Path

import click

from kiitos import Lexicon, Rules, UnavailableError
from kiitos.plumbing.messages import command_line, counted, printable, shown
from kiitos.words.in_play import Words
from kiitos_cli.defaults import home
from kiitos_cli.options import game_options, lexicon_options
from kiitos_cli.terminal.output import say, warn
from kiitos_cli.words import WordOptions


@click.command("app")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--pyodide",
    "runtime_path",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The npm package pyodide, if you have it.  [default: fetched with npm]",
)
@game_options
@lexicon_options
def command(
    folder: Path, runtime_path: Path | None, rules: Rules, word_options: WordOptions
) -> None:
    """Write the phone page as an app that works offline.

    Put DIR on any static web host. A phone opens it once, and from then on needs neither a network
    nor a computer. The app holds your lexicon and house words, and starts with these rules.

    \b
    Example:
      kiitos app site
    """
    from kiitos_cli.app import pyodide
    from kiitos_cli.app.folder import SiteFolder
    from kiitos_cli.app.site import site_files

    site = SiteFolder(folder)
    lexicon = Words(word_options.dictionary()).lexicon()
    house = {} if word_options.no_house else home().house_words.read()
    runtime = pyodide.from_path(runtime_path) if runtime_path else pyodide.from_npm()
    wordnet = _wordnet(lexicon)
    files = site_files(runtime, lexicon, house, rules, wordnet)
    site.write(files)

    say(f"Wrote the app in {shown(folder)}, with the lexicon {printable(lexicon.name)}.")
    if wordnet:
        say("It has WordNet too, for rare words. Its notice is in NOTICES.txt.")
    if house:
        say(f"It has your {counted(len(house), 'house word')}; --no-house leaves them out.")
    preview = [sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", shown(folder)]
    say(f"To try it, run `{command_line(preview)}` and open http://127.0.0.1:8000/")
    say("To install it on phones, put the folder on any static host that has https.")


def _wordnet(lexicon: Lexicon) -> dict[str, bytes]:
    from kiitos_lexicon.dictionaries.abridging import portable_wordnet
    from kiitos_lexicon.dictionaries.wordnet import installed_folder

    if lexicon.language != "en" or not installed_folder():
        return {}
    warn("Gathering the meanings of rare words...")
    try:
        return portable_wordnet()
    except UnavailableError as error:
        warn(f"The app will have only the glossary's meanings, because {error}.")
        return {}
