"""From a screenshot to a draft, with what the player has said of the last one. This is work for another thread."""

from dataclasses import replace

import numpy as np

from msqt.app.analyse.draft import Draft
from msqt.app.analyse.findings import is_possible
from msqt.app.analyse.shot import Shot
from msqt.formats.pictures.lattice import Pixels
from msqt.formats.pictures.reading import Scan, scan_at, scans
from msqt.logic.copies import is_a_copy
from msqt.rules.faces import Faces
from msqt.rules.sketch import Sketch


def from_screenshot(pixels: Pixels, before: Draft | None, on_show: Faces) -> Draft:
    """A picture of the whole screen has msqt in it too, with the faces that are `on_show`. Other boards go first."""
    earlier = before.shot if before else None

    def interest(scan: Scan) -> tuple[bool, bool]:
        return _is_news(scan, on_show), bool(
            earlier and abs(scan.lattice.rows.pitch / earlier.scan.lattice.rows.pitch - 1) < 0.02
        )

    scan, *others = sorted(scans(pixels), key=interest, reverse=True)
    fresh = Draft(Sketch(scan.faces), Shot(pixels, scan, scan.doubtful, tuple(others)))
    return _as_a_sequel(fresh, before) if before and before.sketch.variant == "square" else fresh


def _is_news(scan: Scan, on_show: Faces) -> bool:
    """msqt's marks may be misread as numbers, but hardly as ones that fit."""
    if not is_a_copy(scan.faces, on_show):
        return bool((scan.faces > 0).any())
    return bool((scan.faces >= 0).sum() > (on_show >= 0).sum()) and is_possible(Sketch(scan.faces))


def _as_a_sequel(fresh: Draft, before: Draft) -> Draft:
    """Of the same game, the frame, the corrections and the count are kept. Of another, the count is only offered."""
    old, earlier, shot = before.sketch.faces, before.shot, fresh.shot
    assert shot
    kept = shot._replace(corrections=earlier.corrections if earlier else ())
    tries = [kept]
    if (
        earlier
        and earlier.pixels.shape == shot.pixels.shape
        and (shot.scan.faces.shape != old.shape or not shot.clear_edges)
    ):
        tries.insert(0, kept._replace(scan=scan_at(shot.pixels, earlier.scan.lattice)))
    for shot, faces in map(Shot.corrected, tries):
        if faces.shape == old.shape and is_a_copy(faces, old):
            if earlier:  # a number that was put in by hand, where the picture is still no clearer
                typed = (
                    (old >= 0) & (old != earlier.scan.faces) & (faces != old) & (shot.scan.faces == earlier.scan.faces)
                )
                shot, faces = shot._replace(doubts=shot.doubts | typed), np.where(typed, old, faces)
            return Draft(replace(before.sketch, faces=faces), shot)
    related = fresh.sketch.faces.shape == old.shape or is_a_copy(fresh.sketch.faces, old)
    return fresh._replace(earlier_count=before.sketch.mines or before.earlier_count) if related else fresh
