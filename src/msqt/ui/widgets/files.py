"""Asking for a file, without blocking, and writing it whole or not at all."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from msqt.app.events import ToSave
from msqt.language import _
from msqt.rules.error import Error
from msqt.ui.looks.skin import icon, skin_above

# These exist only where the desktop has no file dialog of its own. Qt draws them black in any theme.
_ARROWS = {"backButton": "back", "forwardButton": "next", "toParentButton": "up"}


def ask_to_open(parent: QWidget, use: Callable[[str], None]) -> None:
    endings = "*.png *.jpg *.jpeg *.txt *.json *.mbf *.abf *.mine *.board *.avf *.rmv *.evf *.mvf *.rawvf *.gz *.sqlite"
    filters = _("Screenshots, boards, replays and backups") + f" ({endings});;" + _("All files") + " (*)"
    dialog = _dialog(parent, _("Open a Screenshot, Board, Replay or Backup"), filters)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(use)
    dialog.open()


def ask_to_save(parent: QWidget, wanted: ToSave) -> None:
    title, name, filters, content, done = wanted

    def save(chosen: str) -> None:
        try:
            if content:
                _write(Path(chosen), content(Path(chosen)))
        except Error as error:
            done(error)
        else:
            done(Path(chosen))

    dialog = _dialog(parent, title, filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(chosen.rpartition(".")[2].rstrip(")")))
    dialog.fileSelected.connect(save)
    dialog.open()


def _dialog(parent: QWidget, title: str, filters: str) -> QFileDialog:
    dialog = QFileDialog(parent, title, filter=filters)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Some of Qt's own catalogues lack these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Files of type:"))
    for name, picture in _ARROWS.items():
        if arrow := dialog.findChild(QToolButton, name):
            arrow.setIcon(QIcon(icon(picture, skin_above(parent).theme.text, 20, parent.devicePixelRatioF())))
    return dialog


def _write(path: Path, content: str | bytes) -> None:
    file = QSaveFile(str(path))
    if file.open(QIODevice.OpenModeFlag.WriteOnly):
        file.write(content.encode() if isinstance(content, str) else content)
        if file.commit():
            return
    raise Error(_("Cannot write {path}: {reason}.", path=path, reason=file.errorString()))
