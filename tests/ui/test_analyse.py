import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QAccessible, QDropEvent, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

import drawn
import msqt
from msqt.rules.faces import Face
from msqt.ui.images import pixels_of
from player import LEFT, RIGHT

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # popups, offscreen
FACES = drawn.stuck()


@pytest.fixture
def editor(launch):
    (player := launch()).keys("Ctrl+A")
    player.hit(player.page.empty[0])
    player.settle()
    player.bench = player.controller.stage.bench
    return player


def with_a_screenshot(player):
    QApplication.clipboard().setPixmap(QPixmap(drawn.screenshot(FACES)))
    player.keys("Ctrl+V")
    return player.controller.stage.bench


def test_rows_are_typed_like_text_and_the_verdict_is_spoken(editor):
    editor.keys("Ctrl+Home 0 1 # F 7 Backspace Home Down 0 1 Home Down 1")
    assert editor.view.faces[:3, :5].tolist() == [[0, 1, -1, -2, -1], [0, 1, -1, -1, -1], [1, -1, -1, -1, -1]]
    assert "Safe: row 3, column 3" in editor.keys("2")
    assert editor.controller.voice.name_of((2, 2)) == "hidden, proven safe, row 3, column 3"
    assert editor.keys("Ctrl+End +").startswith("empty")
    editor.keys("+ + - Ctrl+Z")
    assert editor.view.faces[8, 8] == 2


def test_a_screen_readers_own_action_picks_a_tile(editor):
    keys = editor.bench.keypad.keys
    actions = QAccessible.queryAccessibleInterface(keys[2]).actionInterface()
    actions.doAction(actions.actionNames()[0])
    editor.click((0, 0))
    assert editor.view.faces[0, 0] == 2
    assert [face for face, key in keys.items() if key.isChecked()] == [2]


def test_the_mouse_and_a_finger_paint_strokes(editor):
    editor.hit(editor.bench.keypad.keys[2])
    editor.press((0, 0))
    editor.mouse("MouseMove", (0, 5))
    editor.release((0, 5))
    editor.hit(editor.bench.keypad.keys[Face.FLAG])
    for what, cell in ("press", (2, 8)), ("move", (5, 8)), ("move", (7, 8)), ("release", (7, 8)):
        editor.touch((what, 0, cell))
    editor.settle()
    editor.tap((8, 0))
    editor.click((0, 0), RIGHT)
    faces = editor.view.faces
    assert (faces[0].tolist(), faces[:, 8].tolist(), faces[8, 0]) == (
        [-1, *[2] * 5, -1, -1, -1],
        [-1, -1, *[-2] * 6, -1],
        -2,
    )
    editor.keys("Ctrl+Z Ctrl+Z Ctrl+Z")
    assert (editor.view.faces == Face.FLAG).sum() == 0


def test_the_fields_and_the_edges_change_the_board(editor):
    form = editor.bench.form
    for control, text in (form.columns, "16"), (form.mines, "25"):
        control.setFocus()
        control.selectAll()
        QTest.keyClicks(control, text)
        editor.keys("Return")
    assert (editor.view.faces.shape, editor.scoreboard.counter.value) == ((9, 16), 25)
    editor.keys("Backspace Backspace")
    assert (editor.app.board.sketch.mines, editor.scoreboard.counter.isVisible()) == (None, False)
    editor.pick(form.edges, "Cut at the Top")
    assert (editor.controller.voice.name_of((0, 0)), form.mines.isEnabled()) == (
        "beyond the cut, row 1, column 1",
        False,
    )


def test_tab_reaches_every_tool_by_a_name(launch):
    with_a_screenshot(player := launch())
    stops = []
    while stops[-1:] != ["Minefield"]:
        player.keys("Tab")
        stops.append(QAccessible.queryAccessibleInterface(QApplication.focusWidget()).text(QAccessible.Text.Name))
    tools = ["Ask about a cell", "Mines", "Width", "Height", "Edges", "Copy", "Show the Picture", "Top of the frame"]
    assert (stops[: len(tools)], "Show Why" in stops) == (tools, True)


def test_the_frame_is_dragged_or_moved_by_keys(launch):
    top, _bottom, _left, right = (pane := with_a_screenshot(player := launch()).picture).handles
    assert (pane.isVisible(), player.view.faces.tolist()) == (True, FACES.tolist())
    grip, cell = right.rect().center(), (right.x() - pane.handles[2].x()) / 12
    QTest.mousePress(right, LEFT, pos=grip)
    QTest.mouseMove(right, grip - QPoint(round(2 * cell), 0))
    QTest.mouseRelease(right, LEFT, pos=grip)
    top.setFocus()
    player.keys("Down")
    assert player.view.faces.tolist() == FACES[1:, :10].tolist()


def test_a_jpeg_is_opened_and_a_picture_is_dropped(launch, tmp_path):
    (path := tmp_path / "shot.jpg").write_bytes(drawn.saved(drawn.screenshot(FACES, "night"), "JPEG"))
    (player := launch()).keys("Ctrl+O")
    player.pick_file(path)
    assert player.view.faces.tolist() == FACES.tolist()
    (data := QMimeData()).setData("image/png", drawn.saved(drawn.screenshot(other := drawn.stuck((9, 9, 12)))))
    player.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier))
    player.settle()
    assert player.view.faces.tolist() == other.tolist()


def test_a_copied_picture_reads_as_the_position(launch):
    form = with_a_screenshot(player := launch()).form
    player.pick(form.copy, "Copy as a Picture")
    assert msqt.read_picture(pixels_of(QApplication.clipboard().image())).numbers.tolist() == FACES.clip(-1).tolist()


@pytest.mark.parametrize("size", [(320, 480), (360, 700), (700, 420), (1280, 800)])
def test_nothing_covers_the_board_and_a_reason_does_not_move_it(launch, size):
    (player := launch()).window.resize(*size)
    bench, stage = with_a_screenshot(player), player.controller.stage
    before = player.view.geometry()
    player.keys("H")
    parts = [each for each in stage.children() if isinstance(each, QWidget) and each.isVisible() and each.width() > 1]
    others = [each.geometry() for each in parts if each is not player.view and each.geometry() != stage.rect()]
    assert (player.view.geometry(), any(map(before.intersects, others))) == (before, False)
    assert all(map(QRect(stage.rect()).contains, others))
    if bench.more.isVisible():
        player.hit(bench.more)
    assert bench.form.mines.isVisible()


def test_the_editor_zooms_and_leaves_the_size_of_games_alone(editor):
    size = editor.view.cell_size
    editor.keys("Ctrl+= Ctrl+=")
    assert (editor.view.cell_size > size, editor.app.settings.cell_size, "Fit" in editor.offered) == (True, 0, True)
    editor.push("Fit")
    assert editor.view.cell_size == size
