"""Rush: puzzles that get harder, until three minutes are up or three have been missed."""

import math
import random
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from msqt.app.app import App
from msqt.app.board.intents import Intent
from msqt.app.board.screen import BoardScreen
from msqt.app.board.words import by_ear, paused
from msqt.app.events import Judged, Moved, Said
from msqt.app.learn import words
from msqt.app.learn.screen import first_number, leave, move_for, scene_of_a_game
from msqt.app.learn.supply import Making, Supply, blank_game
from msqt.app.learn.verdicts import Miss
from msqt.app.scene import Message, Scene
from msqt.app.screen import Commands, Presence
from msqt.language import _, number
from msqt.logic.difficulty import puzzle_near
from msqt.logic.solving import Solving
from msqt.model.rating import within_reach
from msqt.rules.board import random_seed
from msqt.rules.clock import Clock
from msqt.rules.error import Error
from msqt.rules.faces import Face, blank
from msqt.rules.metrics import format_time
from msqt.rules.position import Position, mines_left
from msqt.rules.spec import Cell
from msqt.words import phrases
from msqt.words.phrases import Figure, labels, sentences, spoken_figures, with_full_stop

SECONDS, MOST_MISSES = 180, 3
_FIRST, _STEP = 400, 55  # the difficulty of the first puzzle, and how much each adds
_AHEAD = 4  # puzzles
_DOUBLE_CLICK = 0.35  # seconds in which a press was meant for the puzzle before
_SLEEP = 10  # seconds without a tick, after which the computer must have slept


class Run(NamedTuple):
    timed: bool
    score: int
    misses: list[Miss]
    best_before: int


