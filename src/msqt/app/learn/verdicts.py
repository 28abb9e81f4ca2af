"""What is shown once a puzzle is over: one picture that names its technique, and then the proof if it is asked for."""

from collections.abc import Mapping
from typing import NamedTuple

from msqt.app.charts import Row
from msqt.app.learn import answers
from msqt.app.learn.words import TECHNIQUE_NAMES, WHAT_IT_TOOK
from msqt.language import _
from msqt.logic.analysis import analyse
from msqt.logic.solving import Puzzle, Solving
from msqt.logic.techniques import read
from msqt.rules.position import Position
from msqt.rules.spec import Cell
from msqt.words.diagram import Look, Mark
from msqt.words.frames import Frame
from msqt.words.phrases import labels, place, sentences


class Miss(NamedTuple):
    position: Position
    cell: Cell
    answers: list[Cell]  # that would have been right

    @classmethod
    def of(cls, solving: Solving, cell: Cell) -> "Miss":
        return cls(solving.without_guesswork(), cell, solving.answers)

    def reason(self) -> list[Frame]:
        """Prove a move that was there."""
        mined = analyse(self.position).mined[self.answers[0]]
        return answers.solution(self.position, self.answers if mined else read(self.position).safe, self.cell)

    def verdict(self) -> Frame:
        """Show what was wrong with the cell, and where a right one was."""
        position, right = self.position, self.reason()[0].diagram.cell
        analysis, technique = analyse(position), read(position).technique
        assert right
        if analysis.mined[right]:
            wrong, look = answers.wrong_flag(position, self.cell), Look.ANSWER_MINED
            shown, spoken = _("{mark} had to be a mine."), _("The mine was at {place}.")
        elif analysis.safe[right]:
            wrong, look = answers.wrong_cell(position, self.cell), Look.ANSWER_SAFE
            shown, spoken = _("{mark} was safe."), _("The safe cell was at {place}.")
        else:
            wrong, look = answers.wrong_cell(position, self.cell), Look.CANDIDATE
            shown, spoken = _("{mark} was the best guess."), _("The best guess was at {place}.")
        took, mark = _(WHAT_IT_TOOK[technique]) * (look is Look.ANSWER_SAFE), Mark(look)
        return wrong._replace(
            markup=sentences(wrong.markup, shown.format(mark=mark.chip), took),
            spoken=sentences(wrong.spoken, spoken.format(place=place(right)), took),
            diagram=wrong.diagram._replace(marks={**wrong.diagram.marks, right: mark}),
            footnote="",
        )

    def in_short(self, number: int) -> tuple[Row, Mapping[Cell, Mark]]:
        """For a small picture: the proof of the safe cell, and a sight on the one that was chosen."""
        proof, wrong = self.reason()[0].diagram, answers.wrong_cell(self.position, self.cell)
        assert proof.cell
        cells = _("You chose {chosen}, and {safe} was safe.", chosen=place(self.cell), safe=place(proof.cell))
        detail = sentences(cells, _(WHAT_IT_TOOK[read(self.position).technique]))
        row = Row(labels(_("Miss {number}", number=number), wrong.title), detail)
        return row, {**proof.marks, self.cell: Mark(Look.CHOSEN)}


def praise(puzzle: Puzzle) -> Frame:
    if puzzle.wants_a_mine:
        return answers.plain(None, _("Solved"), "good", _("That cell had to be a mine."))
    praised = answers.plain(None, _("Solved"), "good", _(WHAT_IT_TOOK[puzzle.technique]))
    return praised._replace(title=labels(praised.title, _(TECHNIQUE_NAMES[puzzle.technique])))
