"""How fast are probabilities on stuck positions, beside ms_toollib? And on ones too wide to count? CPU ms."""

import resource

import numpy as np

import msqt
from _common import VARIANTS, cpu_ms, figure, machine, peer_probability_ms, stuck_positions, table


def stuck(size, count):
    positions = {variant: stuck_positions(msqt.Spec(*size, variant), count) for variant in VARIANTS}
    times = {variant: cpu_ms(msqt.analyse, positions[variant]) for variant in VARIANTS}
    peer = np.median(peer_probability_ms(positions["square"]))
    return (
        "{}×{}/{}".format(*size),
        *(f"{figure(np.median(each))} ({figure(np.percentile(each, 99))})" for each in times.values()),
        f"{figure(peer)}: {peer / np.median(times['square']):.1f}×",
    )


def scattered(variant):
    """Show a random share of the numbers from 2 to 4, which settle little and tangle most."""
    rng, positions = np.random.default_rng(1), []
    for seed in range(60):
        board = msqt.generate(msqt.Spec(60, 40, int(rng.integers(400, 1081)), variant), (20, 30), seed=seed)
        shown = ~board.mines & (abs(board.numbers - 3) <= 1) & (rng.random((40, 60)) < rng.uniform(0.3, 0.9))
        positions.append(msqt.Position(board.spec, np.where(shown, board.numbers, -1)))
    inexact = []
    slowest = cpu_ms(lambda position: inexact.append(not msqt.analyse(position).exact), positions).max()
    return variant, f"{sum(inexact)} of 60", slowest, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def ordinary_play(variant):
    """Count the positions of Expert games, with a lucky guess at each stall, that were not exact."""
    spec, exact = msqt.Spec(30, 16, 99, variant), []
    for seed in range(2000):
        game = msqt.Game(board := msqt.generate(spec, (seed % 16, seed % 30), seed=seed))
        while game.status == "playing":
            analysis = msqt.analyse(game.position)
            exact.append(analysis.exact)
            chances = np.where(board.mines | (game.position.numbers >= 0), 2, analysis.probability)
            for cell in np.argwhere(chances == chances.min())[: None if chances.min() == 0 else 1]:
                game.open(cell)
    return variant, f"{len(exact):,}", exact.count(False)


if __name__ == "__main__":
    machine()
    table(["Scattered 60×40", "Estimated", "Slowest", "Peak MB of the process"], map(scattered, VARIANTS))
    heads = ["Board", *(f"{variant}: median (99th)" for variant in VARIANTS), "ms_toollib median"]
    table(heads, (stuck(*each) for each in [((30, 16, 99), 500), ((60, 40, 500), 100)]))
    table(["Expert play", "Positions", "Not exact"], map(ordinary_play, VARIANTS))
