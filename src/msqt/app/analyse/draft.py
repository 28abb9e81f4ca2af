"""What the editor holds, and each way to change it. A draft is never altered, so undo keeps the old ones."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from msqt.app.analyse.shot import Shot
from msqt.formats.pictures.lattice import Lattice
from msqt.rules.board import Board
from msqt.rules.faces import Face, Faces, count_around
from msqt.rules.sketch import Sketch
from msqt.rules.spec import Cell, presets

_OTHER_GAMES = {(8, 8): 10, (8, 10): 10, (14, 18): 40, (20, 24): 99}  # their usual counts, by the sides in order


class Draft(NamedTuple):
    sketch: Sketch
    shot: Shot | None = None
    layout: Board | None = None  # that came with it
    earlier_count: int | None = None  # of another game of this size

    @property
    def likely_counts(self) -> list[int]:
        """What the mine count may be, the likeliest first. The player has to confirm one."""
        sketch, scan = self.sketch, self.shot and self.shot.scan
        if sketch.mines is not None or sketch.cuts:
            return []
        usual = {(min(size), max(size)): mines for *size, mines in presets(sketch.variant).values()} | _OTHER_GAMES
        shown = (
            [scan.total, *(left + int((scan.faces == Face.FLAG).sum()) for left in scan.counters)] if scan else [None]
        )
        by_size = usual.get((min(sketch.faces.shape), max(sketch.faces.shape)))
        # A clock looks like a counter, so one that agrees with something else goes first.
        agreed = [count for count in (self.earlier_count, by_size) if count in shown]
        counts = shown[0], *agreed, *shown[1:], self.earlier_count, by_size
        return [count for count in dict.fromkeys(counts) if count]

    def changed(self, **fields: object) -> "Draft":
        return self._replace(sketch=replace(self.sketch, **fields))  # type: ignore[arg-type]

    def written(self, cell: Cell, face: int, *, alone: bool = False) -> "Draft":
        """Unless it is `alone`, a correction of a screenshot mends the cells that look like this one, if that fits."""
        faces, shot = self.sketch.faces.copy(), self.shot
        faces[cell] = face
        if shot and not alone:
            mended, cells = shot.mending(self.sketch.faces, cell, face)
            if _misfits(together := np.where(cells, np.int8(face), faces)) <= _misfits(faces):
                return self.changed(faces=together)._replace(shot=mended)
        if shot:
            (doubts := shot.doubts.copy())[cell] = False
            shot = shot._replace(doubts=doubts)
        return self.changed(faces=faces)._replace(shot=shot)

    def reframed(self, lattice: Lattice) -> "Draft":
        assert self.shot
        shot, faces = self.shot.reframed(self.sketch.faces, lattice)
        return self.changed(faces=faces)._replace(shot=shot)

    def of_the_next_board(self) -> "Draft":
        """Where the screenshot has several."""
        assert self.shot
        scan, *others = *self.shot.others, self.shot.scan
        shot, faces = self.shot._replace(
            scan=scan, others=tuple(others), corrections=(), frame_accepted=False
        ).corrected()
        return Draft(Sketch(faces), shot)


def _misfits(faces: Faces) -> int:
    """Return how many numbers have too few hidden cells for their mines, or are a 0 beside a flag."""
    spec = Sketch(faces).position.spec
    room, flags = (count_around(spec, faces, kinds) for kinds in ((Face.HIDDEN, Face.FLAG), (Face.FLAG,)))
    return int(((faces > room) | (faces == 0) & (flags > 0)).sum())
