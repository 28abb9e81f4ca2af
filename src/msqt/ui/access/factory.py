"""Telling Qt how the game's own widgets appear in the accessible tree."""

from functools import cache

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from msqt.ui.board.view import BoardView


@cache
def install() -> None:
    QAccessible.installFactory(_interface_for)


def _interface_for(_class_name: str, subject: QObject) -> object:
    """A widget can name its own role, in the property "role"."""
    role = subject.property("role")
    if not (isinstance(subject, BoardView) or (role and isinstance(subject, QWidget))):
        return None
    from msqt.ui.access import grid  # only once assistive technology asks

    return grid.AccessibleGrid(subject) if isinstance(subject, BoardView) else grid.in_role(subject, role)
