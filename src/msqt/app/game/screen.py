"""The screen of a game: its moves, its commands and its scene."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msqt.app.app import App
from msqt.app.board.coach import Coach
from msqt.app.board.intents import Intent, action_for
from msqt.app.board.odds import GuessAlert
from msqt.app.board.screen import BoardScreen
from msqt.app.board.words import game_is_over, paused
from msqt.app.events import Ended, Entered, Moved, Said
from msqt.app.game import first_time, race_words, words
from msqt.app.game.attempt import Attempt, LiveGame, Phase
from msqt.app.game.messages import before_a_race, introduction, needs_an_example, offers_a_lesson
from msqt.app.game.moves import Deal, MoveQueue, deal, grade_or_none
from msqt.app.game.race import TICK, Race
from msqt.app.jobs import Priority
from msqt.app.scene import Message, Scene
from msqt.app.screen import Commands, Presence, changes
from msqt.language import N_, _
from msqt.logic.assist import assist, most_that_leaves_a_move
from msqt.logic.generation import Grade
from msqt.logic.mistakes import Mistake
from msqt.logic.review import PlayedTurn
from msqt.model import stakes
from msqt.model.history import EarlierGame
from msqt.model.record import HINT_PENALTY, Record, Terms, new_key
from msqt.model.settings import NextGame
from msqt.model.stakes import Risk, Stake
from msqt.rules.board import Board
from msqt.rules.faces import Face, Faces, blank, faces_of
from msqt.rules.move import Action, Move
from msqt.rules.position import Position, mines_left
from msqt.rules.spec import Cell, centre, index_of
from msqt.words import names
from msqt.words.diagram import Diagram, Look, Mark
from msqt.words.phrases import sentences

if TYPE_CHECKING:
    from msqt.app.game.result import GameResult


class GameScreen(BoardScreen):
    def __init__(self, app: App, attempt: Attempt) -> None:
        super().__init__(app)
        self.attempt, self.cursor = attempt, attempt.last_cell
        self._interrupted = self._unsaved = self._taken_back = False
        self._saved_at: int | None = None  # the second of a running clock
        self._changed: list[Cell] = []  # by the last move
        self._earlier: list[EarlierGame] = []
        self._race = Race(app, attempt, self.job())
        self._moves: MoveQueue | None = None
        self._result: GameResult | None = None
        self._dealing, self._grading = self.job(N_("Dealing a board…")), self.job()
        self._ruling, self._judging = self.job(), self.job()
        self._coach = Coach(app, self.walkthrough, self._charge_for_hint, fair=attempt.terms.redraws)
        self._coach.paid = attempt.hint_paid
        self._alert = GuessAlert(self.job(), lambda: app.emit(Said(words.must_guess(attempt.terms).spoken)))

    @property
    def untouched(self) -> bool:
        return self.attempt.phase is Phase.UNDEALT and not self._dealing.running

    @property
    def hidden(self) -> bool:
        return self.attempt.phase in (Phase.PAUSED, Phase.COVERED) or self._interrupted

    @property
    def position(self) -> Position | None:
        return self.attempt.game.position if self.attempt.game and not self.hidden else None

    @property
    def open_position(self) -> Position | None:
        return None if self.attempt.over else self.position

    @property
    def record(self) -> Record | None:
        return self._record() if self.attempt.game else None

    @property
    def stake(self) -> Stake | None:
        return self.attempt.stake

    @property
    def mistake(self) -> Mistake | None:
        return self._result.mistake if self._result else None

    def begin(self) -> None:
        if game := self.attempt.game:
            self._take(game)
            if not (self.attempt.over or self.attempt.begun or self.attempt.terms.redraws):
                self._grading.start(lambda _task: grade_or_none(game.board), self._graded)

    def deal_seed(self, seed: int) -> None:
        """Lay the mines as this seed has them, and open the centre."""

        def show(board: Board) -> None:
            self._take(LiveGame(board))
            self.app.emit(Entered(board.start, anew=True))

        self._deal(centre(self.attempt.spec), seed, show)

    def act(self, intent: Intent, cell: Cell) -> None:
        app, phase = self.app, self.attempt.phase
        if phase in (Phase.PAUSED, Phase.COVERED):
            self.resume()
        elif phase is Phase.OVER:
            app.emit(Said(game_is_over(app.key_for("new"))))
        elif phase is Phase.UNDEALT and app.flag_mode and intent is Intent.MARK:
            self._ask(cell, lambda: Action.OPEN)  # there is nothing to flag yet
        elif intent not in (Intent.OPEN, Intent.OPEN_ONLY) or not self._coach.objects_to_opening(cell):
            self._ask(cell, lambda: action_for(intent, self.attempt.spec, self._faces(), cell, app.settings))

    def offers(self) -> list[str]:
        return super().offers() + ["review", "details"] * self.attempt.over + ["practise"] * bool(self.mistake)

    def commands(self) -> Commands:
        attempt = self.attempt
        commands: Commands = {"status": self._tell_status}
        if position := self.open_position:
            commands |= self._coach.commands(position, attempt.last_cell) | {"odds": self._ask_for_odds}
        if self._dealing.running:
            commands["dismiss"] = self._dealing.cancel
        if attempt.in_progress:
            commands["pause"] = self.resume if attempt.phase is Phase.PAUSED else self._pause
        if attempt.phase is Phase.COVERED:
            commands["lift_cover"] = self.resume
        if self._result:
            commands["copy_picture"] = self._result.copy_picture
        if attempt.begun:
            commands["restart"] = lambda: retry(self.app, _("Restart this board?"), self._record(), 0)
        if (
            (game := attempt.game)
            and game.can_undo
            and game.status != "won"
            and not (self.hidden or self._ruling.running)
        ):
            commands["undo"] = lambda: self.app.ask(_("Take back the move?"), self._undo, Risk.PRACTISE)
            commands |= {"continue": self._undo} if attempt.over else {}
        return commands

    def scene(self) -> Scene:
        spec, terms, game = self.attempt.spec, self.attempt.terms, self.attempt.game
        waiting = self._moves.waiting if self._moves and not self.hidden else ()
        rival = terms.rival if self.attempt.phase is Phase.COVERED else None
        scene = Scene(
            spec,
            blank(spec, Face.COVERED if rival else Face.PAUSED) if self.hidden else self._faces(),
            names.game_title(spec, terms),
            names.description(spec, terms),
            spec.mines if game is None else 0 if game.status == "won" else mines_left(game.position),
            self._result.message() if self._result else self._message(),
            seconds=self.attempt.time,
            paused=self.hidden,
            cover=rival and race_words.cover(rival, self._earlier, self.app.settings),
            status=game.status if game else "playing",
            diagram=Diagram(dict.fromkeys(waiting, Mark(Look.CHOSEN))),
            toolbar=self._toolbar(),
            switched_on=frozenset(["pause"] if self.hidden and not rival else []),
        )
        if self._result:
            return self._result.draw_on(scene)
        if needs_an_example(self.app, self.attempt) and not (waiting or self.hidden):
            scene = scene._replace(diagram=first_time.example(spec, scene.faces))
        return scene if self.hidden else self._coach.draw_on(scene)

    def settle(self, presence: Presence) -> None:
        attempt = self.attempt
        self._run_the_clock(presence)
        self._race.follow(may_speak=not self.walkthrough.frames)
        second = int(attempt.clock.elapsed) if attempt.clock.running else None
        attempt.check_date()
        watched = self.app.settings.guess_alert and attempt.terms.mode not in ("no-guess", "daily") and not attempt.over
        watched &= attempt.phase is not Phase.COVERED
        self._alert.follow(attempt.game.position if attempt.game and watched else None)
        super().settle(presence)
        if profile := self.app.profile:
            profile.ask_after(attempt.category)
            profile.rest(attempt.clock.running)
            if self._unsaved or (second != self._saved_at and attempt.game):
                profile.save(self._record())
            if profile.new_daily and presence is Presence.HERE and not attempt.begun:  # so that it interrupts nothing
                profile.new_daily = False
                if attempt.terms.day != profile.today:
                    self.app.tell(words.new_daily(profile.today))
        self._unsaved, self._saved_at = False, second

    def wake_after(self) -> float | None:
        step = TICK if self._race.is_on else 1
        return max(step - self.attempt.clock.elapsed % step, 1e-6) if self.attempt.clock.running else None

    def reword(self) -> None:
        super().reword()
        if self._result:
            self._result.reword()

    def trace(self, x: float, y: float) -> None:
        if self.attempt.clock.running:
            self.attempt.tracer.add(self.attempt.clock.elapsed, x, y)

    def end(self) -> None:
        super().end()
        if self.app.profile:
            self.app.profile.rest(False)
        if self.attempt.game:
            self.attempt.game.on_move = None
        if self.attempt.in_progress:
            self._give_up()
            self.app.emit(Said(_("The game before is given up.")))

    @changes
    def resume(self) -> None:
        """Come back to the game, from whatever lies over it."""
        self.app.close(*self.app.screens[1:])
        if (phase := self.attempt.phase) in (Phase.PAUSED, Phase.COVERED):
            self.attempt.play()
            self.app.emit(Said(_("Resumed") if phase is Phase.PAUSED else _("Go!")))

    def make_practice(self) -> None:
        """What was played for the record stays on it, and the rest is another game."""
        if (stake := self.stake) and stakes.counts_as_not_won(stake):
            self._give_up()
            self.attempt.key = new_key()
        self.attempt.terms, self._unsaved = stakes.as_practice(self.attempt.terms), self.attempt.begun
        if self.attempt.phase is Phase.COVERED:
            self.attempt.phase = Phase.READY
            if self.app.profile:
                self.app.profile.note_seen(self._record().board)

    def _run_the_clock(self, presence: Presence) -> None:
        """It runs only while the board can be played."""
        attempt = self.attempt
        if presence is Presence.ELSEWHERE and attempt.in_progress:
            attempt.phase = Phase.PAUSED  # unsaid, or it would sound as if the lesson were paused
        elif presence is Presence.AWAY or attempt.clock.has_slept():
            self._pause()
        self._interrupted = presence is Presence.INTERRUPTED and attempt.in_progress
        if self.hidden and not self.walkthrough.frames:
            self.walkthrough.working.cancel()
        (attempt.clock.start if attempt.phase is Phase.PLAYING and not self.hidden else attempt.clock.stop)()

    def _pause(self) -> None:
        if self.attempt.in_progress and self.attempt.phase is not Phase.PAUSED:
            self.attempt.phase = Phase.PAUSED
            self.app.emit(Said(_("Paused")))

    def _give_up(self) -> None:
        self.attempt.clock.stop()
        if self.app.profile:
            self.app.profile.save(self._record()._replace(outcome="abandoned"))

    def _ask_for_odds(self) -> None:
        def show_as_practice() -> None:
            if not self.attempt.over:  # a program may have ended it meanwhile
                self.make_practice()
                self.attempt.play()
                self.toggle_odds()
                self.app.tell(Message(_("Practice"), _("With the odds shown, the rest of this game is practice.")))

        if stakes.odds_are_free(self.attempt.terms):
            self.toggle_odds()
        else:
            self.app.ask(_("Show the odds?"), show_as_practice, Risk.PRACTISE)

    def _undo(self) -> None:
        attempt, game = self.attempt, self.attempt.game
        assert game
        terms = stakes.after_an_undo(attempt.terms, self.stake)
        self.make_practice()
        if attempt.over:  # it stays on record as it is, and whoever was given the finished game keeps it so
            attempt.key, game = new_key(), LiveGame.replay(game.board, game.moves)
        attempt.terms, self._result, self._unsaved = terms, None, True
        self._judging.cancel()
        self._ruling.cancel()
        self._coach.forget()
        undone = game.undo()
        self._take(game)
        attempt.play()
        self._taken_back = True
        self.app.explain(undone and undone.cell, (undone.cell,) if undone else ())

    def _ask(self, cell: Cell, action: Callable[[], Action]) -> None:
        """Every move comes through here, and the first one waits for its mines."""

        def ask_on(board: Board) -> None:
            self._take(LiveGame.unopened(board))
            self._ask(cell, action)

        if self._moves:
            now = self.attempt.clock.elapsed
            self.attempt.play()
            self._moves.ask(cell, lambda: Move(action(), cell, now))
        elif action() is not Action.OPEN:
            self.app.tell(words.nothing_to_flag())
        elif not self._dealing.running:
            self._deal(cell, None, ask_on)

    def _made(self, game: LiveGame, moved: Moved, before: Position) -> None:
        self._unsaved, self._taken_back, self._changed = True, False, moved.changed
        if moved.changed:
            self._coach.follow(moved.action, moved.cell)
        self.app.emit(moved)
        first_time.note_played(self.app, self.attempt.spec.variant)
        if game.status != "playing":
            result = self._finish(game)
            if game.status == "lost":
                result.judge(
                    PlayedTurn(len(game.moves) - 1, game.moves[-1], before, tuple(game.exploded)), self._judging
                )

    def _deal(self, start: Cell, seed: int | None, use: Callable[[Board], None]) -> None:
        def deliver(dealt: Deal | None) -> None:
            assert dealt, "only work that is no longer wanted ends without a board"
            self.attempt.began, self.attempt.phase = time.time(), Phase.READY
            self._graded(dealt[1])
            use(dealt[0])

        self._dealing.start(partial(deal, self.attempt.spec, self.attempt.terms, start, seed), deliver, Priority.MOVE)

    def _take(self, game: LiveGame) -> None:
        attempt = self.attempt
        if attempt.terms.assist and not game.moves and (game.position.numbers >= 0).any():  # its start is open
            attempt.terms = attempt.terms._replace(assist=most_that_leaves_a_move(game, attempt.terms.assist))
            assist(game, attempt.terms.assist, 0.0)
        attempt.game, game.on_move = game, partial(self._make_for_a_program, game)
        self._moves = MoveQueue(game, attempt.terms, self._ruling, partial(self._made, game))
        if game.status != "playing":  # its start cell has cleared it
            attempt.terms = attempt.terms._replace(rival=None)
            self._finish(game)
        elif self.app.profile and attempt.terms.known and not (attempt.terms.practice or attempt.begun):
            self.app.profile.read_earlier_games(self.job(), self._record(), self._count_the_tries)

    def _count_the_tries(self, earlier: list[EarlierGame]) -> None:
        self._earlier, self.attempt.terms = earlier, self.attempt.terms._replace(tries=len(earlier) + 1)
        self._unsaved |= self.attempt.begun

    def _make_for_a_program(self, game: LiveGame, move: Move) -> list[Cell]:
        cell, changed = divmod(index_of(game.board.spec, move.cell), game.board.spec.width), list[Cell]()

        def make() -> None:
            self.resume()
            self._changed = []
            self._ask(cell, lambda: move.action)
            changed.extend(self._changed)

        if game.status == "playing":
            self.change(make)
        return changed

    def _finish(self, game: LiveGame) -> "GameResult":
        from msqt.app.game.result import GameResult  # the start can do without it

        self.attempt.end()
        self._result, self._unsaved = GameResult(self.app, self.attempt, self._record(), game, self._race.rival), True
        if game.status == "won" and self.app.settings.offers_a_lesson:
            self.app.configure(offers_a_lesson=False)
        self.app.emit(Ended(game))
        return self._result

    def _graded(self, grade: Grade | None) -> None:
        if grade:
            self.attempt.terms = stakes.once_graded(self.attempt.terms, grade)
            self._unsaved |= self.attempt.begun

    def _charge_for_hint(self) -> int:
        self.attempt.play()
        self.attempt.hints += 1
        self._unsaved = True
        return HINT_PENALTY

    def _record(self) -> Record:
        return self.attempt.record(hint_paid=self._coach.paid)

    def _faces(self) -> Faces:
        return faces_of(self.attempt.game) if self.attempt.game else blank(self.attempt.spec, Face.HIDDEN)

    def _tell_status(self) -> None:
        if self._result:
            self.app.emit(Said(self._result.in_full()))
        elif (game := self.attempt.game) and not self.hidden:
            self.app.tell(Message(text=sentences(self._race.status, words.status(game.position, self.attempt.time))))
        elif self.attempt.phase is Phase.COVERED:
            self.app.explain()
        else:
            self.app.tell(Message(text=_("Paused.") if self.hidden else _("No cell is open yet.")))

    def _toolbar(self) -> tuple[str, ...]:
        """A button that has come stays, usable or not, so that none moves."""
        if (attempt := self.attempt).phase is Phase.COVERED:
            return *["first_lesson"] * offers_a_lesson(self.app, attempt), "lift_cover"
        lesson = ["first_lesson"] * offers_a_lesson(self.app, attempt)
        extras = ["odds", "undo"] if attempt.terms.practice and attempt.game else lesson
        return *extras, *["pause"] * attempt.begun, *["hint"] * bool(attempt.game), "flag_mode"

    def _message(self) -> Message:
        if self.attempt.phase is Phase.COVERED:
            return before_a_race(self.app, self.attempt, self._earlier)
        if self.hidden:
            return paused(self.app.key_for("pause"))
        if self._alert.must_guess:
            return words.must_guess(self.attempt.terms)
        return words.taken_back() if self._taken_back else self._race.message or introduction(self.app, self.attempt)


def game_of(app: App) -> GameScreen | None:
    """Return the player's own game, even while other screens lie over it."""
    return first if isinstance(first := app.screens[0], GameScreen) else None


