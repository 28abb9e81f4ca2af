"""Running jobs off the GUI thread."""

import threading
from functools import cache
from queue import SimpleQueue

import shiboken6
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from msqt.play.jobs import Task

_PART_OF_A_FRAME = 0.008  # seconds
_MOMENT = 200  # ms before progress is shown
_MOST_THREADS = 3

Run = tuple["Workers", Task, threading.Event]


class Workers(QObject):
    """`run` is a Runner. Once its parent has gone, results are dropped."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tasks: set[Task] = set()

    @property
    def busy(self) -> bool:
        return any(task.wanted for task in self._tasks)

    def run(self, task: Task) -> None:
        self._tasks.add(task)
        _pool().submit((self, task, done := threading.Event()))
        if task.urgent and done.wait(_PART_OF_A_FRAME):
            task.finish()
        elif task.urgent:  # nobody is waiting for the others
            QTimer.singleShot(_MOMENT, self, lambda: task.lag())

    def finish(self, task: Task) -> None:
        self._tasks.discard(task)
        task.finish()


class _Pool(QObject):
    """Threads signal through this one lasting object, since a widget may be deleted while they run."""

    done = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._waiting: SimpleQueue[Run] = SimpleQueue()
        self._threads = self._unfinished = 0
        self.done.connect(self._hand_over, Qt.ConnectionType.QueuedConnection)

    def submit(self, run: Run) -> None:
        self._waiting.put(run)
        self._unfinished += 1
        if self._threads < min(self._unfinished, _MOST_THREADS):  # each keeps solver memory of its own
            self._threads += 1
            threading.Thread(target=self._work, name="msqt-job", daemon=True).start()

    def _work(self) -> None:
        while True:
            self._run(self._waiting.get())

    def _run(self, run: Run) -> None:
        _workers, task, done = run
        task.run()
        done.set()
        if shiboken6.isValid(self):  # not so while Python shuts down
            self.done.emit(run)

    def _hand_over(self, run: Run) -> None:
        self._unfinished -= 1
        workers, task, _done = run
        if shiboken6.isValid(workers):
            workers.finish(task)


_pool = cache(_Pool)