class RushScreen(BoardScreen):
    """The clock starts with the first move, and runs only while a puzzle can be played."""

    kind = "task"

    def __init__(self, app: App, report: Callable[[Run], None], *, timed: bool) -> None:
        super().__init__(app)
        self._report, self._timed, self._subject = report, timed, words.rush_subject(timed=timed)
        self._best = self.profile.progress.best_rush[self._subject]
        self._supply, self._levels = Supply(self.job(), self._order, self._take_if_wanted), count(_FIRST, _STEP)
        self.solving: Solving | None = None  # while the next is awaited, none
        self._game, self._clock = blank_game(), Clock(now=app.now, longest_gap=_SLEEP)
        self.score, self._kept, self.misses = 0, 0, list[Miss]()
        self._begun = self._paused = self._covered = False
        self._was_right: bool | None = None  # the last puzzle
        self._changed_at = -math.inf

    @property
    def position(self) -> Position | None:
        return None if self._hidden or not self.solving else self._game.position

    @property
    def _hidden(self) -> bool:
        return self._paused or self._covered

    @property
    def _seconds_left(self) -> float:
        return max(0.0, SECONDS - self._clock.elapsed)

    def begin(self) -> None:
        self._supply.stock(_AHEAD)

    def offers(self) -> list[str]:
        return []

    def commands(self) -> Commands:
        """Esc pauses first, so that a stray one ends nothing."""
        commands: Commands = {
            "status": self._tell_status,
            "next_step": self._tell_status,
            "new": self._again,
            "back": partial(leave, self),
        }
        if self._begun:
            commands["pause"] = self._resume if self._paused else self._pause
        return commands | {"dismiss": commands["back" if self._paused or "pause" not in commands else "pause"]}

    def scene(self) -> Scene:
        title = _("Rush") if self._timed else _("Untimed Rush")
        scene = scene_of_a_game(self._game, title, self._message())._replace(
            seconds=math.ceil(self._seconds_left) if self._timed else None, toolbar=("pause", "flag_mode")
        )
        if not self._hidden:
            return scene
        return scene._replace(faces=blank(scene.spec, Face.PAUSED), paused=True, switched_on=frozenset(["pause"]))

    def act(self, intent: Intent, cell: Cell) -> None:
        if self._paused:
            self._resume()
        elif not self._seconds_left:
            self._finish()
        elif (solving := self.solving) and self.app.now() - self._changed_at > _DOUBLE_CLICK:
            self._begun, made = True, solving.moves
            if missed := solving.miss_in(move := move_for(self.app, self._game, intent, cell)):
                self.misses.append(Miss.of(solving, missed))
                self._go_on(right=False)
                return
            changed = solving.make(move)
            if solving.solved:
                self.score += 1
                self._go_on(right=True)
            else:
                self.app.emit(Moved(move.action, cell, changed, "playing"))
                if solving.moves > made:
                    self.app.emit(Said(words.on_the_move(solving) or ""))

    def settle(self, presence: Presence) -> None:
        under_way = self._begun and self._timed
        if presence is Presence.AWAY:
            self._keep_the_score()
        if under_way and presence is Presence.ELSEWHERE:
            self._paused = True  # unsaid, or it would sound as if the other screen were paused
        elif under_way and (presence is Presence.AWAY or self._clock.has_slept()):
            self._pause()
        self._covered = under_way and presence is Presence.INTERRUPTED
        (self._clock.start if under_way and self.position else self._clock.stop)()

    def wake_after(self) -> float | None:
        return min(self._seconds_left, 1 - self._clock.elapsed % 1) if self._clock.running else None

    def wake(self) -> None:
        if not self._seconds_left:
            self._finish()

    def end(self) -> None:
        super().end()
        self._keep_the_score()

    def _keep_the_score(self) -> None:
        """A run that is left early keeps it too, and so does one whose window is closed."""
        if self.score > self._kept:
            self._kept = self.score
            self.profile.note_answer("rush", self._subject, score=self.score)

    def _again(self) -> None:
        self.close()
        self.app.open(RushScreen(self.app, self._report, timed=self._timed))

    def _order(self) -> Making:
        """All are square, so that scores compare, and none is a guess, which is no matter for haste."""
        level, seed = next(self._levels), random_seed()
        technique = random.Random(seed).choice([each for each in within_reach(level) if each != "guess"])
        return partial(puzzle_near, level, technique, "square", seed)

    def _take_if_wanted(self) -> None:
        if self.solving or not self._supply.ready:
            return
        if not isinstance(puzzle := self._supply.ready.popleft(), Error):
            self.solving = Solving(puzzle)
            self._game = self.solving.game
            self.app.explain(first_number(self._game))
        self._supply.stock(_AHEAD)

    def _go_on(self, *, right: bool) -> None:
        self.solving, self._was_right, self._changed_at = None, right, self.app.now()
        self.app.emit(Judged(right))
        (self._finish if len(self.misses) == MOST_MISSES else self._take_if_wanted)()

    def _finish(self) -> None:
        self._report(Run(self._timed, self.score, self.misses, self._best))
        self.close()

    def _pause(self) -> None:
        if not self._paused:
            self._paused = True
            self.app.emit(Said(_("Paused")))

    def _resume(self) -> None:
        self._paused = False
        self.app.emit(Said(_("Resumed")))

    def _figures(self) -> tuple[Figure, ...]:
        misses = _("{number} of {total}", number=len(self.misses), total=MOST_MISSES)
        best = [Figure(_("Best"), number(self._best))] * bool(self._best)
        return Figure(_("Score"), number(self.score)), Figure(_("Misses"), misses), *best

    def _message(self) -> Message:
        if self._hidden:
            return paused(self.app.key_for("pause"))
        if not self.solving:
            return Message(_("Making a puzzle…"), busy=True)
        task, move = _("Find a safe cell, and open it"), words.on_the_move(self.solving)
        figures, left = self._figures(), with_full_stop(phrases.mines_left(mines_left(self._game.position)))
        if self.solving.moves:
            return Message(labels(_("Keep going"), move), _("Another cell is certain to be safe."), figures=figures)
        if self._was_right is None:
            text = _("The clock starts with your first move.") if self._timed else _("Three misses end the run.")
            message = Message(labels(task, move), text)
            return message._replace(figures=figures, speech=sentences(message.spoken, left, by_ear(self.app.key_for)))
        title = _("You solved the last one") if self._was_right else _("You missed the last one")
        score = with_full_stop(spoken_figures([figures[not self._was_right]]))
        text = sentences(_("Here is the next."), with_full_stop(move or ""))
        speech = sentences(with_full_stop(title), score, text, left)
        return Message(title, text, "good" if self._was_right else "bad", figures=figures, speech=speech)

    def _tell_status(self) -> None:
        time = _("{time} left.", time=format_time(self._seconds_left, hundredths=False)) if self._timed else None
        mines = with_full_stop(phrases.mines_left(mines_left(self._game.position))) if self.position else None
        figures, task = with_full_stop(spoken_figures(self._figures())), _("Find a safe cell, and open it")
        self.app.emit(Said(sentences(figures, time, mines, with_full_stop(task))))
