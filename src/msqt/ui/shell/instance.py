"""One window for each user and folder: a second launch hands its link to the first."""

import time
from pathlib import Path

import shiboken6
from PySide6.QtCore import QLockFile, QObject, Signal

_TRIES = 50


class Instance(QObject):
    """The channel is imported only when it is used, because Qt's network module is slow to load."""

    received = Signal(str)  # a link or a path; empty if the window is only to come forward

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)  # it is stale only once its process has gone

    def hand_over(self, source: str) -> bool:
        """Return True if a running window took the source. Otherwise this process becomes that window, if it can."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError:
            return False
        for _ in range(_TRIES):  # the other window may be just starting, or just closing
            if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
                return False
            from msqt.ui.shell import channel

            if (taken := channel.send(self._folder, source)) is not None:
                return taken
            time.sleep(0.1)
        return False

    def listen(self) -> None:
        if self._lock.isLocked():
            from msqt.ui.shell import channel

            channel.Listener(self._folder, self).received.connect(self.received)

    def close(self) -> None:
        for listener in self.children():
            shiboken6.delete(listener)  # its socket must be gone before the next window makes one
        self._lock.unlock()
