"""Does no-guess generation succeed on any settings? Each board is checked again by `grade`."""

import random
import sys
from contextlib import suppress

import numpy as np

import msqt
from _common import cpu_ms, table
from msqt.rules.spec import most_mines
from msqt.rules.variants import LETTERS, VARIANTS, WRAP

SETTINGS, STEPS = 30_000, list(LETTERS.values())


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


def attempt(spec, start, seed):
    """Return the time taken, or None on a failure."""
    boards = []
    try:
        (time,) = cpu_ms(lambda seed: boards.append(msqt.generate(spec, start, seed=seed, no_guess=True)), [seed])
        if msqt.grade(boards[0]):
            return time
    except msqt.Error as error:
        print(error)
    print("Failed:", spec, start, seed)
    return None


if __name__ == "__main__":
    rng = random.Random(1)
    times = [time for _ in range(SETTINGS) if (time := attempt(*settings(rng))) is not None]
    row = [f"{SETTINGS:,}", SETTINGS - len(times), *np.percentile(times, [50, 99, 100])]
    table(["Settings", "Failures", "Median ms", "99th", "Slowest"], [row])
    sys.exit(len(times) < SETTINGS)
