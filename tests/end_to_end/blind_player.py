"""Plays the running msqt through AT-SPI alone. It runs on the system's Python, and knows nothing of the package.

Arguments: the variant, and optionally a number of rounds of rough handling instead of a game.
"""

import re
import subprocess
import sys
import time

import pyatspi

VARIANT = sys.argv[1]


def find(test, node=None):
    node = pyatspi.Registry.getDesktop(0) if node is None else node
    if test(node):
        return node
    children = () if node.getRoleName() == "table" else filter(lambda child: child is not None, node)
    return next((found for child in children if (found := find(test, child)) is not None), None)


def wait_for(test):
    deadline = time.monotonic() + 30
    while (found := find(test)) is None:
        assert time.monotonic() < deadline, "it never appeared"
        time.sleep(0.02)
    return found


def do(node, name):
    actions = node.queryAction()
    actions.doAction([actions.getName(index) for index in range(actions.nActions)].index(name))


def read(grid):
    board = {}
    for cell in grid:
        content, row, column = re.fullmatch(r"(.+), row (\d+), column (\d+)", cell.name).groups()
        place = int(row) - 1, int(column) - 1
        assert (cell.getRoleName(), tuple(cell.queryTableCell().position)[-2:]) == ("table cell", place)
        board[place] = cell, "0" if content == "empty" else content
    return board


def counts(one, other):
    down, across = abs(one[0] - other[0]), abs(one[1] - other[1])
    if VARIANT == "hex":
        return (down, abs(2 * (one[1] - other[1]) + one[0] % 2 - other[0] % 2)) in ((0, 2), (1, 1))
    return {down, across} == {1, 2} if VARIANT == "knight" else max(down, across) == 1


def next_moves(board, mines):
    """The rules of an Easy board: one number at a time, or the counter."""
    hidden = [cell for cell, content in board.values() if content == "hidden"]
    if sum(content == "flag" for _, content in board.values()) == mines:
        return [(hidden[0], "Open")]
    for place, (cell, content) in board.items():
        around = [board[other] for other in board if content.isdigit() and counts(place, other)]
        if unknown := [other for other, shown in around if shown == "hidden"]:
            need = int(content) - sum(shown == "flag" for _, shown in around)
            if need in (0, len(unknown)):
                return [(other, "Flag") for other in unknown] if need else [(cell, "Chord")]
    raise AssertionError("stuck")


def play(grid):
    mines = int(wait_for(lambda node: node.name.endswith("mines left")).name.split()[0])
    board = read(grid)
    assert "hidden" in [content for _, content in board.values()]
    while any(content == "hidden" for _, content in board.values()):
        for cell, action in next_moves(board, mines):
            do(cell, action)
        board = read(grid)
    print(wait_for(lambda node: node.name.startswith("You ")).name)


def rough_handling(grid, rounds):
    """Hold on to cells while boards change size and dialogs come and go."""
    size = wait_for(lambda node: node.getRoleName() == "combo box" and node.name == "Beginner")
    window = find(lambda node: node.getRoleName() == "frame")
    for turn in range(rounds):
        kept = [grid[0], grid[grid.childCount - 1]]
        do(size, "SetFocus")
        count = grid.childCount
        subprocess.run(["xdotool", "key", "Up" if turn % 2 else "Down"], check=True)
        while grid.childCount == count:
            time.sleep(0.002)
        do(kept[0], "Open")
        assert ", row 1, column 1" in kept[0].name
        assert kept[1].getState() is not None
        subprocess.run(["xdotool", "key", ["g", "ctrl+n", "ctrl+comma", "ctrl+i", "ctrl+shift+d", "F1"][turn % 6]], check=True)
        while window.getState().contains(pyatspi.STATE_ACTIVE):
            time.sleep(0.002)
        wait_for(lambda node: node.getRoleName() == "dialog" and node.getState().contains(pyatspi.STATE_ACTIVE))
        subprocess.run(["xdotool", "key", "Escape"], check=True)
        while not window.getState().contains(pyatspi.STATE_ACTIVE):
            time.sleep(0.002)
    print("survived")


minefield = wait_for(lambda node: node.getRoleName() == "table" and node.name == "Minefield")
if len(sys.argv) > 2:
    rough_handling(minefield, int(sys.argv[2]))
else:
    play(minefield)
