"""Does no-guess generation succeed on any settings? Each board is checked again by `grade`."""

import math
import random
import sys
from contextlib import suppress
from itertools import combinations

import numpy as np

import msqt
from _common import cpu_ms, table
from msqt.rules.spec import most_mines, neighbours
from msqt.rules.variants import LETTERS, VARIANTS, WRAP

SETTINGS, MOST_LAYOUTS, STEPS = 30_000, 200_000, list(LETTERS.values())


def settings(rng):
    """Half are as dense as the rules allow, and a third are tiny, since those are the hard ones."""
    while True:
        widest, tallest = (8, 8) if rng.random() < 1 / 3 else (60, 40)
        width, height = rng.randint(5, widest), rng.randint(5, tallest)
        most = most_mines(width, height)
        with suppress(msqt.Error):  # not every variant has every size
            name = rng.choice([*VARIANTS, None, None]) or msqt.neighbourhood(rng.sample(STEPS, rng.randint(2, 6)))
            spec = msqt.Spec(width, height, rng.choice([most, rng.randint(1, most)]), name + rng.choice(["", WRAP]))
            return spec, (rng.randrange(height), rng.randrange(width)), rng.getrandbits(64)


def has_no_such_board(spec, start):
    """Whether every layout has been tried, and needs a guess."""
    free = np.ones((spec.height, spec.width), bool)
    free[tuple(zip(start, *neighbours(spec, start), strict=True))] = False
    if math.comb(int(free.sum()), spec.mines) > MOST_LAYOUTS:
        return False
    indices = np.arange(free.size).reshape(free.shape)
    layouts = (np.isin(indices, mines) for mines in combinations(indices[free], spec.mines))
    return not any(msqt.grade(msqt.Board(spec, mines, start)) for mines in layouts)


def attempt(spec, start, seed):
    """Return the outcome, and the time taken."""

    def generate(seed):
        with suppress(msqt.Error):
            boards.append(msqt.generate(spec, start, seed=seed, no_guess=True))

    boards = []
    (time,) = cpu_ms(generate, [seed])
    if boards and msqt.grade(boards[0]):
        return "made", time
    outcome = "impossible" if not boards and has_no_such_board(spec, start) else "failed"
    print(outcome, spec, start, seed)
    return outcome, time


if __name__ == "__main__":
    rng = random.Random(1)
    outcomes, times = zip(*(attempt(*settings(rng)) for _ in range(SETTINGS)), strict=True)
    counts = outcomes.count("failed"), outcomes.count("impossible")
    row = [f"{SETTINGS:,}", *counts, *np.percentile(times, [50, 99, 100])]
    table(["Settings", "Failures", "Rightly refused", "Median ms", "99th", "Slowest"], [row])
    sys.exit("failed" in outcomes)
