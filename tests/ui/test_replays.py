import pytest
from PySide6.QtCore import QMimeData, QUrl

import boards
import msqt
import replay_files
from msqt.rules import trail
from msqt.rules.spec import centre


def test_a_dropped_replay_opens_in_the_review_with_its_figures_and_is_saved_as_evf(launch, tmp_path):
    board, events = replay_files.expert_game(moves_between=1)
    events = [(ms + 3000 * (number > 200), *rest) for number, (ms, *rest) in enumerate(events)]
    (path := tmp_path / "game").write_bytes(replay_files.avf(board, events, b"<b>Ann</b>"))
    player = launch()
    (data := QMimeData()).setUrls([QUrl.fromLocalFile(path)])
    player.window.take(data)
    player.settle()
    assert (player.title, player.message.title) == ("Review · Square Expert · Replay of <b>Ann</b>", "The whole game")
    player.push("Figures and Pace")
    assert "At each quarter of the time, this game had solved" in player.page.chart.accessibleName()
    player.push("Pause 1")
    assert "You paused 3." in player.message.spoken
    player.controller.actions["save_replay"].trigger()
    player.pick_file(tmp_path / "saved")
    assert msqt.loads((tmp_path / "saved.evf").read_bytes()).moves == msqt.loads(path.read_bytes()).moves


def test_a_replay_is_not_saved_while_it_would_show_the_mines(launch):
    player = launch()
    player.keys("Space")
    player.controller.actions["save_replay"].trigger()
    assert "once a game is over" in player.message.text


@pytest.mark.parametrize("turn", ["never", "always"])
@pytest.mark.parametrize("variant", boards.VARIANTS)
def test_the_pointer_is_recorded_in_the_board_s_own_units(player, variant, turn):
    player.configure(turn=turn)
    player.widget.resize(400, 700)
    player.widget.play(msqt.generate(spec := msqt.Spec(12, 7, 20, variant), centre(spec), seed=1))
    player.keys("C")
    player.mouse("MouseMove", (5, 9))
    player.keys("P")
    [(_time, *point)] = trail.unpack(player.app.board.record.trail).tolist()
    assert point == pytest.approx(trail.middle_of(spec, (5, 9)), abs=1)
