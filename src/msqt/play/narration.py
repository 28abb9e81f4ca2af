"""What is spoken for each event."""

from msqt.language import N_, _
from msqt.play.commands import COMMANDS
from msqt.play.events import Event, Explained, Moved, Refused, Said, Started, Switched
from msqt.play.scene import Scene
from msqt.words.cells import move_result, with_assist
from msqt.words.phrases import aloud, sentences, with_full_stop

_SWITCHES = {
    "flag_mode": (N_("Flag Mode off"), N_("Flag Mode on")),
    "sound": (N_("Sound off"), N_("Sound on")),
    "odds": (N_("Odds hidden"), N_("Odds shown")),
}
_ENDS_OF_A_PROOF = {"previous_step": N_("This is the first step."), "next_step": N_("That was the last step.")}
_ENDS_OF_A_REVIEW = {
    "previous_move": N_("This is the first move."),
    "next_move": N_("This is the end of the game."),
    "slower": N_("This is the slowest speed."),
    "faster": N_("This is the fastest speed."),
    "previous_guess": N_("There is no other guess."),
    "next_guess": N_("There is no other guess."),
}


def narrate(event: Event, scene: Scene) -> str | None:
    """`scene` is the one after the event."""
    match event:
        case Said(text):
            return text
        case Switched(command, on):
            return _(_SWITCHES[command][on])
        case Refused(command):
            return _why_not(command, scene)
        case Started():
            title = scene.message.spoken if scene.paused else scene.message.title
            return aloud(sentences(with_full_stop(scene.title), title) if title else scene.title)
        case Moved(action, cell, changed, "playing", opened, flagged) if not scene.paused:
            terse = scene.settings.verbosity == "terse"
            result = move_result(
                scene.spec, scene.faces, action, cell, changed=len(changed), mines_left=scene.mines_left, terse=terse
            )
            return with_assist(result, len(opened), len(flagged), terse=terse)
        case Moved() | Explained():
            return scene.message.spoken
    return None


def _why_not(command: str, scene: Scene) -> str:
    if command in _ENDS_OF_A_PROOF and (scene.dimmed or scene.timeline):
        return _(_ENDS_OF_A_PROOF[command])
    if command in _ENDS_OF_A_REVIEW and scene.timeline:
        return _(_ENDS_OF_A_REVIEW[command])
    if command == "dismiss":
        return _("There is nothing to close.")
    if scene.paused:
        return scene.message.spoken
    return _("“{command}” cannot be used now.", command=_(COMMANDS[command].label))
