"""The screenshot, with the frame of the board that was read from it."""

import math

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSizeF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QSlider

from msqt.app.analyse.screen import AnalyseScreen
from msqt.app.board.intents import Intent
from msqt.formats.pictures.lattice import Lattice
from msqt.language import N_, _
from msqt.rules.spec import Cell
from msqt.ui.board.cursor import Cursor
from msqt.ui.board.marks import SAFE, draw_doubt
from msqt.ui.images import image_of
from msqt.ui.looks.outline import faded, pen
from msqt.ui.looks.skin import Skin
from msqt.ui.widgets.controls import Region
from msqt.ui.widgets.ink import Ink
from msqt.words.diagram import Look

MARGIN = 1.25  # cells of the picture that show around the frame
_OUTSIDE = 5  # px from the frame to a handle, which would cover its cells
_HANDLES = {  # by their axis, and whether they are at its end
    (0, False): N_("Top of the frame"),
    (0, True): N_("Bottom of the frame"),
    (1, False): N_("Left of the frame"),
    (1, True): N_("Right of the frame"),
}


class Handle(QSlider):
    """Its value is how many cells of the picture lie before its side of the frame."""

    def __init__(self, pane: "PicturePane", skin: Skin, axis: int, *, last: bool) -> None:
        super().__init__(Qt.Orientation.Horizontal if axis else Qt.Orientation.Vertical, pane)
        self._pane, self._skin, self.axis, self.last = pane, skin, axis, last
        self._grip = QPointF()  # from the frame to where it is held
        self.setAccessibleName(_(_HANDLES[axis, last]))
        self.setInvertedControls(not axis)
        self.setTracking(False)
        self.setPageStep(1)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.SizeHorCursor if axis else Qt.CursorShape.SizeVerCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position() - QRectF(self.rect()).center() + QPointF(_OUTSIDE, _OUTSIDE) * (2 * self.last - 1)
        self.setSliderDown(True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setSliderPosition(round(self._pane.cells_at(self.mapToParent(event.position() - self._grip))[self.axis]))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        grip = QRectF(0, 0, *((12, 34) if self.axis else (34, 12)))
        grip.moveCenter(QRectF(self.rect()).center())
        with Ink(self, self._skin) as ink:
            ink.bar(grip, ink.theme.panel)
            ink.bar(grip.adjusted(2, 2, -2, -2), self._pane.colour)
            ink.focus_ring(grip.adjusted(-4, -4, 4, 4))


class PicturePane(Region):
    def __init__(self, screen: AnalyseScreen, cursor: Cursor, skin: Skin) -> None:
        super().__init__(_("Screenshot"))
        self._screen, self._cursor, self._skin = screen, cursor, skin
        self._picture, self._drawn = QPixmap(), (0, QRectF(), QSizeF())
        self._to_pane = QTransform()  # from the screenshot's pixels
        self.handles = [Handle(self, skin, axis, last=last) for axis, last in _HANDLES]
        for handle in self.handles:
            handle.sliderMoved.connect(self._place_handles)
            handle.valueChanged.connect(lambda: screen.reframe(self._framed()))
        cursor.moved.connect(self.update)

    @property
    def colour(self) -> str:
        shot = self._screen.draft.shot
        return self._skin.theme.accent if shot and shot.clear_edges else self._skin.theme.gold

    @property
    def _lattice(self) -> Lattice:
        assert self._screen.draft.shot
        return self._screen.draft.shot.scan.lattice

    def refresh(self) -> None:
        if not (shot := self._screen.draft.shot) or any(each.isSliderDown() for each in self.handles):
            return
        for handle in self.handles:
            axis, length = self._lattice[handle.axis], shot.pixels.shape[handle.axis]
            first = self._before(handle.axis)
            lines = first + math.floor((length - axis.start) / axis.pitch + 0.5)
            with QSignalBlocker(handle):
                handle.setRange(*((first + 1, lines) if handle.last else (0, first + axis.cells - 1)))
                handle.setValue(first + axis.cells * handle.last)
        self._fit()

    def cells_at(self, point: QPointF) -> tuple[float, float]:
        """Return how many rows and columns of the picture lie before a point."""
        (rows, columns), spot = self._lattice, self._to_pane.inverted()[0].map(point)
        return self._before(0) + (spot.y() - rows.start) / rows.pitch, self._before(1) + (
            spot.x() - columns.start
        ) / columns.pitch

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A cell of the picture stands for that of the board."""
        row, column = (math.floor(at) - self._before(axis) for axis, at in enumerate(self.cells_at(event.position())))
        if 0 <= row < self._lattice.rows.cells and 0 <= column < self._lattice.columns.cells:
            self._cursor.follow_click(cell := self._screen.sketch.shown_cell((row, column)))
            self._screen.app.act(Intent.OPEN if event.button() == Qt.MouseButton.LeftButton else Intent.MARK, cell)

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self._screen.app.scene
        if not (scene.editing and self._screen.draft.shot):
            return
        with Ink(self, self._skin) as ink:
            shown, frame = self._to_pane.mapRect(self._drawn[1]), self._rect(self._framed())
            ink.drawPixmap(shown.topLeft().toPoint(), self._picture)
            (around := QPainterPath()).addRect(shown.adjusted(-1, -1, 1, 1))
            around.addRect(frame)
            ink.fillPath(around, faded(ink.theme.window, 0.55))
            ink.setPen(pen(self.colour, 2.5))
            ink.drawRect(frame)
            for cell, mark in scene.diagram.marks.items():
                if mark.look in (Look.ANSWER_SAFE, Look.WRONG_FLAG) and (
                    not scene.dimmed or cell == scene.diagram.cell
                ):
                    self._outline(ink, cell, SAFE)
                elif mark.look is Look.CLASH:
                    self._outline(ink, cell, ink.theme.blast)
            for cell in scene.editing.doubts:
                place = self._cell_rect(cell)
                ink.save()
                ink.setTransform(
                    QTransform.fromTranslate(*place.center().toTuple()).scale(*(place.size() / 100).toTuple())
                )
                (square := QPainterPath()).addRect(-46, -46, 92, 92)
                draw_doubt(ink, square)
                ink.restore()
            for cell in (*scene.editing.outlined, *[self._cursor.cell] * self._cursor.is_shown):
                self._outline(ink, cell, ink.theme.cursor)

    def _outline(self, painter: QPainter, cell: Cell, colour: str) -> None:
        place = self._cell_rect(cell)
        width = max(2, place.width() / 11)
        for ink, reach in ((self._skin.theme.panel, width + 2), (colour, width)):
            painter.setPen(pen(ink, reach))
            painter.drawRoundedRect(place.adjusted(width / 2, width / 2, -width / 2, -width / 2), width, width)

    def _before(self, axis: int) -> int:
        return max(0, math.floor(self._lattice[axis].start / self._lattice[axis].pitch + 0.5))

    def _framed(self) -> Lattice:
        """As the handles have it."""
        top, bottom, left, right = (each.sliderPosition() - self._before(each.axis) for each in self.handles)
        return Lattice(self._lattice.rows.part(top, bottom), self._lattice.columns.part(left, right))

    def _cell_rect(self, cell: Cell) -> QRectF:
        places = zip(self._lattice, self._screen.sketch.own_cell(cell), strict=True)
        return self._rect(Lattice(*(axis.part(at, at + 1) for axis, at in places)))

    def _rect(self, lattice: Lattice) -> QRectF:
        return self._to_pane.mapRect(_in_pixels(lattice, 0))

    def _fit(self) -> None:
        shot, room = self._screen.draft.shot, QSizeF(self.size())
        assert shot
        wanted = _in_pixels(self._lattice, MARGIN)
        scale = min(room.width() / wanted.width(), room.height() / wanted.height())
        self._to_pane = QTransform.fromTranslate(room.width() / 2, room.height() / 2).scale(scale, scale)
        self._to_pane.translate(-wanted.center().x(), -wanted.center().y())
        part = (wanted & QRectF(0, 0, *shot.pixels.shape[1::-1])).toRect()
        if (drawn := (id(shot.pixels), QRectF(part), room)) != self._drawn:
            image = image_of(shot.pixels[part.top() : part.bottom() + 1, part.left() : part.right() + 1])
            size = image.size() * scale * self.devicePixelRatioF()
            self._picture, self._drawn = (
                QPixmap(image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)),
                drawn,
            )
            self._picture.setDevicePixelRatio(self.devicePixelRatioF())
        self._place_handles()

    def _place_handles(self) -> None:
        frame, side = self._rect(self._framed()).adjusted(-_OUTSIDE, -_OUTSIDE, _OUTSIDE, _OUTSIDE), self._skin.target
        middle = frame.center()
        spots = (
            (middle.x(), frame.top()),
            (middle.x(), frame.bottom()),
            (frame.left(), middle.y()),
            (frame.right(), middle.y()),
        )
        for handle, (x, y) in zip(self.handles, spots, strict=True):
            handle.setGeometry(round(x - side / 2), round(y - side / 2), side, side)
        self.update()


def _in_pixels(lattice: Lattice, margin: float) -> QRectF:
    rows, columns = lattice
    top_left = QPointF(columns.start - margin * columns.pitch, rows.start - margin * rows.pitch)
    return QRectF(top_left, QPointF(columns.end + margin * columns.pitch, rows.end + margin * rows.pitch))
