"""In a pseudo-language that has no Latin letters, any that reach the player were missed by gettext or by Babel."""

import gettext
import io
import platform
import re
import string

import pytest
from babel.messages.mofile import write_mo
from PySide6.QtCore import QDate, QLocale
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import QApplication, QTextEdit, QWidget

import boards
import drawn
import games
import learner
import messages
import msqt
from boards import COIN_TOSS, COIN_TOSS_PROVEN, TWO
from msqt import language
from msqt.app.commands import COMMANDS
from msqt.app.learn.course import island_named
from msqt.app.learn.page import LearnPage
from msqt.app.learn.path import visit
from msqt.formats import link
from msqt.logic.race import Run
from msqt.model.settings import NextGame
from msqt.storage.store import Store
from msqt.ui.widgets.ink import Ink
from msqt.ui.widgets.rows import Rows
from msqt.ui.widgets.tiles import Picker
from msqt.words.diagram import CHIP
from msqt.words.hints import explain
from player import RIGHT

LETTERS = str.maketrans(string.ascii_letters, "".join(chr(0x430 + n % 26) for n in range(52)))
PROPERTIES = "text", "title", "windowTitle", "toolTip", "placeholderText", "accessibleName", "accessibleDescription"
KEYS = sorted({key for command in COMMANDS.values() for key in command.keys}, key=len, reverse=True)
# What is the same in every language: keys, names of programs and formats, versions, and paths.
UNTRANSLATED = re.compile(
    rf"(msqt|Python) \d.*|{re.escape(platform.platform())}.*|/\S+|"
    rf"(?<![a-z])({'|'.join(map(re.escape, KEYS))}|msqt|CSV|JSON)(?![a-z])",
    re.DOTALL,
)


def pseudo(text):
    return "".join(part if part[:1] == "{" else part.translate(LETTERS) for part in re.split(r"(\{\w+\})", text))


@pytest.fixture(scope="module")
def template():
    return messages.extract()


@pytest.fixture
def pseudo_language(template):
    for message in filter(lambda message: message.id, template):
        message.string = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
    write_mo(compiled := io.BytesIO(), template)
    # The names of days and months are Qt's.
    conventions = language.Conventions(day=lambda day: QLocale("ru").toString(QDate(day)), names_in="ru")
    language.use_catalogue(gettext.GNUTranslations(io.BytesIO(compiled.getvalue())), conventions)
    yield
    language.use_catalogue(gettext.NullTranslations())


def texts_of(window):
    for thing in [window, *window.findChildren(QWidget), *window.findChildren(QAction)]:
        if isinstance(thing, QAction) or (thing.isVisible() and not thing.objectName().startswith("qt_")):
            texts = (text for name in PROPERTIES if isinstance(text := thing.property(name), str))
            yield from (
                re.sub(r"<.*?>|&nbsp;[AB]&nbsp;|&\S+?;", "", text) for text in texts
            )  # a proof has letters and pictures
        if isinstance(thing, QTextEdit):
            yield from thing.toPlainText().splitlines()
        elif isinstance(thing, Rows):
            yield from (thing.model().index(row, 0).data() for row in range(thing.model().rowCount()))
        elif isinstance(thing, Picker):
            yield from (text for row in thing.options.values() for text in (row.title, row.detail))


def missed(texts):
    texts = texts - {*language.LANGUAGES.values()}
    return sorted(text for text in texts if re.search("[A-Za-z]", UNTRANSLATED.sub("", text)))


@pytest.mark.slow
def test_every_text_is_whole_and_its_fields_are_named(template):
    texts = [text for message in template for text in (message.id if message.pluralizable else [message.id])]
    assert len(texts) > 300
    assert [text for text in texts if text != text.strip() or re.search(r"\{\d*[}:]|%[sd]", text)] == []


