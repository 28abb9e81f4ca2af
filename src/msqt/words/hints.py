"""The next move, and the reason for it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal

from msqt.language import _
from msqt.logic.analysis import analyse
from msqt.logic.guessing import Guess, weigh_guess
from msqt.logic.proofs.facts import Cells, Settled, union
from msqt.logic.proofs.proving import Proof, prove
from msqt.rules.arrays import cells_of
from msqt.rules.position import Position
from msqt.rules.spec import Cell, index_of
from msqt.words import guesses
from msqt.words.frames import Frame
from msqt.words.phrases import place, sentences, with_full_stop
from msqt.words.proofs.moments import moments_of
from msqt.words.proofs.pointing import ByEar, Names
from msqt.words.proofs.sentences import in_one_breath, runs, slowly
from msqt.words.proofs.telling import frames_of, parts_of
from msqt.words.proofs.titles import title_of

_MOST_LISTED = 8  # cells that a step settles, beyond which it lists only those that the proof goes on with


@dataclass(frozen=True)
class Step:
    """One step of a proof. `text` gives the places of its numbers, and `spoken` those of its cells too."""

    text: str
    spoken: str
    clues: tuple[Cell, ...] = ()
    safe: tuple[Cell, ...] = ()
    mined: tuple[Cell, ...] = ()
    supposed: bool = False  # `safe` and `mined` hold only under a supposition that will fail


@dataclass(frozen=True)
class Hint:
    """A cell to open, or to unflag, and why.

    `clues`, with the flags that are provably right and the mine count if `uses_count`, prove
    the cell safe, and none of them can be left out. `probability` is its chance of a mine.
    """

    kind: Literal["safe", "wrong_flag", "guess"]
    cell: Cell
    clues: tuple[Cell, ...]
    uses_count: bool
    steps: tuple[Step, ...]
    probability: float

    @property
    def text(self) -> str:
        return " ".join(step.text for step in self.steps)

    @property
    def spoken(self) -> str:
        """The text with coordinates, for someone who sees no highlights."""
        return " ".join(step.spoken for step in self.steps)


def hint(position: Position, *, near: Cell | None = None) -> Hint:
    """Return a wrong flag, else the safe cell with the shortest explanation, else the best guess.

    Among equals, the cell nearest to `near` wins. Raises Error if the position is impossible or won.
    """
    if isinstance(advice := _advice(position, near), Guess):
        cell, told = advice.choice.cell, Step(*guesses.in_words(advice, position))
        return Hint("guess", cell, (), False, (told,), advice.choice.risk)
    wrong = position.flags[advice.cell]
    first, *rest = _steps(advice)
    answer = _("This flag is on a safe cell.") if wrong else _("This cell is safe.")
    first = replace(first, text=sentences(answer, first.text), spoken=sentences(_lead(advice), first.spoken))
    return Hint("wrong_flag" if wrong else "safe", advice.cell, advice.clues, advice.uses_count, (first, *rest), 0.0)


def explain(position: Position, near: Cell | None, *, fair: bool = False) -> tuple[bool, list[Frame]]:
    """Return whether the hint is a guess, and its frames. In a `fair` game, a forced guess's odds do not matter."""
    if isinstance(advice := _advice(position, near), Guess):
        return True, [guesses.free_guess(advice)] if fair else guesses.frames_of(advice, position)
    return False, _frames(advice)


def explain_one_of(position: Position, cells: list[Cell], near: Cell | None) -> list[Frame]:
    """The cells are all proven safe, or all mined. The one that is quickest to explain is taken."""
    return _frames(prove(position, analyse(position), cells, near))


def _frames(proof: Proof) -> list[Frame]:
    if proof.position.flags[proof.cell] and not proof.mine:
        return frames_of(proof, _lead(proof), _("This flag is wrong"), "warning")
    return frames_of(proof, _lead(proof))


def _advice(position: Position, near: Cell | None) -> Proof | Guess:
    analysis = analyse(position)
    if near is not None:
        index_of(position.spec, near)
    cells = cells_of(analysis.safe & position.flags) or cells_of(analysis.safe)
    return prove(position, analysis, cells, near) if cells else weigh_guess(position, analysis)


def _lead(proof: Proof) -> str:
    if proof.mine:
        return _("The cell at {place} is a mine.", place=place(proof.cell))
    if proof.position.flags[proof.cell]:
        return _("The flag at {place} is on a safe cell.", place=place(proof.cell))
    return _("The cell at {place} is safe.", place=place(proof.cell))


def _steps(proof: Proof) -> Iterator[Step]:
    pen, ear = Names(width := proof.position.spec.width), ByEar(width)
    goal = 1 << index_of(proof.position.spec, proof.cell)
    matters = goal | union(each.uses for step in proof.steps for each in step.walk())

    def named(cells: Cells) -> tuple[Cell, ...]:
        return pen.at(cells if cells.bit_count() <= _MOST_LISTED else cells & matters)

    for part in parts_of(moments_of(proof)):
        title = title_of(proof, part)
        for run in runs(part):
            moment, told = run[0], reduce(Settled.plus, (each.claim if each.concludes else each.told for each in run))
            name = with_full_stop(title.text) if title.pattern and moment.givers else None
            yield Step(
                sentences(name, in_one_breath(run, pen)),
                sentences(name, *(statement for each in run for statement in slowly(each, ear))),
                pen.at(union(1 << clue.cell for each in run for clue in each.numbers)),
                named(told.safe),
                named(told.mined),
                moment.supposing and not moment.concludes,
            )
