"""One window for each user and folder: a second launch hands its link to the first."""

import hashlib
import os
import sys
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QThread, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from msqt.formats.exchange import MOST_BYTES

_END = b"\0"  # no argument can hold one
_PATIENCE = 3000  # ms
_LONGEST_SOCKET_PATH = 100


class Instance(QObject):
    received = Signal(str)  # a link or a path; empty if the window is only to come forward

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)  # it is stale only once its process has gone
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def hand_over(self, source: str) -> bool:
        """Return True if a running window took the source. Otherwise this process listens, if it can."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError:
            return False
        for _ in range(_PATIENCE // 100):  # the other window may be just starting, or just closing
            if self._lock.tryLock(0):
                QLocalServer.removeServer(self._address())
                self._server.listen(self._address())
                return False
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                return False
            socket = QLocalSocket()
            socket.connectToServer(self._address())
            if socket.waitForConnected(_PATIENCE):
                socket.write(os.fsencode(source) + _END)
                return socket.waitForReadyRead(_PATIENCE)
            QThread.msleep(100)
        return False

    def close(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _address(self) -> str:
        """The socket lives in the user's own folder where it can, so that nobody else can take its name."""
        path = os.fsencode(self._folder / "window.socket")
        if sys.platform != "win32" and len(path) + 10 < _LONGEST_SOCKET_PATH:
            return os.fsdecode(path)
        name = f"msqt-{hashlib.sha256(path).hexdigest()[:20]}"
        runtime = os.environ.get("XDG_RUNTIME_DIR")
        return f"{runtime}/{name}" if runtime else name

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(lambda socket=socket: self._read(socket))
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        message = bytes(socket.peek(MOST_BYTES + 1).data())
        if message.endswith(_END):
            socket.readAll()
            socket.write(_END)
            self.received.emit(os.fsdecode(message.removesuffix(_END)))
        elif len(message) > MOST_BYTES:
            socket.abort()
