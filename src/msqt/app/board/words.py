"""What is said on any board: how to play it, how far it has got, and what each event was."""

from collections.abc import Callable

from msqt.app.board.intents import hidden_neighbours
from msqt.app.events import Entered, Event, Explained, Moved, Said, Switched
from msqt.app.scene import Message, Scene
from msqt.language import N_, _, ngettext
from msqt.model.settings import Settings
from msqt.rules.move import Action
from msqt.rules.position import Position, mines_left
from msqt.rules.variants import own_letters, variant_of
from msqt.words.cells import move_result, step_name, with_assist
from msqt.words.phrases import aloud, sentences, with_full_stop

_HOW = {  # without Flag Mode, and with it
    "mouse": (N_("Click to open, right-click to flag."), N_("Click to flag, right-click to open.")),
    "touch": (N_("Tap to open, hold to flag."), N_("Tap to flag, hold to open.")),
    "two taps": (N_("Tap twice to open, hold to flag."), N_("Tap twice to flag, hold to open.")),
}
_SWITCHES = {
    "flag_mode": (N_("Flag Mode off"), N_("Flag Mode on")),
    "sound": (N_("Sound off"), N_("Sound on")),
    "odds": (N_("Odds hidden"), N_("Odds shown")),
    "picture": (N_("Picture hidden"), N_("Picture shown")),
}


def rule(name: str, *, spoken: bool = False) -> str:
    """A shape of one's own cannot be seen by ear, so it is spelt out."""
    variant, shape = variant_of(name), None
    if spoken and own_letters(name):
        steps = variant.jumps[: len(variant.jumps) // 2]
        shape = _("It counts these cells, and their opposites: {steps}.", steps="; ".join(map(step_name, steps)))
    return sentences(_("Opposite edges are joined.") if variant.wraps else None, _(variant.rule), shape)


def way_of_pressing(settings: Settings) -> str:
    return "mouse" if not settings.touch else "two taps" if settings.two_taps else "touch"


def hands(settings: Settings, *, flag_mode: bool) -> str:
    return _(_HOW[way_of_pressing(settings)][flag_mode])


def by_ear(key_for: Callable[[str], str]) -> str:
    keys = {"number": "next_number", "neighbour": "next_neighbour", "open": "open", "flag": "flag"}
    return _(
        "{number} goes to the next number, {neighbour} steps through its cells, {open} opens, and {flag} flags.",
        **{field: key_for(command) for field, command in keys.items()},
    )


def welcome(key_for: Callable[[str], str]) -> str:
    return _(
        "Press {open} to open a cell and start, {learn} for a lesson, or {help} for the keys and how to play by ear.",
        **{command: key_for(command) for command in ("open", "learn", "help")},
    )


def game_is_over(key: str) -> str:
    if key:
        return _("The game is over. {key} starts another", key=key)
    return _("The game is over. New Game starts another")


def paused(key: str) -> Message:
    how = _("Press {key} to go on.", key=key) if key else _("Choose Resume to go on.")
    text = _("The clock is stopped and the board is hidden.")
    return Message(_("Paused"), text, speech=sentences(_("Your game is paused."), how))


def left_to_do(position: Position) -> str:
    safe = int((position.numbers < 0).sum()) - position.spec.mines
    return sentences(
        ngettext("{count} mine left.", "{count} mines left.", mines_left(position)),
        ngettext("{count} safe cell to open.", "{count} safe cells to open.", safe),
    )


def way_on(scene: Scene, key_for: Callable[[str], str]) -> str | None:
    """For a key that finds nothing to do."""
    number, hint = key_for("next_number"), key_for("hint") if "hint" in scene.enabled else ""
    if number and hint:
        return _("{number} goes to an unfinished number, and {hint} gives a hint.", number=number, hint=hint)
    return _("{number} goes to an unfinished number.", number=number) if number else None


def narrate(event: Event, scene: Scene, key_for: Callable[[str], str]) -> str | None:
    """`scene` is the one after the event."""
    match event:
        case Said(text):
            return text
        case Switched(command, on):
            return _(_SWITCHES[command][on])
        case Entered(anew=True):
            title = scene.message.spoken if scene.paused or scene.message.in_full else scene.message.title
            return aloud(sentences(with_full_stop(scene.title), title) if title else scene.title)
        case Moved(unsaid=True):
            return None
        case Moved(Action.CHORD, cell, []) if scene.faces[cell] >= 0 and not hidden_neighbours(
            scene.spec, scene.faces, cell
        ):
            return sentences(_("This cell is done."), way_on(scene, key_for))
        case Moved(Action.CHORD, cell, []) if scene.faces[cell] < 0:
            return sentences(with_full_stop(_("Not a number")), way_on(scene, key_for))
        case Moved(action, cell, changed, "playing", opened, flagged) if not scene.paused:
            terse = scene.settings.verbosity == "terse"
            result = move_result(
                scene.spec,
                scene.faces,
                action,
                cell,
                changed=len(changed),
                mines_left=scene.mines_left or 0,
                terse=terse,
            )
            return with_assist(result, len(opened), len(flagged), terse=terse)
        case Moved() | Explained():
            return scene.message.spoken
    return None
