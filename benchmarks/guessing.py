"""How often does `best_guess` win Expert from (3, 3), and at what cost? Usage: guessing.py [GAMES]"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

import msqt
from _common import cpu_ms, machine, open_proven, peer_probability_ms, stuck_positions, table

EXPERT = msqt.Spec(30, 16, 99)
FIRST_SEED = 10**9  # far above any that the weights were fitted on
BATCH = 1000


def play(wins, guess_times, seed):
    game = msqt.Game(msqt.generate(EXPERT, (3, 3), seed=seed))
    open_proven(game)
    while game.status == "playing":
        guess_times.extend(cpu_ms(lambda position: game.open(msqt.best_guess(position)), [game.position]))
        open_proven(game)
    wins.append(game.status == "won")


def batch(seeds):
    """Return the wins, and the costs of the guesses and the games, in a unit that is measured under the same load."""
    wins, guess_times = [], []
    unit = np.median(peer_probability_ms(stuck_positions(EXPERT, 100)))
    game_times = cpu_ms(partial(play, wins, guess_times), seeds)
    return wins, [unit], np.array(guess_times) / unit, game_times / unit


if __name__ == "__main__":
    machine()
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 200_000
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    with ProcessPoolExecutor() as pool:
        batches = pool.map(batch, (seeds[first : first + BATCH] for first in range(0, games, BATCH)))
        wins, units, guesses, costs = map(np.concatenate, zip(*batches, strict=True))
    won = f"{wins.mean():.2%} ± {wins.std() / np.sqrt(games):.2%}"
    heads = ["Games", "Won", "Unit, ms", "Guess: median units", "Guess: 99th", "Game: mean units"]
    table(heads, [[f"{games:,}", won, np.median(units), np.median(guesses), np.percentile(guesses, 99), costs.mean()]])
