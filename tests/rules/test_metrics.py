import random

import pytest

import boards
import model
from msqt.rules.metrics import demands_of


def groups(board, cells):
    cells, found = set(cells), []
    while cells:
        found.append(group := [cells.pop()])
        for cell in group:
            group += (near := cells.intersection(model.around(board.spec, cell)))
            cells -= near
    return found


def slow_demands(board):
    safe = sorted((cell for cell in model.cells(board.spec) if not board.mines[cell]), key=lambda cell: cell[::-1])
    block = {cell: {cell, *model.around(board.spec, cell)} for cell in safe}
    zeros = {cell for cell in safe if model.number(board, cell) == 0}
    lone, openings = {cell for cell in safe if not block[cell] & zeros}, groups(board, zeros)

    def zini(human):
        opened, flags, clicks = set(), set(), len(openings) * human
        opened.update(*(model.flood(board, group[0]) for group in openings * human))

        def premium(cell):
            gain = len(block[cell] & lone - opened) + sum(bool(block[cell] & set(group) - opened) for group in openings)
            return gain - len(block[cell] - set(safe) - flags) - 1 - (cell not in opened)

        while len(opened) < len(safe):
            best = max((cell for cell in safe if cell in opened or not human), key=premium, default=None)
            if best and premium(best) >= 0:
                clicks += (best not in opened) + len(mines := block[best] - set(safe) - flags) + 1
                flags |= mines
                opened.update(*(model.flood(board, cell) for cell in block[best] - flags))
            else:
                clicks += 1
                opened |= model.flood(board, next(cell for cell in safe if cell in (zeros | lone) - opened))
        return clicks

    return len(openings), len(groups(board, lone)), zini(False), zini(True)


@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_openings_islands_and_zini_match_their_definitions(variant):
    rng = random.Random(1)
    for _ in range(15):
        board = boards.random_board(rng, variant, 9, 8)
        assert demands_of(board) == slow_demands(board)
