"""Statistics and its History, with no window."""

import datetime
import json
from pathlib import Path

import pytest

import games
import msqt
from boards import COIN_TOSS, COIN_TOSS_PROVEN, RASH, SLIP
from games import DAY
from msqt.model.history import Category
from msqt.storage.store import Store
from seat import Seat

pytestmark = pytest.mark.usefixtures("calendar")


def opened_on(folder, *records):
    (store := Store(folder)).save(records)
    games.examine(store)
    return (seat := Seat(folder=folder)), seat.run("statistics")


def causes(seat):
    return [(row.title, row.value) for row, _share in seat.run("statistics").losses]


def test_with_no_games_it_says_so_and_has_nothing_to_draw(tmp_path):
    seat, page = opened_on(tmp_path)
    assert (seat.scene.message.title, page.category, page.report.figures) == ("No games yet", None, ())
    assert (page.losses, page.days, page.other_boards) == ([], {}, {})
    assert "first win" in page.report.every_game.caption


def test_it_opens_on_the_board_last_played_and_lists_the_others(tmp_path):
    played = [games.record(mode=mode) for mode in ("fair", "classic", "classic", "strict")]
    seat, page = opened_on(tmp_path, *played, games.record("lost", mode="fair"))
    assert (page.category.mode, page.report.figures[1][:2]) == ("fair", ("Won 1 of 2", "50%"))
    assert page.report.more[-1][:2] == ("Avoidable losses", "1 of 1")
    assert seat.scene.message[:2] == ("5 games", "You have won 4, which is 80%.")
    assert [(board.mode, row.detail[:10], row.value) for board, row in page.other_boards.items()] == [
        ("strict", "Won 1 of 1", "5.00"),
        ("classic", "Won 2 of 2", "5.00"),
    ]
    page.choose(Category.of(games.BOARD.spec, "classic"))
    assert (page.report.figures[1].value, [board.mode for board in page.other_boards]) == ("100%", ["fair", "strict"])


def test_the_charts_give_their_facts_in_words(tmp_path):
    _seat, page = opened_on(
        tmp_path, *(games.record(seconds=time) for time in (30.0, 20.0, 10.0)), games.record("lost")
    )
    chart, spread = page.report.every_game, page.report.spread
    assert [(plot.style, len(plot.x)) for plot in chart.plots] == [("ticks", 1), ("dots", 3), ("line", 3)]
    assert (chart.in_words, chart.caption[-20:]) == (
        "The latest wins took 10.00; 20.00; 30.00.",
        "from 25.00 to 15.00.",
    )
    assert (spread.caption, spread.in_words[:21]) == ("3 wins by time. The median is 20.00.", "1 from 10.00 to 12.00")


def test_why_you_lose_has_a_share_for_each_cause_and_bad_luck_last():
    seat = Seat()
    for board, cells in (SLIP, [(0, 3)]), (RASH, [(0, 4)]), *[(COIN_TOSS, [*COIN_TOSS_PROVEN, (0, 0)])] * 2:
        seat.play(board)
        seat.open(*cells)
    shares = causes(seat)
    assert (sorted(shares[:2]), shares[2:]) == ([("Easy moves missed", "25%"), ("Slips", "25%")], [("Bad luck", "50%")])


def test_a_slip_that_is_made_twice_is_two_losses():
    seat = Seat()
    for board, cells in *[(SLIP, [(0, 3)])] * 3, (COIN_TOSS, [*COIN_TOSS_PROVEN, (0, 0)]):
        seat.play(board)
        seat.open(*cells)
    assert causes(seat) == [("Slips", "75%"), ("Bad luck", "25%")]


def test_the_days_played_are_the_player_s_own_of_the_last_year_and_have_their_weekday(tmp_path):
    days = [DAY - datetime.timedelta(ago) for ago in (400, 40, 2, 2, 1)]
    noon = [datetime.datetime.combine(day, datetime.time(12)).timestamp() for day in days]
    _seat, page = opened_on(
        tmp_path, *(games.record(began=began) for began in noon), games.record(began=noon[2], player="Ann")
    )
    assert page.days == {days[1]: 1, days[2]: 2, days[4]: 1}
    assert page.days_in_words == "You have played on 2 of the last 30 days. The latest was Tuesday 9 March 2027."


@pytest.mark.parametrize(("option", "value"), [("flags", "none"), ("grade", "hard")])
def test_a_filter_applies_to_the_figures_and_goes_on_into_the_history(tmp_path, option, value):
    plain = games.record(seconds=30.0, mode="no-guess", grade="hard")
    seat, page = opened_on(tmp_path, games.record(mode="no-guess", grade="easy"), plain._replace(moves=plain.moves[1:]))
    page.pick(option, value)
    assert (page.report.bests[0][0].time, page.report.figures[1].caption) == (30, "Won 1 of 1")
    page.show_history()
    assert [entry.time for entry in seat.app.page.games] == [30]
    seat.app.page.choose(None)  # the filters are only for one board
    assert (len(seat.app.page.games), seat.app.page.options(option)) == (2, {})


def test_the_history_is_sorted_and_each_way_back_is_one_step(tmp_path):
    played = [("won", 7.0), ("won", 9.0), ("lost", 5.0)]
    seat, page = opened_on(tmp_path, *(games.record(*each, began=1.8e9 + at) for at, each in enumerate(played)))
    page.show_history()
    history = seat.app.page
    assert (seat.scene.title, seat.scene.message.title) == ("History", "3 games")
    assert [entry.time for entry in history.games] == [5, 9, 7]
    history.pick("order", "fastest")
    assert [entry.time for entry in history.games] == [7, 9]
    history.review(history.games[1])
    assert (seat.app.page, seat.scene.timeline.total) == (None, 9)
    assert [seat.run("back") for _ in range(3)] == [history, page, None]
    seat.run("statistics").show_history()
    assert seat.run("learn back") is None


def test_an_export_has_every_game_whatever_the_filter_and_says_how_it_went(tmp_path):
    seat, page = opened_on(tmp_path, games.record(), games.record("lost"), games.record(mode="fair"))
    page.pick("flags", "none")
    page.export("json")
    to_save = seat.events[-1]
    assert len(json.loads(to_save.content(Path()))["games"]) == 3
    to_save.done(Path("games.json"))
    assert seat.scene.message.text == "3 games saved to games.json."
    to_save.done(msqt.Error("The disk is full."))
    assert (seat.scene.message[1:3], seat.app.page) == (("The disk is full.", "bad"), page)


def test_a_reset_asks_first_keeps_a_backup_and_empties_the_page(tmp_path):
    seat, page = opened_on(tmp_path, games.record(), games.record("lost"))
    page.reset()
    seat.answer(agreed=False)
    assert len(seat.saved) == 2
    page.reset()
    seat.answer(agreed=True)
    [backup] = tmp_path.glob("*backup*")
    assert (page.boards, page.report.figures, page.losses, page.days, seat.saved) == ({}, (), [], {}, [])
    assert seat.scene.message[:2] == ("Statistics Reset", f"The backup is {backup}.")
