"""The settings. Each change takes effect at once."""

from dataclasses import Field, fields
from functools import partial
from typing import Any

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from msqt.app.charts import Row
from msqt.app.screen import Page
from msqt.language import LANGUAGES, N_, _
from msqt.model.settings import LOOK, MOUSE, PLAY, THEMES, TOUCH, Settings
from msqt.ui.board.pictures import drawn_as
from msqt.ui.looks.skin import Skin, theme_named
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.controls import column, label, named, row
from msqt.ui.widgets.fields import NumberField, Switch
from msqt.ui.widgets.layout import GAP, Card, Columns
from msqt.ui.widgets.tiles import Choice, Picker

_SAMPLE = drawn_as("square", "0 1 F # #\n0 2 3 F #\n0 1 F # #")


class SettingsView(PageView[Page]):
    def __init__(self, page: Page, skin: Skin) -> None:
        super().__init__(page, skin)
        self._options = {
            each.name: {value: Row(_(text)) for value, text in among.items()}
            for each in fields(Settings)
            if isinstance(among := each.metadata.get("among"), dict)
        }
        for code, name in LANGUAGES.items():  # with no font for it, nobody could find the way back
            if not skin.metrics["text"].inFontUcs4(ord(name[0])) and code != page.app.settings.language:
                del self._options["language"][code]
        samples = {name: _SAMPLE._replace(theme=theme_named(name)).drawn for name in THEMES}
        themes = Choice(skin, _("Theme"), self._options["theme"], 7, samples, tallest_picture=84)
        themes.chosen.connect(partial(self._change, "theme"))
        self.controls: dict[str, QWidget] = {"theme": themes}
        halves = QWidget(), QWidget()
        for half, groups in zip(halves, ((LOOK, MOUSE), (PLAY, TOUCH)), strict=True):
            cards = [self._card(group) for group in groups]
            column(half, *cards, spacing=GAP, stretchy=cards[-1])
        keys = Page(page.app, "keys", N_("Keys"), N_("Choose a command, then Change."), is_part=True)
        self.buttons = [Button(skin, _("Keys"), "keys").runs(partial(page.app.open, keys))]
        self.lay_out(themes, Columns(skin, halves, 24))

    def refresh(self) -> None:
        for name, control in self.controls.items():
            value = getattr(self.page.app.settings, name)
            if isinstance(control, Choice | Picker):
                control.show_options(self._options[name], value)
            elif isinstance(control, Switch) and control.isChecked() != value:  # the menu has changed it
                control.setChecked(value)
            if isinstance(control, Choice):
                self.first = control.checked

    def focus_on(self, name: str) -> None:
        self.controls[name].setFocus()

    def _card(self, group: str) -> Card:
        members = (each for each in fields(Settings) if each.metadata.get("group") == group)
        parts = [self._control(each) for each in members if self._has_a_row(each)]
        (card := Card(self.skin, _(group), *parts)).rows.setSpacing(0)
        return card

    def _has_a_row(self, setting: "Field[Any]") -> bool:
        """Whoever has changed a setting can always change it back."""
        offered = {"turn": False, "verbosity": QAccessible.isActive()}.get(setting.name, True)
        return offered or getattr(self.page.app.settings, setting.name) != setting.default

    def _control(self, setting: "Field[Any]") -> QWidget:
        name, among, change = (
            _(setting.metadata["label"]),
            setting.metadata["among"],
            partial(self._change, setting.name),
        )
        if isinstance(among, dict):
            self.controls[setting.name] = picker = Picker(self.skin, name, "line", named=True)
            picker.chosen.connect(change)
            return picker
        if isinstance(among, range):
            self.controls[setting.name] = number = NumberField(
                among[0], among[-1], getattr(self.page.app.settings, setting.name), 50
            )
            number.valueChanged.connect(change)
            (words := label(name)).setBuddy(named(number, name))
            (both := QWidget()).setContentsMargins(6, 2, 6, 2)
            row(both, words, number, stretchy=words)
            number.setFixedWidth(2 * self.skin.target + 4 * self.skin.em)
            return both
        self.controls[setting.name] = switch = Switch(name, self.skin)
        switch.setChecked(getattr(self.page.app.settings, setting.name))
        switch.toggled.connect(change)
        return switch

    def _change(self, name: str, value: Any) -> None:
        self.page.app.configure(**{name: value})
