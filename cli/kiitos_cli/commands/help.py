"""`kiitos help`."""

import click

from kiitos_cli.terminal.output import YES


@click.command("help")
@click.argument("names", metavar="[COMMAND]...", nargs=-1)
@click.pass_context
def command(context: click.Context, names: tuple[str, ...]) -> int:
    """Show how to use a command, as --help does.

    \b
    Example:
      kiitos help house allow
    """
    root = context.find_root()
    root.command.main([*names, "--help"], root.info_name, standalone_mode=False)
    return YES
