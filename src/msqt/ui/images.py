"""Between Qt's pictures and arrays of pixels. None of this needs a window, or the GUI thread."""

import numpy as np
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageReader

from msqt.formats.pictures.lattice import Pixels, check_size
from msqt.language import _
from msqt.rules.error import Error


def decode(data: bytes) -> Pixels:
    """Raises Error for a PNG or JPEG that is damaged, and for one that is too large before it is unpacked."""
    (file := QBuffer()).setData(data)
    reader = QImageReader(file)
    reader.setAutoTransform(True)
    # Qt would take a JPEG that is cut short, and fill it up with grey.
    whole = b"IEND" in data if data.startswith(b"\x89PNG") else data.rfind(b"\xff\xd9") > data.rfind(b"\xff\xda") > 0
    if whole and (size := reader.size()).isValid():
        check_size(size.height(), size.width())
        if not (image := reader.read()).isNull():
            return pixels_of(image)
    raise Error(_("This picture is damaged, or was not saved to its end."))


def pixels_of(image: QImage) -> Pixels:
    check_size(image.height(), image.width())
    plain = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(plain.constBits(), np.uint8).reshape(plain.height(), plain.width(), 4)


def image_of(pixels: Pixels) -> QImage:
    """The pixels have four channels."""
    height, width = pixels.shape[:2]
    return QImage(pixels.tobytes(), width, height, QImage.Format.Format_RGBA8888).copy()
