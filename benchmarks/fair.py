"""Does logic, with random guesses when stuck, win every Fair and Strict game? And what does a guess cost? CPU ms."""

import random
import time

import numpy as np

import msqt
from _common import VARIANTS, cpu_ms, figure, machine, table
from msqt.logic.fair import rule_on
from msqt.rules.arrays import cells_of
from msqt.rules.spec import centre

GAMES = 10_000


def ratio(game, cell, *, strict):
    """Judging and redrawing, over one analysis of the same position."""
    board, position = game.board, game.position
    msqt.analyse(position)  # so that neither finds the caches cold
    [analysis] = cpu_ms(msqt.analyse, [position])
    start = time.thread_time()
    game.redraw(rule_on(board, position, [cell], strict=strict, seed=1).board)
    cost = 1000 * (time.thread_time() - start)
    game.redraw(board)
    return cost, cost / analysis


def play(variant):
    spec, rng = msqt.Spec(30, 16, 99, variant), random.Random(1)
    won, guesses, forced, needless = 0, 0, [], []
    for seed in range(GAMES):
        game = msqt.FairGame(msqt.generate(spec, centre(spec), seed=seed), strict=seed % 2 == 1, seed=seed)
        while game.status == "playing":
            analysis = msqt.analyse(game.position)
            unproven = (game.position.numbers < 0) & ~analysis.safe & ~analysis.mined
            if not (cells := cells_of(analysis.safe)):
                cells, guesses = [rng.choice(cells_of(unproven))], guesses + 1
                forced.append(ratio(game, cells[0], strict=False))
            elif unproven.any() and rng.random() < 0.02:
                needless.append(ratio(game, rng.choice(cells_of(unproven)), strict=True))
            for cell in cells:
                game.open(cell)
        won += game.status == "won"
    costs = (np.array(each) for each in (forced, needless))
    cells = (
        f"{figure(np.median(each[:, 0]))}: {np.median(each[:, 1]):.1f}× ({np.percentile(each[:, 1], 99):.1f}×)"
        for each in costs
    )
    return variant, f"{won:,} of {GAMES:,}", guesses / GAMES, *cells


if __name__ == "__main__":
    machine()
    table(
        ["Expert", "Won", "Guesses a game", "Forced guess: median (99th)", "Needless, in Strict"], map(play, VARIANTS)
    )
