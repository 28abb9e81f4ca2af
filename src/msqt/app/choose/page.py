"""Choosing a new game: one of the usual ones, or its variant, size, mode, grade and assist."""

from typing import cast

from msqt.app.app import App
from msqt.app.charts import Row
from msqt.app.choose.custom import Custom
from msqt.app.game.screen import ask_for_new_game
from msqt.app.game.words import standing
from msqt.app.scene import Message
from msqt.app.screen import Page, Presence, changes
from msqt.language import N_, _, ngettext
from msqt.logic.assist import OFF, grades_left
from msqt.logic.generation import Grade
from msqt.model import stakes
from msqt.model.history import Category
from msqt.model.record import Mode
from msqt.model.settings import NextGame
from msqt.rules.metrics import format_time
from msqt.rules.spec import HEIGHTS, PRESETS, WIDTHS, Spec, preset_name
from msqt.words import names
from msqt.words.phrases import figures_in_a_line, labels

CUSTOM = "custom"
_MOST_USUAL = 4
_VARIANTS = {"square": N_("The classic eight"), "hex": N_("Six around"), "knight": N_("A knight’s move away")}
_MODES = {
    "no-guess": N_("Logic always clears it"),
    "fair": N_("A forced guess never loses"),
    "strict": N_("Fair, but a needless guess loses"),
    "classic": N_("You may have to guess"),
}
_GRADE_NAMES = {"": N_("Any"), **names.GRADE_NAMES}
_GRADES = {
    "": N_("However hard the logic comes"),
    "easy": N_("One number at a time"),
    "medium": N_("Two numbers together"),
    "hard": N_("Three or more, or the mine count"),
}
_ASSISTS = (
    N_("You make every move"),
    N_("It flags the obvious mines"),
    N_("It plays what one number proves"),
    N_("It plays what two numbers prove"),
)


class ChoosePage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "choose", N_("Choose a Board"))
        spec, mode, grade, assist = app.next_game
        self.custom = Custom((app.custom_size or spec) if preset_name(spec) else spec)
        self.picked = {"variant": spec.variant, "size": preset_name(spec) or CUSTOM, "mode": mode}
        self.picked |= {"grade": grade or "", "assist": str(assist)}
        self.typing = False  # a custom size is what the player has come for
        self._usual: list[Category] = []

    def options(self, name: str) -> dict[str, Row]:
        """Return what can be picked, by its value."""
        if name == "variant":
            return {each: Row(_(names.VARIANT_NAMES[each]), _(meaning)) for each, meaning in _VARIANTS.items()}
        if name == "size":
            return {each: self._size(each) for each in (*PRESETS, CUSTOM)}
        if name == "mode":
            return {each: Row(_(names.MODE_NAMES[each]), _(meaning)) for each, meaning in _MODES.items()}
        if name == "assist":
            return {str(step): Row(_(names.ASSIST_NAMES[step]), _(meaning)) for step, meaning in enumerate(_ASSISTS)}
        grades = "", *grades_left(int(self.picked["assist"]))  # the assist would clear the rest by itself
        return {each: Row(_(_GRADE_NAMES[each]), _(_GRADES[each])) for each in grades}

    @property
    def usual(self) -> dict[Category, Row]:
        return {
            each: Row(
                names.board_name(each.spec),
                labels(_(names.MODE_NAMES[each.mode]), _("Assisted") if each.assist else None, self._best(each)),
            )
            for each in self._usual
        }

    @property
    def choice(self) -> NextGame:
        _variant, size, mode, grade, assist = self.picked.values()
        graded = cast(Grade, grade) if mode == "no-guess" and grade else None
        return NextGame(self._spec(size), cast(Mode, mode), graded, int(assist))

    @property
    def playable(self) -> bool:
        return self.picked["size"] != CUSTOM or self.custom.playable

    @property
    def message(self) -> Message:
        spec, terms = self.choice.spec, stakes.of_a_deal(self.choice)
        summary = self.profile.standings.get(self._category(self.picked["size"]))
        record = figures_in_a_line(standing(summary)) if summary else None
        return Message(
            names.game_title(spec, terms), labels(record, names.description(spec, terms._replace(assist=OFF)))
        )

    def begin(self) -> None:
        self.profile.read_usual_boards(self.job(), lambda boards: setattr(self, "_usual", boards[:_MOST_USUAL]))

    def settle(self, presence: Presence) -> None:
        if self.picked["grade"] not in self.options("grade"):
            self.picked["grade"] = ""
        for category in (*map(self._category, self.options("size")), *self._usual):
            self.profile.ask_after(category)

    @changes
    def pick(self, option: str, value: str) -> None:
        self.picked[option] = value

    @changes
    def type_in(self, field: str, value: int | str) -> None:
        setattr(self.custom, field, value)

    @changes
    def play(self) -> None:
        if self.picked["size"] != CUSTOM:
            ask_for_new_game(self.app, self.choice)
        elif self.playable:
            self.app.custom_size = self.choice.spec
            ask_for_new_game(self.app, self.choice, self.custom.seed)

    @changes
    def play_again(self, board: Category) -> None:
        grade = (
            self.choice.grade if board.mode == "no-guess" and self.choice.grade in grades_left(board.assist) else None
        )
        ask_for_new_game(self.app, NextGame(board.spec, board.mode, grade, board.assist))

    def _spec(self, size: str) -> Spec:
        custom = self.custom
        return Spec(*PRESETS.get(size, (custom.width, custom.height, custom.mines)), self.picked["variant"])

    def _category(self, size: str) -> Category:
        return Category.of(self._spec(size), self.choice.mode, self.choice.assist)

    def _best(self, category: Category) -> str | None:
        summary = self.profile.standings.get(category)
        return _("best {time}", time=format_time(summary.best_time)) if summary and summary.best_time else None

    def _size(self, size: str) -> Row:
        spec = self._spec(size)
        if size == CUSTOM and preset_name(spec):
            return Row(_("Custom"), _("Up to {width}×{height}, or from a seed", width=WIDTHS[-1], height=HEIGHTS[-1]))
        mines = ngettext("{count} mine", "{count} mines", spec.mines)
        detail = labels(f"{spec.width}×{spec.height}", mines, self._best(self._category(size)))
        return Row(_(names.SIZE_NAMES.get(size, N_("Custom"))), detail)


def customise(app: App) -> ChoosePage:
    page = ChoosePage(app)
    page.picked["size"], page.typing = CUSTOM, True
    return page
