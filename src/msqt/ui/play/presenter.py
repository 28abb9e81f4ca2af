"""Showing and speaking the state of a table. All that is on screen is derived here, on every change."""

from PySide6.QtCore import QObject

from msqt.rules.game import exploded
from msqt.rules.move import Action
from msqt.rules.position import mines_left
from msqt.rules.spec import Cell
from msqt.ui.access import speech
from msqt.ui.board.faces import Face, Faces, blank, faces_of, faces_of_position
from msqt.ui.board.item import Layer
from msqt.ui.parts.header import Header
from msqt.ui.parts.panel import Panel
from msqt.ui.parts.toolbar import Toolbar
from msqt.ui.play import messages
from msqt.ui.play.messages import Message
from msqt.ui.play.table import Table


class Presenter(QObject):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table = table
        self.header, self.panel, self.toolbar = Header(table.skin), Panel(table), Toolbar(table)
        session, coach, reviewer = table.session, table.coach, table.reviewer
        self._work = {
            session.dealing: "Dealing a board…",
            reviewer.judging: "Judging the moves…",
            coach.thinking: "Looking for a hint…",
            table.overlay.counting: "Counting the odds…",
        }
        for source in (table, table.skin, session, coach, reviewer, table.overlay):
            source.changed.connect(self.refresh)
        for job in self._work:
            job.slow_changed.connect(self.refresh)
        table.noted.connect(self._announce)
        coach.alerted.connect(lambda: table.voice.say(messages.MUST_GUESS.spoken))
        coach.explained.connect(self._explain)
        reviewer.explained.connect(self._explain)
        session.replaced.connect(self._replaced)
        session.moved.connect(self._moved)
        session.pause_changed.connect(self._pause_changed)
        session.ticked.connect(self._show_counters)
        self.refresh()

    def refresh(self) -> None:
        self._show_board()
        self._show_surroundings()

    def _faces(self) -> Faces:
        table, spec = self._table, self._table.session.spec
        if table.hidden or table.position is None:
            return blank((spec.height, spec.width), Face.PAUSED if table.hidden else Face.HIDDEN)
        return faces_of(table.game) if table.game else faces_of_position(table.position)

    def _show_board(self, *, explode: bool = False) -> None:
        table, view = self._table, self._table.view
        spec, faces = table.position.spec if table.position else table.session.spec, self._faces()
        if spec != view.spec or (faces != view.faces).any():
            view.show_faces(spec, faces, explode=explode)
        marks = table.reviewer.marks() if table.reviewer.game else table.proof.marks() if table.proof else {}
        view.item.show_marks(Layer.COACH, marks)
        table.overlay.show(table.position if table.actions["odds"].isChecked() and self._open_to_study() else None)

    def _open_to_study(self) -> bool:
        table = self._table
        return not table.hidden and (table.game.status == "playing" if table.game else table.position is not None)

    def _show_surroundings(self) -> None:
        table = self._table
        spec, terms = table.view.spec, (table.reviewer.record or table.session).terms
        studying = table.session.study is not None and not table.reviewer.game
        title = f"{spec.variant.capitalize()} position" if studying else messages.board_title(spec, terms)
        line = messages.board_line(spec, dealt_at_random=terms.mode == "classic" and not (terms.known or studying))
        self.header.describe(title, line + " · odds are estimates (~)" * table.overlay.estimated)
        self._show_counters()
        self._enable_commands()
        self.panel.show_message(self._message())
        self.toolbar.refresh()

    def _show_counters(self) -> None:
        table = self._table
        attempt, position = table.session.attempt, table.position
        record, turn = table.reviewer.record, table.reviewer.turn
        if attempt and not record:
            self.header.count(attempt.mines_left, attempt.time)
        else:
            mines = mines_left(position) if position else table.view.spec.mines
            self.header.count(mines, turn.move.time if turn else record.time if record else 0)

    def _enable_commands(self) -> None:
        table = self._table
        session, reviewer, proof = table.session, table.reviewer, table.proof
        reviewing = reviewer.game is not None
        enabled = {
            "restart": reviewing or bool(session.attempt and session.attempt.begun),
            "pause": session.in_progress and not reviewing,
            "hint": self._open_to_study() and not reviewing,
            "odds": self._open_to_study() or reviewing,
            "previous_step": bool(proof and proof.can_advance(-1)),
            "next_step": bool(proof and proof.can_advance(1)),
            "review": bool(session.attempt and not session.live and not reviewing),
            "previous_move": reviewing and reviewer.index > 0,
            "next_move": reviewer.turn is not None,
            "autoplay": bool(reviewer.turns),
            "retry": reviewer.turn is not None,
        }
        for name, wanted in enabled.items():
            table.actions[name].setEnabled(wanted)
        table.actions.reverse("pause", session.paused)
        table.actions.reverse("autoplay", reviewer.playing)

    def _message(self) -> Message:
        table = self._table
        session, attempt = table.session, table.session.attempt
        for job, what in self._work.items():
            if job.slow:
                return messages.working(what)
        if table.note:
            return table.note
        if table.reviewer.game:
            return messages.review(table.reviewer)
        if table.hidden:
            return messages.PAUSED
        if table.proof:
            return messages.hint(table.proof, charged=table.coach.charged)
        if attempt and not attempt.playing:
            share = "share_daily" if attempt.terms.day else "share"
            return messages.result(attempt, table.view.faces, table.standing, (share,) * (share in table.actions))
        if session.study:
            return Message("A position to study", "Each figure is the chance of a mine, in percent.", buttons=("hint",))
        if table.coach.must_guess:
            return messages.MUST_GUESS
        return messages.waiting(session.spec, attempt, table.standing, touch=table.skin.touch)

    def _announce(self) -> None:
        self.refresh()
        self._table.voice.say(self.panel.message.spoken)

    def _explain(self) -> None:
        table = self._table
        table.note = None
        self._announce()
        turn, proof = table.reviewer.turn, table.proof
        if cell := proof.hint.cell if proof else turn and turn.cell:
            table.cursor.move_to(cell, scroll=False)
            table.view.reveal([*([turn.cell] if turn else []), *(proof.focus() if proof else [])])

    def _pause_changed(self) -> None:
        self.refresh()
        if not self._table.session.interrupted:  # the dialog is being read
            self._table.voice.say("Paused" if self._table.session.paused else "Resumed")

    def _replaced(self) -> None:
        table = self._table
        self.refresh()
        if start := table.session.attempt and table.session.attempt.last_cell:
            table.cursor.move_to(start)
        table.voice.say(f"{self.header.title.replace(' · ', ', ')}. {self.panel.message.title}".rstrip(". "))
        if table.session.study:
            table.coach.ask()

    def _moved(self, action: Action, cell: Cell, changed: int) -> None:
        table, attempt = self._table, self._table.session.attempt
        assert attempt
        self._show_board(explode=attempt.game.status == "lost" and table.settings.motion)
        self._show_surroundings()
        if attempt.game.status == "lost":
            table.view.reveal(exploded(attempt.game))
        if attempt.playing:
            terse, view = table.settings.verbosity == "terse", table.view
            words = speech.move_result(
                view.spec, view.faces, action, cell, changed=changed, mines_left=attempt.mines_left, terse=terse
            )
        else:
            words = messages.result(attempt, table.view.faces, None, ()).spoken
        table.voice.say(words)
