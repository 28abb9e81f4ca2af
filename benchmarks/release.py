"""Is this build as fast as a release? The argument is its commit. The two take turns, each in a process of its own."""

import json
import os
import site
import subprocess
import sys
from pathlib import Path

import numpy as np

import msqt
from _common import VARIANTS, cpu_ms, machine, open_proven, stuck_positions, table

ROOT, LAST_RELEASE, ROUNDS = Path(__file__).parents[1], "7547da5", 20


def measure(variant):
    spec, start = msqt.Spec(30, 16, 99, variant), (8, 15)
    stuck, boards = stuck_positions(spec, 100), [msqt.generate(spec, start, seed=seed) for seed in range(20)]
    return {
        "No-guess board": cpu_ms(lambda seed: msqt.generate(spec, start, seed=seed, no_guess=True), range(400)),
        "Odds": cpu_ms(msqt.analyse, stuck),
        "Odds on 60×40/500": cpu_ms(msqt.analyse, stuck_positions(msqt.Spec(60, 40, 500, variant), 20)),
        "Best guess": cpu_ms(msqt.best_guess, stuck[:40]),
        "Play until stuck": cpu_ms(lambda board: open_proven(msqt.Game(board)), boards),
    }


def built(commit):
    source = ROOT / "build" / f"release-{commit}"
    if not (target := source / "installed").exists():
        source.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-xC", source], input=subprocess.check_output(["git", "archive", commit]), check=True)
        options = "--quiet", "--no-deps", "--no-build-isolation", "--target", target
        subprocess.run([sys.executable, "-m", "pip", "install", *options, source], check=True)
    return target


def run(release=None):
    """-S leaves out the editable install, which would be imported instead."""
    path = {"PYTHONPATH": os.pathsep.join([str(release), *site.getsitepackages()])} if release else {}
    command = sys.executable, *["-S"] * bool(release), __file__, "--measure"
    return json.loads(subprocess.check_output(command, env=os.environ | path))


def ratio(rounds, variant, work):
    """Each case counts with its best time, which a busy moment does not spoil."""
    ours, theirs = (np.median(np.min([each[side][variant][work] for each in rounds], axis=0)) for side in (0, 1))
    return f"{ours / theirs:.2f}×"


if __name__ == "__main__" and "--measure" in sys.argv:
    print(json.dumps({variant: measure(variant) for variant in VARIANTS}, default=list))
elif __name__ == "__main__":
    machine()
    release = built((*sys.argv[1:], LAST_RELEASE)[0])
    rounds = [(run(), run(release)) for _ in range(ROUNDS)]
    works = rounds[0][0]["square"]
    table(["Expert", *works], ([each, *(ratio(rounds, each, work) for work in works)] for each in VARIANTS))
