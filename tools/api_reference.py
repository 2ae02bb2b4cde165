"""Writes docs/api.md: every promised name, with its signature and its docstring.

It reads the source and not the running objects, whose text differs from one Python to the next.
"""

import ast
import sys
import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
PROMISED = PROJECT["tool"]["kiitos"]["promised"]
INTERNAL_BASES = {"Queries": "kiitos_lexicon.queries"}  # Their members count as the subclass's.
WIDTH = 88
OPERATORS = ["__contains__", "__iter__", "__len__", "__str__"]
INTRODUCTION = """\
# API reference

<!-- `make docs` writes this page from the docstrings. Change those, and not this file. -->

This page lists every name that keeps working in later releases. Import each from the module that it
is listed under. If you are new to the library, start with [Embedding](embedding.md).

A few types in the signatures have no entry here:

| Type | What it is |
|---|---|
| `FilePath` | A `str` or a `pathlib.Path` |
| `Json`, `Fields` | A JSON object: you get a `dict`, and may give any mapping |
| `AnyBot` | A level such as `"easy"` or `"bot:easy"`, a `Bot`, or a `BotMaker` |
| `BotMaker` | A function that takes a `Lexicon` and returns a `Bot` |
| `Overrulable`, `AnyDictionary` | A `Lexicon` or a `Spellchecker` |
| Any other, such as `Saved`, or the `Entry` of `look_up` | Internal: do not import it |"""


class Definition(NamedTuple):
    """A class, a function or a constant, with the lines of the file that it is in."""

    name: str
    node: ast.stmt
    doc: str
    source: tuple[str, ...]


def page() -> str:
    """Raises a `LookupError` that names the first definition with no docstring."""
    headings: dict[Definition, str] = {}  # A name in two modules is described under the first.
    blocks = [INTRODUCTION, "\n".join(f"- {link(module)}" for module in PROMISED)]
    for module in PROMISED:
        found = [definition(module, name) for name in exports(module)]
        blocks += [f"## {module}", ast.get_docstring(parsed(module)[0]) or ""]
        fresh = {each: heading(module, each) for each in found if each not in headings}
        headings |= fresh
        blocks.append(",\n".join(link(headings[each], each.name) for each in found))
        for each, title in fresh.items():
            blocks += [f"### {title}", *entry(title, each)]
    return "\n\n".join(blocks) + "\n"


def heading(module: str, defined: Definition) -> str:
    """An anchor has no capitals, so only "class" tells `Hint` from `hint`."""
    return f"{'class ' if isinstance(defined.node, ast.ClassDef) else ''}{module}.{defined.name}"


def link(title: str, text: str = "") -> str:
    return f"[`{text or title}`](#{title.lower().replace('.', '').replace(' ', '-')})"


@cache
def parsed(module: str) -> tuple[ast.Module, tuple[str, ...]]:
    spec = find_spec(module)
    assert spec is not None
    text = Path(str(spec.origin)).read_text(encoding="utf-8")
    return ast.parse(text), tuple(text.split("\n"))


def definitions(body: list[ast.stmt], source: tuple[str, ...]) -> dict[str, Definition]:
    """What a module or a class defines. A constant's docstring is the string that follows it."""
    found = {}
    for node, following in zip(body, [*body[1:], None], strict=True):
        match node, following:
            case ast.ClassDef(name=name) | ast.FunctionDef(name=name) as defined, _:
                doc = ast.get_docstring(defined) or ""
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)), _:
                doc = docstring(following)
            case _:
                continue
        found[name] = Definition(name, node, doc, source)
    return found


def docstring(node: ast.stmt | None) -> str:
    match node:
        case ast.Expr(ast.Constant(str(text))):
            return text
    return ""


def exports(module: str) -> list[str]:
    tree, source = parsed(module)
    defined = definitions(tree.body, source)
    if "__all__" in defined and isinstance(node := defined["__all__"].node, ast.Assign):
        return list(ast.literal_eval(node.value))
    return [name for name in defined if not name.startswith("_")]


def definition(module: str, name: str) -> Definition:
    """Follows imports to where the name is defined, those made for type checkers included."""
    tree, source = parsed(module)
    if found := definitions(tree.body, source).get(name):
        return found
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and name in (alias.name for alias in node.names):
            return definition(str(node.module), name)
    raise LookupError(f"{module} does not define {name}")


def entry(path: str, defined: Definition) -> Iterator[str]:
    match defined.node:
        case ast.ClassDef() as node:
            yield from class_entry(path, defined, node)
        case ast.FunctionDef() as node:
            yield from (code(signature(defined.name, node)), described(path, defined))
        case node:
            yield from (code(declaration(node, defined.source)), described(path, defined))


