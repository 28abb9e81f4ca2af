"""How fast is an Expert AVF read and measured, beside ms_toollib? Give a replay, or a made-up game is used. CPU ms."""

import sys
import tempfile
from pathlib import Path

import ms_toollib
import numpy as np

import msqt
from _common import TESTS, cpu_ms, machine, table
from msqt.rules.metrics import clicks_by_kind, demands_of, measure

sys.path.append(TESTS)
import replay_files

ROUNDS = 60


def measured(path):
    game = msqt.loads(path.read_bytes())
    measure(game), clicks_by_kind(game), demands_of(game.board), game.effective_clicks
    return game


def peer(path):
    video = ms_toollib.AvfVideo(str(path))
    video.parse()
    video.analyse()


def row(path):
    ways = peer, measured, lambda path: msqt.review(measured(path))
    theirs, ours, judged = np.median([[cpu_ms(way, [path])[0] for way in ways] for _ in range(ROUNDS)], axis=0)
    return (
        f"{path.stat().st_size // 1000} kB",
        theirs,
        *(f"{each:.3g}: {each / theirs:.2f}×" for each in (ours, judged)),
    )


if __name__ == "__main__":
    machine()
    with tempfile.TemporaryDirectory() as folder:
        (made_up := Path(folder, "expert.avf")).write_bytes(replay_files.avf(*replay_files.expert_game()))
        table(
            ["Replay", "ms_toollib", "Read and measured", "With verdicts"],
            map(row, [*map(Path, sys.argv[1:])] or [made_up]),
        )
