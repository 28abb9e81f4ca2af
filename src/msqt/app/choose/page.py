"""Choosing a new game: one of the usual ones, or its variant, size, mode, edges, grade and assist."""

from contextlib import suppress
from typing import cast

from msqt.app.app import App
from msqt.app.board.words import rule
from msqt.app.charts import Row
from msqt.app.choose.custom import Custom
from msqt.app.choose.own import Own
from msqt.app.events import Said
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
from msqt.rules.error import Error
from msqt.rules.metrics import format_time
from msqt.rules.pattern import Step
from msqt.rules.spec import HEIGHTS, PRESETS, WIDTHS, Spec, preset_name, presets
from msqt.rules.variants import OWN_VARIANT, VARIANTS, WRAP
from msqt.words import names
from msqt.words.phrases import figures_in_a_line, labels

CUSTOM, OWN = "custom", "own"
_MOST_USUAL = 4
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
        self.own, base = Own([spec.variant, *app.settings.variants_played]), spec.variant.removesuffix(WRAP)
        self.picked = {"variant": base if base in VARIANTS else OWN, "size": preset_name(spec) or CUSTOM}
        self.picked |= {"mode": mode, "grade": grade or "", "assist": str(assist)}
        self.wraps = base != spec.variant
        self.typing = False  # a custom size is what the player has come for
        self._told: str | None = None
        self._usual: list[Category] = []

    def options(self, name: str) -> dict[str, Row]:
        """Return what can be picked, by its value."""
        if name == "variant":
            known = {name: Row(_(each.title), _(each.caption)) for name, each in VARIANTS.items()}
            return known | {OWN: Row(_("Your own"), _(OWN_VARIANT.caption))}
        if name == "size":
            categories = self._categories()
            return {each: self._size(each, categories.get(each)) for each in (*PRESETS, CUSTOM)}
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
        """Raises Error, with the reason, if there is no such board."""
        mode, grade = cast(Mode, self.picked["mode"]), cast(Grade, self.picked["grade"])
        graded = grade if mode == "no-guess" and grade else None
        return NextGame(self._spec(self.picked["size"]), mode, graded, int(self.picked["assist"]))

    @property
    def problem(self) -> str | None:
        try:
            self._spec(self.picked["size"])
        except Error as error:
            return str(error)
        return None

    @property
    def playable(self) -> bool:
        return not self.problem and (self.picked["size"] != CUSTOM or self.custom.playable)

    @property
    def message(self) -> Message:
        if problem := self.problem:
            return Message(_("This board cannot be played"), problem, "warning")
        spec, terms = self.choice.spec, stakes.of_a_deal(self.choice)
        summary = self.profile.standings.get(self._categories()[self.picked["size"]])
        record = figures_in_a_line(standing(summary)) if summary else None
        return Message(
            names.game_title(spec, terms), labels(record, names.description(spec, terms._replace(assist=OFF)))
        )

    def begin(self) -> None:
        self.profile.read_usual_boards(self.job(), lambda boards: setattr(self, "_usual", boards[:_MOST_USUAL]))

    def settle(self, presence: Presence) -> None:
        if self.picked["grade"] not in self.options("grade"):
            self.picked["grade"] = ""
        if (problem := self.problem) != self._told:  # by ear, Play would be found dimmed, and no reason
            self._told = problem
            self.app.emit(Said(problem or _("This board can be played.")))
        for category in (*self._categories().values(), *self._usual):
            self.profile.ask_after(category)

    @changes
    def pick(self, option: str, value: str) -> None:
        self.picked[option] = value

    @changes
    def type_in(self, field: str, value: int | str) -> None:
        setattr(self.custom, field, value)

    @changes
    def toggle_wrap(self) -> None:
        self.wraps = not self.wraps

    @changes
    def toggle_own(self, step: Step) -> None:
        self.own.toggle(step)

    @changes
    def take_own(self, variant: str) -> None:
        self.own.take(variant)
        self.app.emit(Said(rule(variant, spoken=True)))

    @changes
    def play(self) -> None:
        if not self.playable:
            return
        if self.picked["size"] == CUSTOM:
            self.app.custom_size = self.choice.spec
            ask_for_new_game(self.app, self.choice, self.custom.seed)
        else:
            ask_for_new_game(self.app, self.choice)

    @changes
    def play_again(self, board: Category) -> None:
        grade = cast(Grade, self.picked["grade"])
        kept = board.mode == self.picked["mode"] == "no-guess" and grade in grades_left(board.assist)
        ask_for_new_game(self.app, NextGame(board.spec, board.mode, grade if kept else None, board.assist))

    def _spec(self, size: str) -> Spec:
        variant = (self.own.variant if self.picked["variant"] == OWN else self.picked["variant"]) + WRAP * self.wraps
        return Spec(*self._measures(size), variant)

    def _measures(self, size: str) -> tuple[int, int, int]:
        tiles = "square" if self.picked["variant"] == OWN else self.picked["variant"]
        custom = self.custom.width, self.custom.height, self.custom.mines
        return presets(tiles + WRAP * self.wraps).get(size, custom)

    def _categories(self) -> dict[str, Category]:
        """Of the sizes that the variant can have."""
        found = {}
        for size in (*PRESETS, CUSTOM):
            with suppress(Error):
                found[size] = Category.of(self._spec(size), cast(Mode, self.picked["mode"]), int(self.picked["assist"]))
        return found

    def _best(self, category: Category | None) -> str | None:
        summary = self.profile.standings.get(category) if category else None
        return _("best {time}", time=format_time(summary.best_time)) if summary and summary.best_time else None

    def _size(self, size: str, category: Category | None) -> Row:
        width, height, mines = measures = self._measures(size)
        if size == CUSTOM and measures in (*PRESETS.values(), *map(self._measures, PRESETS)):
            return Row(_("Custom"), _("Up to {width}×{height}, or from a seed", width=WIDTHS[-1], height=HEIGHTS[-1]))
        detail = labels(f"{width}×{height}", ngettext("{count} mine", "{count} mines", mines), self._best(category))
        return Row(_(names.SIZE_NAMES.get(size, N_("Custom"))), detail)


def customise(app: App) -> ChoosePage:
    page = ChoosePage(app)
    page.picked["size"], page.typing = CUSTOM, True
    return page
