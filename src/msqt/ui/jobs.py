"""Work that may take longer than a frame, kept off the GUI thread."""

import threading
from collections.abc import Callable, Iterable
from functools import cache
from queue import SimpleQueue
from typing import Any, TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from msqt.rules.error import Error

Result = TypeVar("Result")

_PART_OF_A_FRAME = 0.008  # seconds
_MOMENT = 200  # ms before progress is shown
_MOST_WORKERS = 3


class Task:
    """One run of some work. Long work asks `wanted` now and then, and stops early if it is not."""

    def __init__(self, job: "Job", work: Callable[["Task"], Any], deliver: Callable[[Any], None]) -> None:
        self.job, self.work, self.deliver = job, work, deliver
        self.wanted = True
        self.done = threading.Event()
        self.result: Any = None
        self.error: Exception | None = None

    def while_wanted(self, steps: Iterable[Result]) -> Iterable[Result]:
        for step in steps:
            if not self.wanted:
                return
            yield step


class Job(QObject):
    """A slot for one piece of work at a time: starting anew drops the result of what ran before."""

    slow_changed = Signal()
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.slow = False  # running for long enough that progress should show
        self._task: Task | None = None
        self._moment = QTimer(self, singleShot=True, interval=_MOMENT)
        self._moment.timeout.connect(self._became_slow)

    @property
    def running(self) -> bool:
        return self._task is not None

    def start(self, work: Callable[[Task], Result], deliver: Callable[[Result], None], *, linger: bool = True) -> None:
        """Run `work`, then `deliver` on the GUI thread. With `linger`, a quick result comes before this returns."""
        self.cancel()
        task = self._task = Task(self, work, deliver)
        self._moment.start()
        _pool().submit(task)
        if linger and task.done.wait(_PART_OF_A_FRAME):
            self.finish(task)

    def cancel(self) -> None:
        if self._task is not None:
            self._task.wanted, self._task = False, None
            self._moment.stop()
            if self.slow:
                self.slow = False
                self.slow_changed.emit()

    def finish(self, task: Task) -> None:
        self.cancel()
        if isinstance(task.error, Error):
            self.refused.emit(str(task.error))
        elif task.error is not None:
            raise task.error
        else:
            task.deliver(task.result)

    def _became_slow(self) -> None:
        self.slow = True
        self.slow_changed.emit()


class _Pool(QObject):
    """Workers signal through this one lasting object, since a Job may be deleted while they run."""

    done = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._waiting: SimpleQueue[Task] = SimpleQueue()
        self._workers = self._unfinished = 0
        self.done.connect(self._hand_over, Qt.ConnectionType.QueuedConnection)

    def submit(self, task: Task) -> None:
        self._waiting.put(task)
        self._unfinished += 1
        if self._workers < min(self._unfinished, _MOST_WORKERS):  # each keeps solver memory of its own
            self._workers += 1
            threading.Thread(target=self._work, name="msqt-job", daemon=True).start()

    def _work(self) -> None:
        while True:
            self._run(self._waiting.get())

    def _run(self, task: Task) -> None:
        if task.wanted:
            try:
                task.result = task.work(task)
            except Exception as error:  # raised again on the GUI thread
                task.error = error
        task.done.set()
        if shiboken6.isValid(self):  # not so while Python shuts down
            self.done.emit(task)

    def _hand_over(self, task: Task) -> None:
        self._unfinished -= 1
        if task.wanted and shiboken6.isValid(task.job):
            task.job.finish(task)


_pool = cache(_Pool)
