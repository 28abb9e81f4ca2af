"""Work that may take longer than a frame. Where it runs is up to whoever provides the Runner."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from msqt.rules.error import Error

Result = TypeVar("Result")


class Task:
    """One run of some work. Long work asks `wanted` now and then, and stops early if it is not."""

    def __init__(self, job: "Job", work: Callable[["Task"], Any], deliver: Callable[[Any], None], urgent: bool) -> None:
        self._job, self._work, self._deliver = job, work, deliver
        self.urgent = urgent  # the player waits for it
        self.wanted = True
        self.slow = False
        self._result: Any = None
        self._error: Exception | None = None

    def while_wanted(self, items: Iterable[Result]) -> Iterable[Result]:
        for item in items:
            if not self.wanted:
                return
            yield item

    def run(self) -> None:
        """Do the work, on any thread. The other methods are for the thread that started it."""
        if self.wanted:
            try:
                self._result = self._work(self)
            except Exception as error:  # raised again by `finish`
                self._error = error

    def lag(self) -> None:
        """It has run for long enough that progress should show."""
        if self.wanted:
            self._job.within(lambda: setattr(self, "slow", True))

    def finish(self) -> None:
        if self.wanted:
            self.wanted = False
            self._job.within(self._hand_over)

    def _hand_over(self) -> None:
        if self._error is None:
            self._deliver(self._result)
        elif isinstance(self._error, Error) and self._job.refuse:
            self._job.refuse(str(self._error))
        else:
            raise self._error


Runner = Callable[[Task], None]  # sees to it that `run` is called, and then `finish`


def run_at_once(task: Task) -> None:
    task.run()
    task.finish()


class Job:
    """A slot for one piece of work at a time: starting anew drops the result of what ran before."""

    def __init__(
        self,
        runner: Runner,
        *,
        refuse: Callable[[str], None] | None = None,
        within: Callable[[Callable[[], None]], None] = lambda change: change(),
        label: str = "",
    ) -> None:
        """`refuse` gets the message of an Error, `within` runs every callback, and `label` is shown if it is slow."""
        self._runner, self.refuse, self.within, self.label = runner, refuse, within, label
        self._task: Task | None = None

    @property
    def running(self) -> bool:
        return self._task is not None and self._task.wanted

    @property
    def slow(self) -> bool:
        return self._task is not None and self._task.wanted and self._task.slow

    def start(self, work: Callable[[Task], Result], deliver: Callable[[Result], None], *, urgent: bool = True) -> None:
        """Run `work`, then `deliver` on this thread. A quick and urgent result comes before this returns."""
        self.cancel()
        self._task = Task(self, work, deliver, urgent)
        self._runner(self._task)

    def cancel(self) -> None:
        if self._task is not None:
            self._task.wanted, self._task = False, None
