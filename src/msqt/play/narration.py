"""What is spoken for each event."""

from msqt.language import N_, _
from msqt.play.events import Event, Explained, Moved, Said, Started, Switched
from msqt.play.scene import Scene
from msqt.words.cells import move_result
from msqt.words.phrases import aloud, sentences, with_full_stop

_SWITCHES = {
    "flag_mode": (N_("Flag Mode off"), N_("Flag Mode on")),
    "sound": (N_("Sound off"), N_("Sound on")),
    "odds": (N_("Odds hidden"), N_("Odds shown")),
}


def narrate(event: Event, scene: Scene) -> str | None:
    """`scene` is the one after the event."""
    match event:
        case Said(text):
            return text
        case Switched(command, on):
            return _(_SWITCHES[command][on])
        case Started():
            title = scene.message.title
            return aloud(sentences(with_full_stop(scene.title), title) if title else scene.title)
        case Moved(action, cell, changed, "playing") if not scene.paused:
            terse = scene.settings.verbosity == "terse"
            return move_result(
                scene.spec, scene.faces, action, cell, changed=len(changed), mines_left=scene.mines_left, terse=terse
            )
        case Moved() | Explained():
            return scene.message.spoken
    return None
