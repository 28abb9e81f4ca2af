import re
from itertools import combinations, product

import pytest
from PySide6.QtCore import QLocale, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

import boards
import learner
from msqt.app.learn.course import island_named
from msqt.app.learn.path import visit
from msqt.language import LANGUAGES
from msqt.model.record import Terms
from msqt.rules.arrays import cells_of
from msqt.ui.shell.translation import speak
from msqt.ui.widgets.ink import Ink, figure_height
from msqt.ui.widgets.words import Line
from msqt.words.diagram import CHIP
from player import LEFT

LONG_PROOF = boards.coach_case("ticks-on-mines")
SIZES = (360, 640), (800, 600), (1280, 800)
# Where the game is, the window's size, the language, and the scale of the font. A GameWidget speaks only English.
SETTINGS = [
    *product(["window"], SIZES, LANGUAGES, [1, 2]),
    *product(["widget"], SIZES, ["en"], [1, 2]),
    ("window", (1920, 1080), "en", 1),
]
FEW_SETTINGS = [
    *product(["window"], SIZES, ["en"], [1]),
    ("window", SIZES[0], "ru", 2),
    ("window", SIZES[1], "es", 2),
    ("widget", SIZES[0], "en", 1),
]


def seated_at(settings):
    names = [f"{host}-{width}x{height}-{language}-{scale}" for host, (width, height), language, scale in settings]
    return pytest.mark.parametrize("seated", settings, ids=names, indirect=True)


@pytest.fixture
def seated(request, font, launch):
    host, size, language, scale = request.param
    font(scale)
    speak(language, QLocale.c())
    player = launch() if host == "window" else request.getfixturevalue("player")
    player.configure(motion=False)
    player.widget.window().resize(*size)
    player.settle()
    assert player.widget.window().size().toTuple() == size
    return player


@pytest.fixture
def cut_short(monkeypatch):
    """The single lines that were drawn with an ellipsis."""
    texts, write = [], Ink.write

    def watch(ink, area, text, font, *rest):
        if ink.skin.metrics[font].elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()) + 1) != text:
            texts.append(text)
        write(ink, area, text, font, *rest)

    monkeypatch.setattr(Ink, "write", watch)
    return texts


def place_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def click_at(player, point):
    """On whatever is there."""
    QTest.mouseClick(player.widget.window().windowHandle(), LEFT, pos=point)
    player.settle()


def run(player, command):
    assert player.controller.actions[command].isEnabled(), command
    player.controller.actions[command].trigger()
    player.settle()


def steps(player, name):
    """Go through the explanation that is shown."""
    yield name
    while not player.app.board.walkthrough.at_the_end:
        player.keys("J")
        yield f"{name}, step {player.app.board.walkthrough.index + 1}"


def a_game(player):
    """Play, and name each thing that the strip says meanwhile."""
    player.widget.new_game(LONG_PROOF.spec)
    player.settle()
    yield "undealt"
    player.play(LONG_PROOF, Terms())
    player.settle()
    yield "ready"
    player.keys("H")
    yield from steps(player, "hint")
    for name, keys in ("row", "Esc R"), ("paused", "P"), ("playing", "P"):
        player.keys(keys)
        yield name
    if player.app.profile:
        QApplication.clipboard().setText("msqt://no-such-board")
        player.keys("Ctrl+V")
        assert player.message.tone == "bad"
        yield "notice"
    player.widget.play(LONG_PROOF)
    player.keys("O")
    yield "practice"
    player.keys("O H")
    yield "hint in practice"


def its_endings(player):
    player.play(LONG_PROOF, Terms())
    player.game.open(cells_of(LONG_PROOF.mines)[0])
    player.settle()
    yield "lost"
    player.keys("V")
    yield from steps(player, "review")
    player.keys(".")
    yield "end of the review"
    run(player, "autoplay")
    yield "playback"
    for name, seconds in ("won", 100), ("best time", 10):
        player.play(LONG_PROOF, Terms())
        player.spend(seconds)
        for cell in cells_of(~LONG_PROOF.mines):
            if player.game.position.numbers[cell] < 0:
                player.game.open(cell)
        player.settle()
        yield name


def a_lesson(player):
    run(player, "first_lesson")
    while not (lesson := player.app.board).done:
        player.settle()
        yield f"step {lesson.index}"
        if lesson.index == 2:
            player.click((0, 0))
            yield "a wrong move in a lesson"
            player.keys("H")
            yield from steps(player, "hint in a lesson")
        player.app.act(*learner.right_move(lesson))
    yield "end of a lesson"


def clipped(player, cut_short):
    """Return all in the strip that cannot be seen whole, on any of its pages."""
    strip = player.controller.stage.strip
    words, faults = strip.words, []
    buttons = [each for each in strip.findChildren(QAbstractButton) if each.isVisible() or each in strip.buttons]
    parts = [words, *buttons, *([strip.timeline.slider] if strip.timeline and strip.timeline.isVisible() else [])]
    faults += [
        f"{each.accessibleName()} is hidden" for each in parts if each.visibleRegion().boundingRect() != each.rect()
    ]
    faults += [f"{each.caption} is small" for each in buttons if min(each.size().toTuple()) < 44]
    faults += [
        f"{one.accessibleName()} lies on {other.accessibleName()}"
        for one, other in combinations(filter(lambda each: each.isVisible(), parts), 2)
        if place_of(one).intersects(place_of(other))
    ]
    for page in words.pages:
        cut_short.clear()
        strip.grab()
        lines = [row for row in page if isinstance(row, Line)]
        faults += cut_short + [
            text_of(line) for line in lines if laid_out(line)[1].naturalTextWidth() > line.document.textWidth() + 1
        ]
        height = sum(line.height for line in lines) + (len(page) - len(lines)) * figure_height(player.controller.skin)
        faults += ["too tall"] * (height > words.height())
        QTest.mouseClick(words, LEFT)
    return faults


