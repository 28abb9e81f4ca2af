"""The editor: a draft, what the solver makes of it, and the way on to a game."""

from functools import partial

import numpy as np

from msqt.app.analyse import words
from msqt.app.analyse.draft import Draft
from msqt.app.analyse.findings import Findings, find
from msqt.app.analyse.guard import Guard
from msqt.app.analyse.history import History
from msqt.app.analyse.playing import play_on
from msqt.app.app import App
from msqt.app.board.intents import Intent
from msqt.app.board.screen import BoardScreen
from msqt.app.events import Copied, CopiedAsPicture, Said, Switched
from msqt.app.jobs import Call
from msqt.app.scene import Editing, Message, Scene
from msqt.app.screen import Commands, Page, Presence, changes
from msqt.formats import text
from msqt.formats.pictures.lattice import Lattice
from msqt.language import N_, _, ngettext
from msqt.rules.arrays import cells_of
from msqt.rules.error import Error
from msqt.rules.faces import Face
from msqt.rules.position import Position
from msqt.rules.sketch import Edge, Sketch
from msqt.rules.spec import HEIGHTS, UNCOUNTED, WIDTHS, Cell, LooseSpec, Spec
from msqt.rules.variants import WRAP, variant_of
from msqt.words import cells
from msqt.words.diagram import Diagram
from msqt.words.hints import explain, explain_one_of


