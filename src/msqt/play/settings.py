"""Everything that a player can choose, declared once."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msqt.language import N_
from msqt.logic.generation import Grade
from msqt.rules.spec import PRESETS, Spec

THEMES = {"system": N_("Follow the system"), "dark": N_("Dark"), "light": N_("Light"), "contrast": N_("High contrast")}
VERBOSITIES = {"full": N_("Full"), "terse": N_("Terse")}
HOLD_TIMES = range(200, 1501)


class Setup(NamedTuple):
    """What a new game will be."""

    spec: Spec = Spec(*PRESETS["Beginner"])
    no_guess: bool = True
    grade: Grade | None = None


def _choice(default: object, label: str, among: object = (False, True)) -> Any:
    return field(default=default, metadata={"label": label, "among": among})


@dataclass(frozen=True)
class Settings:
    theme: str = _choice("system", N_("Theme"), THEMES)
    motion: bool = _choice(True, N_("Animations"))
    question_marks: bool = _choice(True, N_("“?” after a flag"))
    guess_alert: bool = _choice(False, N_("Guess Alert in classic games"))
    hold_time: int = _choice(400, N_("Long press, in ms"), HOLD_TIMES)
    verbosity: str = _choice("full", N_("Screen reader speech"), VERBOSITIES)
    touch: bool = _choice(False, N_("Large controls for touch"))
    keys: dict[str, list[str]] = field(default_factory=dict)  # only the commands that were rebound
