"""`kiitos serve`."""

from importlib.util import find_spec

import click

from kiitos import Rules, UnavailableError
from kiitos_cli.options import game_options, judging_options
from kiitos_cli.words import Words


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="[default: 8000]"
)
@click.option("--lan", is_flag=True, help="Let phones on this network in, by a QR code.")
@game_options
@judging_options
def command(port: int, lan: bool, rules: Rules, words: Words) -> None:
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
    from kiitos_cli.web.server import serve

    words.check()
    serve(words, rules, port, lan=lan)
