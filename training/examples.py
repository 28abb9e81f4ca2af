"""Cut pictures, with what the network should say of each cell."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from msqt.formats.pictures.lattice import Axis, Floats, Lattice, cut
from msqt.formats.pictures.network import EMPTY, FLAG, HIDDEN, NUMBER, QUESTION, senses
from msqt.rules.faces import Face
from paints import Dice
from scenes import position, shot

UNASKED = -100  # where an answer is neither right nor wrong


class Example(NamedTuple):
    sensed: Floats
    inside: NDArray[np.int64]
    kinds: NDArray[np.int64]
    glyphs: NDArray[np.int64]  # as a Sight has them
    shifts: Floats  # zero outside the board


def example(dice: Dice, rows: int, columns: int) -> Example:
    """Most lattices fit. The others are what the search for a board tries on its way."""
    fit = dice.pick({"close": 76, "shifted": 16, "wrong": 8})
    factor = dice.choice((0.5, 0.5, 2, 2, 3, 1 / 3, 1.5, 2 / 3, dice.uniform(0.3, 0.7))) if fit == "wrong" else 1
    sizes = [max(5, cells + dice.choice((-4, -4, -3, -2, -2, -2, 0, 4, 12))) for cells in (rows, columns)]
    if fit == "wrong":
        sizes = [round(size * max(factor, 1)) for size in sizes]
    wanted = []
    for size, cells in zip(sizes, (rows, columns), strict=True):
        pitch = factor * (1 + dice.gauss(0, {"close": 0.04, "shifted": 0.3}.get(fit, 0.1)) / cells)
        spare = size - round(cells * factor)
        first = dice.choice((-2, -1, spare + 1, spare + 2, dice.randint(min(spare, 0), max(spare, 0))))
        first = dice.randint(spare + 1, -1) if spare < -1 else first
        first += dice.choice((0,) * 20 + (-cells // 2, cells // 2, dice.randint(-cells, cells)))
        wanted.append(Axis(first + (dice.gauss(0, 0.035) if fit == "close" else dice.uniform(-0.5, 0.5)), pitch, cells))
    spans = [range(int(np.floor(axis.start)), int(np.ceil(axis.end))) for axis in wanted]
    taken = shot(dice, position(dice, *sizes), *spans, degraded=dice.chance(0.5))
    axes = (
        Axis(true.start + axis.start * true.pitch, axis.pitch * true.pitch, axis.cells)
        for axis, true in zip(wanted, taken.lattice, strict=True)
    )
    lattice = Lattice(*axes)
    shown = np.outer(lattice.rows.shown(len(taken.pixels)), lattice.columns.shown(taken.pixels.shape[1]))

    middles = np.meshgrid(*(axis.start + axis.pitch * (np.arange(axis.cells) + 0.5) for axis in wanted), indexing="ij")
    cells = np.floor(middles).astype(int)
    shifts = cells + 0.5 - middles
    inside = ((cells >= 0) & (cells < np.reshape(sizes, (2, 1, 1)))).all(0) & (fit != "wrong") & (shown > 0.5)
    faces = taken.faces[cells[0].clip(0, sizes[0] - 1), cells[1].clip(0, sizes[1] - 1)]
    shows = faces > 0, faces == 0, np.isin(faces, (Face.FLAG, Face.MINE)), faces == Face.QUESTION
    kinds = np.select(shows, [NUMBER, EMPTY, FLAG, QUESTION], HIDDEN)
    legible = inside & (np.abs(shifts).max(0) < 0.16) & (shown > 0.8)
    turns = np.stack([part(2 * np.pi * shift) for shift in shifts for part in (np.cos, np.sin)], -1)
    return Example(
        senses(cut(taken.pixels, lattice)),
        inside.astype(int),
        np.where(legible, kinds, UNASKED),
        np.where(legible, np.maximum(kinds - 1, 0) + np.maximum(faces - 1, 0), UNASKED),
        (turns * inside[..., None]).astype(np.float32),
    )
