"""How long are the hints that one number at a time cannot give? Hard boards are played without flags.

Words are counted without the places, in the library's last step and in the window's first picture, title included.
"""

import re
from collections import Counter

import numpy as np

import msqt
from _common import VARIANTS, cpu_ms, machine, peer_probability_ms, table
from msqt.logic.techniques import read
from msqt.rules.spec import PRESETS, centre
from msqt.words.diagram import CHIP
from msqt.words.hints import explain

BOARDS = 40  # of each size
KINDS = "Direct", "One chain", "Cases", "Try every way"


def hard_positions(spec, seed):
    game = msqt.Game(msqt.generate(spec, centre(spec), seed=seed, grade="hard"))
    while game.status == "playing":
        technique, safe = read(game.position)
        if technique != "one":
            yield game.position
        for cell in safe if technique == "one" else [msqt.hint(game.position).cell]:
            game.open(cell)


def kind_of(hint):
    if "every way" in hint.text:
        return KINDS[3]
    return KINDS[2 if hint.text.count("Suppose") > 1 else int(any(step.supposed for step in hint.steps))]


def words(text):
    """A mark in a sentence counts as a word."""
    return len(re.findall(r"\w[\w-]*", CHIP.sub("mark", re.sub(r"row \d+, column \d+", "", text))))


def spread(values, form=".0f"):
    return " / ".join(format(value, form) for value in np.percentile(values, [50, 95, 100]))


def row(variant, positions):
    hints, firsts = list(map(msqt.hint, positions)), [explain(position, None)[1][0] for position in positions]
    kinds = Counter(map(kind_of, hints))
    return (
        variant,
        len(hints),
        *(f"{kinds[kind] / len(hints):.1%}" for kind in KINDS),
        spread([len(hint.steps) for hint in hints]),
        spread([words(hint.steps[-1].text) for hint in hints]),
        spread([words(f"{frame.title} {frame.markup} {frame.footnote}") for frame in firsts]),
        spread(cpu_ms(msqt.hint, positions), ".1f"),
    )


if __name__ == "__main__":
    machine()
    specs = {variant: [msqt.Spec(*size, variant) for size in PRESETS.values()] for variant in VARIANTS}
    found = {
        variant: [position for spec in sizes for seed in range(BOARDS) for position in hard_positions(spec, seed)]
        for variant, sizes in specs.items()
    }
    print("\nEach triple is the median, the 95th percentile and the most.")
    table(["", "Hints", *KINDS, "Steps", "Words: last step", "Words: picture", "ms"], map(row, found, found.values()))
    expert = [position for position in found["square"] if position.spec == specs["square"][-1]]
    ours, theirs = np.median(cpu_ms(msqt.hint, expert)), np.median(peer_probability_ms(expert))
    print(f"\nOn square Expert, a hint takes {ours / theirs:.2f} times as long as ms_toollib's odds alone.")
