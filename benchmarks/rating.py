"""Where do made-up players of fixed skill settle, how many puzzles do they then solve, and who solves the hardest?"""

import random
import sys

import numpy as np

from _common import TESTS, cpu_ms, table
from msqt.logic.difficulty import demands_of, puzzle_near
from msqt.model.rating import within_reach

sys.path.insert(0, TESTS)
from puzzle_player import PLAYERS

CAREERS, SETTLING, PUZZLES = 10, 30, 100
LEVELS, AT_A_LEVEL = (500, 1000, 1500, 2000, 2400, 2800), 40


def career_row(name):
    careers = [list(PLAYERS[name].career(PUZZLES, random.Random(seed))) for seed in range(CAREERS)]
    solved, ratings = (np.array([[turn[field] for turn in career] for career in careers]) for field in (1, 2))
    shares = 100 * solved[:, SETTLING:].mean(axis=1)
    spreads = (f"{each.mean():.0f} ± {each.std():.0f}" for each in (ratings[:, SETTLING - 1], ratings[:, -1]))
    return name, *spreads, f"{shares.mean():.0f}% ({shares.min():.0f} to {shares.max():.0f})"


def level_row(level):
    rng = random.Random(level)
    puzzles = []
    times = cpu_ms(
        lambda seed: puzzles.append(puzzle_near(level, rng.choice(within_reach(level)), "square", seed)),
        range(AT_A_LEVEL),
    )
    measures = np.median([(each.difficulty, *demands_of(each.position)) for each in puzzles], axis=0)
    shares = (np.mean([player.solves(each, rng) for each in puzzles]) for player in PLAYERS.values())
    return (
        level,
        *(f"{each:.0f}" for each in measures),
        *(f"{share:.0%}" for share in shares),
        f"{np.median(times):.0f} ({times.max():.0f})",
    )


if __name__ == "__main__":
    table(["Player", f"Rating after {SETTLING}", f"After {PUZZLES}", "Solved between"], map(career_row, PLAYERS))
    table(
        ["Asked for", "Made", "Numbers", "At once", "Steps", "Others", *PLAYERS, "ms (slowest)"], map(level_row, LEVELS)
    )
