"""How fast are no-guess boards, beside ms_toollib and sgt-mines? CPU ms, from a centre start."""

import multiprocessing
import resource
import shutil
import subprocess

import ms_toollib
import numpy as np

import msqt
from _common import VARIANTS, cpu_ms, figure, machine, table
from msqt.rules.spec import centre

# Each size, how many boards to time, and whether dealing until solvable can work for ms_toollib.
ROWS = [
    ((9, 9, 10), 2000, True),
    ((16, 16, 40), 1000, True),
    ((30, 16, 99), 1000, True),
    ((30, 16, 170), 400, False),
    ((60, 40, 500), 200, True),
    ((60, 40, 1080), 100, False),
]
LIMIT = 5  # seconds for one of a peer's largest boards


def ours(size, variant, count):
    spec = msqt.Spec(*size, variant)
    return cpu_ms(lambda seed: msqt.generate(spec, centre(spec), seed=seed, no_guess=True), range(count))


def toollib(name, size, count):
    width, height, mines = size
    return cpu_ms(lambda _: getattr(ms_toollib, name)(height, width, mines, height // 2, width // 2), range(count))


def toollib_with_limit(size):
    """A board that takes too long counts as if it had been done at the limit."""
    with multiprocessing.Pool(1) as pool:
        try:
            return pool.apply_async(toollib, ("laymine_solvable_adjust", size, 1)).get(LIMIT)[0]
        except multiprocessing.TimeoutError:
            return 1000.0 * LIMIT


def toollib_median(size, count, can_deal):
    if size[2] > 1000:
        return np.median([toollib_with_limit(size) for _ in range(11)])
    names = ["laymine_solvable_adjust", *["laymine_solvable"] * can_deal]
    return min(np.median(toollib(name, size, count // 5)) for name in names)


def tatham_mean(size, count):
    """Its start-up cost is measured with one small board, and taken off."""

    def cpu(boards):
        program = shutil.which("sgt-mines") or "/usr/games/sgt-mines"
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        command = [program, "--generate", str(boards), "{}x{}n{}".format(*size if boards > 1 else (9, 9, 10))]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True, timeout=60 if size[2] < 1000 else 2 * LIMIT)
        return 1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)

    try:
        boards = count // 4 if size[2] < 1000 else 2
        return (cpu(boards) - cpu(1)) / boards
    except subprocess.TimeoutExpired:
        return None


def row(size, count, can_deal):
    times = {variant: ours(size, variant, count) for variant in VARIANTS}
    peer, tatham = toollib_median(size, count, can_deal), tatham_mean(size, count)
    return (
        "{}×{}/{}".format(*size),
        *(f"{figure(np.median(each))} ({figure(np.percentile(each, 99))})" for each in times.values()),
        f"{figure(peer)}: {peer / np.median(times['square']):.1f}×",
        f"{figure(tatham)}: {tatham / times['square'].mean():.1f}×" if tatham else "times out",
    )


if __name__ == "__main__":
    machine()
    heads = ["Board", *(f"{variant}: median (99th)" for variant in VARIANTS), "ms_toollib median", "sgt-mines mean"]
    table(heads, (row(*each) for each in ROWS))
    dense = [msqt.Spec(30, 16, 216, variant) for variant in VARIANTS]
    bbbv = [np.mean([msqt.generate(spec, (8, 15), seed=s, no_guess=True).bbbv for s in range(1000)]) for spec in dense]
    table(["", *VARIANTS], [["Mean 3BV of 30×16/216", *bbbv]])
