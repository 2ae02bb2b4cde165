"""A user's folder: the house words, and the saved games."""

import os
import time
from contextlib import suppress
from itertools import count

from kiitos.storage.errors import RecordError
from kiitos.storage.house import HouseWords
from kiitos_lexicon.files import FilePath, cause, checked_path, make_folders, shown


class Folder:
    """Nothing is made on the disk until something is saved."""

    def __init__(self, path: FilePath) -> None:
        self.path = checked_path(path)
        self.house_words = HouseWords(os.path.join(self.path, "house.txt"))
        self._games = os.path.join(self.path, "games")

    def new_game(self, kind: str) -> str:
        """An unused path for a saved game of this kind."""
        make_folder(self._games)
        stem = f"{kind}-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}"
        paths = (os.path.join(self._games, f"{stem}{'+' * n}.jsonl") for n in count())
        return next(path for path in paths if not os.path.lexists(path))

    def games(self, kind: str = "") -> list[str]:
        """The paths of the saved games, of one kind or all, the last one played first."""
        played = {}
        for name in self._names():
            if name.startswith(kind) and name.endswith(".jsonl"):
                path = os.path.join(self._games, name)
                with suppress(FileNotFoundError):
                    if (status := os.stat(path)).st_size:  # An empty file never held a game.
                        played[path] = status.st_mtime_ns
        return sorted(played, key=lambda path: (played[path], path), reverse=True)

    def _names(self) -> list[str]:
        try:
            return os.listdir(self._games)
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            raise RecordError(f"cannot read {shown(self._games)}: {cause(error)}") from error


def make_folder(folder: FilePath) -> None:
    try:
        make_folders(checked_path(folder))
    except OSError as error:
        raise RecordError(
            f"cannot save in {shown(folder)}: {cause(error)}; choose another place"
        ) from error
