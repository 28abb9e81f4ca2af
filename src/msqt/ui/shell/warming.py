"""Loading, once the window is up, what the start did without, so that no page or hint has to wait for it."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QScrollArea, QStyleOptionViewItem

_AFTER, _BETWEEN = 1000, 4  # ms
# Each after those that it imports, so that no step is long.
_FOLDERS = "logic", "words", "app", "ui.widgets", "ui.board", "ui.pages"


def warm_up(owner: QObject) -> None:
    """A step at a time, with input in between."""

    def step() -> None:
        if next(steps, steps) is not steps:
            QTimer.singleShot(_BETWEEN, owner, step)

    steps = _steps()
    QTimer.singleShot(_AFTER, owner, step)


def _steps() -> Iterator[object]:
    for folder in _FOLDERS:
        package = import_module(f"msqt.{folder}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            yield import_module(module.name)
    yield import_module("msqt.app.learn.course").islands()
    # PySide6 builds a class when it first meets it, and every widget's when it meets one that Qt has made.
    yield QScrollArea().viewport()
    yield QStyleOptionViewItem().state
