"""Exports that are imported when first used, so that a ruling waits for nothing else."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module


def exports(
    package: str, homes: Mapping[str, str]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`. `homes` gives the module that defines each name."""
    names = vars(sys.modules[package])

    def exported(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return names.setdefault(name, getattr(import_module(homes[name]), name))

    return exported, lambda: sorted({*names, *homes})
