"""How a game ended: the time and the streak of a win, or why it was lost."""

from functools import cached_property

from msqt.app.app import App
from msqt.app.events import CopiedResult, Said
from msqt.app.game import race_words
from msqt.app.game import result_words as words
from msqt.app.game.attempt import Attempt
from msqt.app.game.messages import offers_a_lesson, standing_at, why_unranked
from msqt.app.game.words import penalty
from msqt.app.jobs import Call, Job
from msqt.app.scene import Curve, Message, Scene
from msqt.language import _, ngettext
from msqt.logic.mistakes import Mistake, giveaway, mistake_of
from msqt.logic.race import Track, track_of
from msqt.logic.review import Judgement, PlayedTurn, Verdict, judge
from msqt.model import dailies, stakes
from msqt.model.record import Record
from msqt.rules.faces import faces_of
from msqt.rules.game import Game
from msqt.rules.spec import Cell
from msqt.words.cells import name_wrong_flags, wrong_flags
from msqt.words.diagram import Diagram, Look, Mark
from msqt.words.figures import headline, skill
from msqt.words.frames import Frame
from msqt.words.names import description, game_title
from msqt.words.phrases import labels, lines, place, sentences, spoken_figures, with_full_stop
from msqt.words.review import reasons

_MOST_WORDS = 25  # that a loss is spoken in


