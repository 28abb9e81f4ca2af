"""Puzzles, one after another: of a technique, or from the player's mistakes."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Self

import numpy as np

from msqt.app.app import App
from msqt.app.board.intents import Intent
from msqt.app.board.walkthrough import Walkthrough
from msqt.app.board.words import by_ear
from msqt.app.events import Moved
from msqt.app.jobs import Priority
from msqt.app.learn import answers, words
from msqt.app.learn.screen import LearnScreen
from msqt.app.scene import Message
from msqt.app.screen import Commands
from msqt.language import _, pgettext
from msqt.logic.analysis import analyse
from msqt.logic.mistakes import Mistake, as_puzzle
from msqt.logic.puzzles import best_cells, puzzle_at
from msqt.logic.techniques import Technique
from msqt.rules.arrays import cells_of
from msqt.rules.board import random_seed
from msqt.rules.error import Error
from msqt.rules.move import Action
from msqt.rules.position import HIDDEN, Position
from msqt.rules.spec import Cell, Spec
from msqt.words.diagram import Look
from msqt.words.frames import Frame
from msqt.words.names import variant_name
from msqt.words.phrases import labels, lines, sentences

_BLANK = Position(Spec(6, 6, 6), np.full((6, 6), HIDDEN))


class Puzzle(NamedTuple):
    position: Position
    technique: Technique
    right: list[Cell]
    mistake: Mistake | None = None

    @property
    def wants_a_mine(self) -> bool:
        return self.mistake is not None and self.technique == "guess"


Making = Callable[[], Puzzle]  # work for another thread


class PuzzleScreen(LearnScreen):
    def __init__(self, app: App, title: Callable[[], str], upcoming: Callable[[], Making | None]) -> None:
        """`upcoming` is asked as soon as a puzzle is answered, so the next is ready before it is wanted."""
        super().__init__(app)
        self._name, self._upcoming = title, upcoming
        self.puzzle: Puzzle | None = None
        self._position = _BLANK  # with the player's flags
        self._answered = self._nudged = self._helped = False
        self._right: Cell | None = None  # the answer, while its reason has not been asked for
        self._making, self._wanted = self.job(), True
        self._ready: Puzzle | Error | None = None  # the next one, or why there is none
        self._count = 0

    @classmethod
    def of_technique(cls, app: App, technique: Technique, variant: str) -> Self:
        def upcoming() -> Making:
            return partial(_of_technique, technique, variant, screen.profile.progress.skills[technique].level)

        def title() -> str:
            return labels(_("Puzzles"), _(words.TECHNIQUE_NAMES[technique]), variant_name(variant))

        return (screen := cls(app, title, upcoming))

    @classmethod
    def of_mistakes(cls, app: App, *first: Mistake) -> Self:
        """After the `first`, it goes on for as long as any that it has not shown is due."""

        def upcoming() -> Making | None:
            for mistake in (*first, *(app.profile.mistakes.upcoming if app.profile else ())):
                if mistake.key not in shown:
                    shown.add(mistake.key)
                    return partial(_of_mistake, mistake)
            return None

        shown: set[str] = set()
        return cls(app, lambda: _("Your mistakes"), upcoming)

    @property
    def position(self) -> Position:
        return self._position

    def begin(self) -> None:
        self._prepare()

    def act(self, intent: Intent, cell: Cell) -> None:
        puzzle, position = self.puzzle, self._position
        if self._answered or puzzle is None:
            self._step_on()
        elif position.numbers[cell] >= 0:
            self.app.tell(Message(_("Choose a hidden cell"), self._task().text))
        elif puzzle.position.flags[cell]:
            self.app.tell(Message(_("That flag is a proven mine"), self._task().text))
        elif (intent in (Intent.OPEN, Intent.OPEN_ONLY) and not position.flags[cell]) or puzzle.wants_a_mine:
            self._answer(puzzle, cell)
        elif intent in (Intent.MARK, Intent.FLAG):
            flags = position.flags.copy()
            flags[cell] ^= True
            self._position = Position(position.spec, position.numbers, flags)
            self.walkthrough.put_away()
            self.app.emit(Moved(Action.FLAG, cell, [cell], "playing"))
        else:
            self.app.emit(Moved(Action.OPEN if position.flags[cell] else Action.CHORD, cell, [], "playing"))

    def commands(self) -> Commands:
        commands = super().commands()
        if (puzzle := self.puzzle) and not self._answered:
            commands["hint"] = partial(self._hint, puzzle)
        elif puzzle and self._right and puzzle.technique != "guess":
            commands |= dict.fromkeys(("why", "hint"), partial(self._show_why, puzzle, self._right))
        return commands

    @property
    def _title(self) -> str:
        return self._name()

    @property
    def _onward(self) -> Callable[[], None] | None:
        if not self._answered:
            return None
        return self._go_on if self._ready or self._making.running else self._close

    def _task(self) -> Message:
        if (puzzle := self.puzzle) is None:
            return Message(_("Making a puzzle…"), busy=True)
        title, text = words.task(puzzle.technique)
        if puzzle.wants_a_mine:
            title = _("Find the cell that must be a mine")
            text = _("No cell is safe, but one without a flag is a proven mine.")
        if puzzle.mistake:
            message = Message(title, lines(_("This is part of one of your games, cut down and turned round."), text))
        else:
            message = Message(
                labels(title, words.level(self.profile.progress.skills[puzzle.technique], begun=True)), text
            )
        return message._replace(
            speech=sentences(message.spoken, by_ear(self.app.key_for) if self._count == 1 else None)
        )

    def _explanation(self, shown: Walkthrough) -> Message:
        message = super()._explanation(shown)
        if self.puzzle and self._answered and "next_picture" not in shown.commands():
            standing = self._standing(self.puzzle)
            return message._replace(
                markup=lines(message.markup, standing), speech=sentences(message.speech, standing * shown.at_the_end)
            )
        return message

    def _standing(self, puzzle: Puzzle) -> str:
        last = _("That was the last for now.") if self._onward == self._close else None
        if self._helped:
            return sentences(_("After a nudge, this one does not count."), last)
        if not puzzle.mistake:
            return labels(words.level(skill := self.profile.progress.skills[puzzle.technique]), words.score(skill))
        due = self.app.profile.progress.due.get(puzzle.mistake.key, 0) - time.time() if self.app.profile else 0
        return sentences(words.comes_back(due) if due > 0 else None, last)

    def _prepare(self) -> None:
        def work(make: Making) -> Puzzle | Error:
            try:
                return make()
            except Error as error:
                return error

        def made(puzzle: Puzzle | Error) -> None:
            self._ready = puzzle
            if self._wanted:
                self._go_on()

        if make := self._upcoming():
            self._making.start(lambda _task: work(make), made, Priority.ASKED if self._wanted else Priority.BACKGROUND)

    def _go_on(self) -> None:
        self._wanted = self._ready is None
        if isinstance(self._ready, Error):
            self.close()
            self.app.refuse(str(self._ready))
        elif self._ready:
            self.puzzle, self._position, self._ready = self._ready, self._ready.position, None
            self._answered, self._nudged, self._right = False, False, None
            self._count += 1
            self._present()

    def _answer(self, puzzle: Puzzle, cell: Cell) -> None:
        right = cell in puzzle.right
        self._mark(puzzle, solved=right)
        self._right = cell if right else None
        self._explain(partial(_verdict, puzzle, cell))

    def _mark(self, puzzle: Puzzle, *, solved: bool) -> None:
        """After a nudge, a right answer counts neither way."""
        self._answered, self._position = True, puzzle.position
        self.walkthrough.put_away()
        self._helped = solved and self._nudged
        if not self._helped:
            kind, subject = ("mistake", puzzle.mistake.key) if puzzle.mistake else ("puzzle", puzzle.technique)
            self._note_answer(kind, subject, solved=solved, mistake=puzzle.mistake)
        self._prepare()

    def _hint(self, puzzle: Puzzle) -> None:
        if self._nudged:
            self._mark(puzzle, solved=False)
            self._explain(partial(_solution, puzzle))
        else:
            self._nudged = True
            self._explain(lambda: [answers.nudge(puzzle.position)])

    def _show_why(self, puzzle: Puzzle, cell: Cell) -> None:
        self._right = None
        self._explain(partial(answers.why_safe, puzzle.position, cell))


def practise(app: App) -> None:
    """The mistake that is on the board, and then any others that are due."""
    if mistake := app.board.mistake:
        app.open(PuzzleScreen.of_mistakes(app, mistake))
        if app.profile:
            app.profile.look_for_mistakes()


def _of_technique(technique: Technique, variant: str, level: int) -> Puzzle:
    position = puzzle_at(technique, variant, level, random_seed())
    return Puzzle(
        position, technique, best_cells(position) if technique == "guess" else cells_of(analyse(position).safe)
    )


def _of_mistake(mistake: Mistake) -> Puzzle:
    analysis = analyse(position := as_puzzle(mistake, random_seed()))
    right = analysis.mined & ~position.flags if mistake.technique == "guess" else analysis.safe
    return Puzzle(position, mistake.technique, cells_of(right), mistake)


def _verdict(puzzle: Puzzle, cell: Cell) -> list[Frame]:
    right, position, well_done = cell in puzzle.right, puzzle.position, pgettext("an answer", "Right")
    if puzzle.wants_a_mine:
        title, text = well_done if right else _("No: that cell could be safe"), _("The next step gives the reason.")
        return [answers.plain(cell, title, "good" if right else "bad", text, Look.CHOSEN), *_solution(puzzle)]
    if puzzle.technique == "guess":
        return [answers.weighed(position, cell, best=right), *([] if right else _solution(puzzle))]
    if right:
        return [answers.plain(cell, well_done, "good", _("It is certain to be safe."), Look.ANSWER_SAFE)]
    return answers.not_proven(position, cell)


def _solution(puzzle: Puzzle) -> list[Frame]:
    if puzzle.wants_a_mine:
        return answers.why_mined(puzzle.position, puzzle.right[0])
    return answers.why_best(puzzle.position) if puzzle.technique == "guess" else answers.why_safe(puzzle.position)
