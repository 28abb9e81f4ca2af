"""The frame around the board: fitting, zooming, scrolling and sliding."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSizeF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QPainter, QRegion, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QWidget

from msqt.app.events import Moved
from msqt.app.scene import Editing, Pointer, Scene
from msqt.language import _
from msqt.rules.faces import Face, Faces, finished_numbers
from msqt.rules.spec import Cell
from msqt.ui.board import overlays, sizing
from msqt.ui.board.item import BoardItem, Layer
from msqt.ui.board.marks import Highlight
from msqt.ui.board.slide import Slide
from msqt.ui.board.tiles import DIM, Tiles
from msqt.ui.board.tiling import Tiling
from msqt.ui.board.wave import Wave
from msqt.ui.board.wrapping import Place, Wrapping
from msqt.ui.looks.outline import polar
from msqt.ui.looks.skin import FINGER, Skin, icon

ZOOM_STEP = 1.25
_CONFETTI = 1700  # ms
_CASCADE = 4  # cells, from which an opening has a tide


class BoardView(QGraphicsView):
    """The view is never scaled. Zooming draws the tiles again at the new size, which keeps them sharp."""

    faces_changed = Signal()
    board_moved = Signal()
    size_chosen = Signal(int)  # 0 leaves it to the window

    def __init__(self, shown: Scene, skin: Skin) -> None:
        super().__init__()
        self._skin = skin
        self.setViewport(QWidget())  # wrapping one that Qt made has PySide6 load every widget class, in 30 ms
        self.shown = shown  # the item's picture may lag behind it in an animation
        self.spec = shown.spec
        self.item = BoardItem(Tiles(_tiling(wrapping := Wrapping(shown.spec), 32, turned=False), skin.theme), wrapping)
        self._by_touch = shown.settings.touch  # as the board is laid out
        self._held = False  # from the first touch, for as long as this board has this room
        self._dragged = False  # this board, after which the arrows at its edges would only cover cells
        self._wave = Wave(self.item, self)
        self.slide = Slide(self.item, self)
        self.slide.moved.connect(self._repaint)
        self._confetti = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_CONFETTI)
        self._confetti.valueChanged.connect(self._repaint)
        self._sharpening = QTimer(self)  # a tile in each turn of the event loop
        self._sharpening.timeout.connect(self._sharpen)
        self._wish = 0.0  # the chosen size before rounding, or a slow pinch would never add up to a pixel
        self._own_zoom = 0  # the size chosen for a board that has its own, which no game is to inherit
        self._before_fit: tuple[int, QPointF] | None = None  # the chosen size and the middle, while Fit is on
        self._before_hint: QPointF | None = None
        self._sized_in_hint = False  # by the player, whose choice then beats the hint's
        self._ring: tuple[QPointF, float] | None = None
        self._fatal: list[Cell] = []
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        scene.addItem(self.item)
        self.setScene(scene)
        self.setInteractive(False)
        self.setFrameShape(QGraphicsView.Shape.NoFrame)
        self.setAccessibleName(_("Minefield"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(False)  # so that a drop reaches the window
        self.viewport().setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # see drawBackground
        skin.changed.connect(self._lay_out)
        self._lay_out()
        self.item.show_faces(shown.faces)

    @property
    def faces(self) -> Faces:
        return self.shown.faces

    @property
    def paused(self) -> bool:
        return self.shown.paused

    @property
    def cell_size(self) -> float:
        return self.item.tiling.side / self.item.ratio

    @property
    def board_rect(self) -> QRectF:
        return self.viewportTransform().mapRect(self.item.boundingRect())

    @property
    def scrolls(self) -> bool:
        return any(bar.maximum() > bar.minimum() for bar in (self.horizontalScrollBar(), self.verticalScrollBar()))

    @property
    def fitted(self) -> bool:
        return self._before_fit is not None

    def show_scene(self, scene: Scene, last_move: Moved | None = None) -> None:
        before, self.shown = self.shown, scene
        self._sized_in_hint &= scene.dimmed
        if scene.spec != before.spec:
            self._wave.cut_short()
            self._before_fit, self._held, self._dragged, self._own_zoom = None, False, False, 0
            self._lay_out(QPointF(0.5, 0.5))
        elif scene.settings is not before.settings or scene.own_size != before.own_size:
            self._lay_out()
        elif scene.dimmed != before.dimmed and (
            self._before_hint is not None or self._cell_size() > self.cell_size + 1
        ):
            # The player gets back the place that was in view before the hint.
            middle, self._before_hint = self._before_hint, self._middle() if scene.dimmed else None
            self._lay_out(middle)
        if scene.spec != before.spec or scene.settings is not before.settings or (scene.faces != before.faces).any():
            self._show_faces(last_move if scene.settings.motion else None)
        if scene.pointer and self.scrolls:
            self.ensureVisible(QRectF(self._in_scene(scene.pointer)[-1], QSizeF(1, 1)), 60, 60)
        if (scene.paused, scene.cover, scene.pointer) != (before.paused, before.cover, before.pointer):
            self._repaint()
        if scene.diagram != before.diagram:
            self.slide.gather(scene.diagram, gently=scene.settings.motion and not self.scrolls)
        self.item.show_diagram(scene.diagram, dimmed=scene.dimmed)
        self.item.show_marks(Layer.ODDS, scene.odds)
        if scene.editing or before.editing:
            _brush, outlined, doubts, _offer = scene.editing or Editing(None, (), (), "")
            marks = dict.fromkeys(doubts, Highlight.DOUBT) | dict.fromkeys(outlined, Highlight.CURSOR)
            self.item.show_marks(Layer.EDITING, marks)

    def hold_still(self, held: bool = True) -> None:
        """While it is held, the board is not laid out anew for a finger."""
        self._held = held
        if not held and self._by_touch != self.shown.settings.touch:
            self._lay_out()

    def cell_at(self, point: QPointF) -> Cell | None:
        """Return the cell that shows at a point of the viewport."""
        place = self._place_at(point)
        return place and self.item.wrapping.cell_of(place)

    def slack_at(self, point: QPointF) -> float:
        """How far a press of the mouse here may move before it slides the board. A quick click on a cell may slip."""
        wrapping, place = self.item.wrapping, self._place_at(point)
        aimed = place and not wrapping.copies[place] and self.faces.item(wrapping.cell_of(place)) < 0
        return self.cell_size * (1.5 if aimed else 0.4) if wrapping.wraps else math.inf

    def follow_arrow(self, point: QPointF) -> None:
        """Scroll by half the view, if the arrow of an edge is at this point."""
        if edge := self._arrow_at(point):
            self.pan_by(-polar(min(self.width(), self.height()) / 2, edge.angle).toPoint())

    def on_trail(self, point: QPointF) -> tuple[float, float]:
        place = self._to_scene(point) * self.item.ratio
        return self.item.wrapping.to_trail(*self.item.tiling.to_trail(place.x(), place.y()))

    def cell_rect(self, cell: Cell) -> QRectF:
        return self.viewportTransform().mapRect(self.item.cell_rect(cell))

    def reveal(self, cells: Iterable[Cell]) -> None:
        """Scroll as little as possible to bring cells into view. If not all fit, the last one wins."""
        margin = int(min(max(self.cell_size / 2, FINGER + 4 if self._by_touch else 24), self.viewport().height() / 8))
        for cell in cells:
            self.ensureVisible(self.item.cell_rect(cell), margin, margin)

    def bring_to_middle(self, cells: Iterable[Cell]) -> None:
        """Centre on cells, unless they all show already."""
        area = QRectF()
        for cell in cells:
            area |= self.cell_rect(cell)
        shown = QRectF(self.viewport().rect())
        if not (area.isEmpty() or shown.contains(area)):
            self.pan_by((shown.center() - area.center()).toPoint())

    def toggle_fit(self) -> None:
        """Show the whole board and forget the chosen size, or go back to the size and place before."""
        if self._before_fit:
            (size, middle), self._before_fit = self._before_fit, None
        else:
            self._before_fit, size, middle = (self._chosen_size, self._middle()), 0, self._middle()
        self._choose_size(size)
        self._lay_out(middle)
        self._keep_hint_in_view()

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        """Zoom, keeping the part of the board under `about` where it is."""
        about = QRectF(self.viewport().rect()).center() if about is None else about
        share, size = self._share_at(about), self.cell_size
        least = min(self._whole_size(), sizing.least_size(0, touch=False))
        self._wish = min(max((self._wish if abs(self._wish - size) < 1 else size) * factor, least), sizing.LARGEST_CELL)
        self._before_fit = None
        self._choose_size(round(self._wish))
        self._bring(share, about)

    def pan_by(self, shift: QPoint) -> None:
        for bar, step in ((self.horizontalScrollBar(), shift.x()), (self.verticalScrollBar(), shift.y())):
            bar.setValue(bar.value() - step)

    def drag_by(self, shift: QPoint) -> None:
        """Scroll. Where that ends, a board that wraps slides round."""
        before = self.board_rect.topLeft()
        self.pan_by(shift)
        self._dragged |= self.board_rect.topLeft() != before
        if self.item.wrapping.wraps:
            self.slide.drag(before + shift - self.board_rect.topLeft())

    def show_ring(self, centre: QPointF | None, progress: float = 0) -> None:
        """Show how far a long press has got."""
        if self._ring or centre is not None:
            self._ring = None if centre is None else (centre, progress)
            self._repaint()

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
        if self.item.tiles.stretched:
            self._sharpening.start()
        celebrating = self._confetti.state() == QVariantAnimation.State.Running
        if not (self.paused or self._fatal or self._ring or celebrating or self.scrolls or self.shown.pointer):
            return
        theme, whole = self._skin.theme, QRectF(self.viewport().rect())
        shown = whole.intersected(self.board_rect)
        painter.save()
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if cover := self.shown.cover:
            overlays.draw_cover(painter, self._skin, shown.center(), cover)
        elif self.paused:
            theme.draw_plate(
                painter, QRectF(-48, -48, 96, 96).translated(shown.center()), "card", theme.panel, theme.border
            )
            painter.drawPixmap(
                shown.center() - QPointF(28, 28), icon("pause", theme.text, 56, self.devicePixelRatioF())
            )
        overlays.draw_edges(painter, theme, overlays.edges(whole, self.board_rect), arrows=self._has_arrows)
        for cell in self._fatal if self.cell_size < sizing.LEGIBLE else ():
            overlays.draw_spotlight(painter, theme, self.cell_rect(cell))
        if self._ring:
            overlays.draw_hold_ring(painter, theme, *self._ring)
        if pointer := self.shown.pointer:
            for cell, action, age in pointer.clicks:
                overlays.draw_click(painter, theme, self.cell_rect(cell), action, age)
            overlays.draw_pointer(painter, theme, [self.viewportTransform().map(at) for at in self._in_scene(pointer)])
        if celebrating:
            overlays.draw_confetti(painter, theme, shown, self._confetti.currentValue())
        painter.restore()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._repaint()  # the shaded edges must not scroll along

    def resizeEvent(self, event: QResizeEvent) -> None:
        old = event.oldSize()
        middle = self._share_at(QPointF(old.width() / 2, old.height() / 2)) if old.isValid() else QPointF(0.5, 0.5)
        super().resizeEvent(event)
        self._held = False
        self._lay_out(middle)
        self._keep_hint_in_view()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._lay_out()
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())
        elif self.item.wrapping.wraps:
            shift = QPointF(event.angleDelta()) / 120  # a notch of the wheel for one of the board
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not shift.x():
                shift = QPointF(shift.y(), 0)
            width, height = self.slide.notch_size
            self.drag_by(QPointF(shift.x() * width, shift.y() * height).toPoint())
        else:
            super().wheelEvent(event)

    def _show_faces(self, move: Moved | None) -> None:
        scene = self.shown
        self._wave.cut_short()
        fatal = [cell for cell in scene.focus if scene.faces.item(cell) == Face.EXPLODED][:1]
        if fatal != self._fatal or self._confetti.state() == QVariantAnimation.State.Running:
            self._fatal = fatal
            self._confetti.stop()
            self._repaint()
        assisted = [*move.assist_opened, *move.assist_flagged] if move else []
        faces = scene.faces
        if move and move.status == "lost":
            self._wave.end_game(faces, (*fatal, move.cell)[0], Highlight.BURST, assisted)
        elif move and move.status == "won":
            self._wave.end_game(faces, move.cell, Highlight.GLINT, assisted)
            if scene.message.tone == "best":
                self._confetti.start()
        else:
            tints = (
                DIM * finished_numbers(scene.spec, faces) if scene.settings.dim_finished and not scene.editing else 0
            )
            if move and (move.assist_opened or (len(move.changed) >= _CASCADE and faces.item(move.changed[0]) >= 0)):
                self._wave.ebb(faces, tints, move.cell)
            else:
                self.item.show_faces(faces, tints)
        self.faces_changed.emit()

    @property
    def _has_arrows(self) -> bool:
        return self._by_touch and not self._dragged

    def _arrow_at(self, point: QPointF) -> overlays.Edge | None:
        """The arrows stand in for the scroll bars."""
        sides = overlays.edges(QRectF(self.viewport().rect()), self.board_rect) if self._has_arrows else []
        return overlays.arrow_at(sides, point)

    def _repaint(self) -> None:
        self.viewport().update()

    def _sharpen(self) -> None:
        self.item.tiles.sharpen()
        if not self.item.tiles.stretched:
            self._sharpening.stop()
            self._repaint()

    def _place_at(self, point: QPointF) -> Place | None:
        shows = QRectF(self.viewport().rect()).contains(point)
        return self.item.place_at(self._to_scene(point)) if shows and not self._arrow_at(point) else None

    def _in_scene(self, pointer: Pointer) -> list[QPointF]:
        item = self.item
        return [QPointF(*item.tiling.from_trail(*at)) / item.ratio for at in item.wrapping.from_trail(pointer.path)]

    def _to_scene(self, point: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(point)

    def _share_at(self, point: QPointF) -> QPointF:
        """Return a point as shares of the way along and across the rows, which outlast a zoom or a turn."""
        board, place = self.item.boundingRect(), self._to_scene(point)
        return QPointF(*self.item.tiling.orient(place.x() / board.width(), place.y() / board.height()))

    def _middle(self) -> QPointF:
        return self._share_at(QRectF(self.viewport().rect()).intersected(self.board_rect).center())

    def _bring(self, share: QPointF, point: QPointF) -> None:
        board, (x, y) = self.item.boundingRect(), self.item.tiling.orient(share.x(), share.y())
        self.pan_by((point - self.viewportTransform().map(QPointF(x * board.width(), y * board.height()))).toPoint())

    def _is_turned(self) -> bool:
        scene = self.shown
        return sizing.is_turned(scene.spec, (self.width(), self.height()), scene.settings.turn, touch=self._by_touch)

    @property
    def _chosen_size(self) -> int:
        return self._own_zoom if self.shown.own_size else self.shown.settings.cell_size

    def _keep_hint_in_view(self) -> None:
        if self.shown.dimmed:
            self.bring_to_middle(self.shown.focus)

    def _choose_size(self, size: int) -> None:
        self._sized_in_hint = self.shown.dimmed
        if self.shown.own_size:
            self._own_zoom = size
            self._lay_out()
        else:
            self.size_chosen.emit(size)

    def _whole_size(self) -> float:
        room = self.width(), self.height()
        return sizing.whole_size(self.shown.spec, room, self.devicePixelRatioF(), turned=self._is_turned())

    def _cell_size(self) -> float:
        scene, whole = self.shown, self._whole_size()
        size = sizing.automatic_size(whole, self._skin.em, touch=self._by_touch)
        size = min(whole, size) if self.fitted else self._chosen_size or size
        return sizing.size_for_a_hint(scene.spec, size, whole) if scene.dimmed and not self._sized_in_hint else size

    def _lay_out(self, middle: QPointF | None = None) -> None:
        """`middle` is the share of the board to keep in the middle; by default, what is there now."""
        middle = self._middle() if middle is None else middle
        self._by_touch = self._by_touch if self._held else self.shown.settings.touch
        # A finger drags the board itself, so bars would only take its room.
        bars = Qt.ScrollBarPolicy.ScrollBarAlwaysOff if self._by_touch else Qt.ScrollBarPolicy.ScrollBarAsNeeded
        self.setHorizontalScrollBarPolicy(bars)
        self.setVerticalScrollBarPolicy(bars)
        spec, theme, ratio, item = self.shown.spec, self._skin.theme, self.devicePixelRatioF(), self.item
        side, turned = max(2, round(self._cell_size() * ratio)), self._is_turned()
        now = self.spec, item.tiling.side, item.tiling.turned, item.ratio, item.tiles.theme
        if (spec, side, turned, ratio, theme) != now:
            wrapping = item.wrapping if spec == self.spec else Wrapping(spec)
            tiles = Tiles(_tiling(wrapping, side, turned=turned), theme, item.tiles if spec == self.spec else None)
            item.restyle(tiles, wrapping, ratio, clear=spec != self.spec)
            self.spec = spec
        self.setSceneRect(item.boundingRect())
        self._bring(middle, QRectF(self.viewport().rect()).center())
        self._repaint()
        self.board_moved.emit()


def _tiling(wrapping: Wrapping, side: int, *, turned: bool) -> Tiling:
    return Tiling(wrapping.pattern, *wrapping.size, side, turned=turned)
