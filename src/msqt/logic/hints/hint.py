"""The next move, and the reason for it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from typing import Literal

from msqt.logic.analysis import Analysis, analyse, percent
from msqt.logic.guessing import best_guess
from msqt.logic.hints import wording
from msqt.logic.hints.argument import Argument, Deduction, Rule
from msqt.logic.hints.clues import Evidence, Proof
from msqt.logic.hints.patterns import pattern_of
from msqt.logic.hints.phrases import place
from msqt.rules.arrays import cells_of
from msqt.rules.position import Position
from msqt.rules.spec import Cell, Spec, index_of

_PROOFS_COMPARED = 60
_LONGEST_EASY_RUN = 4


@dataclass(frozen=True)
class Step:
    """One step of a proof. `text` points at things, and `spoken` gives their coordinates."""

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
    """Return a wrong flag, else the safe cell with the simplest proof, else the best guess.

    Among equals, the cell nearest to `near` wins. Raises Error if the position is impossible or won.
    """
    analysis = analyse(position)
    spec = position.spec
    row, column = divmod(0 if near is None else index_of(spec, near), spec.width)
    wrong_flags = cells_of(analysis.safe & position.flags)
    cells = wrong_flags or cells_of(analysis.safe)
    if not cells:
        return _guess(position, analysis)
    cells.sort(key=lambda cell: (cell[0] - row) ** 2 + (cell[1] - column) ** 2)
    evidence = Evidence(position, position.flags & analysis.mined)
    proof, deductions = _simplest(evidence, [r * spec.width + c for r, c in cells])
    cell = divmod(proof.target, spec.width)
    steps = list(_worded_steps(deductions, spec))
    if pattern := _pattern(evidence, proof, spec.width):
        steps[0] = _prefixed(steps[0], pattern, pattern)
    if wrong_flags:
        steps[0] = _prefixed(steps[0], "This flag is on a safe cell.", f"The flag at {place(cell)} is on a safe cell.")
    clues = _cells(proof.clues, spec.width)
    return Hint("wrong_flag" if wrong_flags else "safe", cell, clues, proof.uses_count, tuple(steps), 0.0)


def _guess(position: Position, analysis: Analysis) -> Hint:
    cell = best_guess(position)
    chance = float(analysis.probability[cell])
    if analysis.exact:
        opening, odds = "No cell can be proven safe.", f"{percent(1 - chance)}% safe"
    else:
        opening, odds = (
            "No safe cell was found, but this position is too wide to be sure.",
            f"an estimated {percent(1 - chance)}% safe",
        )
    flag = " It has a flag, which nothing proves." if position.flags[cell] else ""
    text, spoken = (f"{opening} The best guess is {name}: {odds}.{flag}" for name in ("this cell", place(cell)))
    return Hint("guess", cell, (), False, (Step(text, spoken),), chance)


def _simplest(evidence: Evidence, targets: list[int]) -> tuple[Proof, list[Deduction]]:
    """Of the proofs with the fewest clues, take the one with the easiest steps, then the nearest."""
    nearness = {target: rank for rank, target in enumerate(targets)}
    proofs = sorted(evidence.shortest_proofs(targets), key=lambda proof: (nearness[proof.target], sorted(proof.clues)))
    argued = []
    for proof in proofs[:_PROOFS_COMPARED]:
        clues = [evidence.clues[cell] for cell in sorted(proof.clues)]
        argument = Argument(clues, evidence.unknown, evidence.mines_left if proof.uses_count else None)
        argued.append((proof, argument.prove_safe(proof.target)))
    return min(argued, key=lambda pair: max(step.rule for step in pair[1]))


def _worded_steps(deductions: list[Deduction], spec: Spec) -> Iterator[Step]:
    *lead, last = deductions
    for (easy, _), group in groupby(lead, lambda step: (step.rule <= Rule.FILLED, step.supposed)):
        run = list(group)
        if easy and len(run) > _LONGEST_EASY_RUN:
            yield _worded(run, partial(wording.say_together, run), spec)
        else:
            yield from (_worded([step], partial(wording.say, step), spec) for step in run)
    yield _worded([last], partial(wording.say, last), spec)


def _worded(run: list[Deduction], say: Callable[[wording.Pointing], str], spec: Spec) -> Step:
    width = spec.width
    return Step(
        say(wording.Pointing(spec)),
        say(wording.Coordinates(spec)),
        _cells((clue.cell for step in run for clue in step.clues), width),
        _cells((cell for step in run for cell in step.safe), width),
        _cells((cell for step in run for cell in step.mined), width),
        run[0].supposed,
    )


def _pattern(evidence: Evidence, proof: Proof, width: int) -> str:
    """Name the pattern, if the proof uses its numbers and no others."""
    if proof.uses_count or not 2 <= len(proof.clues) <= 4:
        return ""
    clues = [evidence.clues[cell] for cell in sorted(proof.clues)]
    for one, other in (clues[:2], clues[:-3:-1]):
        line = pattern_of(one, other, evidence.clues, width)
        if line and set(line) >= set(clues):
            return wording.name_pattern(line, whole=len(line) == len(clues))
    return ""


def _prefixed(step: Step, text: str, spoken: str) -> Step:
    return replace(step, text=f"{text} {step.text}", spoken=f"{spoken} {step.spoken}")


def _cells(indices: Iterable[int], width: int) -> tuple[Cell, ...]:
    return tuple(divmod(index, width) for index in sorted(set(indices)))
