"""Everything that a player can choose, declared once."""

from dataclasses import dataclass, field
from typing import Any

THEMES = {"system": "Follow the system", "dark": "Dark", "light": "Light", "contrast": "High contrast"}
VERBOSITIES = {"full": "Full", "terse": "Terse"}
HOLD_TIMES = range(200, 1501)


def _choice(default: object, label: str, among: object = (False, True)) -> Any:
    return field(default=default, metadata={"label": label, "among": among})


@dataclass(frozen=True)
class Settings:
    theme: str = _choice("system", "Theme", THEMES)
    motion: bool = _choice(True, "Animations")
    question_marks: bool = _choice(True, "“?” after a flag")
    guess_alert: bool = _choice(False, "Guess Alert in classic games")
    hold_time: int = _choice(400, "Long press, in ms", HOLD_TIMES)
    verbosity: str = _choice("full", "Screen reader speech", VERBOSITIES)
    keys: dict[str, list[str]] = field(default_factory=dict)  # only the commands that were rebound
