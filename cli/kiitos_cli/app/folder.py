"""The folder that a site is written to. Only files that an earlier run wrote are ever replaced."""

import os
import shutil
from collections.abc import Collection, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from kiitos import InputError
from kiitos.plumbing.messages import cause, shown

_RECEIPT = ".kiitos-app"
_HEADING = "Written by `kiitos app`, which replaces these files and no others:"
_WORKSHOP = ".kiitos-app-draft"


class SiteFolder:
    """Refuses at once a folder that is neither new, empty nor the site of an earlier run."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._written = self._earlier_files()
        except OSError as error:
            raise self._unusable(error) from error

    def write(self, files: Mapping[str, bytes]) -> None:
        """All of the new site is put in place, or the old one stays whole."""
        receipt = "".join(f"{line}\n" for line in (_HEADING, *sorted(files)))
        files = {_RECEIPT: receipt.encode(), **files}
        self._check_free(files.keys() - self._written)
        workshop = self._path / _WORKSHOP
        try:
            shutil.rmtree(workshop, ignore_errors=True)  # A run that was killed leaves one.
            for name, data in files.items():
                (workshop / "new" / name).parent.mkdir(parents=True, exist_ok=True)
                (workshop / "new" / name).write_bytes(data)
            self._swap(files, workshop)
        except OSError as error:
            raise self._unusable(error) from error
        finally:
            shutil.rmtree(workshop, ignore_errors=True)

    def _earlier_files(self) -> set[str]:
        if not os.path.lexists(self._path) or set(os.listdir(self._path)) <= {_WORKSHOP}:
            return set()
        with suppress(FileNotFoundError, ValueError):
            heading, *names = (self._path / _RECEIPT).read_text(encoding="utf-8").splitlines()
            if heading == _HEADING:
                return {_RECEIPT, *filter(self._holds, names)}
        raise InputError(
            f"{shown(self._path)} holds files that `kiitos app` did not write: "
            "give a new or empty folder"
        )

    def _holds(self, name: str) -> bool:
        file = self._path / name
        return file.is_file() and file.resolve().is_relative_to(self._path.resolve())

    def _check_free(self, names: Collection[str]) -> None:
        for name in sorted(names):
            if os.path.lexists(self._path / name):
                raise InputError(
                    f"{shown(self._path / name)} was not written by `kiitos app`, "
                    "and is in its way: move it"
                )

    def _swap(self, names: Collection[str], workshop: Path) -> None:
        """Moving needs no room on the disk. If one move fails, those before it are taken back."""
        with ExitStack() as undo:
            for name in [*names, *self._written.difference(names)]:
                if name in self._written:
                    _move(self._path / name, workshop / "old" / name, undo)
                if name in names:
                    _move(workshop / "new" / name, self._path / name, undo)
            undo.pop_all()

    def _unusable(self, error: OSError) -> InputError:
        return InputError(
            f"cannot write the app in {shown(self._path)}: {cause(error)}; choose another folder"
        )


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    if not target.parent.is_dir():
        target.parent.mkdir(parents=True)
        undo.callback(target.parent.rmdir)
    os.replace(source, target)
    undo.callback(os.replace, target, source)
