"""The local socket, open to this user only, by which a second launch reaches the window."""

import os
import sys
import zlib
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_END = b"\0"  # no argument can hold one
_PATIENCE = 3000  # ms
_LONGEST_MESSAGE = 1 << 20
_LONGEST_SOCKET_PATH = 90  # systems allow about 104 bytes, and Qt first binds a longer temporary name


def send(folder: Path, source: str) -> bool | None:
    """Return whether the window confirmed it, or None if nothing listens."""
    socket = QLocalSocket()
    socket.connectToServer(_address(folder))
    if not socket.waitForConnected(_PATIENCE):
        return None
    socket.write(os.fsencode(source) + _END)
    return socket.waitForReadyRead(_PATIENCE)


class Listener(QLocalServer):
    received = Signal(str)

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self.newConnection.connect(self._accept)
        self.removeServer(_address(folder))  # left by a window that was killed
        self.listen(_address(folder))

    def _accept(self) -> None:
        while socket := self.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(partial(self._read, socket))
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        message = bytes(socket.peek(_LONGEST_MESSAGE).data())
        if message.endswith(_END):
            socket.readAll()
            socket.write(_END)
            self.received.emit(os.fsdecode(message.removesuffix(_END)))
        elif len(message) == _LONGEST_MESSAGE:
            socket.abort()


def _address(folder: Path) -> str:
    """The socket lives in the user's own folder where it can, so that nobody else can take its name."""
    path = os.fsencode(folder / "window.socket")
    if sys.platform != "win32" and len(path) < _LONGEST_SOCKET_PATH:
        return os.fsdecode(path)
    name = f"msqt-{zlib.crc32(path):08x}"
    runtime = os.environ.get("XDG_RUNTIME_DIR")
    return f"{runtime}/{name}" if runtime else name
