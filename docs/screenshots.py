"""Take the pictures in docs/images, from the real window under Xvfb."""

import datetime
import os
import random
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication

import msqt
from msqt.app.board.intents import Intent
from msqt.app.game.screen import new_game, play
from msqt.app.learn.course import islands
from msqt.logic.race import run_of
from msqt.logic.techniques import read
from msqt.model import dailies
from msqt.model.learning import Answer
from msqt.model.rating import Rating, chance
from msqt.model.record import Record, Terms, new_key
from msqt.model.settings import NextGame
from msqt.rules.arrays import cells_of
from msqt.rules.move import Action, Move
from msqt.rules.spec import centre
from msqt.storage.store import Store
from msqt.ui.board.pictures import drawn_as, to_pass_on
from msqt.ui.looks.skin import theme_named
from msqt.ui.shell.window import MainWindow

EXPERT, INTERMEDIATE, BEGINNER = msqt.Spec(30, 16, 99), msqt.Spec(16, 16, 40), msqt.Spec(9, 9, 10)
PROOFS = (BEGINNER, 10, "two"), (msqt.Spec(9, 9, 10, "hex"), 0, "count"), (msqt.Spec(9, 9, 10, "knight"), 9, "several")
GAP = 12  # px between two windows in one picture
DOCS = Path(__file__).parent
sys.path.append(str(DOCS.parent / "tests"))
from desktop import Desktop  # noqa: E402


