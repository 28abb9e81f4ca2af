"""What share of classic boards can logic clear from the centre, and with which grades?"""

from collections import Counter

import msqt
from _common import table
from msqt.rules.spec import PRESETS, centre
from msqt.rules.variants import VARIANTS

BOARDS = 100_000


def shares(spec):
    grades = Counter(msqt.grade(msqt.generate(spec, centre(spec), seed=seed)) for seed in range(BOARDS))
    parts = " / ".join(f"{100 * grades[grade] / BOARDS:.1f}" for grade in ("easy", "medium", "hard"))
    return f"{100 - 100 * grades[None] / BOARDS:.1f}% ({parts})"


if __name__ == "__main__":
    rows = ([variant, *(shares(msqt.Spec(*size, variant)) for size in PRESETS.values())] for variant in VARIANTS)
    table(["Solvable (easy / medium / hard)", *PRESETS], rows)
