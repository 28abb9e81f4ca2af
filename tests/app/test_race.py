import pytest

import boards
import games
import msqt
import replay_files
from msqt.app.board.intents import Intent
from msqt.app.events import Copied, CopiedResult
from msqt.app.sharing.opening import open_source, receive
from msqt.formats import exchange, link
from msqt.logic.race import Run
from msqt.model.record import Terms
from msqt.model.settings import NextGame
from msqt.rules.arrays import cells_of
from msqt.rules.faces import Face
from msqt.rules.metrics import measure
from seat import Seat

# Each move opens one cell. The start is one of its 23 safe cells.
SLOW = boards.board("*.*.*.* ....... *.*.*.* ....... *.*.*.*", start=(1, 1))
CELLS = [cell for cell in cells_of(~SLOW.mines) if cell != SLOW.start]
EVEN = link.write(SLOW, Run(22.0))  # a cell each second


def racer(text=EVEN, *, lifted=True, **settings):
    receive((seat := Seat(**settings)).app, text)
    if lifted:
        seat.open((0, 0))
    return seat


def open_each(seat, cells, seconds):
    for cell in cells:
        seat.wait(seconds)
        seat.open(cell)


def shared(seat, command="share"):
    seat.run(command)
    return next(event.text for event in reversed(seat.events) if isinstance(event, Copied))


def lanes(seat):
    seat.wait(0.1001)
    return [(lane.name, lane.value, round(lane.share, 2)) for lane in seat.scene.message.lanes]


def test_a_race_waits_behind_its_cover_and_one_press_starts_the_clock_and_opens_nothing():
    seat = racer(lifted=False)
    seat.wait(60)
    assert seat.scene.cover == ("Time to beat", "22.00", "Click to start", "")
    assert (seat.scene.seconds, seat.saved) == (0, [])
    assert (seat.scene.faces == Face.COVERED).all()
    assert (seat.buttons, seat.app.board.sketch) == ({"lift_cover"}, None)
    assert seat.heard[-1].startswith("Square 7×5/12, Classic, Race. The time to beat is 22.00.")
    seat.open((0, 0))  # a mine
    seat.wait(3.05)
    assert (seat.scene.cover, cells_of(seat.scene.faces >= 0), seat.scene.seconds) == (
        None,
        [(1, 1)],
        pytest.approx(3, abs=0.01),
    )
    assert (seat.attempt.game.clicks, seat.heard.count("Go!")) == (0, 1)


@pytest.mark.parametrize("command", ["share", "save_board", "save_position"])
def test_nothing_gets_the_board_out_from_under_the_cover(command):
    (seat := racer(lifted=False)).run(command)
    assert (seat.scene.message.tone, [type(event).__name__ for event in seat.events]) == (
        "bad",
        ["Entered", "Explained"],
    )


def test_a_link_with_no_time_has_no_cover_and_no_bars():
    seat = racer(link.write(SLOW), lifted=False)
    seat.open(CELLS[0])
    assert (seat.scene.cover, lanes(seat), seat.scene.title) == (None, [], "Square 7×5/12 · Classic · Unranked")


def test_the_bars_follow_both_and_say_who_is_ahead():
    open_each(seat := racer(), CELLS[:10], 0.5)
    assert (lanes(seat), seat.figures) == ([("You", "47%", 0.48), ("To beat", "22.00", 0.27)], {"Ahead": "4.9 s"})
    seat.wait(7.9)
    assert (seat.figures, seat.scene.message.tone) == ({"Behind": "3.0 s"}, "bad")
    seat.run("status")
    assert seat.heard[-1].startswith("You are 3 seconds behind. You have cleared 47%, against 60%. 12 mines left.")


