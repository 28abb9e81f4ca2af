"""Plays the running msqt through AT-SPI alone. It runs on the system's Python, and knows nothing of the package.

Arguments: the variant, and optionally a number of rounds of rough handling instead of a game.
"""

import re
import subprocess
import sys
import time

import pyatspi

VARIANT = sys.argv[1]
pyatspi.setTimeout(30_000, 30_000)  # ms for an answer; a busy machine can miss the usual 800


def find(test, node=None):
    if node is None:  # Orca joined the desktop earlier, and may be too busy to answer
        node = list(pyatspi.Registry.getDesktop(0))[-1]
    if test(node):
        return node
    children = () if node.getRoleName() == "table" else filter(lambda child: child is not None, node)
    return next((found for child in children if (found := find(test, child)) is not None), None)


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


def wait_for(test):
    until(lambda: find(test) is not None)
    return find(test)


def focused_window():
    return subprocess.run(["xdotool", "getwindowfocus", "getwindowname"], capture_output=True, text=True).stdout.strip()


def press(*keys):
    subprocess.run(["xdotool", "key", *keys], check=True)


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


def visit(grid, key, *answer):
    """Open a page or a dialog, and come back from it."""
    press(key)
    until(lambda: focused_window() not in ("", "msqt") or not is_showing(grid))
    press(*answer)
    until(lambda: focused_window() == "msqt" and is_showing(grid) and grid.getApplication().childCount == 1)


def is_showing(node):
    node.clearCache()
    return node.getState().contains(pyatspi.STATE_SHOWING)


def rough_round(grid, turn):
    """Hold on to cells while the board changes size, and pages and dialogs come and go."""
    first, last, count = grid[0], grid[grid.childCount - 1], grid.childCount
    visit(grid, "ctrl+n", "Tab", "Down" if turn % 2 else "Up", "Return")
    assert grid.childCount != count
    do(first, "Open")
    assert ", row 1, column 1" in first.name
    assert last.getState() is not None
    visit(grid, ["g", "ctrl+comma", "ctrl+i", "ctrl+shift+d", "F1"][turn % 5], "Escape")


minefield = wait_for(lambda node: node.getRoleName() == "table" and node.name == "Minefield")
if len(sys.argv) > 2:
    for number in range(int(sys.argv[2])):
        rough_round(minefield, number)
    print("survived")
else:
    play(minefield)
