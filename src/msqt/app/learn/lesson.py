"""An island's lesson: one rule at a time, each with its move."""

from collections.abc import Callable
from functools import partial

from msqt.app.app import App
from msqt.app.board.walkthrough import Explaining
from msqt.app.events import Judged, Moved, Said
from msqt.app.jobs import Call
from msqt.app.learn import answers, steps, words
from msqt.app.learn.course import Step, Stop, next_stop
from msqt.app.learn.screen import LearnScreen, first_number, leave
from msqt.app.scene import Message, Scene
from msqt.app.screen import Commands
from msqt.language import N_, _, pgettext
from msqt.logic.solving import make_safely
from msqt.rules.move import Action, Move
from msqt.rules.position import Position
from msqt.rules.spec import Cell
from msqt.words.frames import Frame
from msqt.words.phrases import labels, lines, sentences, with_full_stop


class LessonScreen(LearnScreen):
    def __init__(self, app: App, stop: Stop, visit: Callable[[Stop], None]) -> None:
        super().__init__(app, stop.island.steps[0].game(stop.island.variant))
        self._stop, self._island, self._visit = stop, stop.island, visit
        self._guessed: tuple[Position, Cell] | None = None
        self._take_up(0)

    @property
    def step(self) -> Step:
        return self._island.steps[self.index]

    @property
    def left(self) -> list[Cell]:
        """Of the cells that the step asks for."""
        return [cell for cell in self._goal if not (self.game.is_open(cell) or self.position.flags[cell])]

    def begin(self) -> None:
        self.app.explain(self._picture.cell or first_number(self.game))

    def scene(self) -> Scene:
        scene = super().scene()
        return scene if self.walkthrough.frames or self.done else scene._replace(diagram=self._picture)

    def commands(self) -> Commands:
        return super().commands() if self.done else super().commands() | {"hint": self._hint}

    @property
    def _title(self) -> str:
        return words.title_of(self._stop)

    @property
    def _is_last(self) -> bool:
        return self.index + 1 == len(self._island.steps)

    @property
    def _next(self) -> Stop | None:
        return next_stop(self.profile.progress) if self.app.profile else None

    @property
    def _onward(self) -> Call | None:
        if not self.done:
            return None
        if not self._is_last:
            return self._go_on
        return partial(self._visit, following) if (following := self._next) else partial(leave, self)

    def _task(self) -> Message:
        if self.done:
            return self._with_the_way_on(self._praise())
        app, step = self.app, self.step
        task = steps.task_of(step, len(self.left), self._picture)
        how = steps.how_by_hand(step, app.settings, flag_mode=app.flag_mode)
        return task._replace(
            title=labels(task.title, _("{number} of {total}", number=self.index + 1, total=len(self._island.steps))),
            markup=lines(task.markup, how if self._island.shows_how else None),
            speech=sentences(task.spoken, steps.how_by_ear(step, app.key_for)),
        )

    def _praise(self) -> Message:
        won = _("Every safe cell is open, which wins a game.") if self.game.status == "won" else None
        guess = answers.weighed(*self._guessed, best=True).markup if self._guessed else None
        if not self._is_last:
            return Message(pgettext("an answer", "Right"), guess or _("Now try it on another board."), "good")
        onward = words.on_what_follows(self._stop, self._next) if self.app.profile else None
        is_news = self._island.shows_how and self._next in self._island.stops
        star = _("No miss and no hint earns a star.") if is_news else None
        return Message(_("Lesson complete"), sentences(guess or won, onward, star), "good")

    def _take_up(self, index: int) -> None:
        self.index, self.done, self._guessed = index, False, None
        if index and self.step.cells:
            self.game = self.step.game(self._island.variant)
        self._goal, self._picture = steps.goal_of(self.step, self.game), steps.picture_of(self.step, self.game)
        self.odds.wanted = self.step.odds

    def _go_on(self) -> None:
        self._take_up(self.index + 1)
        self.begin()

    def _play(self, move: Move) -> None:
        if move.action is Action.QUESTION:
            move = move._replace(action=Action.FLAG)
        if objection := self._objection_to(move):
            self._object(objection)
            return
        before, opens = self.position, bool(self.game.opened_by(move))
        moved = Moved(move.action, move.cell, make_safely(self.game, move), self.game.status)
        if self.game.status == "won" or (not self.left if self._goal else opens and self.step.do != "clear"):
            self._guessed = (before, move.cell) if self.step.do == "guess" else None
            self._finish_the_step(moved)
        else:
            self._tell_of(moved)
            if self._goal:
                self.app.emit(Said(steps.task_of(self.step, len(self.left), self._picture).title))

    def _objection_to(self, move: Move) -> Explaining | None:
        """A step that names its cells takes no others, so that the next finds the board as it expects."""
        game, step = self.game, self.step
        if game.is_open(move.cell) and not self._island.shortcuts:
            return partial(self._reminder, N_("Choose a hidden cell"))
        if step.do != "start" and (fault := answers.fault_in(game, move)):
            return fault
        if not self._goal:
            return None
        if step.do == "chord" and move.action is Action.OPEN and move.cell in self.left:
            return partial(self._reminder, N_("That cell is safe, but let a chord open it"))
        if step.do == "flag":
            fits = move.cell in self.left or (move.action is Action.FLAG_AROUND and move.cell in step.ring)
        else:
            fits = bool(cells := game.opened_by(move)) and {*cells} <= {*self.left}
        if fits:
            return None
        if step.do == "start":
            return partial(self._reminder, N_("Open the marked cell first"))
        opens_or_flags = not game.is_open(move.cell) and not game.position.flags[move.cell]
        return partial(self._reminder, N_("True, but do this first") if opens_or_flags else N_("Choose a hidden cell"))

    def _reminder(self, title: str) -> list[Frame]:
        """The task again, with its picture. The ear gets only its keys."""
        spoken = sentences(with_full_stop(_(title)), steps.how_by_ear(self.step, self.app.key_for, briefly=True))
        return [Frame(_(title), "warning", self._task().markup, spoken, self._picture, dims=False)]

    def _finish_the_step(self, moved: Moved) -> None:
        goes_straight_on = not (self._is_last or self._island.steps[self.index + 1].cells)
        self.app.emit(moved._replace(unsaid=goes_straight_on))
        if goes_straight_on:
            self.app.emit(Said(pgettext("an answer", "Right")))
            self._go_on()
            return
        self.done, self.odds.wanted = True, False
        if self._is_last and self.app.profile:
            self.profile.note_answer("lesson", self._stop.key)
        if self.game.status == "playing":  # a win is told with its move
            self.app.emit(Judged(right=True))
            self.app.explain()

    def _hint(self) -> None:
        position, left = self.position, self.left
        if self.step.do in ("start", "chord"):
            self.walkthrough.start(partial(self._reminder, N_("Hint")))
        else:
            self.walkthrough.start(
                partial(answers.solution, position, left) if left else partial(answers.hint, position)
            )
