"""About, and Report a Bug."""

import platform

import numpy as np
import PySide6
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from msqt.ui.dialogs.dialog import notice
from msqt.version import VERSION


def _versions() -> str:
    return (
        f"msqt {VERSION}\nPython {platform.python_version()}, PySide6 {PySide6.__version__}, numpy {np.__version__}\n"
        f"{platform.platform()}, {QGuiApplication.platformName()}"
    )


def about(parent: QWidget) -> None:
    text = (
        "A Minesweeper that is never unfair and can explain every move. It never uses the network.\n\n"
        "msqt is free software under the MIT licence. It uses Qt and PySide6 under the LGPL, version 3."
    )
    notice(parent, "About msqt", f"{text}\n\n{_versions()}")


def report_bug(parent: QWidget, link: str | None) -> None:
    QGuiApplication.clipboard().setText(f"{_versions()}\n{link or 'No board'}")
    copied = "These versions and the board's link are" if link else "These versions are"
    text = f"{copied} on the clipboard. Paste them into your report, with what you did and saw. Nothing has been sent."
    notice(parent, "Report a Bug", f"{text}\n\n{_versions()}")
