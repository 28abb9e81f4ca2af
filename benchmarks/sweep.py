"""Does no-guess generation succeed on any settings? Each board is checked again by `grade`."""

import random
import sys

import numpy as np

import msqt
from _common import VARIANTS, cpu_ms, table
from msqt.rules.spec import most_mines

SETTINGS = 30_000


def settings(rng):
    """Half are as dense as the rules allow, and a third are tiny, since those are the hard ones."""
    width, height = (
        (rng.randint(5, 8), rng.randint(5, 8)) if rng.random() < 1 / 3 else (rng.randint(5, 60), rng.randint(5, 40))
    )
    most = most_mines(width, height)
    spec = msqt.Spec(width, height, rng.choice([most, rng.randint(1, most)]), rng.choice(VARIANTS))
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
