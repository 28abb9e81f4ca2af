"""The Qt interface. `GameWidget` is a whole game that any Qt program can embed."""

from msqt.ui.game_widget import GameWidget

__all__ = ["GameWidget"]
