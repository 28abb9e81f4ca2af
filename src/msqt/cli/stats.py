"""msqt stats."""

import argparse

from msqt.language import _
from msqt.logic.analysis import percent
from msqt.records import dailies, export
from msqt.records.home import home
from msqt.records.statistics import Category, Entry, Summary, history, summaries
from msqt.records.store import Store
from msqt.rules.metrics import format_time
from msqt.words.names import category_name


def add_options(parser: argparse.ArgumentParser) -> None:
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help=_("the summaries and every game"))
    formats.add_argument("--csv", action="store_true", help=_("one row for each game"))


def run(options: argparse.Namespace) -> None:
    write = export.as_json if options.json else export.as_csv if options.csv else _as_table
    print(write(history(Store(home()))), end="")


def _as_table(entries: list[Entry]) -> str:
    rows = [_row(*board) for board in sorted(summaries(entries, dailies.today()).items())]
    if not rows:
        return _("No games count toward the statistics yet.") + "\n"
    rows.insert(0, (_("Board"), _("Played"), _("Won"), _("Win rate"), _("Streak"), _("Best streak"), _("Best time")))
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "".join("  ".join([name.ljust(first), *map(str.rjust, figures, others)]) + "\n" for name, *figures in rows)


def _row(category: Category, summary: Summary) -> tuple[str, ...]:
    best = "-" if summary.best_time is None else format_time(summary.best_time)
    figures = summary.played, summary.won, f"{percent(summary.win_rate or 0)}%", summary.streak, summary.best_streak
    return category_name(category), *map(str, figures), best
