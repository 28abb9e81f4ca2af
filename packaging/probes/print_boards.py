"""Check the test vectors in the given folder, then print no-guess boards to compare with another platform's."""

import datetime
import json
import sys
from pathlib import Path
from typing import Any

import msqt

# The dense ones need repair and use up work budgets, which is where platforms could drift apart.
SIZES = [
    (9, 9, 10),
    (16, 16, 40),
    (30, 16, 99),
    (9, 9, 36),
    (16, 16, 115),
    (30, 16, 170),
    (30, 16, 216),
    (60, 40, 1080),
]


def layout(board: msqt.Board) -> list[str]:
    return ["".join(".*"[mine] for mine in row) for row in board.mines.tolist()]


def cases(path: Path) -> Any:
    return json.loads(path.read_text("utf-8"))["cases"]


def main(folder: Path) -> None:
    deals, dailies = cases(folder / "deals.json"), cases(folder / "daily.json")
    for case in deals:
        spec = msqt.Spec(case["width"], case["height"], case["mines"], case["variant"])
        board = msqt.generate(spec, tuple(case["start"]), seed=case["seed"])
        assert (layout(board), board.bbbv, msqt.grade(board)) == (case["layout"], case["bbbv"], case["grade"]), case
    for case in dailies:
        assert layout(msqt.daily(datetime.date.fromisoformat(case["date"]))) == case["layout"], case
    print(f"{len(deals)} deals and {len(dailies)} dailies")

    for variant in ("square", "hex", "knight", "triangle", "own-cghikl-wrap"):
        for seed in (1, 2**64 - 1):
            for size in SIZES:
                print(msqt.dumps(msqt.generate(msqt.Spec(*size, variant), (4, 4), seed=seed, no_guess=True)))
            for grade in ("easy", "medium", "hard"):
                print(msqt.dumps(msqt.generate(msqt.Spec(16, 16, 40, variant), (4, 4), seed=seed, grade=grade)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
