"""What a user has set for every command: their folder, and their saved defaults.

A flag beats the environment, which beats a saved default. The library knows of neither.
"""

import json
import os
from collections.abc import Callable, Mapping
from typing import Any

import click
from click.core import ParameterSource

from kiitos import InputError, Rules
from kiitos.plumbing.fields import Json, as_fields, check_keys, field
from kiitos.plumbing.messages import listed, shown
from kiitos.storage.folder import Folder, make_folder
from kiitos_lexicon.files import MEGABYTE, read_bytes, replace_file

VERSION = 1
KEYS: Json = {
    "vocabulary": str,
    "lexicon": str,
    "min-length": int,
    "super": bool,
    "seasoning": list[str],
    "enchant": list[str],
    "define": bool,
}
NONE = "none"  # For a repeatable option: none of them, whatever the default.
OF_RULES = ("vocabulary", "min-length", "super", "seasoning")
_SOURCES = {
    ParameterSource.DEFAULT_MAP: "your saved defaults",
    ParameterSource.ENVIRONMENT: "the environment",
}


def home() -> Folder:
    """`KIITOS_HOME`, or else the platform's folder for this application."""
    return Folder(os.path.expanduser(os.environ.get("KIITOS_HOME") or click.get_app_dir("kiitos")))


def path() -> str:
    return os.path.join(home().path, "config.json")


def read() -> Json:
    if not os.path.lexists(path()):
        return {}
    data = read_bytes(path(), limit=MEGABYTE, error=InputError)
    try:
        saved = dict(as_fields(json.loads(data), "it"))
        if (field(saved, "version", int | None) or VERSION) > VERSION:
            raise InputError("it was saved by a newer Kiitos")
        saved.pop("version", None)
        check(saved)
    except (ValueError, RecursionError) as error:
        raise InputError(f"cannot read {shown(path())}: {error}; mend it or delete it") from error
    return saved


def check(defaults: Json) -> None:
    check_keys(defaults, KEYS, "saved default")
    values = {key.replace("-", "_"): field(defaults, key, KEYS[key]) for key in defaults}
    Rules.from_json({key: values[key] for key in values if key.replace("_", "-") in OF_RULES})


def write(defaults: Json) -> None:
    make_folder(home().path)
    text = json.dumps({"version": VERSION, **defaults}, indent=2)
    replace_file(path(), f"{text}\n".encode(), error=InputError)


def variable(key: str) -> str:
    return f"KIITOS_{key.upper().replace('-', '_')}"


class _Remembered(click.Option):
    """An option that may have a saved default."""

    def consume_value(
        self, ctx: click.Context, opts: Mapping[str, Any]
    ) -> tuple[Any, ParameterSource]:
        value, source = super().consume_value(ctx, opts)
        key = self.name.replace("_", "-")
        if source is ParameterSource.DEFAULT:
            if "saved" not in ctx.meta:  # The file is read once, for all the options.
                ctx.meta["saved"] = read()
            if key in ctx.meta["saved"]:
                value, source = ctx.meta["saved"][key], ParameterSource.DEFAULT_MAP
        if source in _SOURCES and key != "define":
            unspoken()[key] = _SOURCES[source]
        return value, source

    def process_value(self, ctx: click.Context, value: Any) -> Any:
        value = super().process_value(ctx, value)
        return tuple(each for each in value if each != NONE) if self.multiple else value


def remembered(key: str, *flags: str, **settings: Any) -> Callable[[Any], Any]:
    """The option for one of `KEYS`. A switch also gets its opposite, as `--no-super`."""
    flag = f"--{key}/--no-{key}" if KEYS[key] is bool else f"--{key}"
    return click.option(*flags, flag, cls=_Remembered, envvar=variable(key), **settings)


def unspoken() -> dict[str, str]:
    """Each key whose value bears on the running command's rulings untyped, and its source."""
    keys: dict[str, str] = click.get_current_context().meta.setdefault("unspoken", {})
    return keys


def unspoken_note() -> str:
    """Such as "From your saved defaults: vocabulary." It is empty if there is nothing to say."""
    keys = unspoken()
    by_source = {source: [key for key in keys if keys[key] == source] for source in keys.values()}
    return " ".join(f"From {source}: {listed(named)}." for source, named in by_source.items())
