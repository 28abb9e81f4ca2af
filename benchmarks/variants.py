"""What does each variant cost, beside square in the same run? Median CPU ms on Expert boards."""

from contextlib import suppress

import numpy as np

import msqt
from _common import cpu_ms, figure, machine, stuck_positions, table
from msqt.logic.techniques import TECHNIQUES
from msqt.rules.spec import centre
from msqt.rules.variants import VARIANTS, WRAP

OWN = "own-hl", "own-ghik", "own-cghikl", "own-abdefj"  # four cells, eight, twelve near and twelve far
BOARDS, POSITIONS, PUZZLES = 500, 60, 3


def no_guess(variant):
    spec = msqt.Spec(30, 16, 99, variant)
    return cpu_ms(lambda seed: msqt.generate(spec, centre(spec), seed=seed, no_guess=True), range(BOARDS))


def puzzle(technique, variant, seed):
    with suppress(msqt.Error):  # a refusal is an answer too
        msqt.puzzle(technique, variant, seed=seed)


def row(variant):
    boards, squares = np.median(no_guess(variant)), np.median(no_guess("square"))
    positions = stuck_positions(msqt.Spec(30, 16, 99, variant), POSITIONS)
    asked = [(technique, variant, seed) for technique in TECHNIQUES for seed in range(PUZZLES)]
    odds, puzzles = cpu_ms(msqt.analyse, positions), cpu_ms(lambda each: puzzle(*each), asked)
    spreads = (f"{figure(np.median(each))} ({figure(each.max())})" for each in (odds, puzzles))
    return variant, f"{figure(boards)}: {boards / squares:.1f}×", *spreads


if __name__ == "__main__":
    machine()
    names = [*VARIANTS, *OWN, *(each + WRAP for each in (*VARIANTS, OWN[2]))]
    table(["Variant", "No-guess board, against square", "Odds (slowest)", "Puzzle (slowest)"], map(row, names))
