"""How far a backup or a merge has got."""

from typing import Any

from PySide6.QtWidgets import QProgressBar

from msqt.app.sharing.backup import TransferPage
from msqt.language import _
from msqt.ui.looks.skin import Skin
from msqt.ui.pages.view import PageView
from msqt.ui.widgets.buttons import Button
from msqt.ui.widgets.chart import Headline
from msqt.ui.widgets.controls import named
from msqt.ui.widgets.layout import Card


class TransferView(PageView[TransferPage[Any]]):
    """The focus starts off Cancel, so that a key that was meant for the file dialog stops nothing."""

    widest = 44

    def __init__(self, page: TransferPage[Any], skin: Skin) -> None:
        super().__init__(page, skin)
        self.first = self.done = Headline(skin)
        self.bar = named(QProgressBar(textVisible=False), _(page.title))
        self.bar.setFixedHeight(14)
        self.bar.setObjectName("thick")
        self.buttons = [Button(skin, _("Cancel")).runs(page.close)]
        self.lay_out(Card(skin, "", self.done, self.bar))

    def refresh(self) -> None:
        self.bar.setValue(percent := int(100 * self.page.share))
        if self.is_new("tenths", percent // 10):  # a reader says each
            self.done.show_value(f"{percent // 10 * 10}%", self.page.path.name)
