"""Everything that is promised to other programs, as lines of text that can be compared.

To pin a release, install it and run `python -m support.surface > released/VERSION.txt` in tests/.
"""

import dataclasses
import enum
import importlib
import inspect
import shutil
import tempfile
import tomllib
from pathlib import Path

import click

from kiitos_cli.main import kiitos as group
from support.serving import call, server
from support.shell import FORMATS, answer

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
PROMISED = PROJECT["tool"]["kiitos"]["promised"]
ANSWERS = [
    "judge sheep --define",
    "define sheep",
    "find shee",
    "hint sh --hand aer",
    "hint sh --hand aer --best",
    "house list",
    "lexicon build {folder}/club.txt -o {folder}/club.kiitos",
    "lexicon info --notices",
    "replay {folder}/game.jsonl --review",
    "simulate --bots easy,random --games 2 --rounds 1 --seed 1",
    "kettii simulate --bots smart,random --games 2 --seed 1",
]


def python_names():
    for module in map(importlib.import_module, PROMISED):
        for name in getattr(module, "__all__", None) or _defined_in(module):
            yield from described(f"{module.__name__}:{name}", getattr(module, name))


def described(name, value):
    """A name, with its parameters and, for a class, its members."""
    yield name
    if inspect.isfunction(value) or inspect.ismethod(value):
        yield from _parameters(name, value)
    elif inspect.isclass(value) and issubclass(value, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value}" for member in value)
    elif inspect.isclass(value) and not issubclass(value, Exception):
        yield from _parameters(name, value)
        fields = dataclasses.fields(value) if dataclasses.is_dataclass(value) else ()
        members = {*dir(value), *(field.name for field in fields)} - set(dir(()))
        for member in (member for member in members if not member.startswith("_")):
            yield f"{name}.{member}"
            if inspect.isroutine(found := getattr(value, member, None)) and callable(found):
                yield from _parameters(f"{name}.{member}", found)


def _defined_in(module):
    source = inspect.getsource(module)
    starts = ("\nclass {}(", "\nclass {}:", "\ndef {}(", "\n{} = ", "\n{}: ")
    public = (name for name in vars(module) if not name.startswith("_"))
    return [name for name in public if any(start.format(name) in source for start in starts)]


def _parameters(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        how = "by name" if parameter.kind is parameter.KEYWORD_ONLY else f"at {place}"
        needed = "needs" if parameter.default is parameter.empty else "takes"
        yield f"{name} {needed} {parameter.name} {how}"


def flags(command=group, path="kiitos"):
    yield path
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            yield from (f"{path} {flag}" for flag in parameter.opts)
            choices = getattr(parameter.type, "choices", ())
            yield from (f"{path} {parameter.opts[-1]} {choice}" for choice in choices)
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from flags(command.get_command(None, name), f"{path} {name}")


def json_fields():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "club.txt").write_text("fern\nOslo\n")
        shutil.copy(FORMATS / "game-1.jsonl", Path(folder, "game.jsonl"))
        for line in ANSWERS:
            given = answer(*(part.format(folder=folder) for part in line.split()))
            yield from _fields(f"json {line}:", given)


def routes():
    with server() as (address, _):
        schema = call(address, "/openapi.json")
        for path, methods in schema["paths"].items():
            for method, route in methods.items():
                yield f"http {method} {path}"
                parameters = route.get("parameters", ())
                yield from (f"http {method} {path} ?{each['name']}" for each in parameters)
                for body in route.get("requestBody", {}).get("content", {}).values():
                    model = schema["components"]["schemas"][body["schema"]["$ref"].split("/")[-1]]
                    yield from (f"http {method} {path} with {key}" for key in model["properties"])
        game = call(address, "/api/game", {"players": ["Ana", "Ben"]})["game"]
        entry = {"do": "challenge", "challenger": 0, "setter": 1, "word": "sheep"}
        booking = {"game": game["id"], "revision": 0, "ticket": "first", "entry": entry}
        yield from _fields("http booked:", call(address, "/api/game/entries", booking))
        for query in ("game", "judge?word=sheep&define=1", "hint?table=sh&suggestions=1"):
            yield from _fields(f"http {query}:", call(address, f"/api/{query}"))


def _fields(path, value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path} {key}"
            yield from _fields(f"{path} {key}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _fields(path, inner)


if __name__ == "__main__":
    print("\n".join(sorted({*python_names(), *flags(), *json_fields(), *routes()})))
