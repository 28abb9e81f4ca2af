import numpy as np
import pytest

import learner
from msqt.app.board.intents import Intent
from msqt.app.screen import Presence
from msqt.rules.arrays import cells_of
from msqt.rules.faces import Face
from msqt.words.diagram import Look
from seat import Seat

pytestmark = pytest.mark.usefixtures("seeded_puzzles")


def rushing(*, timed=True, **options):
    (seat := Seat(**options)).run("learn").rush(timed=timed)
    return seat


def answer(seat, results):
    for right in results:
        seat.wait(1)
        (learner.solve if right else learner.miss)(seat.app)


def test_puzzles_get_harder_and_come_with_no_wait():
    seat, levels = rushing(), []
    for _ in range(16):
        levels.append((solving := seat.app.board.solving).puzzle.difficulty)
        seat.held = []
        answer(seat, [True])
        assert (seat.app.board.solving not in (None, solving), seat.heard[-1][:10]) == (True, "You solved")
        seat.release()
    assert (np.diff(np.reshape(levels, (4, 4)).mean(axis=1)) > 100).all()
    assert (seat.figures["Score"], seat.profile.progress.rating.history) == ("16", [])


def test_three_minutes_from_the_first_move_end_it(tmp_path):
    (seat := rushing(folder=tmp_path)).wait(500)
    assert seat.scene.seconds == 180
    answer(seat, [True, False, True])
    seat.wait(177)
    assert (seat.scene.seconds, seat.app.page) == (1, None)
    seat.wait(1)
    assert (seat.app.page.heading, seat.app.page.score[0], len(seat.app.page.misses)) == (
        "Time is up. A new best!",
        "2",
        1,
    )
    seat.app.page.start(timed=True)
    answer(seat, [True])
    seat.wait(180)
    assert seat.app.page.heading == "Time is up"
    seat.quit()
    seat = rushing(folder=tmp_path)
    assert dict(seat.profile.progress.best_rush) == {"timed": 2}
    assert seat.figures["Best"] == "2"


@pytest.mark.parametrize("timed", [True, False])
def test_three_misses_end_it_and_each_has_its_reason(timed):
    seat = rushing(timed=timed)
    answer(seat, [False, True, False])
    seat.wait(100 if timed else 5000)
    assert (seat.scene.seconds is not None, seat.figures["Misses"]) == (timed, "2 of 3")
    answer(seat, [False])
    page = seat.app.page
    assert [figure.value for figure in page.bests] == ["1", "0"][:: 1 if timed else -1]
    for index, (miss, row, marks) in enumerate(page.misses):
        assert (marks[miss.cell].look, "a mine" in row.title, "was safe" in row.detail) == (Look.CHOSEN, True, True)
        page.show(index)
        seat.run("next_picture")
        assert (seat.app.board.position, Look.ANSWER_SAFE in seat.looks.values()) == (miss.position, True)
        seat.run("back")
    assert (index, seat.app.page, seat.run("back").name) == (2, page, "learn")


@pytest.mark.parametrize(
    ("away", "back"),
    [
        (lambda seat: seat.run("pause"), "pause"),
        (lambda seat: seat.run("dismiss"), "pause"),
        (lambda seat: (seat.app.set_presence(Presence.AWAY), seat.app.set_presence(Presence.HERE)), "pause"),
        (lambda seat: (setattr(seat, "time", seat.time + 600), seat.app.wake()), "pause"),
        (lambda seat: seat.run("settings"), "back"),
    ],
)
def test_it_pauses_like_a_game(away, back):
    answer(seat := rushing(), [True, True])
    away(seat)
    seat.wait(300)
    assert ((seat.scene.faces == Face.PAUSED).all(), seat.app.board.position) == (True, None)
    seat.run(back)
    seat.wait(2)
    assert (seat.scene.seconds, seat.scene.paused) == (177, False)


@pytest.mark.parametrize("timed", [True, False])
def test_neither_a_stray_esc_nor_quitting_loses_a_run(tmp_path, timed):
    answer(seat := rushing(timed=timed, folder=tmp_path), [True, True])
    seat.run("dismiss")
    assert (seat.scene.paused, seat.quit()) == (True, True)
    assert rushing(timed=timed, folder=tmp_path).figures["Best"] == "2"


def test_a_double_click_does_not_miss_the_next_puzzle():
    answer(seat := rushing(), [True])
    seat.app.act(Intent.OPEN, learner.wrong_cell(seat.app.board.position))
    assert seat.figures["Misses"] == "0 of 3"


@pytest.mark.parametrize("way_out", ["back", "new"])
def test_a_run_that_is_left_keeps_its_score(way_out):
    answer(seat := rushing(), [True, True])
    seat.run(way_out)
    assert (seat.profile.progress.best_rush["timed"], seat.figures.get("Score")) == (
        2,
        "0" if way_out == "new" else None,
    )


def test_no_hint_is_offered_where_there_is_none():
    (seat := rushing()).wait(1)
    seat.app.key_for = {"next_number": "N", "hint": "H"}.get
    seat.app.act(Intent.CHORD, cells_of(seat.scene.faces == Face.HIDDEN)[0])
    assert seat.heard[-1] == "Not a number. N goes to an unfinished number."
