"""How many screenshots are read exactly, and how fast beside ms_toollib?

In a folder, NAME.txt is the board of NAME.png: a digit for an open cell, # for a hidden one and F for a flag.
"""

import argparse
import contextlib
import sys
import time
from pathlib import Path

import ms_toollib
import numpy as np
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

import msqt
from _common import TESTS, machine, table
from msqt.ui.images import decode, pixels_of

sys.path.append(TESTS)
import drawn

ROUNDS = 7
FORMS = {"As they are": ("PNG", 1), "80%, JPEG": ("JPEG", 0.8), "60%, JPEG": ("JPEG", 0.6)}


def outcome(path, form):
    """Return whether it is exact, and whether something is wrong that is not marked as doubtful."""
    truth = np.array([list(row) for row in path.with_suffix(".txt").read_text().split()])
    try:
        reading = msqt.read_picture(decode(drawn.saved(QImage(str(path)), *form)))
    except msqt.Error:
        return False, False
    if reading.numbers.shape != truth.shape:
        return False, not reading.doubtful.all()
    wrong = np.where(reading.flags, "F", np.where(reading.numbers < 0, "#", reading.numbers.astype(str))) != truth
    return not wrong.any(), (wrong & ~reading.doubtful).any()


def accuracy(folder):
    paths = sorted(folder.glob("*.png"))
    sums = (np.sum([outcome(path, form) for path in paths], axis=0) for form in FORMS.values())
    return folder.name, len(paths), *(f"{exact} ({silent})" for exact, silent in sums)


def desktop(size, side):
    """A full-HD screen with a game in the Retro look, which is the kind that ms_toollib is made for."""
    (image := QImage(1920, 1080, QImage.Format.Format_RGB32)).fill(QColor("#3a6ea5"))
    with QPainter(image) as painter:
        painter.drawImage(200, 40, drawn.screenshot(drawn.stuck(size), side=side))
    return pixels_of(image)


def speed(name, pixels):
    """The peer's list of bytes is made beforehand."""
    flat = pixels[..., [2, 1, 0, 3]].ravel().tolist()

    def ms(call, *arguments):
        start = time.perf_counter()
        call(*arguments)
        return 1000 * (time.perf_counter() - start)

    times = [(ms(ms_toollib.obr_board, flat, 1080, 1920), ms(msqt.read_picture, pixels)) for _ in range(ROUNDS)]
    theirs, ours = np.median(times, axis=0)
    return name, theirs, f"{ours:.0f}: {ours / theirs:.2f}×"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--model", type=Path, help="params.onnx, from ms_toollib's source package; its wheel has none")
    options, application = parser.parse_args(), QGuiApplication(["pictures", "-platform", "offscreen"])
    machine()
    if options.folders:
        table(["Exact (wrong without a doubt)", "Pictures", *FORMS], map(accuracy, options.folders))
    if options.model:
        screens = {
            "Beginner, 32 px": ((9, 9, 10), 32),
            "Expert, 16 px": ((30, 16, 99), 16),
            "Expert, 48 px": ((30, 16, 99), 48),
        }
        with contextlib.chdir(options.model.parent):  # which is where ms_toollib looks
            table(
                ["Full HD, ms", "ms_toollib", "msqt"], (speed(name, desktop(*each)) for name, each in screens.items())
            )
