"""The frame around the board: fitting, zooming and scrolling."""

from collections.abc import Iterable
from typing import Literal

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QRegion, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QWidget

from msqt.language import _
from msqt.play.scene import Scene
from msqt.rules.faces import Faces
from msqt.rules.spec import Cell, Spec
from msqt.ui.board.blast import Blast
from msqt.ui.board.item import BoardItem, Layer
from msqt.ui.board.tiling import Tiling, largest_side
from msqt.ui.theme.skin import Skin
from msqt.ui.theme.style import FINGER, picture

ZOOM_STEP = 1.25
_LARGEST_CELL = 160  # px
_RING = 52  # px: the radius of the long-press ring, which must show around a fingertip


class BoardView(QGraphicsView):
    """The view is never scaled. Zooming draws the tiles again at the new size, which keeps them sharp."""

    faces_changed = Signal()

    def __init__(self, shown: Scene, skin: Skin) -> None:
        super().__init__()
        self._skin = skin
        self.setViewport(QWidget())  # wrapping one that Qt made has PySide6 load every widget class, in 30 ms
        self.shown = shown  # the item's picture may lag behind it in an animation
        self.item = BoardItem(shown.spec, skin.theme)
        self._blast = Blast(self.item, self)
        self._zoom: float | Literal["auto", "whole"] = "auto"
        self._ring: tuple[QPointF, float] | None = None
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        scene.addItem(self.item)
        self.setScene(scene)
        self.setInteractive(False)
        self.setFrameShape(QGraphicsView.Shape.NoFrame)
        self.setMinimumSize(120, 96)
        self.setAccessibleName(_("Minefield"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(False)  # so that a drop reaches the window
        self.viewport().setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # see drawBackground
        skin.changed.connect(self._restyle)
        self._restyle()
        self.item.show_faces(shown.faces)

    @property
    def spec(self) -> Spec:
        return self.item.tiling.spec

    @property
    def cell_size(self) -> float:
        return self.item.tiling.side / self.item.ratio

    @property
    def faces(self) -> Faces:
        return self.shown.faces

    @property
    def paused(self) -> bool:
        return self.shown.paused

    def show_scene(self, scene: Scene, *, explode: bool = False) -> None:
        before, self.shown = self.shown, scene
        if scene.spec != before.spec or (scene.faces != before.faces).any():
            self._show_faces(explode=explode)
        if scene.paused != before.paused:
            self.viewport().update()
        self.item.show_marks(Layer.COACH, scene.marks)
        self.item.show_marks(Layer.ODDS, scene.odds)

    def _show_faces(self, *, explode: bool) -> None:
        self._blast.cut_short()
        if self.shown.spec != self.spec:
            self._zoom = "auto"
            self._lay_out(self.shown.spec)
            self.centerOn(self.item)
        (self._blast.set_off if explode else self.item.show_faces)(self.faces)
        self.faces_changed.emit()

    def cell_at(self, point: QPointF) -> Cell | None:
        """Return the cell under a point of the viewport, if the point is inside it."""
        inside = QRectF(self.viewport().rect()).contains(point)
        return self.item.cell_at(self._to_scene(point)) if inside else None

    def cell_rect(self, cell: Cell) -> QRectF:
        return self.viewportTransform().mapRect(self.item.cell_rect(cell))

    def reveal(self, cells: Iterable[Cell]) -> None:
        """Scroll as little as possible to bring cells into view. If not all fit, the last one wins."""
        margin = int(min(self.cell_size / 2, self.viewport().height() / 8))
        for cell in cells:
            self.ensureVisible(self.item.cell_rect(cell), margin, margin)

    def fit(self) -> None:
        self._zoom = "whole"
        self._lay_out(self.spec)

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        """Zoom, keeping the part of the board under `about` where it is."""
        about = QRectF(self.viewport().rect()).center() if about is None else about
        before, anchor = self.item.boundingRect(), self._to_scene(about)
        # The wish is kept unrounded, or a slow pinch would never add up to a pixel.
        wish = (self.cell_size if isinstance(self._zoom, str) else self._zoom) * factor
        self._zoom = min(max(wish, min(self._whole_board_size(self.spec), self._least_size())), _LARGEST_CELL)
        self._lay_out(self.spec)
        after = self.item.boundingRect()
        moved = QPointF(anchor.x() * after.width() / before.width(), anchor.y() * after.height() / before.height())
        self.pan_by((about - self.viewportTransform().map(moved)).toPoint())

    def pan_by(self, shift: QPoint) -> None:
        for bar, step in ((self.horizontalScrollBar(), shift.x()), (self.verticalScrollBar(), shift.y())):
            bar.setValue(bar.value() - step)

    def show_ring(self, centre: QPointF | None, progress: float = 0) -> None:
        """Show how far a long press has got."""
        if self._ring or centre is not None:
            self._ring = None if centre is None else (centre, progress)
            self.viewport().update()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """Filling under opaque tiles would take as long as drawing them."""
        area = QRectF(rect).toAlignedRect().adjusted(-1, -1, 1, 1)
        painter.save()
        if self.item.tiling.is_seamless:
            covered = self.item.boundingRect().toRect().adjusted(2, 2, -2, -2)
            painter.setClipRegion(QRegion(area).subtracted(covered), Qt.ClipOperation.IntersectClip)
        painter.fillRect(area, QColor(self._skin.theme.window))
        painter.restore()

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        theme = self._skin.theme
        if self.paused:
            corner = self._to_scene(QRectF(self.viewport().rect()).center()) - QPointF(40, 40)
            painter.drawPixmap(corner, picture("pause", theme.muted, 80, self.devicePixelRatioF()))
        if self._ring:
            centre, progress = self._to_scene(self._ring[0]), self._ring[1]
            circle = QRectF(centre.x() - _RING, centre.y() - _RING, 2 * _RING, 2 * _RING)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width in ((theme.window, 12), (theme.flag if progress >= 1 else theme.accent, 7)):
                painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
                painter.drawArc(circle, 90 * 16, round(-360 * 16 * progress))

    def sizeHint(self) -> QSize:
        return QSize(720, 440)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out(self.spec)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._lay_out(self.spec)
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())
        else:
            super().wheelEvent(event)

    def _to_scene(self, point: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(point)

    def _least_size(self) -> float:
        return max(FINGER if self._skin.touch else 16, self.fontMetrics().height())

    def _whole_board_size(self, spec: Spec) -> float:
        room, ratio = self.contentsRect(), self.devicePixelRatioF()
        return largest_side(spec, (room.width() - 2) * ratio, (room.height() - 2) * ratio) / ratio

    def _lay_out(self, spec: Spec, *, anew: bool = False) -> None:
        size, ratio = self._zoom, self.devicePixelRatioF()
        if isinstance(size, str):
            least = self._least_size() if size == "auto" else 0
            size = min(max(self._whole_board_size(spec), least), max(72, 4 * self.fontMetrics().height()))
        side = round(size * ratio)
        if anew or (spec, side, ratio) != (self.spec, self.item.tiling.side, self.item.ratio):
            self.item.restyle(Tiling(spec, side), ratio, self._skin.theme, self.font())
            self.setSceneRect(self.item.boundingRect())

    def _restyle(self) -> None:
        self.viewport().update()
        # A finger drags the board itself, so bars would only take its room.
        bars = Qt.ScrollBarPolicy.ScrollBarAlwaysOff if self._skin.touch else Qt.ScrollBarPolicy.ScrollBarAsNeeded
        self.setHorizontalScrollBarPolicy(bars)
        self.setVerticalScrollBarPolicy(bars)
        middle = self.cell_at(QRectF(self.viewport().rect()).center())
        size = self.cell_size
        self._lay_out(self.spec, anew=True)
        if middle and size != self.cell_size:
            self.centerOn(self.item.cell_rect(middle).center())