def wait(ms):
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def past_games(count):
    """Yield the games of a script that gets faster, and now and then opens a cell at random."""
    rng = random.Random(1)
    for number in range(count):
        others = [(EXPERT, "classic"), (BEGINNER, "no-guess"), (msqt.Spec(16, 16, 40, "hex"), "no-guess")]
        spec, mode = rng.choice([(INTERMEDIATE, "no-guess")] * 4 + others * (number < count - 1))
        game, seconds = msqt.Game(msqt.generate(spec, centre(spec), seed=number, no_guess=mode != "classic")), 0.0
        while game.status == "playing":
            safe = read(game.position).safe if rng.random() > 0.02 else []
            seconds += rng.expovariate(0.6 + 0.5 * number / count)
            game.make(Move(Action.OPEN, rng.choice(safe or cells_of(game.position.numbers < 0)), seconds))
        began = time.time() - 86400 * (110 * (1 - number / count) // 1.3 * 1.3)
        yield Record(new_key(), began + number, game.board, Terms(mode), game.moves, game.status, seconds, 0, True)


def past_dailies():
    """Yield a month of dailies, with a few days missed."""
    for ago in set(range(1, 31)) - {8, 15, 16, 22}:
        game = msqt.Game(msqt.daily(day := dailies.today() - datetime.timedelta(ago)))
        while game.status == "playing":
            game.make(Move(Action.OPEN, read(game.position).safe[0], len(game.moves) + 1.0))
        began, terms = time.time() - 86400 * ago, Terms("daily", day=day)
        yield Record(new_key(), began, game.board, terms, game.moves, "won", game.moves[-1].time, 0, True)


def past_answers():
    """Yield three islands and a half, a Rush, and the puzzles of a script that gets better."""
    rng, rating, start = random.Random(5), Rating(), time.time() - 30 * 86400
    for number, stop in enumerate([stop for island in islands() for stop in island.stops][:17]):
        yield Answer(new_key(), start + number, "board" if stop.number else "lesson", stop.key, score=number % 3)
    yield Answer(new_key(), start, "rush", "timed", score=17)
    for number in range(90):
        at, technique, difficulty = start + 28000 * number, rating.next_technique(rng), round(rating.wanted)
        rating.add(at, technique, difficulty, solved=(solved := rng.random() < chance(1000 + 7 * number, difficulty)))
        yield Answer(new_key(), at, "puzzle", technique, solved, difficulty)


def play_until(theme, spec, seed, enough, grade="hard", pace=0.6):
    """Flag and open what is proven, until the game is won or interesting enough."""
    app = window.app
    app.configure(theme=theme)
    new_game(app, NextGame(spec))
    wait(100)
    play(app, msqt.generate(spec, centre(spec), seed=seed, grade=grade), Terms("no-guess"))
    attempt = app.board.attempt
    game = attempt.game
    while game.status == "playing" and not enough(read(game.position).technique, (game.position.numbers >= 0).mean()):
        attempt.set_clock(attempt.clock.elapsed + pace)
        for cell in cells_of(msqt.analyse(game.position).mined & ~game.position.flags):
            app.act(Intent.FLAG, cell)
        app.act(Intent.OPEN, msqt.hint(game.position, near=attempt.last_cell).cell)
    return game


def picture(*commands, after=1200):
    for command in commands:
        window.controller.actions[command].trigger()
        wait(300)
    wait(after)
    return window.screen().grabWindow(window.winId())


def save(name, *pictures):
    whole = QPixmap(sum(each.width() + GAP for each in pictures) - GAP, pictures[0].height())
    whole.fill("#8a9499")
    with QPainter(whole) as painter:
        for number, each in enumerate(pictures):
            painter.drawPixmap(number * (each.width() + GAP), 0, each)
    whole.save(str(DOCS / "images" / f"{name}.png"))


def wide_pictures():
    window.resize(1180, 760)
    save("choose", picture("choose"))
    save("learn", picture("learn"))
    save("daily", picture("calendar"))
    window.app.configure(theme="dark")
    save("statistics", picture("statistics", after=6000))
    play_until("light", EXPERT, 1, lambda _technique, share: share > 0.45)
    save("play", picture())
    play_until("light", EXPERT, 2, lambda technique, share: technique == "two" and share > 0.2)
    save("hint", picture("hint"))
    game = play_until("dark", msqt.Spec(16, 16, 40, "hex"), 1, lambda _technique, share: share > 0.7)
    window.app.act(Intent.OPEN, cells_of(game.board.mines & ~game.position.flags)[0])
    save("review", picture("review", "why"))


def analysed_picture():
    """The screenshot is of the Retro look, so that no other program's artwork is shown."""
    window.resize(1180, 700)
    play_until("retro", INTERMEDIATE, 4, lambda _technique, share: share > 0.45)
    QApplication.clipboard().setPixmap(picture())
    window.app.configure(theme="light")
    new_game(window.app)
    picture("paste", after=2000)
    save("analyse", picture("use_count"))
    small = drawn_as("square", "0 1 # # # #\n0 1 # # # #\n1 2 # # # #\n# # # # # #\n# # # # # #")
    to_pass_on(small, theme_named("retro")).save(str(DOCS.parent / "packaging" / "probes" / "screenshot.jpg"))


def race_pictures():
    def race_to(share, pace):
        while attempt.game.cleared < share:
            attempt.set_clock(attempt.clock.elapsed + pace)
            app.act(Intent.OPEN, msqt.hint(attempt.game.position, near=attempt.last_cell).cell)

    window.resize(380, 660)
    app, rival = window.app, play_until("light", msqt.Spec(12, 12, 26, "hex"), 4, lambda *_: False, None, pace=1.4)
    run = run_of(rival.board, rival.moves, rival.moves[-1].time)
    play(app, msqt.generate(rival.board.spec, rival.board.start, seed=5, no_guess=True), Terms(known=True, rival=run))
    attempt, cover = app.board.attempt, picture()
    app.run("lift_cover")
    race_to(0.6, 0.9)
    running = picture(after=400)
    race_to(1, 1.1)
    save("race", cover, running, picture(after=2000))


def narrow_pictures():
    window.resize(460, 620)
    play_until("dark", INTERMEDIATE, 1, lambda _technique, share: share > 0.75)
    looks = []
    for theme in "dark", "retro", "contrast":
        window.app.configure(theme=theme)
        looks.append(picture())
    save("looks", *looks)
    boards = []
    for spec in msqt.Spec(13, 8, 18, "triangle"), msqt.Spec(9, 9, 14, "pentagon"), msqt.Spec(8, 8, 10, "octagon-wrap"):
        play_until("light", spec, 1, lambda _technique, share: share > 0.5)
        boards.append(picture())
    save("variants", *boards)
    window.resize(380, 700)
    hints = []
    for spec, seed, technique in PROOFS:
        play_until("light", spec, seed, lambda now, _share, wanted=technique: now == wanted)
        hints.append(picture("hint"))
    save("proofs", *hints)
    play_until("light", msqt.Spec(9, 9, 14, "knight"), 1, lambda technique, _share: technique == "two")
    hint = picture("hint")
    play_until("light", BEGINNER, 3, lambda *_: False, "easy", pace=0.2)
    save("narrow", hint, picture(after=800), picture("learn"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, Desktop(Path(name)) as desktop:
        os.environ.update(desktop.environment)
        desktop.run("xdotool", "mousemove", "0", "0")
        Store(home := Path(name) / "home").save(
            [*sorted(past_dailies(), key=lambda game: game.began), *past_games(200), *past_answers()]
        )
        application = QApplication(["msqt", "-style", "Fusion"])
        window = MainWindow(home)
        window.app.configure(offers_a_lesson=False)
        window.show()
        wide_pictures()
        analysed_picture()
        narrow_pictures()
        race_pictures()
        window.close()
        application.shutdown()
