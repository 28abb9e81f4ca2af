"""A player at a Session, with no window, a clock that moves only when told, and jobs that can be held back."""

from boards import COIN_TOSS, COIN_TOSS_PROVEN
from msqt.logic.review import Verdict
from msqt.play.events import Progressed
from msqt.play.intent import Intent
from msqt.play.jobs import run_at_once
from msqt.play.narration import narrate
from msqt.play.session import Session
from msqt.records.record import Terms
from msqt.rules.faces import Face
from msqt.words.frames import Look


class Seat:
    def __init__(self, board=None, terms=None, **settings):
        self.time = 0.0
        self.held = None  # a list, while jobs are held back
        self.events, self.heard = [], []
        self.session = Session(self._run, lambda: self.time, keeps_records=True)
        self.session.configure(**settings)
        self.session.listen(self._hear)
        if board:
            self.session.play(board, terms or Terms())

    @property
    def scene(self):
        return self.session.scene

    @property
    def looks(self):
        return {cell: mark.look for cell, mark in self.scene.marks.items()}

    @property
    def saved(self):
        """The last that was saved of each game."""
        return list({event.record.key: event.record for event in self.events if isinstance(event, Progressed)}.values())

    def open(self, *cells):
        for cell in cells:
            self.session.act(Intent.OPEN, cell)

    def run(self, commands):
        for command in commands.split():
            assert command in self.scene.enabled
            self.session.run(command)

    def answer(self, agreed):
        self.session.answer(self.scene.question, agreed)

    def wait(self, seconds):
        while (due := self.session.wake_after()) is not None and due <= seconds:
            self.time, seconds = self.time + due, seconds - due
            self.session.wake()
        self.time += seconds

    def release(self):
        held, self.held = self.held, None
        for task in held:
            run_at_once(task)

    def _run(self, task):
        (run_at_once if self.held is None else self.held.append)(task)

    def _hear(self, events):
        self.events += events
        self.heard += filter(None, (narrate(event, self.scene) for event in events))


def play_hint_lose_review_and_retry():
    seat = Seat(COIN_TOSS)
    seat.open(COIN_TOSS_PROVEN[0])
    seat.wait(2)
    seat.run("hint")
    assert (Look.ANSWER_SAFE in seat.looks.values(), seat.scene.seconds) == (True, 12)
    seat.open(*COIN_TOSS_PROVEN[1:], (0, 0))
    assert (seat.scene.message.title, seat.scene.faces[0, 0]) == ("You hit a mine", Face.EXPLODED)
    seat.run("review")
    assert seat.scene.timeline[:2] == ((Verdict.PROVEN,) * 4 + (Verdict.FORCED,), 4)
    seat.run("retry")
    seat.open((0, 1))
    assert [(record.outcome, record.ranked) for record in seat.saved] == [("lost", True), ("won", False)]
