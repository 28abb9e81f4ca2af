"""All that is known of the player. It alone talks to storage, and every answer takes in what is still unsaved."""

import datetime
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from msqt.app.jobs import Job, Priority, Task
from msqt.language import _
from msqt.logic.mistakes import Mistake
from msqt.model import dailies
from msqt.model.history import Advance, Category, EarlierGame, Entry, Merged, Overview, Summary
from msqt.model.learning import Answer, Kind, Mistakes, Progress, Unfinished
from msqt.model.record import Record, new_key
from msqt.rules.board import Board
from msqt.rules.error import Error
from msqt.storage import history, learning
from msqt.storage.keeper import Keeper
from msqt.storage.schema import DamagedGame
from msqt.storage.store import Store

Result = TypeVar("Result")

_MOMENT = 0.2  # seconds. A sound store needs a few hundredths, and the player never waits longer for one that is not.


class Stopped(Exception):
    """Long work is no longer wanted, and is to leave all as it was."""


class Profile:
    """The attributes are kept up to date in the background. A `read_` method runs in the job that it is given."""

    def __init__(self, folder: Path, new_job: Callable[[], Job], tell: Callable[[str], None]) -> None:
        """`tell` gets each problem with the store once, on any thread."""
        self.folder, self._tell, self._keeper = folder, tell, Keeper(folder, tell)
        self.standings: dict[Category, Summary | None] = {}  # of the boards that have been asked after
        self.today = dailies.today()
        self.new_daily = False  # one has come out, and the player has not been told
        self.dailies: list[Entry] = []
        self.daily_standing = dailies.standing([], self.today)
        self.progress, self.mistakes = Progress(), Mistakes()  # both are read by `look_for_mistakes`
        self._listing, self._learning, self._searching = new_job(), new_job(), new_job()
        self._summing: dict[Category, Job] = defaultdict(new_job)
        self._resting = False

    # Keeping

    def save(self, record: Record) -> None:
        """A result is on the disk before it is shown. The daily's attempt goes at once, but its move does not wait."""
        self._keeper.keep(record, hurry=record.terms.day is not None and len(record.moves) <= 1)
        if record.outcome in ("won", "lost"):
            self.secure()
        if record.outcome != "playing":
            self._sum_up(Category.of_game(record))
            if record.terms.day:
                self.sum_up_dailies()

    def note_seen(self, board: Board) -> None:
        """The board's mines have been shown."""
        self._keeper.keep(board)

    def note_answer(
        self, kind: Kind, subject: str, *, solved: bool = True, score: int = 0, mistake: Mistake | None = None
    ) -> None:
        self.progress.add(answer := Answer(new_key(), time.time(), kind, subject, solved, score, mistake))
        self._keeper.keep(answer)
        self.secure()
        self.look_for_mistakes()

    def leave(self, board: Unfinished) -> None:
        self.progress.leave(board)
        self._keeper.keep(board)
        if self._learning.running:  # it would bring back the board as it was
            self.look_for_mistakes()

    def owns(self, record: Record) -> bool:
        """Whether a game's mistakes are the player's."""
        return record.terms.player is None or record.key in self.progress.own_replays

    def secure(self) -> bool:
        """Return whether everything is on the disk."""
        return self._keeper.secure(_MOMENT)

    def close(self) -> None:
        self._keeper.close()

    def back_up(self, job: Job, path: Path, advance: Advance, deliver: Callable[[int | Error | None], None]) -> None:
        """Deliver the number of games; None if `advance` has raised Stopped."""

        def write() -> int | Error:
            from msqt.storage import backup

            games = self._keeper.read(partial(backup.write, target=path, advance=advance))
            return Error(_("Your games cannot be read, so no backup was made.")) if games is None else games

        self._transfer(job, write, deliver)

    def merge(self, job: Job, path: Path, advance: Advance, deliver: Callable[[Merged | Error | None], None]) -> None:
        """Deliver None if `advance` has raised Stopped."""

        def take_in() -> Merged:
            from msqt.storage import backup, merge

            with backup.opened(path, backup.part(advance, 0, 0.35)) as other:
                return self._keeper.use(partial(merge.merge, other=other, advance=backup.part(advance, 0.35, 1)))

        def done(merged: Merged | Error | None) -> None:
            deliver(merged)
            self._sum_up_again()
            self.look_for_mistakes()

        self._searching.cancel()  # it knows its games by their numbers, which are about to change
        self._transfer(job, take_in, done)

    def reset(self, job: Job, deliver: Callable[[Path | Error], None]) -> None:
        """Forget every finished game, and deliver the backup or why none could be made."""

        def done(backup: Path | Error) -> None:
            self._sum_up_again()
            deliver(backup)

        job.start(lambda _task: self._use(Store.reset), done, lane=self._keeper.send)

    # What is kept up to date

    def ask_after(self, category: Category) -> None:
        if category not in self.standings:
            self.standings[category] = None
            self._sum_up(category)

    def sum_up_dailies(self) -> None:
        def take(entries: list[Entry]) -> None:
            self.dailies, self.daily_standing = entries, dailies.standing(entries, self.today)

        self.read_games(self._listing, dailies.DAILY, take)

    def check_date(self) -> None:
        if self.today != dailies.today():
            self.today, self.new_daily = dailies.today(), True
            self.standings.pop(dailies.DAILY, None)  # a streak may have ended
            self.sum_up_dailies()

    def look_for_mistakes(self, *, at_once: bool = False) -> None:
        """Read what has been learnt, and go on through the games that have not been looked through.

        A screen that shows progress has it `at_once`, unless the store is slow.
        """

        def take(found: tuple[Progress, Mistakes] | None) -> None:
            if found:
                self.progress, self.mistakes = found
                self._search()

        query = partial(learning.learnt, now=time.time())
        self._learning.start(
            lambda _task: self._keeper.read(query), take, lane=self._keeper.send, wait=_MOMENT * at_once
        )

    def rest(self, resting: bool) -> None:
        """The search for mistakes rests while a game's clock runs."""
        if resting != self._resting:
            self._resting = resting
            (self._searching.cancel if resting else self._search)()

    # What is read when it is wanted

    def read_game_in_progress(self, job: Job, began: float | None, deliver: Callable[[Record | None], None]) -> None:
        def take_up(_task: Task) -> Record | None:
            if isinstance(taken := self._use(partial(Store.resume, began=began)), DamagedGame):
                self._tell(str(taken))
            return self._keeper.read(Store.in_progress) if isinstance(taken, Error) else taken

        job.start(take_up, deliver, lane=self._keeper.send, wait=_MOMENT)

    def read_attempted(self, job: Job, day: datetime.date, deliver: Callable[[bool], None]) -> None:
        """Another process may have shown the daily's mines, so this is asked anew each time."""
        self._read(job, partial(history.was_attempted, day=day), lambda attempted: deliver(bool(attempted)))

    def read_overview(self, job: Job, deliver: Callable[[Overview | None], None]) -> None:
        """Unless the store is very large, it comes with its page, whose first control can then name the board."""
        job.start(lambda _task: self._keeper.read(history.overview), deliver, lane=self._keeper.send, wait=_MOMENT / 4)

    def read_usual_boards(self, job: Job, deliver: Callable[[list[Category]], None]) -> None:
        """They come with the page that offers them, which would otherwise shift under a finger."""
        job.start(
            lambda _task: self._keeper.read(history.usual_boards) or [], deliver, lane=self._keeper.send, wait=_MOMENT
        )

    def read_games(
        self, job: Job, category: Category | None, deliver: Callable[[list[Entry]], None], *, in_full: bool = False
    ) -> None:
        def work(task: Task) -> list[Entry]:
            games = partial(history.each_game, category=category, in_full=in_full)
            return self._keeper.read(lambda store: list(task.while_wanted(games(store)))) or []

        job.start(work, deliver, Priority.BACKGROUND, lane=self._keeper.send)

    def read_game(self, job: Job, entry: Entry, deliver: Callable[[Record | None], None]) -> None:
        self._read(job, lambda store: store.load(entry.number), deliver)

    def read_best(self, job: Job, category: Category, key: str, deliver: Callable[[Record | None], None]) -> None:
        """The game with this `key` is passed over."""
        self._read(job, partial(history.best_beside, category=category, key=key), deliver)

    def read_earlier_games(self, job: Job, record: Record, deliver: Callable[[list[EarlierGame]], None]) -> None:
        """They come with the board, whose first words depend on them."""
        query = partial(history.earlier_games, record=record)
        job.start(lambda _task: self._keeper.read(query) or [], deliver, lane=self._keeper.send, wait=_MOMENT)

    def _read(self, job: Job, query: Callable[[Store], Result], deliver: Callable[[Result | None], None]) -> None:
        job.start(lambda _task: self._keeper.read(query), deliver, Priority.BACKGROUND, lane=self._keeper.send)

    def _use(self, action: Callable[[Store], Result]) -> Result | Error:
        try:
            return self._keeper.use(action)
        except Error as error:
            return error

    def _transfer(self, job: Job, work: Callable[[], Result], deliver: Callable[[Result | Error | None], None]) -> None:
        def attempt(_task: Task) -> Result | Error | None:
            try:
                return work()
            except Error as error:
                return error
            except Stopped:
                return None

        job.start(attempt, deliver, lane=self._keeper.send, wait=_MOMENT)

    def _sum_up_again(self) -> None:
        for category in self.standings:
            self._sum_up(category)
        self.sum_up_dailies()

    def _sum_up(self, category: Category) -> None:
        query = partial(history.summary_of, category=category, today=self.today)
        self._read(self._summing[category], query, partial(self.standings.__setitem__, category))

    def _search(self) -> None:
        """Games are read and written on the store's thread, and judged off it, where they hold up no save."""

        def read(task: Task) -> list[learning.Unexamined] | None:
            return self._keeper.read(lambda store: list(task.while_wanted(learning.unexamined(store))))

        def examine(games: list[learning.Unexamined] | None) -> None:
            if games is not None:
                start(lambda task: [learning.examine(game) for game in task.while_wanted(games)], write)

        def write(games: list[learning.Examined]) -> None:
            put = partial(learning.put_examined, games=games)
            start(lambda _task: self._use(put), go_on, lane=self._keeper.send)

        def go_on(failure: Error | None) -> None:
            if not failure:
                self.look_for_mistakes()

        start = partial(self._searching.start, priority=Priority.BACKGROUND)
        if self.mistakes.games_left and not (self._resting or self._searching.running):
            start(read, examine, lane=self._keeper.send)
