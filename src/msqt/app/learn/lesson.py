"""A lesson: its idea is shown once, and then played three times."""

from collections.abc import Callable
from functools import partial

import numpy as np

from msqt.app.app import App
from msqt.app.board.intents import Intent, action_for
from msqt.app.board.words import by_ear, hands
from msqt.app.events import Moved
from msqt.app.learn import answers, words
from msqt.app.learn.course import Exercise, Lesson, lessons
from msqt.app.learn.screen import LearnScreen
from msqt.app.scene import Message, Scene
from msqt.app.screen import Commands
from msqt.language import N_, _
from msqt.logic.analysis import analyse
from msqt.rules.arrays import cells_of
from msqt.rules.faces import faces_of_position, ready_to_chord
from msqt.rules.move import Action, Move
from msqt.rules.position import Position
from msqt.rules.spec import Cell
from msqt.words.diagram import Diagram, Look, Mark
from msqt.words.frames import Frame
from msqt.words.phrases import labels, lines, sentences


class LessonScreen(LearnScreen):
    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app)
        self._lesson, self._number = lesson, [each.name for each in lessons()].index(lesson.name) + 1
        self.stage = 0
        self._game = self.exercise.game()
        self._guessed: Frame | None = None  # the verdict on a best guess

    @property
    def exercise(self) -> Exercise:
        return self._lesson.exercises[self.stage]

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def done(self) -> bool:
        if self.exercise.technique == "guess":
            return self._guessed is not None
        return self._game.status == "won" or self._left_to_do() == (0, 0)

    def begin(self) -> None:
        self._explain(partial(_demonstration, self._lesson, self.position))

    def act(self, intent: Intent, cell: Cell) -> None:
        if self._onward:
            self._step_on()
            return
        self.walkthrough.put_away()
        position, settings = self.position, self.app.settings
        move = Move(action_for(intent, position.spec, faces_of_position(position), cell, settings), cell)
        if move.action is Action.QUESTION:
            move = move._replace(action=Action.FLAG)
        cells, analysis = self._game.opened_by(move), analyse(position)
        if move.action is Action.FLAG and position.numbers[cell] < 0 and not analysis.mined[cell]:
            self._object(
                N_("Nothing proves a mine there"), lambda: _("In a lesson, flag only a cell that must be one."), cell
            )
        elif cells and self.exercise.technique == "guess":
            self._judge_guess(cells[0])
        elif unproven := [each for each in cells if not analysis.safe[each]]:
            self._explain(partial(answers.not_proven, position, unproven[0]))
        elif cells and self._lesson.chords and move.action is Action.OPEN:
            self._object(N_("That cell is safe, but let a chord open it"), self._instruction, cell)
        else:
            self._make(move)

    def reword(self) -> None:
        super().reword()
        self._guessed = self._guessed and answers.weighed(self.position, self._guessed.focus[0], best=True)

    def scene(self) -> Scene:
        return super().scene()._replace(diagram=self._guessed.diagram) if self._guessed else super().scene()

    def commands(self) -> Commands:
        return super().commands() if self._onward else super().commands() | {"hint": self._hint}

    @property
    def _title(self) -> str:
        return labels(_("Lesson {number}", number=self._number), _(self._lesson.title))

    @property
    def _time_to_chord(self) -> bool:
        return self._lesson.chords and not self._left_to_do()[1]

    @property
    def _last(self) -> bool:
        return self.stage + 1 == len(self._lesson.exercises)

    @property
    def _onward(self) -> Callable[[], None] | None:
        if self.stage and not self.done:
            return None
        if not self._last:
            return self._next_exercise
        later = lessons()[self._number :]
        return (lambda: self.app.open(LessonScreen(self.app, later[0]))) if later else self._close

    def _task(self) -> Message:
        if not self.stage:
            return Message(_(self._lesson.title))
        progress = _("{number} of {total}", number=self.stage, total=len(self._lesson.exercises) - 1)
        if self.done:
            well_done = Message(labels(_("Well done"), progress), "", "good")
            message = self._ending() if self._last else well_done
            won = _("Every safe cell is open, which wins a game.") if self._game.status == "won" else None
            message = message._replace(text=lines(self._guessed.markup if self._guessed else None, won, message.text))
            return message._replace(speech=sentences(message.spoken, self._how_to_go_on()))
        tip = None if self._time_to_chord else _(self.exercise.tip)
        message = Message(labels(_("Your turn"), progress), lines(self._instruction(), tip))
        if self.stage > 1 or self._number > 2:
            return message
        how = hands(self.app.settings, flag_mode=self.app.flag_mode)
        return message._replace(
            text=lines(message.text, how), speech=sentences(message.spoken, by_ear(self.app.key_for))
        )

    def _ending(self) -> Message:
        later = lessons()[self._number :]
        text = (
            _("The next is “{title}”.", title=_(later[0].title))
            if later
            else _("That was the last. Learn has puzzles to go on with.")
        )
        return Message(_("Lesson complete"), text, "good", ("learn",))

    def _instruction(self) -> str:
        if self.exercise.technique == "guess":
            return words.task("guess")[1]
        return words.still_to_do(*self._left_to_do(), chords=self._lesson.chords)

    def _left_to_do(self) -> tuple[int, int]:
        """Any proven move counts, since the first may bring others to light."""
        exercise, position = self.exercise, self.position
        to_open = len(exercise.numbers) + len(exercise.to_open) - np.count_nonzero(position.numbers >= 0)
        to_flag = len(exercise.flags) + len(exercise.to_flag) - np.count_nonzero(position.flags)
        return max(0, int(to_open)), max(0, int(to_flag))

    def _next_exercise(self) -> None:
        self.stage += 1
        self._game, self._guessed = self.exercise.game(), None
        self._present()

    def _make(self, move: Move) -> None:
        before = self._instruction()
        changed = self._game.make(move)
        self.app.emit(Moved(move.action, move.cell, changed, "playing"))
        if self.done:
            self._finish()
        if self.done or self._instruction() != before:
            self.app.explain()

    def _judge_guess(self, cell: Cell) -> None:
        position = self.position
        if cell in self.exercise.to_open:
            self._guessed = answers.weighed(position, cell, best=True)
            self._finish()
            self.app.explain()
        else:
            self._explain(lambda: [answers.weighed(position, cell, best=False), *answers.why_best(position)])

    def _finish(self) -> None:
        self._shown_at = self.app.now()
        if self._last:
            self._note_answer("lesson", self._lesson.name, solved=True)

    def _object(self, title: str, text: Callable[[], str], cell: Cell) -> None:
        self._explain(lambda: [answers.plain(cell, _(title), "warning", text(), Look.CHOSEN)])

    def _hint(self) -> None:
        position, (to_open, to_flag) = self.position, self._left_to_do()
        mines = [cell for cell in (*self.exercise.to_flag, *self.exercise.flags) if not position.flags[cell]]
        if self.exercise.technique == "guess":
            self._explain(partial(answers.why_best, position))
        elif self._time_to_chord and (numbers := cells_of(ready_to_chord(position.spec, faces_of_position(position)))):
            text = N_("This number has all its flags. Chord on it.")
            self._explain(lambda: [answers.plain(numbers[0], _("Chord here"), "good", _(text), Look.CHOSEN)])
        elif to_flag and (self._lesson.chords or not to_open):
            self._explain(partial(answers.why_mined, position, mines[0]))
        else:
            self._explain(partial(answers.why_safe, position))


