"""Packages whose names load on first use, so that the game starts without what it does not need yet."""

import importlib
import sys
from collections.abc import Callable


def loader(package: str, modules: dict[str, str]) -> Callable[[str], object]:
    """Return a `__getattr__` for a package. `modules` lists, for each submodule, the names that it provides."""
    homes = {name: module for module, names in modules.items() for name in names.split()}

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        value = getattr(importlib.import_module(f"{package}.{homes[name]}"), name)
        setattr(sys.modules[package], name, value)
        return value

    return load
