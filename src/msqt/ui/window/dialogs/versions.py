"""About, and Report a Bug."""

import platform

import numpy as np
import PySide6
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from msqt.language import _
from msqt.ui.widgets.dialog import notice
from msqt.version import VERSION
from msqt.words.phrases import lines, sentences


def _versions() -> str:
    return (
        f"msqt {VERSION}\nPython {platform.python_version()}, PySide6 {PySide6.__version__}, numpy {np.__version__}\n"
        f"{platform.platform()}, {QGuiApplication.platformName()}"
    )


def about(parent: QWidget) -> None:
    paragraphs = (
        _("A Minesweeper that is never unfair and can explain every move. It never uses the network."),
        _("msqt is free software under the MIT licence. It uses Qt and PySide6 under the LGPL, version 3."),
        _versions(),
    )
    notice(parent, _("About msqt"), "\n\n".join(paragraphs))


def report_bug(parent: QWidget, link: str | None) -> None:
    QGuiApplication.clipboard().setText(lines(_versions(), link))
    text = sentences(
        _("These versions and the board's link are on the clipboard.")
        if link
        else _("These versions are on the clipboard."),
        _("Paste them into your report, with what you did and saw. Nothing has been sent."),
    )
    notice(parent, _("Report a Bug"), f"{text}\n\n{_versions()}")
