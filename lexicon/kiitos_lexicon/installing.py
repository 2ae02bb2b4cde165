"""Advice on adding an optional extra."""

from kiitos_lexicon.errors import UnavailableError


def missing_extra(extra: str) -> UnavailableError:
    return UnavailableError(
        f'this needs the extra kiitos[{extra}]: install Kiitos again with ".[{extra}]" '
        "in its folder, as the README shows"
    )
