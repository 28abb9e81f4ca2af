"""The patterns that players know by name."""

from msqt.logic.proofs.facts import Clue

_PATTERNS = ((1, 2, 2, 1), (1, 2, 1))


def pattern_of(one: Clue, other: Clue, clues: dict[int, Clue], width: int) -> list[Clue]:
    """Return the 1-2-1 or 1-2-2-1 that a 1 and a 2 side by side begin, or nothing."""
    (row, column), (other_row, other_column) = divmod(one.cell, width), divmod(other.cell, width)
    down, across = other_row - row, other_column - column
    if abs(down) + abs(across) != 1:
        return []
    for needs in _PATTERNS:
        places = [(row + step * down, column + step * across) for step in range(len(needs))]
        line = [clues[r * width + c] for r, c in places if 0 <= c < width and r * width + c in clues]
        if tuple(clue.need for clue in line) == needs and _along_a_wall(line):
            return line
    return []


def _along_a_wall(line: list[Clue]) -> bool:
    """Whether each 2 has three cells, and shares a different two with the clue on either side."""
    for before, two, after in zip(line, line[1:], line[2:], strict=False):
        left, right = two.hidden & before.hidden, two.hidden & after.hidden
        if [cells.bit_count() for cells in (two.hidden, left, right, left & right)] != [3, 2, 2, 1]:
            return False
    return True
