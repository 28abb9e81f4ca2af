"""Choosing the variant, size, mode and assist of a new game."""

from functools import partial
from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from msqt.language import N_, _
from msqt.logic.assist import OFF, grades_left
from msqt.logic.generation import Grade
from msqt.play import stakes
from msqt.play.jobs import Job
from msqt.play.settings import DEALT_MODES, Setup
from msqt.records import dailies
from msqt.records.record import Mode
from msqt.records.statistics import Category, Summary, summary_of
from msqt.rules.spec import PRESETS, Spec, preset_name
from msqt.ui.widgets.choice import Choice
from msqt.ui.widgets.controls import column, label
from msqt.ui.widgets.dialog import Dialog, button
from msqt.ui.window.dialogs.reading import Read
from msqt.ui.workers import Workers
from msqt.words import names, playing, results
from msqt.words.message import figures_in_a_line
from msqt.words.phrases import aloud, lines

_MODES = {
    "no-guess": N_("Logic alone clears the board, so you never have to guess."),
    "fair": N_("The mines are laid at random, but a guess that you are forced to make never loses."),
    "strict": N_("A guess that you are forced to make never loses, and a needless one always does."),
    "classic": N_("The mines are laid at random, so you may have to guess."),
}
_GRADES = {
    "": N_("The grade tells how hard the logic gets, whatever the size."),
    "easy": N_("On an Easy board, one number at a time is enough."),
    "medium": N_("A Medium board needs two numbers together."),
    "hard": N_("A Hard board needs three numbers or more, or the mine count."),
}
_ASSISTS = (
    N_("You make every move yourself."),
    N_("The assist flags the obvious mines."),
    N_("The assist flags and opens all that one number proves."),
    N_("The assist flags and opens all that one or two numbers prove."),
)


class PickerDialog(Dialog):
    chosen = Signal(object)  # a Setup
    custom_wanted = Signal(object)  # the Setup to give a size

    def __init__(self, parent: QWidget, setup: Setup, custom: Spec | None, read: Read, under: QWidget) -> None:
        """`custom` is the last size that was typed."""
        super().__init__(parent, _("Choose a Board"), 30)
        self._read, self._summing, spec = read, Job(Workers(self).run), setup.spec
        own = custom if preset_name(spec) else spec
        self._sizes = dict(PRESETS)
        if own and not preset_name(own):
            self._sizes[names.size_name(own)] = own.width, own.height, own.mines
        sizes = {key: names.SIZE_NAMES.get(key, key) for key in self._sizes}
        self.variant = Choice(_("Variant"), names.VARIANT_NAMES, spec.variant)
        self.preset = Choice(_("Size"), sizes, preset_name(spec) or names.size_name(spec))
        self.mode = Choice(_("Mode"), {mode: names.MODE_NAMES[mode] for mode in DEALT_MODES}, setup.mode, _MODES)
        self.grade = Choice(_("Grade"), {"": N_("Any")} | names.GRADE_NAMES, setup.grade or "", _GRADES)
        steps = {str(step): name for step, name in enumerate(names.ASSIST_NAMES)}
        self.assist = Choice(_("Assist"), steps, str(setup.assist), dict(zip(steps, _ASSISTS, strict=True)))
        self.about, self.standing = label(), label(name="muted")
        self.about.setMinimumHeight(6 * self.fontMetrics().height())
        self.play = button(_("Play"), self.accept, primary=True)
        choices = (self.variant, self.preset, self.mode, self.grade, self.assist)
        column(page := QWidget(), *choices, self.about, self.standing, spacing=10).addStretch()
        for choice in choices:
            choice.chosen.connect(self._describe)
        self._describe()
        self.assemble(page, [button(_("Custom…"), self._want_custom), button(_("Cancel"), self.reject), self.play])
        self.accepted.connect(lambda: self.chosen.emit(self.setup))
        self.preset.buttons[self.preset.value].setFocus()
        self.drop_from(under)

    @property
    def setup(self) -> Setup:
        mode = cast(Mode, self.mode.value)
        grade = cast(Grade, self.grade.value) if mode == "no-guess" and self.grade.value else None
        return Setup(Spec(*self._sizes[self.preset.value], self.variant.value), mode, grade, int(self.assist.value))

    def _describe(self) -> None:
        self.grade.offer_only(["", *grades_left(int(self.assist.value))])  # the assist would clear the others
        spec, terms = self.setup.spec, stakes.of_a_deal(self.setup)
        self.grade.setEnabled(terms.mode == "no-guess")
        assist = _(_ASSISTS[terms.assist]) if terms.assist else None
        about = (
            playing.rule(spec.variant),
            _(_MODES[terms.mode]),
            _(_GRADES[terms.grade or ""]) if terms.mode == "no-guess" else None,
            assist,
            names.description(spec, terms._replace(assist=OFF)),
        )
        self.about.setText(lines(*about))
        self._show_standing(None)
        query = partial(summary_of, category=Category.of(spec, terms.mode, terms.assist), today=dailies.today())
        self._read(self._summing, query, self._show_standing)

    def _show_standing(self, summary: Summary | None) -> None:
        self.standing.setText(figures_in_a_line(results.standing(summary)) if summary else " ")
        self.play.setAccessibleDescription(aloud(lines(self.about.text(), self.standing.text())))

    def _want_custom(self) -> None:
        self.reject()
        self.custom_wanted.emit(self.setup)
