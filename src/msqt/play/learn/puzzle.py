"""Puzzles, one after another: of a technique, or from the player's mistakes."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Self

import numpy as np

from msqt.language import _, pgettext
from msqt.logic.analysis import analyse
from msqt.logic.mistakes import Mistake, as_puzzle
from msqt.logic.puzzles import best_cells, puzzle_at
from msqt.logic.techniques import Technique
from msqt.play.activity import Commands, Host
from msqt.play.events import Moved
from msqt.play.intent import Intent
from msqt.play.learn.drill import Drill
from msqt.play.walkthrough import Walkthrough
from msqt.rules.arrays import cells_of
from msqt.rules.board import random_seed
from msqt.rules.move import Action
from msqt.rules.position import HIDDEN, Position
from msqt.rules.spec import Cell, Spec
from msqt.words import answers, learning
from msqt.words.frames import Frame, Look
from msqt.words.message import Message
from msqt.words.phrases import labels, lines, sentences

_BLANK = Position(Spec(6, 6, 6), np.full((6, 6), HIDDEN))


class Task(NamedTuple):
    position: Position
    technique: Technique
    right: list[Cell]
    mistake: Mistake | None = None

    @property
    def wants_a_mine(self) -> bool:
        return self.mistake is not None and self.technique == "guess"


Making = Callable[[], Task]  # work for another thread


class Puzzle(Drill):
    def __init__(self, host: Host, title: str, upcoming: Callable[[], Making | None]) -> None:
        """`upcoming` is asked as soon as a puzzle is answered, so the next is ready before it is wanted."""
        super().__init__(host)
        self._name, self._upcoming = title, upcoming
        self.task: Task | None = None
        self._position = _BLANK  # with the player's flags
        self._answered = self._nudged = self._helped = False
        self._right: Cell | None = None  # the answer, while its reason has not been asked for
        self._making, self._wanted = self._job(), True
        self._ready: Task | None = None
        self._count = 0

    @classmethod
    def of_technique(cls, host: Host, technique: Technique, variant: str) -> Self:
        def upcoming() -> Making:
            return partial(_of_technique, technique, variant, host.progress.skills[technique].level)

        return cls(host, labels(_("Puzzles"), _(learning.TECHNIQUE_NAMES[technique])), upcoming)

    @classmethod
    def of_mistakes(cls, host: Host, mistakes: Sequence[Mistake]) -> Self:
        makings = (partial(_of_mistake, mistake) for mistake in mistakes)
        return cls(host, _("Your mistakes"), lambda: next(makings, None))

    @property
    def position(self) -> Position:
        return self._position

    def begin(self) -> None:
        self._prepare()

    def act(self, intent: Intent, cell: Cell) -> None:
        task, position = self.task, self._position
        if self._answered or task is None:
            self._step_on()
        elif position.numbers[cell] >= 0:
            self._host.tell(Message(_("Choose a hidden cell"), self._task().text))
        elif task.position.flags[cell]:
            self._host.tell(Message(_("That flag is a proven mine"), self._task().text))
        elif (intent in (Intent.OPEN, Intent.OPEN_ONLY) and not position.flags[cell]) or task.wants_a_mine:
            self._answer(task, cell)
        elif intent in (Intent.MARK, Intent.FLAG):
            flags = position.flags.copy()
            flags[cell] ^= True
            self._position, self.walkthrough = Position(position.spec, position.numbers, flags), None
            self._host.emit(Moved(Action.FLAG, cell, [cell], "playing"))
        else:
            self._host.emit(Moved(Action.OPEN if position.flags[cell] else Action.CHORD, cell, [], "playing"))

    def commands(self) -> Commands:
        commands = super().commands()
        if (task := self.task) and not self._answered:
            commands["hint"] = partial(self._hint, task)
        elif task and self._right and task.technique != "guess":
            commands |= dict.fromkeys(("why", "hint"), partial(self._show_why, task, self._right))
        return commands

    @property
    def _title(self) -> str:
        return self._name

    @property
    def _onward(self) -> Callable[[], None] | None:
        if not self._answered:
            return None
        return self._go_on if self._ready or self._making.running else self._close

    def _task(self) -> Message:
        if (task := self.task) is None:
            return Message(_("Making a puzzle…"), busy=True)
        title, text = learning.task(task.technique)
        if task.wants_a_mine:
            title, text = (
                _("Find the cell that must be a mine"),
                _("No cell is safe, but one without a flag is a proven mine."),
            )
        if task.mistake:
            message = Message(title, lines(_("This is part of one of your games, cut down and turned round."), text))
        else:
            message = Message(
                labels(title, learning.level(self._host.progress.skills[task.technique], begun=True)), text
            )
        return message._replace(speech=sentences(message.spoken, self._how_by_ear() if self._count == 1 else None))

    def _explanation(self, shown: Walkthrough) -> Message:
        message = super()._explanation(shown)
        if "why" in self.commands():
            message = message._replace(buttons=("why", *message.buttons))
        if self.task and self._answered and shown.index + 1 == len(shown.frames):
            standing = self._standing(self.task)
            return message._replace(markup=lines(message.markup, standing), speech=sentences(message.speech, standing))
        return message

    def _standing(self, task: Task) -> str:
        progress, last = self._host.progress, _("That was the last for now.") if self._onward == self._close else None
        if self._helped:
            return sentences(_("After a nudge, this one does not count."), last)
        if not task.mistake:
            return labels(learning.level(skill := progress.skills[task.technique]), learning.score(skill))
        due = progress.due.get(task.mistake.key, 0) - time.time()
        return sentences(learning.comes_back(due) if due > 0 else None, last)

    def _prepare(self) -> None:
        def made(task: Task) -> None:
            self._ready = task
            if self._wanted:
                self._go_on()

        if make := self._upcoming():
            self._making.start(lambda _task: make(), made, urgent=self._wanted)

    def _go_on(self) -> None:
        self._wanted = self._ready is None
        if self._ready:
            self.task, self._position, self._ready = self._ready, self._ready.position, None
            self._answered, self._nudged, self._right = False, False, None
            self._count += 1
            self._present()

    def _answer(self, task: Task, cell: Cell) -> None:
        right, position = cell in task.right, task.position
        self._settle(task, solved=right)
        self._right = cell if right else None
        if task.wants_a_mine:
            verdict = pgettext("an answer", "Right") if right else _("No: that cell could be safe")
            text = _("The next step gives the reason.")
            frame = answers.plain(position, cell, verdict, "good" if right else "bad", text, Look.CHOSEN)
            self._explain(lambda: [frame, *_solution(task)])
        elif task.technique == "guess":
            self._explain(lambda: [answers.weighed(position, cell, best=right), *([] if right else _solution(task))])
        elif right:
            text = _("That cell is certain to be safe.")
            self._explain(
                lambda: [answers.plain(position, cell, pgettext("an answer", "Right"), "good", text, Look.ANSWER_SAFE)]
            )
        else:
            self._explain(partial(answers.not_proven, position, cell))

    def _settle(self, task: Task, *, solved: bool) -> None:
        """After a nudge, a right answer counts neither way."""
        self._answered, self._position, self.walkthrough = True, task.position, None
        self._helped = solved and self._nudged
        if not self._helped:
            kind, subject = ("mistake", task.mistake.key) if task.mistake else ("puzzle", task.technique)
            self._note_answer(kind, subject, solved=solved, mistake=task.mistake)
        self._prepare()

    def _hint(self, task: Task) -> None:
        if self._nudged:
            self._settle(task, solved=False)
            self._explain(partial(_solution, task))
        else:
            self._nudged = True
            self._explain(lambda: [answers.nudge(task.position)])

    def _show_why(self, task: Task, cell: Cell) -> None:
        self._right = None
        self._explain(partial(answers.why_safe, task.position, cell))


def _of_technique(technique: Technique, variant: str, level: int) -> Task:
    position = puzzle_at(technique, variant, level, random_seed())
    return Task(position, technique, best_cells(position) if technique == "guess" else cells_of(analyse(position).safe))


def _of_mistake(mistake: Mistake) -> Task:
    analysis = analyse(position := as_puzzle(mistake, random_seed()))
    right = analysis.mined & ~position.flags if mistake.technique == "guess" else analysis.safe
    return Task(position, mistake.technique, cells_of(right), mistake)


def _solution(task: Task) -> list[Frame]:
    if task.wants_a_mine:
        return answers.why_mined(task.position, task.right[0])
    return answers.why_best(task.position) if task.technique == "guess" else answers.why_safe(task.position)