def take_the_first(app: App) -> None:
    app.configure(offers_a_lesson=False)
    app.open(LessonScreen(app, lessons()[0]))


def take_the_hinted(app: App) -> None:
    app.open(LessonScreen(app, next(each for each in lessons() if each.name == app.board.walkthrough.lesson)))


def _demonstration(lesson: Lesson, position: Position) -> list[Frame]:
    """The idea in the lesson's words, with all that it settles marked, and then the coach's proof."""
    shown = lesson.exercises[0]
    proof = (
        answers.why_best(position) if shown.technique == "guess" else answers.why_safe(position, near=shown.to_open[0])
    )
    settled = dict.fromkeys(shown.to_open, Mark(Look.CHOSEN if shown.technique == "guess" else Look.SAFE))
    proven = (
        cell
        for frame in proof
        for cell, mark in frame.diagram.marks.items()
        if mark.look in (Look.MINED, Look.ANSWER_MINED)
    )
    settled |= dict.fromkeys([*shown.to_flag, *proven], Mark(Look.MINED))
    cell = proof[0].diagram.cell
    *opening, last = (answers.plain(cell, _(lesson.title), "text", _(text)) for text in lesson.idea)
    spoken = sentences(last.spoken, answers.ticked(shown.to_open) if shown.technique != "guess" else None)
    return [*opening, last._replace(diagram=Diagram(settled, cell=cell), focus=tuple(settled), spoken=spoken), *proof]
