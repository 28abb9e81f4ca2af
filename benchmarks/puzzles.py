"""How long does a puzzle take to make, in units of one no-guess Expert board? And how many are alike?"""

import numpy as np

import msqt
from _common import VARIANTS, cpu_ms, figure, machine, table
from msqt.logic.techniques import TECHNIQUES

PUZZLES = 300


def row(technique, unit):
    cells = []
    for variant in VARIANTS:
        made = set()
        times = (
            cpu_ms(lambda seed, v=variant, m=made: m.add(msqt.puzzle(technique, v, seed=seed)), range(PUZZLES)) / unit
        )
        cells.append(f"{np.median(times):.0f}× ({np.percentile(times, 99):.0f}×), {PUZZLES - len(made)}")
    return technique, *cells


if __name__ == "__main__":
    machine()
    expert = np.median(
        cpu_ms(lambda seed: msqt.generate(msqt.Spec(30, 16, 99), (8, 15), seed=seed, no_guess=True), range(2000))
    )
    print(f"The unit is {figure(expert)} ms.")
    table(
        ["Technique", *(f"{variant}: median (99th), repeats" for variant in VARIANTS)],
        (row(each, expert) for each in TECHNIQUES),
    )
