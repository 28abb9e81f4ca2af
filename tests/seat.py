"""A player at an App, with no window, a clock that moves only when told, and jobs that can be held back."""

import itertools
from queue import SimpleQueue

from boards import COIN_TOSS, COIN_TOSS_PROVEN
from msqt.app.board.intents import Intent
from msqt.app.board.words import narrate
from msqt.app.game import screen
from msqt.app.jobs import Queue
from msqt.app.start import new_app
from msqt.logic.review import Verdict
from msqt.model.record import Terms
from msqt.model.settings import Settings
from msqt.rules.faces import Face
from msqt.storage.files import home
from msqt.storage.store import Store
from msqt.words.diagram import Look

_numbers = itertools.count()


class Turns(Queue):
    """Finishes each task before it returns, unless it is held. Those of the store still run on its own thread."""

    def __init__(self):
        self.letters = SimpleQueue()
        super().__init__(self.letters.put)
        self.held = None  # a list, while jobs are held back

    def submit(self, task, finish, lane, wait):
        if lane:
            lane(task.run)
            assert task.done.wait(30)
            finish()
        elif self.held is None:
            task.run()
            finish()
        else:
            self.held.append(lambda: (task.run(), finish()))


class Seat:
    """Each has a folder of its own, unless it is given one."""

    taken = []  # noqa: RUF012 - they are all left when the test ends

    def __init__(self, board=None, terms=None, *, folder=None, **settings):
        self.time, self.queue = 0.0, Turns()
        self.events, self.heard = [], []
        self.store = Store(folder := folder or home() / str(next(_numbers)))
        self.app = new_app(self.queue, folder, Settings(**settings), now=lambda: self.time)
        self.app.view, self.profile = self._hear, self.app.profile
        self.taken.append(self)
        if board:
            self.play(board, terms)

    @property
    def held(self):
        return self.queue.held

    @held.setter
    def held(self, tasks):
        self.queue.held = tasks

    @property
    def scene(self):
        return self.app.scene

    @property
    def attempt(self):
        return screen.game_of(self.app).attempt

    @property
    def looks(self):
        return {cell: mark.look for cell, mark in self.scene.diagram.marks.items()}

    @property
    def buttons(self):
        """Those of the strip that can be pressed."""
        return {*self.scene.message.buttons, *self.scene.toolbar} & self.scene.enabled

    @property
    def figures(self):
        return {figure.caption: figure.value for figure in self.scene.message.figures}

    @property
    def saved(self):
        """Each game in the store, once all is written."""
        while not self.profile.secure() or list(self.store.path.parent.glob("unsaved/*.sqlite")):
            self.profile.sum_up_dailies()  # which waits for the store's thread
        return [self.store.load(number) for (number,) in self.store.select("SELECT id FROM games ORDER BY id")]

    def play(self, board, terms=None):
        screen.play(self.app, board, terms or Terms())

    def new_game(self, choice=None, seed=None):
        screen.new_game(self.app, choice, seed)

    def open(self, *cells):
        for cell in cells:
            self.app.act(Intent.OPEN, cell)

    def win(self):
        game = self.attempt.game
        while game.status == "playing":
            self.open(divmod(int((~game.board.mines & (game.position.numbers < 0)).argmax()), game.board.spec.width))

    def lose(self):
        board = self.attempt.game.board
        self.open(divmod(int(board.mines.argmax()), board.spec.width))

    def run(self, commands):
        for command in commands.split():
            assert command in self.scene.enabled
            self.app.run(command)
        return self.app.page

    def answer(self, agreed):
        self.app.answer(self.app.question, agreed)

    def wait(self, seconds):
        while (due := self.app.wake_after()) is not None and due <= seconds:
            self.time, seconds = self.time + due, seconds - due
            self.app.wake()
        self.time += seconds

    def release(self):
        held, self.held = self.held, None
        for finish in held:
            finish()

    def collect(self):
        """Wait for a word from the store's thread."""
        self.queue.letters.get(timeout=30)()

    def quit(self):
        self.app.step_away()
        secured = self.profile.secure()
        self.profile.close()
        return secured

    def _hear(self, events):
        self.events += events
        self.heard += filter(None, (narrate(event, self.scene, self.app.key_for) for event in events))


def play_hint_lose_review_and_retry():
    seat = Seat(COIN_TOSS)
    seat.open(COIN_TOSS_PROVEN[0])
    seat.wait(2)
    seat.run("hint")
    assert (Look.ANSWER_SAFE in seat.looks.values(), seat.scene.seconds) == (True, 12)
    seat.open(*COIN_TOSS_PROVEN[1:], (0, 0))
    assert (seat.scene.message.title, seat.scene.faces[0, 0]) == ("Bad luck: a forced guess", Face.EXPLODED)
    seat.run("review")
    assert seat.scene.timeline[:2] == ((Verdict.PROVEN,) * 4 + (Verdict.FORCED,), 4)
    seat.run("retry")
    seat.open((0, 1))
    assert [(record.outcome, record.ranked) for record in seat.saved] == [("lost", True), ("won", False)]
