"""How a game ended: the result, and for a loss the verdict and the safe move that was there."""

from functools import partial

import numpy as np

from msqt.logic.mistakes import Mistake, mistake_of
from msqt.logic.review import Judgement, Opening, Verdict, judge, missed_move
from msqt.play import stakes
from msqt.play.activity import Commands, Host
from msqt.play.events import Examined, Said
from msqt.play.introduction import is_a_newcomer, why_unranked
from msqt.play.jobs import Job
from msqt.play.scene import Scene
from msqt.records import dailies
from msqt.records.record import Record
from msqt.records.statistics import Category, Summary
from msqt.rules.arrays import cells_of
from msqt.rules.faces import Face
from msqt.rules.game import Game
from msqt.rules.spec import Cell
from msqt.words import results
from msqt.words.frames import Look, Mark
from msqt.words.message import Message
from msqt.words.phrases import lines, sentences
from msqt.words.review import on_a_loss


class Result:
    def __init__(self, host: Host, record: Record, game: Game) -> None:
        self._host, self._record, self._game = host, record, game
        self._put_away = False  # to see the board under it
        self._safe_move: Cell | None = None
        self._mistake: Mistake | None = None
        self._late = False  # the verdict, for the result's own announcement
        self._message = self._word()

    def judge(self, fatal: Opening, judging: Job) -> None:
        def work(_task: object) -> tuple[Judgement, Cell | None, Mistake | None]:
            judged = judge(fatal)
            mistake = mistake_of(self._record.board, fatal, judged) if judged.verdict is Verdict.AVOIDABLE else None
            return judged, missed_move(fatal, judged), mistake

        judging.start(work, self._judged)
        self._late = judging.running

    def commands(self) -> Commands:
        commands: Commands = {} if self._put_away else {"dismiss": lambda: setattr(self, "_put_away", True)}
        commands["details"] = lambda: self._host.emit(Examined(self._record))
        return commands | ({"practise": partial(practise_mistake, self._host, self._mistake)} if self._mistake else {})

    def draw_on(self, scene: Scene) -> Scene:
        message, last = self._message, self._game.last_move
        if self._put_away:
            message = message._replace(quiet=True, text="", markup="", figures=(), buttons=())
        safe = [self._safe_move] if self._safe_move else []
        # The card also keeps clear of the cell under the mouse, where a quick hand may click once more.
        clicked = [last.cell] if last and not self._host.settings.touch else []
        return scene._replace(
            message=message,
            marks=dict.fromkeys(safe, Mark(Look.ANSWER_SAFE)),
            focus=(*safe, *cells_of(np.isin(scene.faces, (Face.EXPLODED, Face.WRONG_FLAG))), *clicked),
            toolbar=("continue", "review", "details") if self._put_away else ("details",),
        )

    def _judged(self, found: tuple[Judgement, Cell | None, Mistake | None]) -> None:
        judged, self._safe_move, self._mistake = found
        verdict = on_a_loss(judged, strict=self._record.terms.mode == "strict")
        self._message = self._word(verdict)
        if self._late:
            self._host.emit(Said(sentences(verdict, results.safe_move(self._safe_move))))

    def _word(self, verdict: str | None = None) -> Message:
        record, terms, host = self._record, self._record.terms, self._host
        share = "share_daily" if terms.day else "share"
        if record.outcome == "won":
            standing = host.standings.get(Category.of(record.board.spec, terms.mode, terms.assist), Summary())
            best = standing.best_time if record.ranked else None
            result = results.win(record, self._game, best, new_best=host.keeps_records and stakes.beats(record, best))
            buttons: tuple[str, ...] = share, "review", "new"
        else:
            result = results.loss(record, self._game, verdict, self._safe_move)
            if is_a_newcomer(host, record.board.spec, terms):  # to whom they would be jargon
                result = result._replace(figures=())
            buttons = "continue", "review", *["practise"] * bool(self._mistake), *[share] * bool(terms.day), "new"
        daily = results.next_daily(dailies.seconds_to_next()) if terms.day == dailies.today() else None
        unranked = why_unranked(host, terms) or (
            results.won_at_once() if host.keeps_records and not record.ranked else None
        )
        text, markup = (lines(told, unranked, daily) for told in (result.text, result.markup))
        result = result._replace(text=text, markup=result.markup and markup, buttons=buttons)
        if record.outcome == "won":
            return result
        keys = {name: host.key_for(name) for name in ("undo", "review", "new")}
        keys["practise"] = host.key_for("practise") if self._mistake else ""
        return results.with_reason_first(result, keys if host.settings.verbosity == "full" else {})


def practise_mistake(host: Host, mistake: Mistake) -> None:
    from msqt.play.learn.puzzle import Puzzle  # the start can do without it

    host.visit(Puzzle.of_mistakes(host, [mistake]))