class GameResult:
    def __init__(self, app: App, attempt: Attempt, record: Record, game: Game, rival: Track | None) -> None:
        self._app, self._record, self._game, self._rival = app, record, game, rival
        # As the player stood before this game.
        self._before, day = standing_at(app, attempt), record.terms.day
        if day and app.profile:
            self._before = dailies.summary(app.profile.dailies, day)
        self._newcomer = offers_a_lesson(app, attempt)
        self._judged: Judgement | None = None
        self._safe_move: Cell | None = None
        self._slip = False
        self._proof: list[Frame] = []  # of the mine, or else of the safe move
        self.reword: Call = lambda: None
        self.mistake: Mistake | None = None

    def judge(self, fatal: PlayedTurn, judging: Job) -> None:
        def work(_task: object) -> tuple[Judgement, list[list[Frame]], Mistake | None]:
            if (judged := judge(fatal)).verdict is not Verdict.AVOIDABLE:
                return judged, [], None
            return judged, reasons(fatal, judged), mistake_of(self._record.board, fatal, judged)

        def deliver(found: tuple[Judgement, list[list[Frame]], Mistake | None]) -> None:
            first = self._judged is None
            self._judged, proofs, self.mistake = found
            # A supposition would be lost among the mines that a loss shows, so it is left to the review.
            self._proof = next((each for each in proofs if not each[0].diagram.badges), [])
            self._safe_move = proofs[-1][0].diagram.cell if self._judged.missed_safe_cell else None
            self._slip = giveaway(fatal.before, self._judged.cell) is not None
            if late and first:  # for the result's own announcement
                self._app.emit(Said(sentences(*self._spoken_loss()[1:])))

        self.reword = lambda: judging.start(work, deliver)
        late = False
        self.reword()
        late = True

    def draw_on(self, scene: Scene) -> Scene:
        share = "share_daily" if self._record.terms.day else "share"
        racing = stakes.is_a_race(self._record.terms)
        if self._won and racing:
            return scene._replace(toolbar=("details" if scene.message.tone == "good" else "restart", "reply", "new"))
        if self._won:
            return scene._replace(toolbar=("details", share, *["review"] * (not self._rival), "new"))  # paces need room
        diagram = self._proof[0].diagram if self._proof else Diagram()
        if self._safe_move:
            diagram = diagram._replace(marks={**diagram.marks, self._safe_move: Mark(Look.ANSWER_SAFE)})
        if wrong := self._wrong_flags:  # which are to stay crossed out
            diagram = diagram._replace(marks={cell: mark for cell, mark in diagram.marks.items() if cell not in wrong})
        first = ["first_lesson"] if self._newcomer else ["details", *["practise"] * bool(self.mistake)]
        toolbar = *[share] * bool(self._record.terms.day), *first, "continue", "review", "new"
        if racing:
            toolbar = *first[-1:] * (self._newcomer or bool(self.mistake)), "review", "restart", "new"
        return scene._replace(diagram=diagram, focus=(*diagram.tour, *self._game.exploded), toolbar=toolbar)

    def message(self) -> Message:
        message = self._win() if self._won else self._loss()
        return message._replace(paces=self._paces(_("You"))) if self._rival else message

    def copy_picture(self) -> None:
        record, terms = self._record, self._record.terms
        figures = headline(self._game, record.time, assisted=bool(terms.assist))
        title = race_words.for_others(self._track, self._rival, terms)
        hints = ngettext("{count} hint", "{count} hints", record.hints) if record.hints else None
        about = labels(description(record.board.spec, terms), hints)
        result = Message(title, about, figures=figures, paces=self._paces(_("Me")))
        self._app.emit(CopiedResult(game_title(record.board.spec, terms), result))
        self._app.tell(Message(_("Picture copied"), _("It shows the result and the pace, and no cell of the board.")))

    def _win(self) -> Message:
        record, before, counted = self._record, self._before, bool(self._app.profile) and self._record.ranked
        figures = () if self._newcomer or record.terms.assist else skill(self._game)  # jargon, or not theirs
        if record.terms.rival and stakes.is_a_race(record.terms):
            return race_words.finish(record, record.terms.rival, self._app.key_for("share"))._replace(figures=figures)
        best = before.best_time if counted else None
        result = words.win(record, self._game, best, new_best=counted and stakes.beats(record, best))
        # Where this mode has no best yet, the rival was that of another.
        raced = words.against(record.time, self._rival.time) if self._rival and best is None else None
        streak = words.streak(before.streak + 1, daily=bool(record.terms.day)) if counted else ()
        result = result._replace(
            text=sentences(result.text, raced, self._footnote()), figures=(*result.figures, *figures, *streak)
        )
        won = with_full_stop(_("You won"))
        result = result._replace(speech=sentences(won, result.spoken) if result.tone == "best" else result.spoken)
        return result._replace(figures=result.figures[1:]) if self._rival else result  # the paces have the time

    def _loss(self) -> Message:
        title, text = self._reason()
        why, ticked = (self._proof[0].markup, self._proof[0].diagram.cell) if self._proof else (None, None)
        unticked = None, ticked, *self._wrong_flags
        tick = _("{mark} was safe.", mark=Mark(Look.ANSWER_SAFE).chip) if self._safe_move not in unticked else None
        shown = lines(
            sentences(self._how_far(), text, words.crossed_out(len(self._wrong_flags)), why, tick), self._footnote()
        )
        return Message(
            title,
            sentences(self._how_far(), text, self._footnote()),
            "bad",
            markup=shown,
            speech=sentences(*self._spoken_loss()),
        )

    def in_full(self) -> str:
        """For whoever asks."""
        record, game = self._record, self._game
        figures = with_full_stop(spoken_figures(headline(game, record.time, assisted=bool(record.terms.assist))))
        if self._won:
            won = self._win()
            verdict = with_full_stop(won.title if stakes.is_a_race(record.terms) else _("Won."))
            return sentences(verdict, figures, won.text)
        where = _("Mine at {place}.", place=place(game.exploded[0])), name_wrong_flags(self._wrong_flags)
        why = map(with_full_stop, self._reason())
        proof = (frame.spoken for frame in self._proof[1:])
        rest = words.safe_move(self._safe_move), *proof, self._footnote(), *self._keys()
        return sentences(_("Lost."), self._how_far(), *why, *where, *rest, figures, penalty(record.hints))

    @property
    def _won(self) -> bool:
        return self._record.outcome == "won"

    @property
    def _wrong_flags(self) -> list[Cell]:
        return wrong_flags(faces_of(self._game))

    @cached_property
    def _track(self) -> Track:
        return track_of(self._record.board, self._record.moves, self._record.time)

    def _paces(self, name: str) -> tuple[Curve, ...]:
        return race_words.paces(self._track, self._rival, self._record.terms, name)

    def _how_far(self) -> str | None:
        standing = race_words.Standing(self._record.terms, self._record.time, self._game.cleared, self._rival)
        return race_words.how_far(standing) if self._rival else None

    def _reason(self) -> tuple[str, str]:
        return words.loss(self._record, self._judged, slip=self._slip)

    def _spoken_loss(self) -> list[str]:
        """Return as many sentences as there is time for. The first is all that is known at once."""
        spoken, (title, text) = [with_full_stop(_("You hit a mine"))], self._reason()
        flag, safe = name_wrong_flags(self._wrong_flags[:1]), words.safe_move(self._safe_move)
        rest = with_full_stop(title), self._how_far(), text, flag, safe, self._streak_lost(), *self._keys()
        for sentence in filter(None, rest):
            if self._judged and len(sentences(*spoken, sentence).split()) <= _MOST_WORDS:
                spoken.append(sentence)
        return spoken

    def _keys(self) -> list[str]:
        names = ["review", "new", "undo", *["practise"] * bool(self.mistake)] * (self._app.settings.verbosity == "full")
        return words.onward({name: self._app.key_for(name) for name in names})

    def _streak_lost(self) -> str | None:
        ends = self._record.terms.day and self._record.ranked and not self._won
        return words.streak_ended(self._before.streak) if ends else None

    def _footnote(self) -> str:
        app, record = self._app, self._record
        daily = words.next_daily(dailies.seconds_to_next()) if record.terms.day == dailies.today() else None
        unranked = why_unranked(app, record.terms)
        if app.profile and not record.ranked and stakes.ranked(record.terms):
            unranked = _("A win in one click sets no record.")
        return sentences(self._streak_lost(), unranked, daily)
