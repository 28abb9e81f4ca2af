"""A desktop whose X server has a touch screen, by way of Xorg's driver for tests."""

import itertools
import socket
import struct
import time

from desktop import Desktop

WIDTH, HEIGHT = 1280, 1024
_CONFIG = f"""
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 16000
EndSection
Section "Monitor"
    Identifier "monitor"
    HorizSync 5-200
    VertRefresh 5-200
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    Monitor "monitor"
    DefaultDepth 24
    SubSection "Display"
        Modes "{WIDTH}x{HEIGHT}"
        Virtual {WIDTH} {HEIGHT}
    EndSubSection
EndSection
Section "InputDevice"
    Identifier "glass"
    Driver "inputtest"
    Option "DeviceType" "Touch"
    Option "SocketPath" "%s"
EndSection
Section "ServerLayout"
    Identifier "layout"
    Screen "screen"
    InputDevice "glass"
EndSection
"""
# From xf86-input-inputtest-protocol.h and XI2.h.
_HELLO = struct.pack("IIHH", 12, 0, 1, 1)
_TOUCH = struct.Struct("=IIIIIB11x2d1008x")
_DOWN, _MOVE, _UP = 18, 19, 20


class TouchDesktop(Desktop):
    def __init__(self, folder):
        super().__init__(folder)
        self._glass = self.enter_context(socket.socket(socket.AF_UNIX))
        self._glass.connect(str(folder / "glass"))
        self._glass.sendall(_HELLO)
        self._glass.recv(len(_HELLO))
        self._fingers = itertools.count(1)

    def x_server(self):
        config = self.folder / "xorg.conf"
        config.write_text(_CONFIG % (self.folder / "glass"))
        return "/usr/lib/xorg/Xorg", "-config", config, "-logfile", self.folder / "xorg.log", "-novtswitch", "-sharevts"

    def touch(self, *path, seconds=0.0):
        """Put a finger down on the first point, slide it through the others, wait, and lift it."""
        finger = next(self._fingers)
        for index, point in enumerate(path):
            self._send(_MOVE if index else _DOWN, finger, *point)
        time.sleep(seconds)
        self._send(_UP, finger, *path[-1])

    def _send(self, kind, finger, x, y):
        self._glass.sendall(_TOUCH.pack(_TOUCH.size, 6, finger, kind, 0, 0b11, x * 65535 / WIDTH, y * 65535 / HEIGHT))
        time.sleep(0.02)
