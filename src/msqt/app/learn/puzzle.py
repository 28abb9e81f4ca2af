"""Puzzles, one after another."""

from functools import partial

from msqt.app.app import App
from msqt.app.board.walkthrough import Walkthrough
from msqt.app.board.words import by_ear
from msqt.app.events import Judged, Moved
from msqt.app.jobs import Call
from msqt.app.learn import answers, verdicts, words
from msqt.app.learn.screen import LearnScreen, first_number, leave
from msqt.app.learn.streams import Stream, YourMistakes
from msqt.app.learn.supply import Supply, blank_game
from msqt.app.learn.verdicts import Miss
from msqt.app.scene import Message
from msqt.app.screen import Commands
from msqt.language import _, pgettext
from msqt.logic.solving import Solving, game_at
from msqt.rules.error import Error
from msqt.rules.move import Action, Move
from msqt.rules.position import mines_left
from msqt.words import phrases
from msqt.words.phrases import figures_in_a_line, labels, lines, sentences, spoken_figures, with_full_stop


class PuzzleScreen(LearnScreen):
    def __init__(self, app: App, stream: Stream) -> None:
        super().__init__(app, blank_game())
        self._stream, self._supply = stream, Supply(self.job(), stream.order, self._take_if_wanted)
        self.solving: Solving | None = None  # while the next is awaited, none
        self._answered = self._nudged = self._counted = False
        self._reason: Miss | None = None  # for Show Why, until that is asked
        self._count = 0

    def begin(self) -> None:
        self._supply.stock(1)

    def commands(self) -> Commands:
        commands = super().commands()
        if self.solving and not self._answered:
            commands["hint"] = partial(self._hint, self.solving)
        elif self.solving and self._reason:
            commands |= dict.fromkeys(("reason", "hint"), partial(self._show_why, self.solving, self._reason))
        return commands

    @property
    def _title(self) -> str:
        return self._stream.title

    @property
    def _onward(self) -> Call | None:
        if not self._answered:
            return None
        return partial(leave, self) if self._supply.exhausted else self._go_on

    @property
    def _helps(self) -> list[str]:
        return super()._helps or ["reason"] * bool(self._reason)

    def _task(self) -> Message:
        if not (solving := self.solving):
            return Message(_("Making a puzzle…"), busy=True)
        title, text = self._stream.task(solving.puzzle)
        if solving.moves:
            title = labels(pgettext("an answer", "Right"), words.on_the_move(solving))
            return Message(title, _("Another cell is certain to be safe."), "good")
        message = Message(labels(title, words.on_the_move(solving)), text)
        left, keys = phrases.mines_left(mines_left(self.position)), by_ear(self.app.key_for) * (self._count == 1)
        return message._replace(speech=sentences(message.spoken, with_full_stop(left), keys))

    def _explanation(self, shown: Walkthrough) -> Message:
        """The verdict comes with what it has changed."""
        if not (self.solving and self._reason):
            return super()._explanation(shown)
        message, key = shown.message(), self.app.key_for("hint")
        uncounted = _("After a nudge, this one does not count."), ()
        news, figures = self._stream.standing(self.solving.puzzle) if self._counted else uncounted
        news = sentences(news, _("That was the last for now.") * self._supply.exhausted)
        why = _("{key} gives the reason.", key=key) * bool(key)
        speech = sentences(message.speech, with_full_stop(spoken_figures(figures)), news, why)
        if figures and not self.solving.solved:  # a miss needs their room
            message, figures = message._replace(title=labels(message.title, figures_in_a_line(figures[:2]))), ()
        message = message._replace(markup=lines(message.markup, news), figures=figures, speech=speech)
        return self._with_the_way_on(message)

    def _go_on(self) -> None:
        self.solving, self._answered, self._nudged, self._reason = None, False, False, None
        self.walkthrough.put_away()
        self._take_if_wanted()

    def _take_if_wanted(self) -> None:
        if self.solving or not self._supply.ready:
            return
        if isinstance(puzzle := self._supply.ready.popleft(), Error):
            self.close()
            self.app.refuse(str(puzzle))
        else:
            self.solving, self._count = Solving(puzzle), self._count + 1
            self.game = self.solving.game
            self.app.explain(first_number(self.game))

    def _play(self, move: Move) -> None:
        if not (solving := self.solving):
            return
        if cell := solving.miss_in(move):
            miss = Miss.of(solving, cell)
            self._mark(solving, miss, solved=False)
            self._object(lambda: [miss.verdict()])
            return
        puzzle, made = solving.puzzle, solving.moves
        action = Action.FLAG if puzzle.wants_a_mine else move.action
        self._tell_of(Moved(action, move.cell, solving.make(move), "playing"))
        if solving.solved:
            self._mark(solving, Miss(puzzle.position, move.cell, Solving(puzzle).answers), solved=True)
            self.app.emit(Judged(right=True))
            self.walkthrough.start(lambda: [verdicts.praise(puzzle)])
        elif solving.moves > made:
            self.app.explain()

    def _mark(self, solving: Solving, reason: Miss, *, solved: bool) -> None:
        """After a nudge, a right answer counts neither way. The next puzzle is made while the verdict is read."""
        self._answered, self._reason, self._counted = True, reason, not (solved and self._nudged)
        if not solved:
            self.game = game_at(reason.position, solving.game.board)
        if self._counted:
            self._stream.note(solving.puzzle, solved=solved)
        self._supply.stock(1)

    def _hint(self, solving: Solving) -> None:
        if self.walkthrough.working.running:
            return
        if self._nudged:
            self._mark(solving, reason := Miss.of(solving, solving.answers[0]), solved=False)
            self._show_why(solving, reason)
        else:
            self._nudged, position = True, solving.without_guesswork()
            self.walkthrough.start(lambda: [answers.nudge(position)])

    def _show_why(self, solving: Solving, reason: Miss) -> None:
        self.game, self._reason = game_at(reason.position, solving.game.board), None
        self.walkthrough.put_away()
        self.walkthrough.start(reason.reason)


def practise(app: App) -> None:
    """The mistake that is on the board, and then any others that are due."""
    if (mistake := app.board.mistake) and (record := app.board.record):
        own = bool(app.profile and app.profile.owns(record))
        if app.profile:
            app.profile.look_for_mistakes()
        app.open(PuzzleScreen(app, YourMistakes(app, mistake, own=own)))
