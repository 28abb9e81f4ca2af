"""How often does `best_guess` win Expert from (3, 3), and at what cost? Usage: guessing.py [GAMES]"""

import sys

import numpy as np

import msqt
from _common import cpu_ms, machine, open_proven, peer_probability_ms, stuck_positions, table

EXPERT = msqt.Spec(30, 16, 99)
FIRST_SEED = 10**9  # the weights were tuned on seeds below a million

if __name__ == "__main__":
    machine()
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    wins, guess_times = [], []

    def play(seed):
        game = msqt.Game(msqt.generate(EXPERT, (3, 3), seed=seed))
        open_proven(game)
        while game.status == "playing":
            guess_times.extend(cpu_ms(lambda position: game.open(msqt.best_guess(position)), [game.position]))
            open_proven(game)
        wins.append(game.status == "won")

    unit = np.median(peer_probability_ms(stuck_positions(EXPERT, 500)))
    game_times = cpu_ms(play, range(FIRST_SEED, FIRST_SEED + games))
    rate, error = np.mean(wins), np.std(wins) / np.sqrt(games)
    costs = np.median(guess_times) / unit, np.percentile(guess_times, 99) / unit, game_times.mean() / unit
    heads = ["Games", "Won", "Unit, ms", "Guess: median units", "Guess: 99th", "Game: mean units"]
    table(heads, [[f"{games:,}", f"{rate:.2%} ± {error:.2%}", unit, *costs]])
