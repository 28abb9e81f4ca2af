"""Turning and mirroring a position, in the ways that its neighbour table allows."""

from dataclasses import replace
from itertools import product

import numpy as np

from msqt.rules.position import Position
from msqt.rules.spec import HEIGHTS, grid_of


def turns(position: Position) -> list[Position]:
    """Return the position in every other way round in which each cell keeps its neighbours. There is always one."""
    spec, turned = position.spec, []
    indices, grid = np.arange(position.numbers.size).reshape(position.numbers.shape), grid_of(spec)
    for transposed, down, across in list(product((False, True), (1, -1), (1, -1)))[1:]:
        origins = (indices.T if transposed else indices)[::down, ::across]
        if len(origins) in HEIGHTS:
            new_spec, origin = replace(spec, width=origins.shape[1], height=len(origins)), origins.ravel().tolist()
            new_grid = grid_of(new_spec)
            if all(
                sorted(origin[each] for each in new_grid.around(new)) == grid.around(old)
                for new, old in enumerate(origin)
            ):
                turned.append(Position(new_spec, position.numbers.ravel()[origins], position.flags.ravel()[origins]))
    return turned