def class_entry(path: str, defined: Definition, node: ast.ClassDef) -> Iterator[str]:
    members, named = definitions(node.body, defined.source), list(map(ast.unparse, node.bases))
    for base in INTERNAL_BASES.keys() & named:
        _, inherited, _, source = definition(INTERNAL_BASES[base], base)
        assert isinstance(inherited, ast.ClassDef)
        members |= {
            k: v for k, v in definitions(inherited.body, source).items() if k not in members
        }
        named.remove(base)
    public = [each for name, each in members.items() if not name.startswith("_")]
    fields = [each.node for each in public if not isinstance(each.node, ast.FunctionDef)]
    lines = [f"@{ast.unparse(decorator)}" for decorator in node.decorator_list]
    bases = f"({', '.join(named)})" if named else ""
    lines.append(f"class {node.name}{bases}{':' if fields else ''}")
    lines += (f"    {declaration(field, defined.source)}" for field in fields)
    yield from (code("\n".join(lines)), described(path, defined))
    made = None if "Enum" in bases else members.get("__init__")
    if made and isinstance(made.node, ast.FunctionDef):
        yield item(signature(node.name, made.node, bound=True), made.doc)
    for member in members.values():
        is_shown = member in public or (member.name in OPERATORS and member.doc)
        if is_shown and isinstance(member.node, ast.FunctionDef):
            yield item(usage(node.name, member.node), described(f"{path}.{member.name}", member))


def usage(owner: str, method: ast.FunctionDef) -> str:
    """A member as a caller writes it: `Match.new(...)`, `.say(...)` or `.winners: ...`."""
    decorators = set(map(ast.unparse, method.decorator_list))
    if decorators & {"property", "cached_property"} and method.returns:
        return f".{method.name}: {annotation(method.returns)}"
    prefix = owner if decorators & {"classmethod", "staticmethod"} else ""
    return signature(f"{prefix}.{method.name}", method, bound="staticmethod" not in decorators)


def signature(name: str, function: ast.FunctionDef, *, bound: bool = False) -> str:
    parameters = list(parameters_of(function.args))[bound:]
    returns = function.returns if function.name != "__init__" else None
    arrow = f" -> {annotation(returns)}" if returns else ""
    line = f"{name}({', '.join(parameters)}){arrow}"
    if len(line) <= WIDTH or bound:
        return line
    return "\n".join([f"{name}(", *(f"    {each}," for each in parameters), f"){arrow}"])


def parameters_of(given: ast.arguments) -> Iterator[str]:
    by_place = [*given.posonlyargs, *given.args]
    defaults = [*[None] * (len(by_place) - len(given.defaults)), *given.defaults]
    yield from map(parameter, by_place, defaults)
    if given.vararg or given.kwonlyargs:
        yield f"*{parameter(given.vararg) if given.vararg else ''}"
    yield from map(parameter, given.kwonlyargs, given.kw_defaults)
    if given.kwarg:
        yield f"**{parameter(given.kwarg)}"


def parameter(given: ast.arg, default: ast.expr | None = None) -> str:
    typed = f"{given.arg}: {annotation(given.annotation)}" if given.annotation else given.arg
    return f"{typed} = {written(default)}" if default else typed


def written(node: ast.AST) -> str:
    return ast.unparse(node).replace("'", '"')


def annotation(node: ast.expr) -> str:
    """A forward reference loses its quotes."""
    return docstring(ast.Expr(node)) or written(node)


def declaration(node: ast.stmt, source: tuple[str, ...]) -> str:
    """A field or a constant, with the comment on its line. A private default is left out."""
    text = written(node)
    if isinstance(node, ast.AnnAssign):
        inside = ast.walk(node.value) if node.value else ()
        is_private = any(isinstance(each, ast.Name) and each.id[0] == "_" for each in inside)
        field = ast.arg(ast.unparse(node.target), node.annotation)
        text = parameter(field, None if is_private else node.value)
    if len(text) > WIDTH and not node.col_offset:
        return "\n".join(source[node.lineno - 1 : node.end_lineno])
    _, mark, comment = source[node.lineno - 1].partition("  # ")
    return text + mark + comment


def described(path: str, defined: Definition) -> str:
    if not defined.doc:
        raise LookupError(f"{path} is promised, and so needs a docstring")
    return defined.doc


def code(text: str) -> str:
    return f"```py\n{text}\n```"


def item(usage: str, doc: str) -> str:
    return f"- `{usage}`\n\n{indent(doc, '  ')}".rstrip()


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(page(), encoding="utf-8", newline="\n")
