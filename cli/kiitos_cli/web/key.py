"""The key that lets phones in. It is kept, so that a restart needs no new scan."""

import re
import secrets
from contextlib import suppress
from pathlib import Path

from kiitos import UnavailableError
from kiitos.plumbing.messages import cause, shown
from kiitos_cli.terminal.output import warn

_FILE_NAME = "lan.key"
_OWNER_ONLY = 0o600


def lan_key(folder: str, *, renew: bool) -> str:
    path = Path(folder, _FILE_NAME)
    kept = _read(path)
    if kept and not renew:
        return kept
    key = secrets.token_urlsafe(16)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(_OWNER_ONLY)
        path.write_text(f"{key}\n", encoding="ascii")
    except OSError as error:
        problem = f"cannot write {shown(path)}: {cause(error)}"
        if renew:  # The old key would come back at the next start.
            raise UnavailableError(f"{problem}; remove it, or set KIITOS_HOME") from error
        warn(f"Phones must scan again after a restart, because Kiitos {problem}.")
    return key


def _read(path: Path) -> str | None:
    """None if the file is missing or damaged. A damaged one is made private too, for reuse."""
    try:
        key = path.read_text(encoding="utf-8-sig", errors="replace").strip()
    except OSError:
        return None
    with suppress(OSError):  # A copy or a backup may have opened it to others.
        path.chmod(_OWNER_ONLY)
    return key if re.fullmatch(r"[A-Za-z0-9_-]{22}", key) else None
