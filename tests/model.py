"""A slow, obvious model of the rules, written without the package's own code, to check it against."""

from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import comb


def cells(spec):
    return list(product(range(spec.height), range(spec.width)))


_PENTAGON_LACKS = {(0, 0): (1, -1), (0, 1): (-1, -1), (1, 0): (1, 1), (1, 1): (-1, 1)}


def counts(variant, cell, step):
    """Whether a number on this cell counts the one a step away, on a board without edges."""
    (row, column), (down, across) = cell, map(abs, step)
    even, touching = (row + column) % 2 == 0, max(down, across) == 1
    if variant.startswith("own-"):  # the letters go through a 5×5 picture, up to its middle
        return any(step) and "abcdefghijkl"[12 - abs(5 * step[0] + step[1])] in variant.removeprefix("own-")
    return {
        "square": touching,
        "hex": (down, abs(2 * step[1] + (row + down) % 2 - row % 2)) in ((0, 2), (1, 1)),
        "knight": {down, across} == {1, 2},
        "triangle": touching or (across == 2 and step[0] in (0, 1 if even else -1)),
        "pentagon": touching and step != _PENTAGON_LACKS[row % 2, column % 2],
        "octagon": touching and (even or down + across == 1),
        "cross": min(down, across) == 0 < max(down, across),
    }[variant]


def around(spec, cell):
    return list(neighbours(spec.variant, spec.height, spec.width, cell))


@cache
def neighbours(variant, height, width, cell):
    steps = [step for step in product(range(-2, 3), repeat=2) if counts(variant.removesuffix("-wrap"), cell, step)]
    near = [(cell[0] + down, cell[1] + across) for down, across in steps]
    if variant.endswith("-wrap"):
        return sorted((row % height, column % width) for row, column in near)
    return [(row, column) for row, column in near if 0 <= row < height and 0 <= column < width]


def number(board, cell):
    return sum(bool(board.mines[other]) for other in around(board.spec, cell))


def flood(board, cell, blocked=()):
    opened, waiting = set(), [cell]
    while waiting:
        cell = waiting.pop()
        if cell not in opened and cell not in blocked:
            opened.add(cell)
            if number(board, cell) == 0:
                waiting += around(board.spec, cell)
    return opened


def bbbv(board):
    safe = [cell for cell in cells(board.spec) if not board.mines[cell]]
    covered, clicks = set(), 0
    for cell in sorted(safe, key=lambda cell: number(board, cell)):
        if cell not in covered:
            covered |= flood(board, cell)
            clicks += 1
    return clicks


def probabilities(position, safe=None):
    """Each hidden cell's exact chance of a mine, or None if no arrangement fits. One may be given as `safe`."""
    spec = position.spec
    hidden = {cell for cell in cells(spec) if position.numbers[cell] < 0}
    arrangements, decided = [frozenset()], set()
    clues, hidden = set(cells(spec)) - hidden, hidden - {safe}
    for clue in sorted(clues):
        counted = hidden.intersection(around(spec, clue))
        fresh = sorted(counted - decided)
        arrangements = [
            mines.union(more)
            for mines in arrangements
            if (lacking := position.numbers[clue] - len(mines & counted)) >= 0
            for more in combinations(fresh, lacking)
        ]
        decided |= counted
    interior = hidden - decided
    total, weights = 0, dict.fromkeys(hidden, Fraction(0))
    for mines in arrangements:
        if (inside := spec.mines - len(mines)) >= 0:
            ways = comb(len(interior), inside)
            total += ways
            for cell in mines:
                weights[cell] += ways
            for cell in interior:
                weights[cell] += Fraction(ways * inside, len(interior))
    return {cell: weight / total for cell, weight in weights.items()} if total else None


def arrangements(position):
    """Every set of mines that fits. Only for a few hidden cells."""
    spec = position.spec
    hidden = [cell for cell in cells(spec) if position.numbers[cell] < 0]
    clues = [(set(around(spec, cell)), position.numbers[cell]) for cell in cells(spec) if position.numbers[cell] >= 0]
    layouts = map(frozenset, combinations(hidden, spec.mines))
    return frozenset(mines for mines in layouts if all(len(mines & counted) == number for counted, number in clues))


def sealed_cells(position):
    """The cells that lie in some sealed pocket, by trying every set of unproven cells."""
    spec, layouts = position.spec, arrangements(position)
    mined, possible = frozenset.intersection(*layouts), frozenset.union(*layouts)
    unproven, sealed = possible - mined, set()
    near = {cell: set(around(spec, cell)) for cell in cells(spec)}
    for size in range(1, len(unproven) + 1):
        for pocket in map(set, combinations(unproven, size)):
            beside = set().union(*map(near.get, pocket)) - pocket
            if all(position.numbers[c] >= 0 and near[c] & unproven <= pocket for c in beside - mined):
                sealed |= pocket if len({len(mines & pocket) for mines in layouts}) == 1 else set()
    return sealed
