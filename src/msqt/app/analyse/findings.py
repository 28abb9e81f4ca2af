"""What the solver makes of a draft. This is work for another thread."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from msqt.app.analyse.draft import Draft
from msqt.app.board.odds import odds_of
from msqt.app.scene import Odds
from msqt.logic.analysis import analyse
from msqt.logic.clashes import Clash, clash_in
from msqt.logic.guessing import weigh_guess
from msqt.rules.arrays import cells_of
from msqt.rules.error import Error
from msqt.rules.faces import Face, count_around
from msqt.rules.sketch import Sketch
from msqt.rules.spec import Cell
from msqt.words.diagram import Look, Mark

_MOST_RINGED = 12  # numbers that clash with the count. More would only say that the count is wrong.


class Findings(NamedTuple):
    """Of the draft's own cells, by their places within its rim."""

    safe: list[Cell]
    mined: list[Cell]
    odds: dict[Cell, Odds]  # of the rest
    exact: bool = True
    clash: Clash | None = None
    guess: Cell | None = None
    likely_count: int | None = None

    def marks(self, sketch: Sketch) -> dict[Cell, Mark]:
        """A flag that is proven right needs none."""
        flags, shown = sketch.position.flags, sketch.shown
        marks = {cell: Mark(Look.MINED) for cell in self.mined if not flags[cell]}
        marks |= {cell: Mark(Look.WRONG_FLAG if flags[cell] else Look.ANSWER_SAFE) for cell in self.safe}
        if self.guess:
            marks[self.guess] = Mark(Look.CANDIDATE, 0, f"{self.odds[self.guess].percent}%")
        ringed = self.clash.numbers if self.clash else ()
        return marks | {cell: Mark(Look.CLASH, 0, str(shown[cell])) for cell in ringed}


def find(draft: Draft) -> Findings:
    sketch, position = draft.sketch, draft.sketch.position
    try:
        analysis = analyse(position)
    except Error:
        numbers, with_count = clash_in(position)
        return Findings([], [], {}, clash=Clash(numbers * (not with_count or len(numbers) <= _MOST_RINGED), with_count))
    if draft.shot and not draft.shot.clear_edges:  # with the wrong edges, any mark could be wrong
        return Findings([], [], {})
    own, counted = sketch.shown != Face.BEYOND, sketch.count is not None
    unproven = own & (position.numbers < 0) & ~analysis.safe & ~analysis.mined
    # Without a count, nothing at all is known of a cell that no number counts.
    figured = unproven & (counted or count_around(position.spec, position.numbers.clip(-1, 0), (0,)) > 0)
    odds = {cell: each for cell, each in odds_of(position, analysis).items() if figured[cell]}
    must_guess = counted and unproven.any() and not analysis.safe.any() and (position.numbers >= 0).any()
    return Findings(
        cells_of(analysis.safe & own),
        cells_of(analysis.mined & own),
        odds,
        analysis.exact,
        guess=weigh_guess(position, analysis).choice.cell if must_guess else None,
        likely_count=next((count for count in draft.likely_counts if is_possible(replace(sketch, mines=count))), None),
    )


def is_possible(sketch: Sketch) -> bool:
    with suppress(Error):
        return bool(analyse(sketch.position))
    return False
