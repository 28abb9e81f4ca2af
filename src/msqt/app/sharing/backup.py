"""Backing up every game and answer, and merging a backup in."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from msqt.app.app import App
from msqt.app.events import ToSave
from msqt.app.game.screen import game_of, start_as_stored
from msqt.app.jobs import Job
from msqt.app.profile import Stopped
from msqt.app.scene import Message
from msqt.app.screen import Page
from msqt.language import N_, _, ngettext
from msqt.model import dailies
from msqt.model.history import Advance, Merged
from msqt.rules.error import Error
from msqt.words.phrases import sentences

Result = TypeVar("Result")
Work = Callable[[Job, Path, Advance, Callable[[Result | Error | None], None]], None]

_LOOK = 0.1  # seconds from one look at the work to the next


class TransferPage(Page, Generic[Result]):
    """It is open while the work goes on, so that nothing is played meanwhile. Closing it stops the work."""

    def __init__(
        self, app: App, title: str, path: Path, work: Work[Result], done: Callable[[Result | Error], None]
    ) -> None:
        super().__init__(app, "transfer", title, N_("If you cancel, nothing is changed."), is_part=True)
        self.path, self._work, self._done = path, work, done
        self.share = 0.0
        self._closed = False

    def begin(self) -> None:
        # The job outlasts the page, since work that was all but done may not stop.
        self._work(self.app.job(), self.path, self._advance, self._deliver)

    def wake_after(self) -> float:
        return _LOOK

    def end(self) -> None:
        self._closed = True

    def _advance(self, share: float) -> None:
        """This runs on the store's thread."""
        self.share = share
        if self._closed:
            raise Stopped

    def _deliver(self, result: Result | Error | None) -> None:
        if result is None or (self._closed and isinstance(result, Error)):
            self.app.tell(Message(_("Cancelled"), _("Nothing was changed.")))
        else:
            self.close()
            self._done(result)


def back_up(app: App) -> None:
    def write(path: Path | Error) -> None:
        def done(games: int | Error) -> None:
            if isinstance(games, Error):
                app.refuse(str(games))
                return
            saved = ngettext("{count} game saved to {path}.", "{count} games saved to {path}.", games, path=path)
            app.tell(Message(_("Backed up"), sentences(saved, _("Open it in another msqt to merge it there.")), "good"))

        assert app.profile
        assert isinstance(path, Path), "only writing can fail"
        app.open(TransferPage(app, N_("Backing Up"), path, app.profile.back_up, done))

    name = f"msqt-{dailies.now().astimezone().date()}.sqlite.gz"
    app.emit(ToSave(_("Back Up"), name, _("Backups") + " (*.gz)", None, write))


def merge(app: App, path: Path) -> None:
    def done(merged: Merged | Error) -> None:
        if isinstance(merged, Error):
            app.refuse(sentences(_("{file} was not opened.", file=path.name), str(merged), _("Nothing was changed.")))
            return
        # The player's game may have been finished elsewhere, or be a second attempt at a daily.
        game = game_of(app)
        if game and (game.untouched or game.attempt.in_progress or (game.stake and game.stake.terms.day)):
            start_as_stored(app)
        app.run("statistics")
        app.tell(_report(merged))

    assert app.profile
    app.open(TransferPage(app, N_("Merging a Backup"), path, app.profile.merge, done))


def _report(merged: Merged) -> Message:
    added, known, damaged, answers, in_progress = merged
    parts = {
        ngettext("{count} game was added.", "{count} games were added.", added): added,
        _("A game in progress came along, and is paused."): in_progress,
        ngettext("{count} game was here already.", "{count} games were here already.", known): known,
        ngettext(
            "{count} game is damaged, and is left out.", "{count} games are damaged, and are left out.", damaged
        ): damaged,
        ngettext("{count} answer was added to Learn.", "{count} answers were added to Learn.", answers): answers,
    }
    text = sentences(*(part for part, count in parts.items() if count))
    return Message(_("Backup merged") if added or answers else _("Nothing new in this backup"), text, "good")
