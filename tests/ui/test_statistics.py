"""Statistics, and its History."""

import csv
import json
import re

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import boards
import games
from msqt.rules.move import Action, Move
from msqt.storage.store import Store
from msqt.ui.widgets.chart import Graphic
from player import LEFT

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # popups, offscreen

HEX = boards.board("*.*.. ..... ..... ..... .....", start=(4, 4), variant="hex")


@pytest.fixture
def statistics(launch, home):
    def of(*records):
        Store(home).save(records)
        (player := launch()).push("Statistics")
        return player

    return of


def listed(player):
    """The result and the time of each game in History."""
    model = player.page.games.model()
    return [re.match(r".*?\d\.\d\d", model.index(row, 0).data())[0] for row in range(model.rowCount())]


def test_before_the_first_game_it_says_so_and_leads_to_the_board(statistics):
    player = statistics()
    play = player.page.play
    assert (player.message.title, play.visibleRegion().boundingRect()) == ("No games yet", play.rect())
    assert not player.page.history.isEnabled()
    player.keys("Return")
    assert (player.app.page, player.view.hasFocus()) == (None, True)


def test_it_opens_on_the_board_last_played_and_leads_to_the_others(statistics):
    player = statistics(games.record(seconds=7.0), games.record("lost"), games.record(board=HEX, began=1.9e9))
    page = player.page
    assert (page.filters.board.row.title, player.message.title) == ("Hex 5×5/2, classic", "3 games")
    [square] = page.boards.parts
    player.hit(square)
    player.settle()
    assert (page.filters.board.row.title, page.filters.board.hasFocus()) == ("Square 5×5/2, classic", True)
    assert page.figures.accessibleName() == "Best 7.00, Won 1 of 2, Win rate 50%, Best streak 1, Streak 0"
    assert page.more.accessibleName() == "Avoidable losses 1 of 1"
    player.pick(page.filters.board, "Hex")
    assert page.figures.accessibleName().startswith("Best 5.00, Won 1 of 1")


def test_each_chart_gives_its_facts_in_words(statistics, calendar):
    began = 1804680000  # noon on games.DAY
    wins = [games.record(seconds=seconds, began=began) for seconds in (9.0, 8.0, 7.0)]
    page = statistics(*wins, games.record("lost", began=began)).page
    for chart, words in (
        (page.chart, "The line is the trend: from 8.50 to 7.50. The latest wins took 7.00; 8.00; 9.00"),
        (page.spread, "3 wins by time. The median is 8.00. 1 from 7.00 to 7.20; 1 from 8.00"),
        (page.losses, "Easy moves missed, 100%"),
        (page.days, "You have played on 1 of the last 30 days."),
    ):
        assert (chart.isVisible(), words in chart.accessibleName()) == (True, True), chart.accessibleName()
    assert [each for each in page.findChildren(Graphic) if each.isVisible() and not each.accessibleName()] == []


def test_a_record_opens_its_replay_and_back_returns_to_it(statistics):
    player = statistics(games.record(seconds=7.0), games.record("lost"))
    player.push("Best time, 7.00")
    assert (player.message.title, player.app.scene.seconds) == ("The whole game", 7)
    player.push("Back")
    assert QApplication.focusWidget().accessibleName() == "Best time, 7.00"


def test_the_filters_apply_to_the_figures_and_to_history(statistics):
    flagless = games.record(seconds=8.0, mode="no-guess")._replace(moves=(Move(Action.OPEN, (0, 1), 8.0),))
    player = statistics(games.record(seconds=7.0, mode="no-guess"), flagless)
    page = player.page
    player.pick(page.filters.pickers["flags"], "No flags")
    assert page.figures.accessibleName().startswith("Best 8.00, Won 1 of 1")
    player.push("History")
    assert listed(player) == ["Won, 8.00"]
    player.pick(player.page.filters.pickers["grade"], "Hard")
    assert (listed(player), player.message.text) == ([], "No game fits these filters.")
    player.keys("Return")
    assert (player.title, player.page.default.isEnabled()) == ("History", False)


def test_history_lists_the_newest_games_or_the_fastest_ranked_wins(statistics):
    played = ("won", 9.0, False), ("lost", 5.0, False), ("won", 7.0, False), ("won", 1.0, True), ("won", 8.0, False)
    player = statistics(*(games.record(outcome, time, practice=practice) for outcome, time, practice in played))
    player.push("History")
    lost = "Lost, Easy moves missed, 5.00"
    assert listed(player) == ["Won, 8.00", "Won, practice, 1.00", "Won, 7.00", lost, "Won, 9.00"]
    player.pick(player.page.filters.pickers["order"], "Fastest wins")
    assert listed(player) == ["Won, 7.00", "Won, 8.00", "Won, 9.00"]


def test_history_opens_a_game_of_any_board_by_key_or_click_and_keeps_its_place(statistics):
    player = statistics(games.record("lost"), games.record(board=HEX, began=1.9e9))
    player.push("History")
    player.pick(player.page.filters.board, "All boards")
    (rows := player.page.games).setFocus()
    player.keys("Down Return")
    assert player.message.title == "You opened a provable mine · Move 1 of 1"
    player.keys("Esc")
    assert (player.title, rows.hasFocus(), rows.currentIndex().row()) == ("History", True, 1)
    QTest.mouseClick(rows.viewport(), LEFT, pos=rows.visualRect(rows.model().index(0, 0)).center())
    player.settle()
    assert (player.message.title, player.view.spec) == ("The whole game", HEX.spec)
    player.keys("Esc Esc")
    assert player.title == "Statistics"


@pytest.mark.slow
def test_the_games_are_exported_and_reset(statistics, home, tmp_path):
    player = statistics(games.record(seconds=7.0), games.record("lost"))
    for kind in "JSON", "CSV":
        player.pick(player.page.manage, f"Export {kind}…")
        player.pick_file(tmp_path / "games")
        assert player.message.text == f"2 games saved to {tmp_path / 'games'}.{kind.lower()}."
    assert len(json.loads((tmp_path / "games.json").read_text())["games"]) == 2
    assert len(list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))) == 2
    for answer, left in ("Cancel", 2), ("Reset", 0):
        player.pick(player.page.manage, "Reset…")
        player.push(answer)
        assert len(player.stored()) == left
    [backup] = home.glob("*backup*")
    assert (str(backup) in player.message.text, player.page.play.isVisible()) == (True, True)
