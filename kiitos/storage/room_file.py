"""`room.json`: what the phones share beside the game, kept so that a restart loses nothing."""

import json
import os
from dataclasses import dataclass, field

from kiitos.plumbing.fields import Json, as_fields, filled, plain
from kiitos.rules import Rules
from kiitos.storage.errors import RecordError
from kiitos.storage.folder import Folder, make_folder
from kiitos_lexicon.errors import InputError
from kiitos_lexicon.files import MEGABYTE, read_bytes, replace_file, shown

VERSION = 1


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Games are named by their files' names, and rules by the keys of `Rules.to_json`."""

    version: int = VERSION
    game: str | None = None  # On the score pad, unless another was booked after `last_booked`.
    last_booked: str | None = None  # The newest game's name and size, when this was written.
    replaced: str | None = None  # The unfinished game whose place `game` took.
    ticket: str | None = None  # Of the request that started `game`.
    chosen: Json = field(default_factory=dict)  # The rules set since `game` came on the pad.
    options: Json = field(default_factory=dict)  # The rules that the service was started with.

    @classmethod
    def read(cls, folder: Folder) -> "Settings":
        if not os.path.lexists(path := _path(folder)):
            return cls()
        data = read_bytes(path, limit=MEGABYTE, error=RecordError)
        try:
            settings = filled(cls, as_fields(json.loads(data), "it"))
            if settings.version > VERSION:
                raise InputError("it was saved by a newer Kiitos")
            Rules.from_json(settings.chosen)
        except (ValueError, RecursionError) as error:
            raise RecordError(f"cannot read {shown(path)}: {error}") from error
        return settings

    def write(self, folder: Folder) -> None:
        make_folder(folder.path)
        replace_file(_path(folder), f"{json.dumps(plain(self))}\n".encode(), error=RecordError)


def _path(folder: Folder) -> str:
    return os.path.join(folder.path, "room.json")
