"""Boards and positions for tests: drawn as text, read from the vectors, or made at random."""

import json
import random
from contextlib import suppress
from pathlib import Path

import numpy as np

import msqt
from msqt.rules import variants
from msqt.rules.arrays import cells_of
from msqt.rules.spec import size_steps

VARIANTS = ("square", "hex", "knight")
EVERY_KIND = (*variants.VARIANTS, "square-wrap", "triangle-wrap", "own-cghikl")
PRESETS = ((9, 9, 10), (16, 16, 40), (30, 16, 99))


def cases(name):
    return json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_text("utf-8"))["cases"]


def coach_case(name):
    return msqt.loads((Path(__file__).parent / "cases" / "coach" / f"{name}.txt").read_text("utf-8"))


def spec_of(case):
    return msqt.Spec(case["width"], case["height"], case["mines"], case["variant"])


def layout(board):
    return ["".join("*" if mine else "." for mine in row) for row in board.mines]


def board(picture, start=None, variant="square"):
    """`*` is a mine."""
    mines = np.array([[mark == "*" for mark in row] for row in picture.split()])
    return msqt.Board(msqt.Spec(*mines.shape[::-1], int(mines.sum()), variant), mines, start)


def position(picture, mines, variant="square"):
    """`#` is hidden and `F` a flag."""
    marks = np.array([list(row) for row in picture.split()])
    numbers = np.where(np.char.isdigit(marks), marks, "-1").astype(np.int8)
    return msqt.Position(msqt.Spec(*marks.shape[::-1], mines, variant), numbers, marks == "F")


def fitting(width, height, mines, variant):
    """A row or a column is added where a wrapped pattern needs it."""
    rows, columns = size_steps(variant)
    return msqt.Spec(width + width % columns, height + height % rows, mines, variant)


def random_board(rng, variant, widest=7, tallest=6, **options):
    width, height = rng.randint(5, widest), rng.randint(5, tallest)
    spec = fitting(width, height, rng.randint(1, width * height * 45 // 100), variant)
    start = rng.randrange(height), rng.randrange(width)
    return msqt.generate(spec, start, seed=rng.getrandbits(64), **options)


def random_variant(rng):
    """Any tiling or any neighbourhood of one's own, wrapped or not, that fits the smallest boards."""
    while True:
        with suppress(msqt.Error):
            own = msqt.neighbourhood(rng.sample([*variants.LETTERS.values()], rng.choice([2, 3, 4, 5, 6, 6, 6])))
            name = rng.choice([own, own, *rng.sample([*variants.VARIANTS], 1)]) + rng.choice(["", variants.WRAP])
            return fitting(5, 5, 1, name).variant


def scattered(board, rng, clicks):
    """The position after lucky clicks all over a board."""
    game = msqt.Game(board)
    safe = cells_of(~board.mines)
    for cell in rng.sample(safe, min(clicks, len(safe))):
        game.open(cell)
    return game.position


def open_proven(game):
    """Open proven cells until there are none, and return the positions on the way."""
    positions = []
    while game.status == "playing":
        positions.append(game.position)
        safe = cells_of(msqt.analyse(game.position).safe)
        if not safe:
            break
        for cell in safe:
            game.open(cell)
    return positions


def lucky_play(board):
    """Every position of a game played by logic, with the safest lucky guess at each stall."""
    game = msqt.Game(board)
    positions = open_proven(game)
    while game.status == "playing":
        chances = msqt.analyse(game.position).probability
        game.open(min(cells_of(~board.mines & (game.position.numbers < 0)), key=chances.__getitem__))
        positions += open_proven(game)
    return positions


def too_wide(board):
    """A position whose numbers form one tangle over the whole board, with little in it settled."""
    telling = ~board.mines & (board.numbers >= 2) & (board.numbers <= 4)
    shown = telling & (np.random.default_rng(1).random(telling.shape) < 0.6)
    return msqt.Position(board.spec, np.where(shown, board.numbers, -1))


# Only the 2 at (1, 1) is open. It counts the mines at (0, 0) and (0, 2).
TWO = board("*.*.... ....... ....... ...*... ...*..*", start=(1, 1))
# Logic leads to a 50/50 between (0, 0) and (0, 1), by way of the cells in COIN_TOSS_PROVEN.
COIN_TOSS = board("*.*.. ..*.. ..... ...*. ...*.", start=(3, 0))
COIN_TOSS_PROVEN = [(1, 3), (0, 4), (3, 4), (4, 4)]
# (1, 3) is proven safe, and the mine at (0, 4) is not proven.
RASH = board("*.*.* ..*.. ..... ...*. ...*.", start=(3, 0))
# The 2 at (0, 2) proves the mine at (0, 3), and only the mine count proves that (0, 4) is safe.
SLIP = board("...*. ...** ..... ..... .....", start=(0, 0))
# Two numbers prove the mine at (1, 2), and that (0, 2) is safe.
PAIR = board("....* ..**. ....* ..*.. ...*.", start=(0, 0))


def hinted_play(variant, seed):
    """Each position of a hard game that follows its hints, with none, some or all of the known mines flagged."""
    rng = random.Random(seed)
    game = msqt.Game(msqt.generate(fitting(8, 7, 16, variant), (3, 3), seed=seed, grade="hard"))
    while game.status == "playing":
        for cell in cells_of(msqt.analyse(game.position).mined & ~game.position.flags):
            if rng.random() < seed % 3 / 2:
                game.flag(cell)
        hint = msqt.hint(game.position, near=(3, 3))
        yield game.board, game.position, hint
        game.open(hint.cell)


def coach_position(name):
    found = coach_case(name)
    return msqt.Game(found).position if isinstance(found, msqt.Board) else found
