"""The Qt interface. `GameWidget` is a whole game that any Qt program can embed."""

from typing import TYPE_CHECKING

from msqt._lazy import loader

if TYPE_CHECKING:
    from msqt.ui.game_widget import GameWidget
else:
    __getattr__ = loader(__name__, {"game_widget": "GameWidget"})

__all__ = ["GameWidget"]


def __dir__() -> list[str]:
    return __all__
