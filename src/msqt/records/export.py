"""Statistics as CSV and JSON."""

import csv
import datetime
import io
import json

from msqt.records import dailies
from msqt.records.statistics import Category, Entry, summaries

_COLUMNS = (
    "began", "variant", "width", "height", "mines", "mode", "grade", "daily", "outcome", "practice", "ranked",
    "time", "hints", "bbbv", "solved_bbbv", "clicks", "bbbv_per_second", "efficiency",
)  # fmt: skip


def as_csv(entries: list[Entry]) -> str:
    """Return one row for each game."""
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(_COLUMNS)
    writer.writerows([_inert(value) for value in _values(entry)] for entry in entries)
    return output.getvalue()


def as_json(entries: list[Entry]) -> str:
    boards = [
        dict(zip(Category._fields, category, strict=True)) | vars(summary) | {"win_rate": summary.win_rate}
        for category, summary in sorted(summaries(entries, dailies.today()).items())
    ]
    games = [dict(zip(_COLUMNS, _values(entry), strict=True)) for entry in entries]
    return json.dumps({"boards": boards, "games": games}, indent=1) + "\n"


def _values(entry: Entry) -> tuple[object, ...]:
    began = datetime.datetime.fromtimestamp(entry.began, datetime.UTC).isoformat(timespec="seconds")
    metrics = entry.metrics
    return (
        began, entry.variant, entry.width, entry.height, entry.mines, entry.mode, entry.grade, entry.day,
        entry.outcome, bool(entry.practice), bool(entry.ranked), round(entry.time, 3), entry.hints,
        entry.bbbv, entry.solved, entry.clicks,
        metrics.speed and round(metrics.speed, 3), metrics.efficiency and round(metrics.efficiency, 1),
    )  # fmt: skip


def _inert(value: object) -> object:
    """Keep a spreadsheet from running text as a formula; a store is a file that anyone may have edited."""
    return f"'{value}" if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r")) else value
