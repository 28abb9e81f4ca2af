"""The pointer's path: rows of milliseconds, x and y. A cell is 16 wide and a row 16 high, whatever the screen."""

import zlib
from array import array

import numpy as np
from numpy.typing import NDArray

from msqt.rules.pattern import kind_of, middle
from msqt.rules.spec import Cell, Spec
from msqt.rules.variants import variant_of

Trail = NDArray[np.int32]

CELL = 16
LEAST_GAP = 15  # ms between two points, about a frame
_MOST_POINTS = 500_000  # two hours of motion
_MOST_BYTES = 50_000_000


def middle_of(spec: Spec, cell: Cell) -> tuple[float, float]:
    """x counts from the leftmost corner, and a row's tiles stand evenly about its 16."""
    polygons = variant_of(spec.variant).pattern.polygons
    xs, ys = zip(*((corner.real, corner.imag) for each in polygons for corner in each), strict=True)
    place = middle(polygons[kind_of(cell)]) - complex(min(xs), (min(ys) + max(ys) - 1) / 2)
    return CELL * (cell[1] + place.real), CELL * (cell[0] + place.imag)


def last_of_each_frame(times: NDArray[np.int64]) -> NDArray[np.intp]:
    """Return the indices of the points to keep. The times never fall."""
    return np.flatnonzero(np.diff(times // LEAST_GAP, append=-1))


def pack(points: Trail) -> bytes:
    """The steps from point to point are small, so each of their bytes is compressed beside its like."""
    steps = np.diff(points, axis=0, prepend=0).astype("<i4")
    return zlib.compress(((steps << 1) ^ (steps >> 31)).view(np.uint8).T.tobytes())


def unpack(packed: bytes) -> Trail | None:
    """Return None if it is damaged, which costs its game nothing else."""
    try:
        planes = np.frombuffer(zlib.decompressobj().decompress(packed, _MOST_BYTES), np.uint8).reshape(12, -1)
    except (zlib.error, ValueError, TypeError):
        return None
    steps = np.ascontiguousarray(planes.T).view("<i4")
    return np.cumsum((steps >> 1) ^ -(steps & 1), axis=0, dtype=np.int32)


class Tracer:
    """Collects a path as the pointer moves."""

    def __init__(self, packed: bytes = b"") -> None:
        earlier = unpack(packed)
        self._points = array("i", [] if earlier is None else earlier.ravel().tolist())

    def add(self, seconds: float, x: float, y: float) -> None:
        points, time = self._points, round(1000 * seconds)
        if points and time // LEAST_GAP == points[-3] // LEAST_GAP:
            del points[-3:]
        if len(points) < 3 * _MOST_POINTS:
            points.extend((time, round(x), round(y)))

    def packed(self) -> bytes:
        return pack(np.array(self._points, np.int32).reshape(-1, 3)) if self._points else b""
