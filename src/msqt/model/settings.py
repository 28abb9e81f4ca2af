"""Everything that a player can choose, declared once."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msqt.language import LANGUAGES, N_
from msqt.logic.assist import OFF
from msqt.logic.generation import Grade
from msqt.model.record import Mode
from msqt.rules.spec import PRESETS, Spec

THEMES = {
    "system": N_("System"),
    "light": N_("Light"),
    "dark": N_("Dark"),
    "retro": N_("Retro"),
    "contrast": N_("High contrast"),
}
VERBOSITIES = {"full": N_("Full"), "terse": N_("Terse")}
SIDES = {"left": N_("Left"), "right": N_("Right")}
TURNING = {"touch": N_("With large cells"), "always": N_("Always"), "never": N_("Never")}
DEALT_MODES: tuple[Mode, ...] = ("no-guess", "fair", "strict", "classic")
HOLD_TIMES = range(200, 1501)
CELL_SIZES = range(161)  # px

# The groups of Settings.
LOOK, PLAY, MOUSE, TOUCH = N_("Look and sound"), N_("Playing"), N_("Mouse"), N_("Touch")


class NextGame(NamedTuple):
    """What a new game will be."""

    spec: Spec = Spec(*PRESETS["Beginner"])
    mode: Mode = "no-guess"
    grade: Grade | None = None
    assist: int = OFF


def _choice(default: object, group: str = "", label: str = "", among: object = (False, True)) -> Any:
    return field(default=default, metadata={"group": group, "label": label, "among": among})


@dataclass(frozen=True)
class Settings:
    language: str = _choice("system", LOOK, N_("Language"), {"system": N_("System")} | LANGUAGES)
    theme: str = _choice("system", "", N_("Theme"), THEMES)
    sound: bool = _choice(False, LOOK, N_("Sound"))
    motion: bool = _choice(True, LOOK, N_("Animations"))
    dim_finished: bool = _choice(False, LOOK, N_("Dim finished numbers"))
    question_marks: bool = _choice(True, PLAY, N_("Flagging a flag again puts a “?”"))
    finishing: bool = _choice(False, PLAY, N_("A click or tap on a number flags, too"))
    guess_alert: bool = _choice(False, PLAY, N_("Guess Alert: say when no cell is safe"))
    race_best: bool = _choice(False, PLAY, N_("Race your best time, with live figures"))
    verbosity: str = _choice("full", LOOK, N_("Screen reader speech"), VERBOSITIES)

    left_chords: bool = _choice(True, MOUSE, N_("A left click on a number chords"))
    pointer_outline: bool = _choice(True, MOUSE, N_("Outline what the number under the pointer counts"))
    keys_at_pointer: bool = _choice(False, MOUSE, N_("Keys act on the cell under the pointer"))

    touch: bool = _choice(False, TOUCH, N_("Large cells, for fingers"))
    two_taps: bool = _choice(False, TOUCH, N_("One tap selects, and a second acts"))
    hold_time: int = _choice(400, TOUCH, N_("Long press, in ms"), HOLD_TIMES)
    flag_mode_side: str = _choice("right", TOUCH, N_("Side of the Flag Mode button"), SIDES)
    turn: str = _choice("touch", TOUCH, N_("Turn a wide board in a tall window"), TURNING)

    cell_size: int = _choice(0, among=CELL_SIZES)  # chosen by zooming; 0 follows the window
    fit_window: bool = _choice(False)
    offers_a_lesson: bool = _choice(False)  # from the first launch, until it is taken or a game is won
    welcomed: bool = _choice(False)  # with a screen reader
    variants_played: list[str] = field(default_factory=lambda: ["square"])  # the latest first
    keys: dict[str, list[str]] = field(default_factory=dict)  # only the commands that were rebound
