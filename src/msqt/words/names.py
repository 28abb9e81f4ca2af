"""What boards, modes and results are called."""

import datetime

from msqt.language import N_, _, day_in_full, ngettext, number, pgettext
from msqt.model.history import Category
from msqt.model.record import Terms
from msqt.rules.sketch import Sketch
from msqt.rules.spec import PRESETS, Spec, preset_name
from msqt.rules.variants import own_letters, variant_of
from msqt.words.phrases import labels

SIZE_NAMES = {"Beginner": N_("Beginner"), "Intermediate": N_("Intermediate"), "Expert": N_("Expert")}
GRADE_NAMES = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
MODE_NAMES = {
    "classic": N_("Classic"),
    "no-guess": N_("No-Guess"),
    "daily": N_("Daily"),
    "fair": N_("Fair"),
    "strict": N_("Strict"),
}
ASSIST_NAMES = (N_("Off"), N_("Flags"), N_("One number"), N_("Two numbers"))
OUTCOME_NAMES = {"won": N_("Won"), "lost": N_("Lost"), "abandoned": N_("Abandoned")}

_CATEGORIES = {
    "classic": N_("{board}, classic"),
    "no-guess": N_("{board}, no-guess"),
    "daily": N_("{board}, daily"),
    "fair": N_("{board}, fair"),
    "strict": N_("{board}, strict"),
}
_ASSISTED = ("", N_("assist for flags"), N_("assist for one number"), N_("assist for two numbers"))


def variant_name(name: str) -> str:
    variant = variant_of(name)
    title = _(variant.title, letters=own_letters(name).upper())
    return _("Wrapped {variant}", variant=title) if variant.wraps else title


def size_name(spec: Spec) -> str:
    return _(SIZE_NAMES[preset]) if (preset := preset_name(spec)) else f"{spec.width}×{spec.height}/{spec.mines}"


def sides(sketch: Sketch) -> str:
    return "{1}×{0}".format(*sketch.faces.shape)


def board_name(spec: Spec) -> str:
    """As in "Hex Expert" or "Square 20×20/80"."""
    return pgettext("a board's name", "{variant} {size}").format(
        variant=variant_name(spec.variant), size=size_name(spec)
    )


def minefield(spec: Spec) -> str:
    rows = ngettext("{count} row", "{count} rows", spec.height)
    columns, variant = ngettext("{count} column", "{count} columns", spec.width), variant_name(spec.variant).lower()
    return _("Minefield, {variant}, {rows} by {columns}", variant=variant, rows=rows, columns=columns)


def daily_name(day: datetime.date) -> str:
    return labels(_("Daily"), day_in_full(day))


def category_name(category: Category) -> str:
    name = _(_CATEGORIES[category.mode], board=board_name(category.spec))
    return _("{board}, {assist}", board=name, assist=_(_ASSISTED[category.assist])) if category.assist else name


def try_name(tries: int) -> str | None:
    """A first try needs no name."""
    return _("Try {number}", number=tries) if tries > 2 else _("Second try") if tries == 2 else None


def game_title(spec: Spec, terms: Terms) -> str:
    known = labels(_("Race") if terms.rival else _("Unranked"), try_name(terms.tries))
    unranked = _("Practice") if terms.practice else known if terms.known else None
    if terms.player is not None:
        return labels(board_name(spec), _("Replay of {player}", player=terms.player) if terms.player else _("Replay"))
    if terms.day:
        return labels(daily_name(terms.day), unranked)
    return labels(board_name(spec), _(MODE_NAMES[terms.mode]), _("Assisted") if terms.assist else None, unranked)


def description(spec: Spec, terms: Terms | None = None) -> str:
    """For a board that is dealt at random, this also says how often logic is enough."""
    mines = ngettext("{count} mine", "{count} mines", spec.mines)
    grade = _(GRADE_NAMES[terms.grade]) if terms and terms.grade else None
    assist = _(_ASSISTED[terms.assist]) if terms and terms.assist else None
    line = labels(
        f"{spec.width}×{spec.height}", mines, number(spec.mines / spec.width / spec.height, ".1%"), grade, assist
    )
    share = dict(zip(PRESETS, variant_of(spec.variant).solvable, strict=False)).get(preset_name(spec) or "")
    if share and terms and terms.mode == "classic" and not terms.known:
        return labels(line, _("about {some} in {all} can be solved without guessing", some=share[0], all=share[1]))
    return line
