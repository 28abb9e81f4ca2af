"""Draw an SVG as the icon files of every platform: draw_icons.py SVG FOLDER."""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
_ICNS_TYPES = {32: b"ic11", 64: b"ic12", 128: b"ic07", 256: b"ic08", 512: b"ic09"}


def png(svg: Path, size: int, target: Path) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(svg)).render(painter)
    image.save(str(target))
    return target.read_bytes()


def ico(pictures: dict[int, bytes]) -> bytes:
    """A directory, then the PNGs. A size is one byte, and 0 stands for 256."""
    pictures = {size: data for size, data in pictures.items() if size <= 256}
    directory, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, data in pictures.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(data), offset)
        offset += len(data)
    return directory + b"".join(pictures.values())


def icns(pictures: dict[int, bytes]) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, pictures[size]) for size, kind in _ICNS_TYPES.items()))


def main(svg: Path, folder: Path) -> None:
    pictures = {size: png(svg, size, folder / f"{size}.png") for size in SIZES}
    (folder / "msqt.ico").write_bytes(ico(pictures))
    (folder / "msqt.icns").write_bytes(icns(pictures))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
