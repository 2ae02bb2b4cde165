"""Advice on adding an optional extra, in the terms of whatever installed Kiitos."""

import os
import re
import sys
from collections.abc import Sequence

from kiitos_lexicon.errors import UnavailableError


def missing_extra(extra: str) -> UnavailableError:
    """The error for a job that needs this extra. Its command works from any folder."""
    command = command_line([*_installer(), *_packages(extra)])
    return UnavailableError(f"this needs the extra kiitos[{extra}]: add it with `{command}`")


def command_line(parts: Sequence[str]) -> str:
    """A command, quoted as this platform's shell needs it."""
    if sys.platform == "win32":
        return " ".join(
            part if re.fullmatch(r"[\w.:/\\-]+", part) else f'"{part}"' for part in parts
        )
    import shlex

    return shlex.join(parts)


def _installer() -> list[str]:
    from importlib.util import find_spec

    if os.path.exists(os.path.join(sys.prefix, "pipx_metadata.json")):
        return ["pipx", "inject", os.path.basename(sys.prefix)]
    if find_spec("pip") is None:  # uv makes environments without it.
        return ["uv", "pip", "install", "--python", sys.executable]
    return [sys.executable, "-m", "pip", "install"]


def _packages(extra: str) -> list[str]:
    from importlib.metadata import requires

    needs = (need.partition(";") for need in requires("kiitos") or ())
    return [need.strip() for need, _, when in needs if re.search(rf"extra == .{extra}.$", when)]
