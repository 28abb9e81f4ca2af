"""What the app asks of each thing that the player can be doing."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial, wraps
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from msqt.app.jobs import Call, Job
from msqt.app.scene import Message
from msqt.language import _

if TYPE_CHECKING:
    from msqt.app.app import App
    from msqt.app.profile import Profile

Commands = dict[str, Call]
Owner = TypeVar("Owner", bound="App | Screen")
Arguments = ParamSpec("Arguments")


def changes(method: Callable[Concatenate[Owner, Arguments], None]) -> Callable[Concatenate[Owner, Arguments], None]:
    """For a method of the app or of a screen that is called from outside: what it does is then shown."""

    @wraps(method)
    def changing(owner: Owner, /, *arguments: Arguments.args, **options: Arguments.kwargs) -> None:
        owner.change(partial(method, owner, *arguments, **options))

    return changing


class Presence(Enum):
    """Whether the player can get at a screen."""

    HERE = auto()
    INTERRUPTED = auto()  # by a page or a dialog, after which it goes on by itself
    AWAY = auto()  # from the window
    ELSEWHERE = auto()  # another screen has the board


class Screen:
    """Making one has no effect until `begin`, since the player may yet decline to leave the one before."""

    kind = ""  # the app holds at most one screen of a kind

    def __init__(self, app: "App") -> None:
        self.app = app
        self.jobs: list[Job] = []

    @property
    def profile(self) -> "Profile":
        assert self.app.profile, "only a screen that needs no profile is opened without one"
        return self.app.profile

    def begin(self) -> None:
        """It has been opened."""

    def commands(self) -> Commands:
        """Return the commands that can be run now, by their names in `commands`."""
        return {}

    def settle(self, presence: Presence) -> None:
        """Called at the end of every change, before it is shown."""

    def wake_after(self) -> float | None:
        """Return the seconds until `wake` is due, if it is."""
        return None

    def wake(self) -> None:
        """Time has passed."""

    def reword(self) -> None:
        """The language has changed. Only what is not worded anew for each scene needs this."""

    def end(self) -> None:
        """It has been closed."""
        for job in self.jobs:
            job.cancel()

    def change(self, make: Call) -> None:
        self.app.change(make)

    def close(self) -> None:
        self.app.close(self)

    def job(self, label: str = "") -> Job:
        """Return a job that ends with the screen. Its label is translated when it shows."""
        self.jobs.append(job := self.app.job(label))
        return job


class Page(Screen):
    """A screen with no board. The window draws it by its `name`, from its properties."""

    def __init__(self, app: "App", name: str, title: str, about: str = "", *, is_part: bool = False) -> None:
        """The texts are still to be translated. The page below stays open if this one `is_part` of it."""
        super().__init__(app)
        self.kind, self.name, self.title, self._about, self.is_part = name, name, title, about, is_part

    @property
    def message(self) -> Message:
        """For the strip."""
        return Message(text=_(self._about))

    def commands(self) -> Commands:
        return dict.fromkeys(("dismiss", "back"), self.close)
