"""Boards: classic, no-guess and the daily, and their grades."""

import datetime
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from typing import Literal

import numpy as np

from msqt._core.generator import Generator
from msqt._core.layout import first_deal
from msqt.language import N_, _
from msqt.logic.workspace import workspace
from msqt.rules.arrays import flat_bytes
from msqt.rules.board import Board, checked_seed, random_seed
from msqt.rules.error import Error, brief, require
from msqt.rules.spec import Cell, Spec, grid_of, index_of, neighbours, preset_name
from msqt.rules.variants import variant_of

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")

DAILY_SPEC = Spec(16, 16, 40)
DAILY_START = (8, 8)

# Budgets count cells dealt, never time, so a seed gives the same board on every machine.
_CELLS_PER_BATCH = 100_000
_CELLS_BEFORE_REPAIR = 6000
_DEALT_BATCHES, _PRESET_BATCHES, _CUSTOM_BATCHES = 5000, 300, 60

_NOT_FOUND = {
    None: N_("No no-guess board was found for {width}×{height} with these mines. Choose fewer mines."),
    "easy": N_("No easy board was found for {width}×{height} with these mines. Choose fewer mines or another grade."),
    "medium": N_("No medium board was found for {width}×{height} with these mines. Choose more, or another grade."),
    "hard": N_("No hard board was found for {width}×{height} with these mines. Choose more mines or another grade."),
}


def generate(
    spec: Spec, start: Cell, *, seed: int | None = None, no_guess: bool = False, grade: Grade | None = None
) -> Board:
    """Return a board with no mine on `start` or its neighbours.

    With `no_guess`, or a `grade`, logic alone clears it from there. Without a seed, a random
    one is drawn. Raises Error if the grade cannot be had with these settings.
    """
    return next(filter(None, generate_in_batches(spec, start, seed=seed, no_guess=no_guess, grade=grade)))


def generate_in_batches(
    spec: Spec,
    start: Cell,
    *,
    seed: int | None = None,
    no_guess: bool = False,
    grade: Grade | None = None,
    among: Sequence[Grade] = GRADES,
) -> Iterator[Board | None]:
    """Do the work of `generate`, yielding None wherever the caller may give up, and at last the board.

    Without a `grade`, a no-guess board has one `among` these.
    """
    require(spec, Spec)
    index = index_of(spec, start)
    seed = random_seed() if seed is None else checked_seed(seed)
    check_grade(grade)
    if not no_guess and grade is None:
        yield _board(spec, first_deal(grid_of(spec), spec.mines, index, seed), start, seed)
        return
    stream, grades, hopeless = seed, [grade] if grade else among, False
    for batch, (cells, repair) in enumerate(_batches(spec, start)):
        deals, generator = cells // (spec.width * spec.height), workspace(Generator, spec)
        # A board that one click clears is no game, but some settings offer little else.
        layout, stream = generator.find(
            spec.mines, index, stream, deals, grades, repair=repair and not hopeless, one_click=batch > 0
        )
        hopeless |= generator.gave_up_repair
        if layout is not None:
            yield _board(spec, layout, start, seed)
            return
        yield None
    raise Error(_(_NOT_FOUND[grade], width=spec.width, height=spec.height))


def _batches(spec: Spec, start: Cell) -> Iterable[tuple[int, bool]]:
    """Return the cells that each deals, and whether it repairs. Without repair, every solvable board is as likely."""
    if preset_name(spec) is None:
        return repeat((_CELLS_PER_BATCH, True), min(_CUSTOM_BATCHES, _batches_for_every_layout(spec, start)))
    if variant_of(spec.variant).only_dealt:
        return repeat((_CELLS_PER_BATCH, False), _DEALT_BATCHES)
    return [(_CELLS_BEFORE_REPAIR, False), *repeat((_CELLS_PER_BATCH, True), _PRESET_BATCHES)]


def _batches_for_every_layout(spec: Spec, start: Cell) -> int:
    """After the first, which admits fewer boards, so many deal each layout twenty times over."""
    cells = spec.width * spec.height
    free = cells - 1 - len(neighbours(spec, start))
    layouts = math.comb(free, min(spec.mines, free - spec.mines, 16))  # more are too many to matter
    return 2 + 20 * layouts * cells // _CELLS_PER_BATCH


def daily(day: datetime.date) -> Board:
    """Return the board of a UTC date. It is the same in every release, on every platform."""
    require(day, datetime.date)
    if isinstance(day, datetime.datetime) and day.tzinfo is not None:
        day = day.astimezone(datetime.UTC)
    return generate(DAILY_SPEC, DAILY_START, seed=day.year * 10000 + day.month * 100 + day.day, no_guess=True)


def grade(board: Board) -> Grade | None:
    """Return the weakest rules that clear a board from its start, or None if it needs a guess.

    Raises Error if it has no start cell, or is too tangled to decide.
    """
    require(board, Board)
    if board.start is None:
        raise Error("This board has no start cell, so it has no grade.")
    spec = board.spec
    result = workspace(Generator, spec).grade(flat_bytes(board.mines), index_of(spec, board.start))
    if result == "undecided":
        raise Error("This board is too tangled to tell whether it needs a guess.")
    return None if result == "stuck" else result


def check_grade(grade: object) -> None:
    if grade is not None and (not isinstance(grade, str) or grade not in GRADES):
        raise Error(f"The grade must be one of {', '.join(GRADES)}, not {brief(grade)}.")


def _board(spec: Spec, layout: bytes, start: Cell, seed: int) -> Board:
    return Board(spec, np.ndarray((spec.height, spec.width), bool, layout), start, seed=seed)
