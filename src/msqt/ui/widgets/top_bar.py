"""The bar over the board: Back or the board's name, the scoreboard, and the ways to the pages."""

import re
from collections.abc import Mapping

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from msqt.app.scene import Scene
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.buttons import Button, CommandButton, Form
from msqt.ui.widgets.ink import Ink, icon_side
from msqt.ui.widgets.scoreboard import Scoreboard
from msqt.words.phrases import aloud, labels, split_labels

_LEAST_TITLE = 130  # px, before which the links to the pages give way


class Title(Button):
    """A title that is too long for it takes two lines."""

    def __init__(self, skin: Skin) -> None:
        super().__init__(skin, "", kind="plain")
        self.type, self.leads_to = "button", ""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def width_in(self, form: Form) -> int:
        return self.skin.metrics[self.type].width_of(self.caption) + 20 + self._arrow

    def draw_on(self, ink: Ink, colour: str, area: QRectF) -> None:
        theme, skin, (name, *rest) = ink.theme, self.skin, split_labels(self.caption)
        fits = self.width() >= self.width_in("full")
        area = area.adjusted(8 if fits else 4, 0, -self._arrow - 2 * fits, 0)
        half, font = skin.metrics["label"].height(), self.type if fits else "button"
        if fits or 2 * half > self.height():
            lines = [(self.caption, font, theme.text, area)]
        else:
            if skin.metrics["label"].width_of(name) > area.width() and " " in name:
                name, *rest = re.split(",? ", name, maxsplit=1)
            upper = QRectF(area.left(), area.center().y() - half / (1 if rest else 2), area.width(), half)
            lines = [
                (name, "label", theme.text, upper),
                (labels(*rest), "small", theme.muted, upper.translated(0, half)),
            ]
        for text, font, colour, place in lines:
            ink.write(place, text, font, colour)
        if self._arrow:
            width = min(area.width(), max(skin.metrics[font].width_of(text) for text, font, *_ in lines) + 3)
            ink.icon(QPointF(area.left() + width + self._arrow / 2, area.center().y() + 1), "down", theme.text, 16)

    @property
    def _arrow(self) -> int:
        return (icon_side(self.skin) - 2) * self.isEnabled()


class TopBar(QWidget):
    def __init__(self, actions: Mapping[str, QAction], skin: Skin) -> None:
        super().__init__()
        self._skin, self._chooses = skin, False
        self.back = CommandButton(actions["back"], skin, caption=None, kind="plain")
        self.title, self.scoreboard = Title(skin), Scoreboard(actions["new"], skin)
        self._links: list[Button] = []
        self._menu: Button | None = None
        self._shown: object = None
        for part in (self.back, self.title, self.scoreboard):
            part.setParent(self)
        skin.changed.connect(self._arrange)

    def furnish(self, choose: QAction, links: list[Button], menu: Button | None) -> None:
        """Make the title lead to `choose`, and add buttons at the far end. The links show where there is room."""
        self.title.clicked.connect(choose.trigger)
        self.title.leads_to = choose.iconText()
        self._chooses, self._links, self._menu = True, links, menu
        self.title.setEnabled(self.back.isHidden())
        for button in filter(None, (*links, menu)):
            button.setParent(self)

    def show_scene(self, scene: Scene, *, page: bool) -> None:
        self.scoreboard.show_scene(scene)
        back = "back" in scene.enabled
        if (shown := (scene.title, back, page, self.scoreboard.sizeHint().width())) != self._shown:
            self._shown, self.title.type = shown, "figure" if page else "button"
            self.title.set_caption(scene.title, aloud(scene.title))
            self.title.setAccessibleDescription(self.title.leads_to)
            self.title.setEnabled(self._chooses and not back)
            self.back.setVisible(back)
            self.scoreboard.setVisible(not page)
            self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):  # a link may want another size
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        target, side = self._skin.target, 14 if self.width() >= 64 * self._skin.em else 4
        top, left, right = (self.height() - target) // 2, side, self.width() - side
        if not self.back.isHidden():
            self.back.setGeometry(left, top, target, target)
            left += target
        if self._menu:
            right -= target
            self._menu.setGeometry(right, top, target, target)
        score = 0 if self.scoreboard.isHidden() else self.scoreboard.sizeHint().width()
        # The links are sized as if the scoreboard were there, so that they stay put from page to page.
        room = right - self.width() // 2 - 8 * self._skin.em
        trials: list[dict[Button, Form]] = [dict.fromkeys(self._links, "full")]
        # The first keeps its icon, which has the daily's dot.
        trials += [{link: "caption" if index else "full" for index, link in enumerate(self._links)}]
        trials += [dict.fromkeys(self._links[:shown], "icon") for shown in range(len(self._links), 1, -1)]
        forms = next((each for each in trials if sum(link.width_in(form) for link, form in each.items()) <= room), {})
        for link in reversed(self._links):
            link.setVisible(link in forms)
            if form := forms.get(link):
                link.form, right = form, right - link.width_in(form)
                link.setGeometry(right, top, link.width_in(form), target)
        start = min(max((self.width() - score) // 2, left + _LEAST_TITLE), right - score) if score else right
        self.scoreboard.setGeometry(start, top, score, target)
        self.title.setGeometry(left, top, max(0, min(self.title.width_in("full"), start - left)), target)