def new_game(app: App, choice: NextGame | None = None, seed: int | None = None) -> None:
    def start() -> None:
        app.next_game = chosen = choice or app.next_game
        terms = stakes.of_a_deal(chosen, seeded=seed is not None)
        app.start(screen := GameScreen(app, Attempt(chosen.spec, terms, app.now)))
        if seed is not None:
            screen.deal_seed(seed)

    app.change(start)


def start_as_stored(app: App) -> None:
    """Go to a new game or, if the store has one in progress, to that one. The game before stays as the store has it."""

    def resume(record: Record | None) -> None:
        """If the player has begun another meanwhile, it waits for the next start."""
        if record and (first := game_of(app)) and first.untouched:
            app.slip_under(GameScreen(app, Attempt.resumed(record, app.now)))

    if before := game_of(app) if app.screens else None:
        before.attempt.end()
    new_game(app)
    if app.profile:
        app.profile.read_game_in_progress(app.job(), before.attempt.began if before else None, resume)
        app.profile.sum_up_dailies()


def ask_for_new_game(app: App, choice: NextGame | None = None, seed: int | None = None) -> None:
    app.ask(_("Start a new game?"), partial(new_game, app, choice, seed), Risk.START_OVER)


def ask_for_a_first_game(app: App) -> None:
    """One that a single number at a time will clear."""
    ask_for_new_game(app, NextGame(grade="easy"))


def play(app: App, board: Board, terms: Terms, moves: Sequence[Move] = ()) -> None:
    app.start(GameScreen(app, Attempt.on(board, terms, app.now, moves)))


def retry(app: App, question: str, record: Record, moves_kept: int) -> None:
    """Play a game again, from the start or from one of its moves."""
    terms = stakes.played_again(record.terms, from_the_start=not moves_kept)
    app.ask(question, partial(play, app, record.board, terms, record.moves[:moves_kept]))