def test_a_hint_takes_the_place_of_the_bars_and_its_penalty_costs_the_lead():
    open_each(seat := racer(), CELLS[:10], 0.5)
    seat.run("hint")
    assert (lanes(seat), bool(seat.scene.diagram.marks), seat.heard.count("You fall behind.")) == ([], True, 0)
    seat.run("dismiss")
    assert (len(lanes(seat)), seat.figures, seat.heard.count("You fall behind.")) == (2, {"Behind": "5.2 s"}, 1)


def test_a_change_of_lead_is_spoken_once_and_not_while_neck_and_neck():
    open_each(seat := racer(), CELLS[:5], 1)
    open_each(seat, CELLS[5:10], 0.5)
    seat.wait(2.2)
    open_each(seat, CELLS[10:13], 1)
    seat.wait(20)
    told = [each for each in seat.heard if each.startswith("You")]
    assert told == ["You take the lead.", "You fall behind.", "Your rival has finished."]
    assert lanes(seat)[1] == ("Finished", "22.00", 1)


def test_the_gap_has_no_colour_while_neck_and_neck():
    open_each(seat := racer(), CELLS[:5], 1)
    assert (len(lanes(seat)), seat.scene.message.tone) == (2, "text")


def test_the_bars_cause_no_extra_saving_and_a_move_does_not_wait_for_them(monkeypatch):
    def saves(seat):
        seat.open(CELLS[0])
        monkeypatch.setattr(seat.profile, "save", (saved := []).append)
        open_each(seat, CELLS[1:6], 1.05)
        return len(saved)

    seat = racer(race_best=True)
    assert saves(seat) == saves(Seat(SLOW)) == 5 + 5
    before = seat.scene.message
    seat.open(CELLS[6])
    assert seat.scene.message is before


def test_two_players_race_there_and_back():
    open_each(ann := Seat(SLOW), CELLS, 1)
    open_each(bob := racer(shared(ann)), CELLS, 0.5)
    result = bob.scene.message
    assert (result.title, bob.buttons) == ("You won by 10.00 s", {"details", "reply", "new"})
    assert [curve[:2] for curve in result.paces] == [("You", "11.00"), ("Rival", "21.00")]
    assert bob.heard[-1].startswith("You won by 10.00 s. You cleared the board in 11.00, against 21.00.")
    receive(ann.app, reply := shared(bob, "reply"))
    assert (exchange.read(reply).run.time, exchange.read(reply).run.tries) == (11, 1)
    assert (ann.scene.cover.news, ann.scene.message.title) == ("Your rival won by 10.00 s", "Race again? · Second try")
    ann.run("lift_cover")
    open_each(ann, CELLS, 0.25)
    assert ann.scene.message.title == "You won by 5.50 s · Second try"
    receive(bob.app, shared(ann, "reply"))
    assert "Your rival’s time is from a second try." in bob.scene.message.text
    receive(ann.app, reply)
    assert ann.scene.cover.news == "You won by 5.50 s"  # with her better time
    receive(bob.app, reply)
    assert (bob.scene.cover.news, bob.scene.message.text[:22]) == ("Second try", "This is your own time.")
    assert [(each.ranked, each.terms.tries) for each in ann.saved] == [(True, 1), (False, 2)]


@pytest.mark.parametrize(("seconds", "title"), [(2, "Your rival won by 22.00 s"), (1, "A dead heat")])
def test_a_board_that_is_cleared_too_slowly_can_be_raced_again(seconds, title):
    open_each(seat := racer(), CELLS, seconds)
    assert (seat.scene.message.title, seat.buttons) == (title, {"restart", "reply", "new"})


