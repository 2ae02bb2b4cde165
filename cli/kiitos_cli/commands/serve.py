"""`kiitos serve`."""

import re
from importlib.util import find_spec

import click

from kiitos import InputError, Rules
from kiitos.plumbing.messages import missing_extra, quoted
from kiitos.storage.saved_lines import rules_fields
from kiitos_cli.defaults import home
from kiitos_cli.options import game_options, given_parameters, judging_options
from kiitos_cli.terminal.output import say, warn
from kiitos_cli.web.origins import origin_of
from kiitos_cli.words import WordOptions


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="[default: 8000]"
)
@click.option("--lan", is_flag=True, help="Let phones on this network in, by a QR code.")
@click.option("--new-key", is_flag=True, help="With --lan: shut out the phones of earlier days.")
@click.option("--address", metavar="HOST", help="With --lan: the address to put in the QR code.")
@click.option(
    "--allow-origin",
    metavar="ORIGIN",
    multiple=True,
    help="Let this site's pages call judge, find and hint. Repeatable.",
)
@game_options
@judging_options
def command(
    port: int,
    lan: bool,
    new_key: bool,
    address: str | None,
    allow_origin: tuple[str, ...],
    rules: Rules,
    word_options: WordOptions,
) -> None:
    """Serve the phone page and the HTTP API.

    The page has a judge, a score pad that every phone shares, and hints.

    \b
    Example:
      kiitos serve --lan
    """
    if (new_key or address) and not lan:
        raise InputError("--new-key and --address are for phones on the network: add --lan")
    if address and not re.fullmatch(r"[A-Za-z0-9.-]{1,253}", address):
        raise InputError(f"{quoted(address)} is not a host: give one such as 192.168.1.20")
    origins = [origin_of(typed) for typed in allow_origin]
    if not all(map(find_spec, ("fastapi", "uvicorn", "segno", "ifaddr"))):
        raise missing_extra("web")
    from kiitos.service import Service
    from kiitos_cli.web.app import create_api
    from kiitos_cli.web.guard import Guard
    from kiitos_cli.web.invitation import invite_phones, invite_this_computer
    from kiitos_cli.web.key import lan_key
    from kiitos_cli.web.server import listen, serve

    with (
        listen(port, lan=lan) as listener,
        Service(
            home().path,
            rules=rules,
            lexicon=word_options.dictionary(),
            second_opinions=word_options.second_opinions(),
            house=not word_options.no_house,
            asked_for=rules_fields(rules).keys() & {each.name for each in given_parameters()},
        ) as service,
    ):
        key = lan_key(home().path, renew=new_key) if lan else None
        app = Guard(create_api(service), key, origins)
        if key:
            invite_phones(listener.getsockname()[1], key, address)
        else:
            invite_this_computer(listener.getsockname()[1])
        for note in service.notes:
            warn(note)
        say("Ctrl-C stops it. The score pad is saved as you go.")
        serve(app, listener)
