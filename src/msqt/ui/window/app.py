"""The application around the main window."""

import sys

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from msqt.records.home import home
from msqt.ui.theme.style import RESOURCES
from msqt.ui.window.failures import FailureReporter
from msqt.ui.window.instance import Instance
from msqt.ui.window.main_window import MainWindow
from msqt.version import VERSION


class _MacApplication(QApplication):
    """macOS delivers links and files as events, not as arguments."""

    opened = Signal(str)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.opened.emit(event.file() or event.url().toString())
        return super().event(event)


def run(instance: Instance, source: str | None) -> int:
    # `setStyle` would have PySide6 wrap QStyle and its 570 constants.
    application = (_MacApplication if sys.platform == "darwin" else QApplication)(["msqt", "-style", "Fusion"])
    application.setApplicationVersion(VERSION)
    application.setDesktopFileName("msqt")
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "msqt.svg")))
    window = MainWindow(home())
    sys.excepthook = FailureReporter(window, home() / "errors.log")
    instance.received.connect(window.receive)
    if isinstance(application, _MacApplication):
        application.opened.connect(window.receive)
    window.show()
    instance.listen()
    if source:
        window.sharing.open_source(source)
    return application.exec()
