"""Starting the program."""

import contextlib
import datetime
import gc
import os
import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from msqt.records.home import home
from msqt.ui.look.style import RESOURCES
from msqt.ui.shell.instance import Instance
from msqt.ui.shell.window import MainWindow
from msqt.version import VERSION

_AFTER_FIRST_FRAME = 250  # ms


class _MacApplication(QApplication):
    """macOS delivers links and files as events, not as arguments."""

    opened = Signal(str)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.opened.emit(event.file() or event.url().toString())
        return super().event(event)


def run(source: str | None = None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C; the game is saved as it goes
    application = (_MacApplication if sys.platform == "darwin" else QApplication)(["msqt"])
    application.setApplicationVersion(VERSION)
    application.setDesktopFileName("msqt")
    application.setStyle("Fusion")
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "msqt.svg")))
    if source and os.path.exists(source):  # noqa: PTH110 - Path.exists raises on a link too long for a name
        source = str(Path(source).absolute())  # the running window has a working folder of its own
    folder = home()
    instance = Instance(folder)
    if instance.hand_over(source or ""):
        return 0
    window = MainWindow(folder)
    sys.excepthook = FailureReporter(window, folder / "errors.log")

    def receive(source: str) -> None:
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        if source:
            window.sharing.open_source(source)

    instance.received.connect(receive)
    if isinstance(application, _MacApplication):
        application.opened.connect(receive)
    window.show()
    if source:
        window.sharing.open_source(source)
    gc.freeze()
    gc.enable()
    QTimer.singleShot(_AFTER_FIRST_FRAME, instance.listen)
    status = application.exec()
    instance.close()
    return status


class FailureReporter:
    """Logs an unexpected error and shows it. One that repeats, as a fault in painting would, is reported once."""

    def __init__(self, window: MainWindow, log: Path) -> None:
        self._window, self._log = window, log
        self._seen: set[str] = set()

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        import traceback

        report = "".join(traceback.format_exception(kind, error, trace))
        if report in self._seen:
            return
        self._seen.add(report)
        sys.__excepthook__(kind, error, trace)
        details = f"{kind.__name__}: {error}"
        with contextlib.suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            with self._log.open("a", encoding="utf-8") as log:
                log.write(f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S} msqt {VERSION}\n{report}\n")
            details += f"\n\nThe details are in {self._log}."
        self._window.report_failure(details)
