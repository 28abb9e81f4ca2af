"""Where a picture repeats both down and across, and how far apart.

The edges in each of many windows are summed along their length, and the sums are compared with themselves at each
distance. Text and tables repeat too, and so does a board at twice its pitch: the network sorts these out.
"""

import math
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from msqt.formats.pictures.lattice import Axis, Floats, Lattice, Pixels

_RUN = 4  # px, for which an edge must go straight on
_WINDOWS = 64, 128, 208, 320, 480, 720, 1080  # px
_REPEATS = 2.8, 7.2  # of a pitch within a window, at least and at most
_MOST_PIXELS = 2_700_000  # beyond which the picture is looked at in steps
_MOST_OBLONG = 1.4
_PROBE = 6  # cells each way
_PLACES = 3  # tried with any one pitch


class _Guess(NamedTuple):
    score: float
    y: float
    x: float
    high: float
    wide: float


def likely_lattices(pixels: Pixels, most: int) -> list[Lattice]:
    """Return small lattices, the likeliest first. Their cuts may fall anywhere within the real cells."""
    step = math.ceil(math.sqrt(pixels.shape[0] * pixels.shape[1] / _MOST_PIXELS))
    grey = _grey(pixels, step)
    edges = _edges(grey.T), _edges(grey)
    guesses = sorted((guess for size in _WINDOWS for guess in _guesses(edges, size)), reverse=True)
    return [
        Lattice(*(Axis(step * (at - _PROBE / 2 * pitch), step * pitch, _PROBE) for at, pitch in ((y, high), (x, wide))))
        for _score, y, x, high, wide in islice(_distinct(guesses), most)
    ]


def _grey(pixels: Pixels, step: int) -> Floats:
    rows, columns = (length // step * step for length in pixels.shape[:2])
    total = np.zeros((rows // step, columns // step), np.uint16)
    for shift in range(step):  # along the diagonal, which meets every thin line
        for channel in range(3):
            total += pixels[shift:rows:step, shift:columns:step, channel]
    return np.multiply(total, 1 / (3 * step), dtype=np.float32)


def _edges(grey: Floats) -> Floats:
    """Return the strength of the upright edges, summed from the top. A faint one counts nearly as a bold one."""
    runs = sum(grey[row : len(grey) // _RUN * _RUN : _RUN] for row in range(_RUN)) / np.float32(_RUN)
    steps = np.log1p(np.square(np.diff(runs, axis=1, prepend=np.asarray(runs)[:, :1]) / 2))
    summed: Floats = np.cumsum(np.pad(steps, ((1, 0), (0, 0))), axis=0)
    return summed


def _guesses(edges: tuple[Floats, Floats], size: int) -> Iterator[_Guess]:
    lengths = edges[0].shape[1], edges[1].shape[1]
    spans = [min(size, length) for length in lengths]
    lags = np.arange(max(7, round(size / _REPEATS[1])), round(min(spans) / _REPEATS[0]) + 1)
    if not len(lags):
        return
    tops, lefts = (
        np.linspace(0, length - span, math.ceil(2 * (length - span) / size) + 1).astype(int)
        for length, span in zip(lengths, spans, strict=True)
    )
    down, highs = (each.swapaxes(0, 1) for each in _repeats(edges[0], lefts, spans[1], tops, spans[0], lags))
    across, wides = _repeats(edges[1], tops, spans[0], lefts, spans[1], lags)
    # A pitch that is no whole number may peak at one lag down, and at the next across.
    near = np.abs(lags[:, None] - lags) <= 1
    oblong = np.abs(np.log(lags[:, None] / lags)) < math.log(_MOST_OBLONG)
    rows, columns = np.unravel_index(np.argsort(-down.max(2) * across.max(2), axis=None)[:150], down.shape[:2])
    scores = np.sqrt(down[rows, columns, :, None] * across[rows, columns, None]) * np.where(near, 1, 0.55 * oblong)
    for window, high, wide in np.argwhere(scores > 0.1).tolist():
        row, column = rows[window], columns[window]
        middle = float(tops[row] + spans[0] / 2), float(lefts[column] + spans[1] / 2)
        pitches = float(highs[row, column, high]), float(wides[row, column, wide])
        yield _Guess(float(scores[window, high, wide]), *middle, *pitches)


def _repeats(
    edges: Floats, bands: np.ndarray, depth: int, starts: np.ndarray, length: int, lags: np.ndarray
) -> tuple[Floats, Floats]:
    """For each band, start and lag: how well the edges repeat, if that is a peak, and exactly where the peak is."""
    sums = edges[(bands + depth) // _RUN] - edges[bands // _RUN]
    sums[:, 1:-1] = (sums[:, :-2] + 2 * sums[:, 1:-1] + sums[:, 2:]) / 4
    windows = sliding_window_view(sums, length, axis=1)[:, starts]
    spectrum = np.abs(np.fft.rfft(windows - windows.mean(2, keepdims=True), 2 * length)) ** 2
    spectrum[..., :5] = 0  # a window that is half board and half page
    alike = np.fft.irfft(spectrum)[..., :length] / (length - np.arange(length))
    alike /= alike[..., :1] + (depth / _RUN * 0.02) ** 2
    before, at, after = (alike[..., lags + shift] for shift in (-1, 0, 1))
    peaks = (at > before) & (at >= after)
    exact = lags + np.where(peaks, (before - after) / 2 / np.minimum(before - 2 * at + after, -1e-9), 0)
    twice = np.take_along_axis(alike, np.rint(2 * exact).astype(int), 2)
    return (peaks * (0.6 * at.clip(0, 1) + 0.4 * twice.clip(0, 1)) * (at > 0)).astype(np.float32), exact


def _distinct(guesses: list[_Guess]) -> Iterator[_Guess]:
    """Each pitch has its turn before any is tried in another place."""
    kinds: list[list[_Guess]] = []
    for guess in guesses:
        same = (
            each for each in kinds if max(abs(each[0].high / guess.high - 1), abs(each[0].wide / guess.wide - 1)) < 0.05
        )
        if (kind := next(same, None)) is None:
            kinds.append([guess])
        elif len(kind) < _PLACES and all(math.dist(guess[1:3], each[1:3]) > 1.5 * _PROBE * guess.wide for each in kind):
            kind.append(guess)
    ranked = ((guess.score * 0.7**turn, guess) for kind in kinds for turn, guess in enumerate(kind))
    return (guess for _score, guess in sorted(ranked, reverse=True))
