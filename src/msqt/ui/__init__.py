"""The Qt interface. `GameWidget` is a whole game that any Qt program can embed."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from msqt.ui.game.widget import GameWidget

__all__ = ["GameWidget"]


def __getattr__(name: str) -> object:
    """Importing the widget here and now would load Qt for every command, and before `launch` has prepared for it."""
    if name != "GameWidget":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from msqt.ui.game.widget import GameWidget

    return GameWidget
