"""`kiitos help`."""

import click


@click.command("help")
@click.argument("names", metavar="[COMMAND]...", nargs=-1)
@click.pass_context
def command(context: click.Context, names: tuple[str, ...]) -> None:
    """Show how to use a command, as --help does.

    \b
    Example:
      kiitos help house allow
    """
    root = context.find_root()
    root.command.main([*names, "--help"], root.info_name, standalone_mode=False)