def laid_out(line):
    block, lines = line.document.begin(), []
    line.document.size()
    while block.isValid():
        lines += [(block, block.layout().lineAt(number)) for number in range(block.layout().lineCount())]
        block = block.next()
    return lines[line.number]


def text_of(line):
    block, shown = laid_out(line)
    return block.text()[shown.textStart() :][: shown.textLength()]


@seated_at(SETTINGS)
@pytest.mark.slow
def test_nothing_that_is_said_moves_the_board_or_is_clipped(seated, cut_short):
    stage, view = seated.controller.stage, seated.view
    bands, cells, faults = {}, {}, {}
    for tour in [a_lesson] * bool(seated.app.profile) + [a_game, its_endings]:
        for name in tour(seated):
            bands[name] = tuple(place_of(band).getRect() for band in (stage.top_bar, view, stage.strip))
            cells.setdefault(view.spec, set()).add((view.board_rect.getRect(), view.cell_size))
            faults[name] = clipped(seated, cut_short)
    assert set(bands.values()) == {bands["ready"]}
    top, board, strip = (QRect(*band) for band in bands["ready"])
    assert (top.bottom() < board.top(), board.bottom() < strip.top()) == (True, True)
    assert [spec for spec, places in cells.items() if len(places) > 1] == []
    assert {name: found for name, found in faults.items() if found} == {}


@seated_at(FEW_SETTINGS)
@pytest.mark.parametrize("side", ["right", "left"])
def test_flag_mode_keeps_its_place_throughout_a_game(seated, side):
    seated.configure(flag_mode_side=side)
    button, places = seated.controller.stage.buttons["flag_mode"], set()
    for name in a_game(seated):
        places.add(place_of(button).getRect())
        assert seated.widget.window().childAt(place_of(button).center()) is button, name
    click_at(seated, place_of(button).center())
    assert (len(places), seated.app.flag_mode) == (1, True)


def keep_clicking(player, command, corner):
    """Well beyond the end of the explanation."""
    place = place_of(player.controller.stage.buttons[command]).adjusted(3, 3, -3, -3)
    for _ in range(60):
        click_at(player, getattr(place, corner)())


@seated_at(FEW_SETTINGS)
@pytest.mark.parametrize("corner", ["topLeft", "bottomRight"])
def test_clicking_on_and_on_where_next_step_is_does_no_harm(seated, corner):
    def state():
        attempt, app = seated.attempt, seated.app
        return (
            attempt,
            attempt.hints,
            attempt.terms,
            list(seated.game.moves),
            app.flag_mode,
            app.question,
            app.screens[:],
        )

    seated.play(LONG_PROOF, Terms())
    seated.keys("H")
    before = state()
    keep_clicking(seated, "next_picture", corner)
    assert (state(), "next_picture" not in seated.app.scene.enabled) == (before, True)
    seated.game.open(cells_of(LONG_PROOF.mines)[0])
    seated.keys("V")
    before = state()
    keep_clicking(seated, "why", corner)
    assert (state(), "next_picture" not in seated.app.scene.enabled, seated.app.scene.odds) == (before, True, {})
    if seated.app.profile:
        visit(seated.app, island_named("1-1").stops[0])
        learner.finish(seated.app)
        seated.settle()
        lesson = seated.app.board
        keep_clicking(seated, "go_on", corner)
        assert (seated.app.board, lesson.index, lesson.done, seated.app.flag_mode) == (lesson, 1, False, False)
        assert not lesson.walkthrough.frames


def roll(words, notches):
    point, keys = QPointF(words.rect().center()), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    event = QWheelEvent(point, point, QPoint(), QPoint(0, -120 * notches), *keys, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(words, event)


TURNS = {
    "press": lambda player, words: click_at(player, place_of(words).center()),
    "W": lambda player, _words: player.keys("W"),
    "Space": lambda _player, words: QTest.keyClick(words, Qt.Key.Key_Space),
    "wheel": lambda _player, words: roll(words, 1),
    "Next Step": lambda player, _words: click_at(
        player, place_of(player.controller.stage.buttons["next_picture"]).center()
    ),
}


@seated_at([("window", (360, 480), "en", 2), ("window", (360, 480), "zh_CN", 3)])
@pytest.mark.parametrize("way", TURNS)
def test_a_long_text_turns_pages_until_all_of_it_has_been_read(seated, way):
    def letters(text):
        return re.sub(r"\W", "", CHIP.sub("", text))  # without the pictures

    seated.play(LONG_PROOF, Terms())
    seated.keys("H")
    words, message, read, pictures = seated.controller.stage.strip.words, seated.message, "", []
    assert (words.page, len(words.pages) > 1) == (0, True)
    for number in range(len(words.pages)):
        if number:
            TURNS[way](seated, words)
        read += "".join(map(text_of, words.pages[words.page]))
        pictures.append(words.grab().toImage())
    assert (letters(read), seated.message, seated.game.moves) == (letters(message.title + message.markup), message, [])
    assert not any(one == other for one, other in combinations(pictures, 2))
    TURNS["Next Step"](seated, words)
    assert (seated.message != message, words.page) == (True, 0)