def test_a_loss_says_how_far_it_got_and_each_further_try_is_counted():
    open_each(seat := racer(), CELLS[:10], 0.5)
    seat.lose()
    assert "You had cleared 47%, and were 5.0 s ahead." in seat.scene.message.markup
    assert "You had cleared 47%" in " ".join(seat.heard[-2:])
    assert ([curve.value for curve in seat.scene.message.paces], exchange.read(shared(seat)).run) == (
        ["47%", "22.00"],
        None,
    )
    seat.run("restart")
    assert (seat.scene.message.title, bool(seat.scene.cover)) == ("Ready to race? · Second try", True)
    seat.run("lift_cover")  # a look is a try
    receive(seat.app, EVEN)
    seat.answer(True)
    seat.run("lift_cover")
    open_each(seat, CELLS, 0.5)
    assert (seat.scene.title.endswith("Try 3"), exchange.read(shared(seat)).run.tries) == (True, 3)


def test_a_second_go_at_a_link_with_no_time_is_marked_too():
    seat = racer(link.write(SLOW))
    receive(seat.app, link.write(SLOW))
    open_each(seat, CELLS, 0.5)
    assert "&try=2&" in shared(seat)


@pytest.mark.parametrize("command", ["odds", "undo"])
def test_help_beyond_a_hint_asks_and_then_ends_the_race(command):
    open_each(seat := racer(), CELLS[:3], 1)
    seat.run(command)
    assert seat.app.question.consequence.startswith("The race ends here")
    seat.answer(True)
    assert lanes(seat) == []
    seat.win()
    assert (seat.scene.message.paces, exchange.read(shared(seat)).run) == ((), None)


def test_a_race_goes_on_after_quitting(tmp_path):
    open_each(ann := Seat(SLOW), CELLS[:11], 0.5)
    open_each(ann, CELLS[11:], 3)
    open_each(seat := racer(shared(ann), folder=tmp_path), CELLS[:5], 1)
    before = lanes(seat)
    seat.quit()
    (seat := Seat(folder=tmp_path)).run("pause")
    assert [(lane.name, lane.value, round(lane.share, 2)) for lane in seat.scene.message.lanes] == before
    assert before[1][2] > 0.4  # an even pace would have 0.17


@pytest.mark.parametrize("mode", ["fair", "strict"])
def test_a_fair_link_races_and_its_redrawn_board_is_still_the_same_race(mode):
    seat = racer(text := link.write(boards.COIN_TOSS, Run(9.0), mode), lifted=False)
    seat.run("lift_cover")
    open_each(seat, [*boards.COIN_TOSS_PROVEN, (0, 0)], 1)
    assert (seat.scene.message.title, seat.attempt.game.board != boards.COIN_TOSS) == ("You won by 4.00 s", True)
    reply = exchange.read(shared(seat, "reply"))
    assert (reply.mode, reply.board) == (mode, boards.COIN_TOSS)
    receive(seat.app, text)
    assert (seat.attempt.terms.tries, seat.scene.cover.news) == (2, "You won by 4.00 s")


def test_a_look_under_the_cover_is_a_try():
    receive((seat := racer(lifted=False)).app, msqt.dumps(msqt.Game(SLOW).position, "text"))
    seat.answer(True)
    receive(seat.app, EVEN)
    assert seat.scene.cover.news == "Second try"


def test_a_try_outlives_a_reset():
    (seat := racer()).lose()
    seat.new_game()
    seat.store.reset()
    receive(seat.app, EVEN)
    assert (seat.saved, seat.scene.cover.news) == ([], "Second try")


def test_guess_alert_says_nothing_of_a_covered_board():
    text = link.write(boards.board("*.... ..... ..... ..... ....*", start=(1, 0)), Run(9.0))
    (seat := racer(text, lifted=False, guess_alert=True)).wait(1)
    before = " ".join(seat.heard)
    seat.run("lift_cover")
    seat.wait(1)
    assert ("guess" in before, "guess" in " ".join(seat.heard)) == (False, True)


def test_a_race_has_no_assist_and_a_win_with_it_has_no_time():
    (seat := Seat()).new_game(NextGame(assist=1))
    receive(seat.app, EVEN)
    assert seat.attempt.terms.assist == 0
    open_each(seat := Seat(SLOW, Terms(assist=1)), CELLS, 1)
    assert shared(seat) == link.write(SLOW)
    assert "race" not in seat.scene.enabled | (seat.run("review") or seat.scene.enabled)