@pytest.mark.usefixtures("pseudo_language")
@pytest.mark.slow
def test_no_text_in_the_window_escapes_translation(launch, home, monkeypatch):
    monkeypatch.setattr("msqt.ui.sound.speaker.Speaker.play", lambda *_: None)
    Store(home).save([games.record(seconds=7.0), games.record("lost", practice=True), games.daily(0, known=True)])
    player, seen = launch(), set()
    grid = QAccessible.queryAccessibleInterface(player.view)

    def note_what_is_painted(name):
        paint = getattr(Ink, name)
        monkeypatch.setattr(Ink, name, lambda ink, area, text, *rest: seen.add(text) or paint(ink, area, text, *rest))

    def look(*_):
        seen.update(texts_of(player.window), player.heard, [player.message.spoken])
        seen.update(grid.child(index).text(QAccessible.Text.Name) for index in range(12))

    def run(commands):
        for command in commands.split():
            player.controller.actions[command].trigger()
            player.settle()
            look()
            if dialog := QApplication.activeModalWidget():
                dialog.reject()
                player.settle()
            elif player.app.page:
                look_through(player.page)

    def look_through(page):
        page.area.widget().grab()
        for picker in page.findChildren(Picker):
            if picker.options and picker is not getattr(page, "controls", {}).get("language"):
                picker.chosen.emit([*picker.options][-1])
                player.settle()
        if page.page.name in ("statistics", "settings"):
            page.buttons[-1].click()  # History, or Keys
            look_through(player.page)
        look()
        page.page.close()
        player.settle()

    note_what_is_painted("write")
    note_what_is_painted("wrap")
    assert player.window.menus.menu.actions()
    player.controller.followed.connect(look)
    run("flag status share save_board choose custom calendar statistics settings help about report go_to")
    run("flag_mode flag_mode sound sound")
    player.new_game(NextGame(msqt.Spec(16, 16, 40, "knight"), "classic"))
    run("open odds daily save_board share next_number summary next_neighbour flag question summary back_to_number")
    run("chord read_row status row_start left pause summary pause")
    player.configure(guess_alert=True)
    player.play(COIN_TOSS, games.Terms(known=True, rival=Run(9.0)))
    player.configure(race_best=True)
    run("status lift_cover status hint next_step")
    for cell in [*COIN_TOSS_PROVEN, (0, 1)]:
        player.click(cell)
        player.settle()
    run("open status reply copy_picture details review open previous_move next_move next_move dismiss restart open")
    player.click((1, 3), RIGHT)
    player.click((0, 0))
    run("status copy_picture restart open odds")
    player.click((0, 0))
    run("details review autoplay status faster autoplay next_step new daily hint share_daily")
    run("analyse")
    QApplication.clipboard().setImage(drawn.screenshot(drawn.stuck()))
    run("paste why dismiss status share copy_picture picture undo")
    player.app.board.toggle_cut("top")
    player.app.write((1, 0), 8)
    run("status undo play_on dismiss")
    run("first_lesson status flag hint open status open hint dismiss dismiss learn")
    page = LearnPage(player.app)
    for stop in island_named("guessing").stops[:2]:
        page.show_island(stop.island)
        look_through(player.page)
        visit(player.app, stop)
        run("status hint")
        learner.finish(player.app)
        run("status back")
    for technique in "two", "guess", None:
        page.solve(technique)
        run("status hint hint go_on")
        for answer in learner.miss, learner.solve:
            player.settle()
            answer(player.app)
            run("status reason go_on")
    page.show_rating()
    look_through(player.page)
    page.rush(timed=False)
    while not player.app.page:
        run("status")
        learner.miss(player.app)
    result = player.app.page
    look_through(player.page)
    result.show(0)
    run("next_step back")
    position = "mines: 4\n1####\n1####" + "\n#####" * 3
    for text in "", "?", link.write(TWO)[:-3], position.replace("4", "40"), position.replace("1", "8"), position[:-1]:
        QApplication.clipboard().setText(text)
        run("paste")
    player.play(TWO, games.Terms())
    QApplication.clipboard().setText(position)
    run("paste open status")
    assert len(seen) > 300
    assert missed(seen) == []


@pytest.mark.usefixtures("pseudo_language")
@pytest.mark.parametrize("variant", boards.VARIANTS)
@pytest.mark.slow
def test_no_hint_escapes_translation(variant):
    positions = [boards.coach_case(name) for name in ("count-alone", "knight-cases", "riskier-guess", "three-numbers")]
    for seed in range(6):
        positions += boards.lucky_play(msqt.generate(msqt.Spec(9, 9, 20, variant), (4, 4), seed=seed))
    frames = [frame for position in positions for frame in explain(position, None)[1]]
    assert (
        missed(
            {CHIP.sub("", told) for each in frames for told in (each.title, each.footnote, each.markup, each.spoken)}
        )
        == []
    )