class AnalyseScreen(BoardScreen):
    kind = "analyse"

    def __init__(self, app: App, draft: Draft, guard: Guard) -> None:
        super().__init__(app)
        self._history, self.guard = History(app.last_draft or draft), guard
        if self.draft is not draft:
            self._history.start_on(draft)
        self.brush: int | None = None  # the face that a press gives a cell; with none, it asks about the cell
        self.shows_picture = self.odds.wanted = True
        self._chosen: Cell | None = None
        self._mended: tuple[Cell, ...] = ()  # with the cell that was last corrected
        self._found: Findings | None = None
        self._held, self._told = False, ""
        self._finding, self._reading = self.job(), self.job(N_("Reading the picture…"))

    @property
    def draft(self) -> Draft:
        return self._history.draft

    @property
    def sketch(self) -> Sketch:
        return self.draft.sketch

    @property
    def position(self) -> Position:
        return self.sketch.position

    def begin(self) -> None:
        self._follow()

    def take(self, draft: Draft) -> None:
        self._history.start_on(draft)
        self.brush, self._told = None, ""
        self._follow()

    def act(self, intent: Intent, cell: Cell) -> None:
        face, found = self.sketch.shown.item(cell), self._found
        if intent in (Intent.MARK, Intent.FLAG):
            unflagged = face == Face.FLAG or (face >= 0 and intent is Intent.MARK)
            self.write(cell, Face.HIDDEN if unflagged else Face.FLAG)
        elif self.brush is not None:
            self.write(cell, self.brush, stroke=intent is Intent.PAINT)
        elif found and cell in (*found.safe, *found.mined, found.guess):
            self._explain([cell])
            self._chosen = cell
        elif face == Face.BEYOND:
            self.app.tell(Message(text=_("This cell lies beyond the cut, so nothing is known of it.")))
        else:
            self.walkthrough.put_away()
            self._chosen = cell
            self.app.tell(words.on_a_cell(cell, found))

    def write(self, cell: Cell, face: int, *, stroke: bool = False) -> None:
        """A `stroke` goes on from the last cell, and is undone with it."""
        before, own = self.draft, self.sketch.own_cell(cell)
        if self.sketch.shown[cell] == Face.BEYOND or face > variant_of(self.sketch.variant).most:
            self.app.emit(Said(_("That cannot go here.")))
            return
        alone, after = before.written(own, face, alone=True), before.written(own, face, alone=stroke)
        self.app.emit(Said(cells.content(face)))
        if not stroke:
            self._history.end_run()
        if more := cells_of(after.sketch.faces != alone.sketch.faces):
            self._history.change_to(alone)
        if before.sketch.faces[own] != face or (before.shot and before.shot.doubts[own]):
            self._change_to(after, "stroke")
        if more:
            self._mended = tuple(map(self.sketch.shown_cell, more))
            self.app.emit(Said(words.mended(len(more))))

    @changes
    def pick(self, face: int | None) -> None:
        """A tile goes to the cell that has just been chosen, and otherwise becomes the brush."""
        chosen, self._chosen = self._chosen, None
        self.walkthrough.put_away()
        if chosen and face is not None and chosen == self.cursor:
            self.app.write(chosen, face)
        else:
            self.brush = face

    @changes
    def set_count(self, mines: int | None) -> None:
        if mines != self.sketch.mines:
            self._change_to(self.draft.changed(mines=mines), "count")

    @changes
    def resize(self, height: int, width: int) -> None:
        """Cells that a slip has cut off come back, for as long as only the size is changed."""
        if (height, width) == self.sketch.faces.shape or not self._may_be(self.sketch.variant, height, width):
            return
        if shot := self.draft.shot:
            rows, columns = (lattice := shot.scan.lattice)
            self.reframe(lattice._replace(rows=rows.part(0, height), columns=columns.part(0, width)))
        else:
            base = self._history.before("size")
            self._change_to(base._replace(sketch=base.sketch.resized(height, width)), "size")

    @changes
    def reframe(self, lattice: Lattice) -> None:
        draft, (height, width) = self.draft, lattice.shape
        if 0 < height <= HEIGHTS[-1] and 0 < width <= WIDTHS[-1] and self._may_be(self.sketch.variant, height, width):
            self._reading.start(lambda _task: draft.reframed(lattice), partial(self._change_to, run="frame"))

    @changes
    def toggle_cut(self, edge: Edge) -> None:
        variant = self.sketch.variant.removesuffix(WRAP)
        self._change_to(self.draft.changed(cuts=self.sketch.cuts ^ {edge}, variant=variant))

    @changes
    def toggle_wrap(self) -> None:
        plain = self.sketch.variant.removesuffix(WRAP)
        if self._may_be(variant := plain + WRAP * (plain == self.sketch.variant), *self.sketch.faces.shape):
            self._change_to(self.draft.changed(cuts=frozenset(), variant=variant))

    def commands(self) -> Commands:
        found, shot = self._found, self.draft.shot
        commands: Commands = {"status": lambda: self.app.tell(self._message()), "odds": self.toggle_odds}
        commands |= {"share": self._copy_text, "copy_picture": self._copy_picture}
        commands |= dict.fromkeys(("dismiss", "back"), self.close) | self.walkthrough.commands()
        if self.walkthrough.frames or self.walkthrough.working.running:
            commands["dismiss"] = self._put_away
        if self._history.past:
            commands["undo"] = partial(self._step, self._history.undo, _("Undone"))
        if self._history.undone:
            commands["redo"] = partial(self._step, self._history.redo, _("Redone"))
        if self._held:
            commands |= dict.fromkeys(("hint", "make_practice"), partial(self.guard.clear, self.sketch, self._follow))
        elif found and (found.safe or found.guess or found.mined):
            commands |= dict.fromkeys(("hint", "why"), self._hint)
        if found and found.likely_count:
            commands["use_count"] = partial(self._change_to, self.draft.changed(mines=found.likely_count))
        if found and (found.safe or found.odds) and self.sketch.count is not None:
            commands |= dict.fromkeys(("play_on", "retry"), partial(play_on, self.app, self.draft))
        if shot:
            commands["picture"] = self._toggle_picture
            if shot.doubts.any() or not shot.clear_edges:
                commands["accept_reading"] = partial(self._change_to, self.draft._replace(shot=shot.accepted()))
            if shot.others:
                commands["other_board"] = lambda: self._change_to(self.draft.of_the_next_board())
        return commands

    def scene(self) -> Scene:
        sketch, found, shot, shown = self.sketch, self._found, self.draft.shot, self.walkthrough
        height, width = sketch.shown.shape
        likely = found.likely_count if found else None
        doubts = tuple(map(sketch.shown_cell, cells_of(shot.doubts))) if shot else ()
        offer = ngettext("Use {count} Mine", "Use {count} Mines", likely) if likely else ""
        scene = Scene(
            LooseSpec(width, height, UNCOUNTED, sketch.variant),  # the view starts afresh for another spec
            sketch.shown,
            words.title(sketch),
            words.description(sketch),
            None if sketch.count is None else sketch.count - int(np.count_nonzero(sketch.faces == Face.FLAG)),
            self._message(),
            diagram=Diagram(found.marks(sketch) if found else {}, cell=found and found.guess),
            toolbar=(
                *["other_board"] * bool(shot and shot.others),
                "undo",
                *["use_count"] * bool(likely),
                *["play_on"] * (sketch.count is not None),
                "make_practice" if self._held else "why",
            ),
            switched_on=frozenset(["picture"] * bool(shot and self.shows_picture)),
            own_size=True,
            editing=Editing(
                self.brush, tuple(filter(None, (None if shown.frames else self._chosen, *self._mended))), doubts, offer
            ),
        )
        if shown.frames:
            toolbar = *["lesson"] * bool(shown.lesson), "dismiss", *shown.buttons
            return shown.draw_on(scene)._replace(message=shown.message(), toolbar=toolbar)
        return scene

    def settle(self, presence: Presence) -> None:
        self.odds.odds = self._found.odds if self._found and self.odds.wanted else {}
        self.app.last_draft = self.draft

    def _message(self) -> Message:
        if self._found:
            message = words.message(
                self.draft, self._found, self.app.key_for("next_marked"), painting=self.brush is not None
            )
            return words.with_footnote(message, words.mended(len(self._mended))) if self._mended else message
        return words.held_back() if self._held else Message(_("Working it out…"))

    def _change_to(self, draft: Draft, run: str = "") -> None:
        self._history.change_to(draft, run)
        self._follow()

    def _step(self, step: Call, said: str) -> None:
        step()
        self.app.emit(Said(said))
        self._follow()

    def _follow(self) -> None:
        """Nothing that was found of the last draft stays on this one."""
        draft, was_held = self.draft, self._held
        self._found, self._chosen, self._mended, self._held = None, None, (), self.guard.objects_to(self.sketch)
        for job in (self._finding, self._reading):
            job.cancel()
        self.walkthrough.put_away()
        if not self._held:
            self._finding.start(lambda _task: find(draft), self._take_findings)
        elif not was_held:
            self.guard.clear(self.sketch, self._follow)

    def _take_findings(self, found: Findings) -> None:
        """Only news is spoken, or it would drown the typing."""
        self._found, told = found, self._told
        self._told = self._message().title
        if self._told != told:
            self.app.emit(Said(self._message().spoken))

    def _hint(self) -> None:
        found, shown = self._found, self.walkthrough
        assert found
        if shown.frames:
            shown.show(shown.pictures[(shown.picture + 1) % len(shown.pictures)], whole=True)
        else:
            wrong = [cell for cell in found.safe if self.position.flags[cell]]
            unflagged = [cell for cell in found.mined if not self.position.flags[cell]]
            self._explain(wrong or found.safe or [*filter(None, [found.guess])] or unflagged or found.mined)

    def _explain(self, choice: list[Cell]) -> None:
        position, near = self.position, self.cursor
        self.walkthrough.put_away()
        if self._found and choice == [self._found.guess]:
            self.walkthrough.start(lambda: explain(position, None)[1])
        else:
            self.walkthrough.start(partial(explain_one_of, position, choice, near))

    def _put_away(self) -> None:
        self._chosen = None
        self.walkthrough.put_away()

    def _may_be(self, variant: str, height: int, width: int) -> bool:
        """Only a board that wraps needs the size of a whole one."""
        try:
            return not variant_of(variant).wraps or bool(Spec(width, height, 1, variant))
        except Error as error:
            self.app.refuse(str(error))
            return False

    def _toggle_picture(self) -> None:
        self.shows_picture = not self.shows_picture
        self.app.emit(Switched("picture", self.shows_picture))

    def _copy_text(self) -> None:
        self.app.emit(Copied(text.write(self.sketch)))
        self.app.tell(Message(_("Copied as text"), _("Pasted into msqt, it is this position again.")))

    def _copy_picture(self) -> None:
        self.app.emit(CopiedAsPicture(self.sketch.variant, self.sketch.shown))
        self.app.tell(Message(_("Copied as a picture"), _("It shows the position, and none of the answers.")))


def analyse(app: App, draft: Draft) -> None:
    """Bring a position into the editor, once nothing is at stake. A game that lies under it waits."""

    def take() -> None:
        if screen and screen in app.screens:
            app.close(*app.screens[app.screens.index(screen) + 1 :])
            screen.take(draft)
        else:
            app.close(*(each for each in app.screens if isinstance(each, Page)))
            app.open(AnalyseScreen(app, draft, guard))

    screen = next((each for each in app.screens if isinstance(each, AnalyseScreen)), None)
    (guard := screen.guard if screen else Guard(app)).clear(draft.sketch, take)
