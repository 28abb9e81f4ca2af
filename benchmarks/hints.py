"""What kind of reason do the hard hints give? Those are the hints that two numbers cannot give.

Hard boards are played by the rules for one and two numbers, flags included, and by a hint wherever those stall.
"""

import time
from collections import Counter

import numpy as np

import msqt
from _common import VARIANTS, machine, table
from msqt.logic.proofs import rules
from msqt.logic.proofs.clues import Basis, Evidence
from msqt.logic.proofs.facts import cells_in, union
from msqt.rules.spec import PRESETS, centre

BOARDS = 40  # of each size


def easy_move(game):
    evidence = Evidence(game.position, game.position.flags)
    facts = evidence.facts_for(Basis(0, frozenset(evidence.clues), False))
    steps = list(rules.singles(facts)) or list(rules.pairs(facts))
    for cells, move in (union(s.safe for s in steps), game.open), (union(s.mined for s in steps), game.flag):
        for index in cells_in(cells):
            move(divmod(index, game.board.spec.width))
    return bool(steps)


def hard_hints(spec, seed):
    """Yield each with its CPU ms."""
    game = msqt.Game(msqt.generate(spec, centre(spec), seed=seed, grade="hard"))
    while game.status == "playing":
        if not easy_move(game):
            start = time.thread_time()
            hint = msqt.hint(game.position)
            yield hint, 1000 * (time.thread_time() - start)
            game.open(hint.cell)


def kind_of(hint):
    if "every way" in hint.text:
        return "every way"
    return "cases" if "two cases" in hint.text else "supposition" if any(s.supposed for s in hint.steps) else "direct"


def row(variant):
    specs = [msqt.Spec(*size, variant) for size in PRESETS.values()]
    hints, times = zip(
        *(each for spec in specs for seed in range(BOARDS) for each in hard_hints(spec, seed)), strict=True
    )
    kinds, steps = Counter(map(kind_of, hints)), [len(hint.steps) for hint in hints]
    shares = (f"{kinds[kind] / len(hints):.1%}" for kind in ("direct", "supposition", "cases", "every way"))
    return (
        variant,
        len(hints),
        *shares,
        f"{np.median(steps):.0f} ({max(steps)})",
        f"{np.median(times):.0f} ({max(times):,.0f})",
    )


if __name__ == "__main__":
    machine()
    heads = [
        "",
        "Hints",
        "Direct",
        "One supposition",
        "Cases",
        "Try every way",
        "Steps: median (most)",
        "ms: median (most)",
    ]
    table(heads, map(row, VARIANTS))
