"""The application around the main window."""

import contextlib
import datetime
import gc
import os
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QLocale, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from msqt.language import _
from msqt.resource import RESOURCES
from msqt.storage.files import home
from msqt.ui.shell.instance import Instance
from msqt.ui.shell.settings_file import SettingsFile
from msqt.ui.shell.translation import speak
from msqt.ui.shell.warming import warm_up
from msqt.ui.shell.window import MainWindow
from msqt.version import VERSION
from msqt.words.phrases import sentences


class FailureReporter:
    """Saves the game, logs the error and shows it. One that repeats, as a fault in painting would, is shown once."""

    def __init__(self, window: MainWindow, log: Path) -> None:
        self._window, self._log = window, log
        self._seen: set[str] = set()

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        report = "".join(traceback.format_exception(kind, error, trace))
        if report in self._seen:
            return
        self._seen.add(report)
        sys.__excepthook__(kind, error, trace)
        fate = _("Your game has been saved.") if self._window.secure() else _("Your game could not be saved.")
        text = sentences(_("msqt met an error of its own."), fate) + f"\n\n{kind.__name__}: {error}"
        with contextlib.suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            with self._log.open("a", encoding="utf-8") as log:
                log.write(f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S} msqt {VERSION}\n{report}\n")
            text += "\n\n" + _("The details are in {path}.", path=self._log)
        from msqt.ui.widgets.dialog import notice  # not by way of the app, which may be what has failed

        notice(self._window, _("Something Went Wrong"), text)


class _MacApplication(QApplication):
    """macOS delivers links and files as events, not as arguments."""

    opened = Signal(str)

    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        self._echoes = {Path(argument).absolute() for argument in sys.orig_argv}

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            # Cocoa also sends each argument of the process as a file, the script's own name among them.
            if (path := Path(event.file()).absolute()) in self._echoes:
                self._echoes.remove(path)
            else:
                self.opened.emit(event.file() or event.url().toString())
        return super().event(event)


def _application() -> QApplication:
    """Where there is no display, Qt prints a page of advice and aborts. This makes that one line."""
    warnings: list[str] = []

    def hear(kind: QtMsgType, _context: object, text: str) -> None:
        warnings.append(text)
        if kind == QtMsgType.QtFatalMsg:
            problem = _("No window can be opened: {reason}", reason=warnings[0].strip().splitlines()[0])
            print(f"msqt: {problem}", file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(hear)
    # `setStyle` would have PySide6 wrap QStyle and its 570 constants.
    application = (_MacApplication if sys.platform == "darwin" else QApplication)(["msqt", "-style", "Fusion"])
    qInstallMessageHandler(None)
    return application


def run(instance: Instance, source: str | None) -> int:
    application = _application()
    application.setApplicationVersion(VERSION)
    application.setDesktopFileName("msqt")
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "msqt.svg")))
    speak(SettingsFile(home()).settings.language, QLocale.system())
    window = MainWindow(home())
    sys.excepthook = FailureReporter(window, home() / "errors.log")
    instance.received.connect(window.receive)
    if isinstance(application, _MacApplication):
        application.opened.connect(window.receive)
    window.show()
    gc.freeze()
    gc.enable()
    warm_up(window)
    instance.listen()
    if source:
        window.open_source(source)
    return application.exec()
