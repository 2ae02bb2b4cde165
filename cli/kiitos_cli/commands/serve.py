"""`kiitos serve`."""

from importlib.util import find_spec

import click

from kiitos import Rules, UnavailableError
from kiitos_cli.home import home
from kiitos_cli.options import game_options, judging_options
from kiitos_cli.terminal.output import warn
from kiitos_cli.words import WordOptions


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="[default: 8000]"
)
@click.option("--lan", is_flag=True, help="Let phones on this network in, by a QR code.")
@game_options
@judging_options
def command(port: int, lan: bool, rules: Rules, word_options: WordOptions) -> None:
    """Serve the phone page and the HTTP API.

    The page has a judge, a score pad that every phone shares, and hints.

    \b
    Example:
      kiitos serve --lan
    """
    if not all(map(find_spec, ("fastapi", "uvicorn", "segno", "ifaddr"))):
        raise UnavailableError(
            'serve needs the extra kiitos[web]: run `pip install ".[web]"` in the project\'s folder'
        )
    from kiitos.service import Service
    from kiitos_cli.web.server import serve

    with Service(
        home().path,
        rules=rules,
        lexicon=word_options.dictionary(),
        second_opinions=word_options.second_opinions(),
        house=not word_options.no_house,
    ) as service:
        for note in service.notes:
            warn(note)
        serve(service, port, lan=lan)
