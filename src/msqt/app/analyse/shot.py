"""A screenshot beside the position that was read from it, and the player's corrections."""

from typing import NamedTuple

import numpy as np

from msqt._core.blobs import blobs
from msqt.formats.pictures.lattice import Floats, Lattice, Pixels
from msqt.formats.pictures.looks import alike
from msqt.formats.pictures.reading import Scan, scan_at
from msqt.rules.arrays import Mask
from msqt.rules.faces import Face, Faces
from msqt.rules.spec import Cell

_BLANK = Face.HIDDEN, 0


class Correction(NamedTuple):
    look: Floats
    read: int
    face: int
    of_a_doubt: bool  # then it is no reason to change a cell that was clear

    def reaches(self, scan: Scan) -> Mask:
        """Blank cells that touch are of one kind, whatever their shades."""
        same = scan.faces == self.read
        found: Mask = same & alike(scan.looks, self.look, blank=self.read in _BLANK)
        found &= scan.doubtful | (not self.of_a_doubt)
        if self.read in _BLANK and self.face in _BLANK:
            patches = blobs(same.view(np.uint8))[0]
            return np.isin(patches, patches[found])
        return found


class Shot(NamedTuple):
    pixels: Pixels
    scan: Scan
    doubts: Mask  # that are left
    others: tuple[Scan, ...] = ()  # further boards in the picture
    corrections: tuple[Correction, ...] = ()
    frame_accepted: bool = False

    @property
    def clear_edges(self) -> bool:
        return self.scan.clear_edges or self.frame_accepted

    def corrected(self) -> tuple["Shot", Faces]:
        """Return the reading with all the corrections so far."""
        faces, doubtful = self.scan.faces.copy(), self.scan.doubtful.copy()
        for each in self.corrections:
            faces[reached := each.reaches(self.scan)] = each.face
            doubtful[reached] = False
        return self._replace(doubts=doubtful), faces

    def accepted(self) -> "Shot":
        return self._replace(doubts=np.zeros_like(self.doubts), frame_accepted=True)

    def mending(self, faces: Faces, cell: Cell, face: int) -> tuple["Shot", Mask]:
        """Return the cells that are to get this face with `cell`: those that look like it, unless this is a move."""
        (cells := np.zeros(faces.shape, bool))[cell] = True
        scan, shown, corrections = self.scan, faces.item(cell), self.corrections
        is_a_move = (shown == Face.HIDDEN and face != 0) or (shown, face) == (Face.FLAG, Face.HIDDEN)
        by_hand = shown != self.corrected()[1][cell]
        if self.doubts[cell] or not (is_a_move or by_hand):
            corrections += (
                correction := Correction(scan.looks[cell], scan.faces.item(cell), face, scan.doubtful.item(cell)),
            )
            cells |= correction.reaches(scan) & (faces == shown)
        return self._replace(corrections=corrections, doubts=self.doubts & ~cells), cells

    def reframed(self, faces: Faces, lattice: Lattice) -> tuple["Shot", Faces]:
        """Read it again within another frame of the same cells. What was in both stays as the player has it."""
        shot, read = self._replace(scan=scan_at(self.pixels, lattice)).corrected()
        ours, theirs = [], []
        for new, old in zip(lattice, self.scan.lattice, strict=True):
            shift = round((new.start - old.start) / old.pitch)
            first, stop = max(shift, 0), min(old.cells, shift + new.cells)
            ours.append(slice(first - shift, stop - shift))
            theirs.append(slice(first, stop))
        edited = faces[*theirs] != self.scan.faces[*theirs]
        read[*ours][edited] = faces[*theirs][edited]
        shot.doubts[*ours] &= self.doubts[*theirs] | (read[*ours] != faces[*theirs])
        return shot, read
