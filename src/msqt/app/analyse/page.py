"""Where an analysis starts."""

from functools import partial
from typing import NamedTuple

from msqt.app.analyse.draft import Draft
from msqt.app.analyse.screen import AnalyseScreen, analyse
from msqt.app.app import App
from msqt.app.charts import Row
from msqt.app.game.screen import GameScreen
from msqt.app.jobs import Call
from msqt.app.screen import Page, changes
from msqt.language import N_, _
from msqt.model import stakes
from msqt.rules.faces import Face, Faces, blank
from msqt.rules.sketch import Sketch
from msqt.rules.spec import Spec, presets
from msqt.rules.variants import VARIANTS, WRAP, own_letters
from msqt.words import names


class Start(NamedTuple):
    row: Row
    variant: str
    faces: Faces | None  # to picture it by, if not by its variant
    run: Call


class AnalysePage(Page):
    def __init__(self, app: App) -> None:
        about = N_("Stuck in any Minesweeper? Bring its board here.")
        super().__init__(app, "analyse_from", N_("Analyse"), about)

    @property
    def positions(self) -> list[Start]:
        """Those that are at hand. A game that counts is not shown, since its clock has stopped."""
        app, board, starts = self.app, self.app.board, []
        game = board.attempt.game if isinstance(board, GameScreen) else None
        if (position := game.position if game else board.record and board.position) and (position.numbers >= 0).any():
            sketch, counts = Sketch.of(position), bool(board.stake and stakes.is_in_earnest(board.stake.terms))
            row = Row(
                _("This position"), _("Your game will then not count") if counts else names.board_name(position.spec)
            )
            faces = blank(position.spec, Face.HIDDEN) if counts else sketch.faces
            starts.append(Start(row, sketch.variant, faces, partial(self._take, Draft(sketch))))
        if draft := app.last_draft:
            row = Row(_("Where you left off"), names.sides(draft.sketch))
            run = self.close if isinstance(board, AnalyseScreen) else partial(self._take, draft)
            starts.append(Start(row, draft.sketch.variant, draft.sketch.shown, run))
        return starts

    @property
    def empty_boards(self) -> list[Start]:
        played = (
            name.removesuffix(WRAP) for name in (self.app.next_game.spec.variant, *self.app.settings.variants_played)
        )
        variants = *VARIANTS, *[name for name in played if own_letters(name)][:1]
        return [Start(Row(names.variant_name(name)), name, None, partial(self._start_empty, name)) for name in variants]

    @changes
    def _take(self, draft: Draft) -> None:
        analyse(self.app, draft)

    @changes
    def _start_empty(self, variant: str) -> None:
        analyse(self.app, Draft(Sketch(blank(Spec(*presets("square")["Beginner"]), Face.HIDDEN), variant)))
