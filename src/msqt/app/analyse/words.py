"""What the editor says of a draft."""

from msqt.app.analyse.draft import Draft
from msqt.app.analyse.findings import Findings
from msqt.app.scene import Message
from msqt.language import _, ngettext
from msqt.logic.clashes import Clash
from msqt.rules.arrays import cells_of
from msqt.rules.sketch import Sketch
from msqt.rules.spec import Cell
from msqt.words.cells import chance_of_a_mine
from msqt.words.diagram import Look, Mark
from msqt.words.names import sides, variant_name
from msqt.words.phrases import capitalised, labels, place, places, sentences

_MOST_NAMED = 3  # cells, by ear


def title(sketch: Sketch) -> str:
    return labels(_("Analyse"), variant_name(sketch.variant))


def description(sketch: Sketch) -> str:
    return labels(sides(sketch), _("a piece of a board") if sketch.cuts else None)


def held_back() -> Message:
    return Message(_("This game still counts"), _("Its safe cells are shown only once it is practice."), "warning")


def message(draft: Draft, found: Findings, tour_key: str, *, painting: bool) -> Message:
    """A doubt of the reading comes first, since all else rests on it."""
    verdict, shot = _verdict(draft.sketch, found, painting=painting), draft.shot
    if shot and not shot.clear_edges:
        text = _("Drag its handles until it holds just the board.")
        return Message(_("Check the frame on the picture"), text, "warning", ("accept_reading",))
    if shot and (doubts := [draft.sketch.shown_cell(cell) for cell in cells_of(shot.doubts)]):
        heading = ngettext("Check the dashed cell", "Check the {count} dashed cells", len(doubts))
        clash = _("The ringed numbers cannot all be right.") if found.clash and found.clash.numbers else None
        text = sentences(_("To correct one, choose it and then the right tile."), clash)
        unsure = ngettext("{count} cell may be misread.", "{count} cells may be misread.", len(doubts))
        keys = _("{key} visits them, and typing corrects one.", key=tour_key) if tour_key else None
        return Message(heading, text, "warning", ("accept_reading",), speech=sentences(unsure, keys, verdict.spoken))
    return verdict


def on_a_cell(cell: Cell, found: Findings | None) -> Message:
    text = _("To change it, choose a tile or type.")
    if not (odds := found and found.odds.get(cell)):
        return Message(_("The cell at {place}", place=place(cell)), text)
    chance = capitalised(chance_of_a_mine(odds.percent, estimate=odds.estimate, coin_toss=odds.coin_toss))
    return Message(chance, sentences(_("Nothing proves this cell."), text))


def mended(count: int) -> str:
    return ngettext(
        "{count} cell that looks alike was mended too. Undo takes that back.",
        "{count} cells that look alike were mended too. Undo takes those back.",
        count,
    )


def with_footnote(message: Message, footnote: str) -> Message:
    return message._replace(markup=message.markup or message.text, footnote=footnote)


def _verdict(sketch: Sketch, found: Findings, *, painting: bool) -> Message:
    if found.clash:
        return _clash(sketch, found.clash)
    if (sketch.faces < 0).all():
        text = _("Choose a tile and tap cells, type numbers, or paste a screenshot.")
        return Message(_("Set up a position"), text, speech=_("Type a number, # for a hidden cell, or F for a flag."))
    caveat, legend = _caveat(sketch, found), _("A figure is the percent chance of a mine.") if found.odds else None
    if found.safe:
        heading = ngettext("{count} cell is safe", "{count} cells are safe", len(found.safe))
        wrong = [cell for cell in found.safe if sketch.position.flags[cell]]
        flags = ngettext("{count} flag is wrong.", "{count} flags are wrong.", len(wrong)) if wrong else None
        tick = Mark(Look.WRONG_FLAG if wrong == found.safe else Look.ANSWER_SAFE).chip
        way = _("Each is marked {mark}.", mark=tick) if painting else _("Choose a {mark} to see why.", mark=tick)
        markup = sentences(flags, way, legend)
        text = sentences(flags, _("Safe: {places}.", places=places(found.safe[:_MOST_NAMED])), caveat)
        return Message(heading, text, "good", markup=markup, footnote=caveat or "")
    if found.guess:
        fields = {"percent": found.odds[found.guess].percent}
        markup, text = (
            _("The best guess is {cell}, with a {percent}% chance of a mine.", cell=name, **fields)
            for name in (Mark(Look.CANDIDATE).chip, place(found.guess))
        )
        heading = _("No cell is safe") if found.exact else _("No safe cell was found")
        return Message(heading, text, "warning", markup=markup, footnote=legend or "")
    if not (found.odds or caveat) or len(found.mined) == (sketch.faces < 0).sum():
        return Message(_("This board is cleared"), _("Every safe cell is open."), "good")
    heading = _("No cell of this piece is proven safe") if sketch.cuts else _("Nothing is safe without the mine count")
    return Message(heading, caveat or "", "warning")


def _caveat(sketch: Sketch, found: Findings) -> str | None:
    if sketch.cuts:
        return _("The marks are true whatever is beyond the cuts. The odds are estimates.")
    if sketch.mines is not None:
        return None
    if count := found.likely_count:
        question = ngettext("Does the board have {count} mine?", "Does the board have {count} mines?", count)
    else:
        question = _("How many mines does the board have?")
    return sentences(question, _("That may prove more, and makes the odds exact."))


def _clash(sketch: Sketch, clash: Clash) -> Message:
    count = len(clash.numbers)
    if clash.with_count:
        heading = _("The mine count does not fit")
        text = ngettext(
            "No arrangement of {count} mine fits the numbers.",
            "No arrangement of {count} mines fits the numbers.",
            sketch.mines or 0,
        )
    elif count == 1:
        heading, text = _("This number cannot be right"), _("It has too few hidden cells for its mines.")
    else:
        heading = ngettext("{count} number clashes", "{count} numbers clash", count)
        text = _("No mines fit them all, so one of them or a cell beside them is wrong.")
    where = _("See {places}.", places=places(clash.numbers)) if count else None
    return Message(heading, text, "bad", speech=sentences(f"{heading}.", text, where))
