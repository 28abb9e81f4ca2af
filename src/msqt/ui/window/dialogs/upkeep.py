"""Exporting the games, and resetting the statistics."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPushButton, QWidget

from msqt.language import _, ngettext
from msqt.play.jobs import Job
from msqt.play.scene import Question
from msqt.records import export
from msqt.records.statistics import each_game
from msqt.records.store import Store
from msqt.rules.error import Error
from msqt.ui.widgets.dialog import button, confirm, notice
from msqt.ui.window.dialogs.files import ask_to_save
from msqt.ui.window.dialogs.reading import Read
from msqt.words.phrases import sentences


class Upkeep:
    def __init__(self, dialog: QWidget, read: Read, job: Job, was_reset: Callable[[], None]) -> None:
        self._dialog, self._read, self._job, self._was_reset = dialog, read, job, was_reset

    def buttons(self) -> list[QPushButton]:
        exports = (
            button(_("Export {format}…", format=kind.upper()), partial(self._export, kind)) for kind in ("csv", "json")
        )
        return [button(_("Reset…"), self._ask_to_reset), *exports]

    def _export(self, kind: str) -> None:
        def write(store: Store) -> tuple[str, int]:
            entries = list(each_game(store, in_full=True))
            return "".join((export.as_csv if kind == "csv" else export.as_json)(lambda: entries)), len(entries)

        def done(games: int, result: Path | Error) -> None:
            saved = ngettext("{count} game saved to {path}.", "{count} games saved to {path}.", games, path=result)
            notice(self._dialog, _("Export"), str(result) if isinstance(result, Error) else saved)

        def ask(written: tuple[str, int] | None) -> None:
            if written:
                (text, games), name, filters = written, f"msqt-games.{kind}", f"{kind.upper()} (*.{kind})"
                ask_to_save(
                    self._dialog, _("Export the Games"), name, filters, lambda _path: text, partial(done, games)
                )

        self._read(self._job, write, ask)

    def _ask_to_reset(self) -> None:
        reset = partial(self._read, self._job, _reset, self._report_reset)
        consequence = _("Every finished game is removed. A backup is kept.")
        confirm(self._dialog, Question(_("Reset all statistics?"), consequence, _("Reset")), reset)

    def _report_reset(self, backup: Path | Error | None) -> None:
        if isinstance(backup, Error):
            notice(self._dialog, _("Nothing Was Reset"), sentences(str(backup), _("All your games are still there.")))
        elif backup:
            notice(self._dialog, _("Statistics Reset"), _("The backup is {path}.", path=backup))
            self._was_reset()


def _reset(store: Store) -> Path | Error:
    """The player has asked for this, so its failure is told even if the store's trouble has been before."""
    try:
        return store.reset()
    except Error as error:
        return error