def test_an_opened_replay_can_be_the_rival(tmp_path):
    (path := tmp_path / "game.avf").write_bytes(replay_files.avf(*replay_files.expert_game()))
    game = msqt.loads(path.read_bytes())
    open_source((seat := Seat()).app, str(path))
    assert "race" in seat.buttons
    seat.run("race")
    assert (seat.attempt.terms.rival, bool(seat.scene.cover)) == (exchange.read(msqt.dumps(game)).run, True)
    assert (seat.attempt.game.board.mines == game.board.mines).all()
    assert seat.scene.message.text.startswith("You have seen this board before")
    assert seat.attempt.game.board.start == next(
        move.cell for move in game.moves if game.position.numbers[move.cell] == 0
    )


def test_the_switch_lays_the_best_over_a_fresh_board_which_still_counts():
    open_each(seat := Seat(SLOW), CELLS, 1)
    other = msqt.Board(SLOW.spec, SLOW.mines, CELLS[-1])
    seat.play(other)
    open_each(seat, CELLS[:3], 0.5)
    assert lanes(seat) == []  # it is off at first
    seat.app.configure(race_best=True)
    assert (lanes(seat), seat.scene.cover) == ([("You", "17%", 0.17), ("Best", "21.00", 0.13)], None)
    open_each(seat, [*CELLS[3:-1], SLOW.start], 0.5)
    assert (seat.scene.message.title, seat.saved[-1].ranked) == ("A new best time!", True)
    assert [curve[:2] for curve in seat.scene.message.paces] == [("You", "10.70"), ("Best", "21.00")]


def test_live_figures_follow_from_the_open_cells_and_the_clock_alone():
    """On the first board the number at (1, 2) has an opening beside it, and so adds no 3BV."""
    shown, solved = [], set()
    for picture in ".*..... ....... *...... ....... ...*.*.", ".*..*.. ....... *...... ..*.... .......":
        seat = Seat(boards.board(picture, start=(1, 0)), race_best=True)
        seat.app.act(Intent.FLAG, (0, 1))
        open_each(seat, [(1, 1), (1, 2)], 2)
        shown.append((lanes(seat), seat.figures, seat.scene.message.spoken))
        solved.add(measure(seat.attempt.game).solved)
    assert (shown[0], len(solved)) == (shown[1], 2)
    assert shown[0][:2] == ([("You", "9%", 0.1), ("No best yet", "", 0)], {"Clicks": "3", "At this pace": "1:01"})


def test_a_replay_shows_its_counters_as_it_plays():
    open_each(seat := Seat(SLOW), CELLS, 2)
    seat.run("review autoplay")
    seat.wait(10.1)
    assert seat.figures == {"3BV/s": "0.70", "Clicks": "6", "Efficiency": "117%", "Est. time": "32.93"}
    seat.run("status")
    assert seat.heard[-1].startswith("3BV per second 0.70, Clicks 6")


@pytest.mark.parametrize(("cells", "title"), [(CELLS, "Won by 11.00 s"), ([*CELLS[:10], (0, 0)], "Hit a mine at 47%")])
def test_the_picture_of_a_result_is_given_no_cell(cells, title):
    open_each(seat := racer(), cells, 0.5)
    seat.run("copy_picture")
    heading, result = next(event for event in seat.events if isinstance(event, CopiedResult))
    assert (heading, result.title, result.markup, len(result.paces)) == (seat.scene.title, title, "", 2)


def test_the_dailys_line_has_no_link_and_no_pace(calendar):
    (seat := Seat(race_best=True)).run("daily")
    seat.win()
    assert (
        shared(seat, "share_daily")
        == f"msqt daily {games.DAY} · won in 0.00 · 3BV {msqt.daily(games.DAY).bbbv} · streak 1"
    )
