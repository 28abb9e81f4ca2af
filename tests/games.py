"""Records of games, for tests of the store and of what reads it."""

import datetime
import signal
from contextlib import contextmanager
from queue import SimpleQueue

import boards
import msqt
from msqt.model import stakes
from msqt.model.record import Record, Terms, new_key
from msqt.rules.arrays import cells_of
from msqt.rules.move import Action, Move
from msqt.storage import learning

BOARD = boards.board("*.*.. ..... ..... ..... .....", start=(4, 4))
MOVES = {"won": (0, 1), "lost": (0, 0), "abandoned": (4, 4), "playing": (4, 4)}
DAY = datetime.date(2027, 3, 10)


def record(outcome="won", seconds=5.0, *, hints=0, board=BOARD, began=1.8e9, **terms):
    moves = (Move(Action.FLAG, (0, 2), 0.0), Move(Action.OPEN, MOVES[outcome], seconds))
    terms = Terms(**terms)
    ranked = stakes.counts(terms, msqt.Game.replay(board, moves))
    return Record(new_key(), began, board, terms, moves, outcome, seconds, hints, ranked)


def daily(days_ago, outcome="won", **options):
    return record(outcome, mode="daily", day=DAY - datetime.timedelta(days_ago), **options)


def examine(store, now=0.0):
    """Look through the latest games for mistakes, and return all that have been found."""
    learning.put_examined(store, [learning.examine(game) for game in learning.unexamined(store)])
    return learning.learnt(store, now)[1]


def through(keeper, errand=tuple):
    """Wait for the keeper to have tried to write all, and return what an errand after that returns."""
    results = SimpleQueue()
    keeper.send(lambda: results.put(errand()))
    return results.get(timeout=30)


def won_in_time(board, rng, pace=1.0):
    """A game that opens the safe cells in any order, about `pace` seconds apart."""
    game, seconds = msqt.Game(board), 0.0
    while game.status == "playing":
        seconds += round(pace * rng.uniform(0.1, 1.9), 3)
        game.make(Move(Action.OPEN, rng.choice(cells_of(~board.mines & (game.position.numbers < 0))), seconds))
    return game


@contextmanager
def full_disk(room=0):
    """For a test that is marked `full_disk`. No file grows past so many bytes."""
    import resource  # which Windows lacks

    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
