"""The figures near a board that may tell its mine count. A second, smaller network reads a line of text."""

import math
import re
from itertools import groupby

import numpy as np

from msqt._core.blobs import blobs
from msqt.formats.pictures.lattice import Axis, Floats, Lattice, Pixels, cut
from msqt.formats.pictures.network import chances, layer
from msqt.rules.faces import Face, Faces

SIGNS = " 0123456789/:x"  # the first is none, and the last is a space or any word
HEIGHT = 16  # px, of a line as the network sees it
_MOST_LINES = 14
_REACH = 0.8  # of the board's length, around it
_LEAST_STEP = 48  # grey levels, at the side of a stroke
_COUNTER = re.compile(r"x*(?:[\d:]{4,}x+)?(\d{1,3})(?:x+[\d:]{3,})?")  # perhaps beside a clock
_SURE = math.log(0.6)

Box = tuple[int, int, int, int]  # top, bottom, left and right


def counts_near(pixels: Pixels, lattice: Lattice, faces: Faces) -> tuple[int | None, tuple[int, ...]]:
    """Return the total, if it is written as so many flags of so many mines; and lone figures, the leftmost first."""
    lines = [_read(line_of(pixels, box)) for box in sorted(_lines_near(pixels, lattice), key=lambda box: box[2])]
    flags, room = int((faces == Face.FLAG).sum()), int((faces < 0).sum())
    shares = (map(int, pair) for line in lines for pair in re.findall(r"(?<![\d:/])(\d+)x?/x?(\d+)(?![\d:/])", line))
    totals = {total for part, total in shares if part in (flags, total - flags) and 0 < total <= room}
    alone = (int(match[1]) for match in map(_COUNTER.fullmatch, lines) if match)
    likely = [left for left in alone if 0.08 * faces.size <= left + flags <= 0.45 * faces.size]
    return totals.pop() if len(totals) == 1 else None, tuple(likely)


def line_of(pixels: Pixels, box: Box) -> Floats:
    """Return a line with some room around it, in the colour that shows it best."""
    top, bottom, left, right = box
    step = 1.35 * (bottom - top) / HEIGHT
    width = 2 * math.ceil((right - left) / step / 2) + 8
    rows, columns = (
        (start + end - step * size) / 2 for start, end, size in ((top, bottom, HEIGHT), (left, right, width))
    )
    line = cut(pixels, Lattice(Axis(rows, step, HEIGHT), Axis(columns, step, width)), 1)
    line = line[..., [np.abs(np.diff(line[4:-4], axis=1)).sum((0, 1)).argmax()]]
    plain: Floats = (line - line.mean()) / (line.std() + 4)
    return plain


def _read(line: Floats) -> str:
    """Return nothing if any figure in it is unclear."""
    seen = layer(layer(line, "line_edges", 4, 2, 1).clip(0), "line_strokes", 3, 1, 1).clip(0)
    seen = layer(seen.swapaxes(0, 1).reshape(1, seen.shape[1], -1), "line_columns").clip(0)
    for turn in range(3):
        seen += layer(
            np.concatenate([np.roll(seen, shift, 1) for shift in (turn + 1, 0, -turn - 1)], 2), f"line_near{turn}"
        ).clip(0)
    scores = chances(layer(seen, "line_signs")[0])
    steps = groupby(zip(scores.argmax(1).tolist(), scores.max(1).tolist(), strict=True), lambda step: step[0])
    signs = [(SIGNS[sign], max(score for _sign, score in run)) for sign, run in steps if sign]
    return "".join(sign for sign, _score in signs) * all(score > _SURE or sign == "x" for sign, score in signs)


def _lines_near(pixels: Pixels, lattice: Lattice) -> list[Box]:
    """Text is where short upright strokes stand close together."""
    (rows, columns), pitch = lattice, lattice.rows.pitch
    reach, step = _REACH * max(axis.end - axis.start for axis in lattice), 1 + int(max(pixels.shape[:2]) > 2600)
    top, left = (max(0, round(axis.start - reach)) for axis in lattice)
    part = pixels[top : round(rows.end + reach) : step, left : round(columns.end + reach) : step]
    grey = np.maximum(part[..., 0], part[..., 1]).astype(np.int16)
    strokes = np.ascontiguousarray(np.abs(grey[:, 2:] - grey[:, :-2]) > _LEAST_STEP)
    board = [
        slice(max(0, round((axis.start - at) / step) - 2), round((axis.end - at) / step) + 2)
        for axis, at in ((rows, top), (columns, left))
    ]
    strokes[*board] = False
    boxes = blobs(strokes.view(np.uint8))[1] * step + [top, top, left + step, left + step]
    heights = boxes[:, 1] - boxes[:, 0]
    boxes = boxes[(heights >= 4) & (heights <= max(1.8 * pitch, 30))]
    away = np.hypot(_beyond(boxes[:, :2], rows), _beyond(boxes[:, 2:], columns))
    lines = _joined(boxes[away.argsort()[:600]].tolist())
    lines = [box for box in lines if box[1] - box[0] >= 6 and 0.5 < (box[3] - box[2]) / (box[1] - box[0]) < 40]
    return sorted(
        lines, key=lambda box: math.hypot(*_beyond(np.array([box[:2]]), rows), *_beyond(np.array([box[2:]]), columns))
    )[:_MOST_LINES]


def _beyond(spans: np.ndarray, axis: Axis) -> np.ndarray:
    return np.asarray(np.maximum(axis.start - spans[:, 1], spans[:, 0] - axis.end)).clip(0)


def _joined(strokes: list[list[int]]) -> list[Box]:
    """From left to right, each stroke joins a line that it stands in, or starts one."""
    lines: list[Box] = []
    for top, bottom, left, right in sorted(strokes, key=lambda box: box[2]):
        for index, line in enumerate(lines):
            tall, (shared, gap) = line[1] - line[0], (min(bottom, line[1]) - max(top, line[0]), left - line[3])
            low, high = sorted((tall, bottom - top))
            # An icon or a button's edge is taller than the text beside it. A line's first strokes may be short.
            piece = tall == high or line[3] - line[2] < high
            reach = 1.1 if low > 0.6 * high else 0.25 if piece else -math.inf
            if (shared > low / 2 and gap < reach * high) or (gap < 0 and shared > -low / 3 and piece):
                lines[index] = min(top, line[0]), max(bottom, line[1]), line[2], max(right, line[3])
                break
        else:
            lines.append((top, bottom, left, right))
    return lines
