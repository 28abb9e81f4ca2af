import random
import re
import zlib

import numpy as np
import pytest

import boards
import games
import msqt
import replay_files
from msqt.formats import exchange, link
from msqt.logic.race import Run
from msqt.rules.move import Action, Move, Mover
from msqt.rules.spec import centre

EXPERT = msqt.Spec(30, 16, 99)


def with_check(query):
    return f"msqt://board?{query}&check={zlib.crc32(query.encode()):08x}"


@pytest.mark.parametrize("variant", boards.EVERY_KIND)
def test_a_link_tells_when_each_sixteenth_was_open(variant):
    rng = random.Random(variant)
    for _ in range(8):
        game = games.won_in_time(board := boards.random_board(rng, variant, 12, 10), rng)
        if not game.moves:
            continue
        again, safe = msqt.Game(board), int((~board.mines).sum())
        opened = [(0.0, start := int((again.position.numbers >= 0).sum()))]
        for move in game.moves:
            again.make(move)
            opened.append((move.time, int((again.position.numbers >= 0).sum())))
        expected = [next(time for time, count in opened if 16 * count >= part * safe) for part in range(1, 17)]
        found, run, mode = exchange.read(msqt.dumps(game, "link"))
        track = run.track(start / safe)
        assert (found, mode, run.tries) == (board, None, 1)
        assert [track.time_at(part / 16) for part in range(1, 17)] == pytest.approx(expected, abs=0.003)


def test_the_pace_is_the_same_whichever_cells_were_opened():
    board, links = boards.board("*.*.*.* ....... *.*.*.* ....... *.*.*.*", start=(1, 1)), set()
    for seed in range(3):
        game, cells = msqt.Game(board), np.argwhere(~board.mines & (msqt.Game(board).position.numbers < 0)).tolist()
        for second, cell in enumerate(random.Random(seed).sample(cells, len(cells)), 1):
            game.make(Move(Action.OPEN, tuple(cell), second))
        links.add(msqt.dumps(game))
    assert len(links) == 1
    assert "&ms=22000&pace=" in links.pop()


def test_the_longest_expert_link_is_within_300_characters():
    board = msqt.generate(msqt.Spec(30, 16, 99, "own-cghikl-wrap"), (15, 29), seed=2**64 - 1)
    written = link.write(board, Run(1e6, bytes(30), 1000), "strict")
    assert len(written) <= 300
    assert exchange.read(written) == (board, Run(1e6, bytes(30), 99), "strict")


def test_a_win_with_no_times_or_with_the_assist_has_the_plain_link_of_its_board():
    board = msqt.generate(EXPERT, centre(EXPERT), seed=1, no_guess=True)
    boards.open_proven(untimed := msqt.Game(board))
    first, *rest = games.won_in_time(board, random.Random(1)).moves
    assisted = msqt.Game.replay(board, [first._replace(by=Mover.ASSIST), *rest])
    assert msqt.dumps(untimed) == msqt.dumps(assisted, "link") == msqt.dumps(board)


def test_a_fair_game_keeps_its_mode_and_the_lowest_version():
    boards.open_proven(game := msqt.FairGame(boards.SLIP, strict=True))
    assert msqt.dumps(game).startswith("msqt://board?v=2&mode=strict&")


def test_a_replay_gives_its_board_time_and_pace():
    game = msqt.loads(replay_files.avf(*replay_files.expert_game()))
    board, run, _mode = exchange.read(written := msqt.dumps(game, "link"))
    assert (board, msqt.loads(written), len(run.splits)) == (game.board, game.board, 30)
    assert run.time == game.moves[-1].time


@pytest.mark.parametrize("cells", [[], [(0, 0)]])
def test_only_a_win_has_a_link(cells):
    game = msqt.Game.replay(games.BOARD, [Move(Action.OPEN, cell, 1) for cell in cells])
    with pytest.raises(msqt.Error, match="Only a game that is won"):
        msqt.dumps(game, "link")


@pytest.mark.parametrize("pace", ["a", "aa", "a" * 50, "7" + "a" * 47])
def test_a_pace_that_makes_no_sense_is_refused(pace):
    query = re.search(r"\?(.*)&check", link.write(games.BOARD, Run(5, bytes(30))))[1]
    with pytest.raises(msqt.Error, match="The pace in this link is damaged"):
        msqt.loads(with_check(query.replace("a" * 48, pace)))


def test_an_older_link_has_an_even_pace_from_its_start():
    run = exchange.read(with_check("v=2&mode=fair&variant=square&size=5x5&start=r5c5&ms=40000&layout=uaaaaaa")).run
    assert [run.track(0.2).share_at(seconds) for seconds in (0, 10, 40, 50)] == pytest.approx([0.2, 0.4, 1, 1])
