"""The words of the header and the panel, for each state of play."""

from collections import Counter
from typing import Literal, NamedTuple

from msqt.logic.phrases import board_name, place, plural
from msqt.logic.review import Verdict
from msqt.records.record import HINT_PENALTY, Terms
from msqt.rules.game import ever_flagged
from msqt.rules.metrics import format_time, measure
from msqt.rules.position import Position, mines_left
from msqt.rules.spec import Spec, preset_name
from msqt.rules.variants import VARIANTS
from msqt.ui.access import speech
from msqt.ui.board.faces import Faces
from msqt.ui.play.attempt import Attempt
from msqt.ui.play.proof import Proof
from msqt.ui.play.reviewer import Reviewer

Tone = Literal["text", "good", "bad", "warning"]
_HINT_TITLES = {"safe": "a safe cell", "wrong_flag": "a wrong flag", "guess": "the best guess"}
_VERDICT_TONES: dict[Verdict, Tone] = {Verdict.PROVEN: "good", Verdict.AVOIDABLE: "bad"}
_SOLVABLE = {  # of the classic boards, as benchmarks/solvable.py measures it
    "square": {"Beginner": "9 in 10", "Intermediate": "7 in 10", "Expert": "1 in 6"},
    "hex": {"Beginner": "19 in 20", "Intermediate": "3 in 4", "Expert": "1 in 7"},
    "knight": {"Beginner": "19 in 20", "Intermediate": "6 in 7", "Expert": "3 in 5"},
}


class Message(NamedTuple):
    title: str = ""
    text: str = ""
    tone: Tone = "text"
    buttons: tuple[str, ...] = ()  # names of commands
    figures: tuple[tuple[str, str], ...] = ()  # captions and values
    busy: bool = False
    speech: str = ""  # where the words that are shown would not do

    @property
    def spoken(self) -> str:
        figures = ", ".join(f"{caption} {value}" for caption, value in self.figures).replace("3BV/s", "3BV per second")
        parts = [self.speech] if self.speech else [self.title, figures, self.text]
        return " ".join(part if part[-1] in ".!" else f"{part}." for part in parts if part).replace(" · ", ", ")


PAUSED = Message("Paused", "The clock is stopped and the board is hidden.", buttons=("pause",))
NO_LAYOUT = Message(text="This position has no layout, so it can be studied but not played.", buttons=("hint",))
MUST_GUESS = Message("Time to guess", "No cell can be proven safe. A hint shows the best guess.", "warning")


def working(what: str) -> Message:
    return Message(what, buttons=("dismiss",), busy=True)


def board_title(spec: Spec, terms: Terms) -> str:
    name = f"Daily {terms.day}" if terms.day else board_name(spec)
    mode = {"classic": "Classic", "no-guess": "No-Guess"}.get(terms.mode)
    unranked = "Practice" if terms.practice else "Unranked" if terms.known else None
    return " · ".join(filter(None, (name, mode, unranked)))


def board_line(spec: Spec, *, dealt_at_random: bool) -> str:
    line = f"{spec.width}×{spec.height} · {plural(spec.mines, 'mine')} · {spec.mines / spec.width / spec.height:.1%}"
    share = _SOLVABLE[spec.variant].get(preset_name(spec) or "") if dealt_at_random else None
    return f"{line} · about {share} can be solved without guessing" if share else line


def waiting(spec: Spec, attempt: Attempt | None, standing: str | None, *, touch: bool) -> Message:
    """A player with no record on this board is told how to play it."""
    how = "Tap to open, hold to flag." if touch else "Click to open, right-click to flag."
    rule = f"A number counts the mines {VARIANTS[spec.variant].reach}."
    if attempt is None:
        return Message("Open any cell to begin", standing or f"The first cell is always safe. {how} {rule}")
    lesson = "" if standing else f"{how} {rule} Once they are flagged, it opens the other cells."
    text = _lines(_stakes(attempt.terms, standing), lesson)
    if attempt.terms.time_to_beat is not None:
        return Message(f"Time to beat: {format_time(attempt.terms.time_to_beat)}", text)
    if attempt.begun:
        return Message(text=text)
    once = attempt.terms.day and attempt.terms.ranked
    return Message(f"{'Your one attempt' if once else 'The clock'} starts with your first move", text)


def _stakes(terms: Terms, standing: str | None) -> str:
    if standing is None or terms.ranked:
        return standing or ""
    return f"{'Practice' if terms.practice else 'A board that could have been known'} counts toward no record."


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def status(position: Position, attempt: Attempt | None) -> Message:
    safe = int((position.numbers < 0).sum()) - position.spec.mines
    text = f"{plural(mines_left(position), 'mine')} left, {plural(safe, 'safe cell')} to open."
    if attempt is None:
        return Message(text=text)
    text = text if attempt.playing else f"{attempt.game.status.capitalize()}."
    return Message(text=f"{text} Time {format_time(attempt.time, hundredths=not attempt.playing)}.")


def result(attempt: Attempt, faces: Faces, standing: str | None, extra_buttons: tuple[str, ...]) -> Message:
    metrics, terms, won = measure(attempt.game), attempt.terms, attempt.game.status == "won"
    figures = [
        ("Time", format_time(attempt.time)),
        ("3BV", str(metrics.bbbv) if won else f"{metrics.solved} of {metrics.bbbv}"),
        ("3BV/s", "none" if metrics.speed is None else f"{metrics.speed:.2f}"),
        ("Clicks", str(metrics.clicks)),
        ("Efficiency", "none" if metrics.efficiency is None else f"{metrics.efficiency:.0f}%"),
        *([("Grade", terms.grade.capitalize())] if terms.grade else []),
    ]
    notes = [] if won else [speech.cause_of_loss(faces)]
    if attempt.beaten is not None:
        notes.append(f"The best was {format_time(attempt.beaten)}.")
    if attempt.hints:
        notes.append(f"The time includes {attempt.hints * HINT_PENALTY} seconds for {plural(attempt.hints, 'hint')}.")
    if won and terms.time_to_beat is not None:
        lead, beat = terms.time_to_beat - attempt.time, format_time(terms.time_to_beat)
        notes.append(f"{format_time(abs(lead))} {'faster' if lead > 0 else 'slower'} than the time to beat, {beat}.")
    flagless = won and not ever_flagged(attempt.game)
    title = "You won, without flags" if flagless else "You won" if won else "You hit a mine"
    title += ". A new best time!" * (attempt.beaten is not None)
    buttons = ("new", "review", *extra_buttons)
    text = _lines(" ".join(notes), _stakes(terms, standing))
    return Message(title, text, "good" if won else "bad", buttons, tuple(figures))


def hint(proof: Proof, *, charged: bool) -> Message:
    penalty = f"{HINT_PENALTY} seconds added." if charged and proof.index == 0 else ""
    goal = f"{'finding ' * proof.can_advance(1)}{_HINT_TITLES[proof.hint.kind]}"  # early steps may be about mines
    title = " · ".join(filter(None, (goal.capitalize(), proof.progress, f"+{HINT_PENALTY} s" * charged)))
    buttons = (*_step_buttons(proof), "dismiss")
    tone: Tone = "good" if proof.hint.kind == "safe" else "warning"
    return Message(title, proof.step.text, tone, buttons, speech=f"{proof.spoken} {penalty}".strip())


def review(reviewer: Reviewer) -> Message:
    turn, proof = reviewer.turn, reviewer.proof
    if turn is None:
        counts = Counter(turn.verdict for turn in reviewer.turns)
        figures = tuple((verdict.value, str(counts[verdict])) for verdict in Verdict if counts[verdict])
        return Message("The end of the game", buttons=("dismiss",), figures=figures)
    number = f"Move {reviewer.index + 1} of {len(reviewer.turns)}."
    text, spoken, title = f"{number} {turn.detail}", f"{turn.title}. {number} {turn.detail}", turn.title
    if proof and proof.index:
        text, spoken = proof.step.text, proof.spoken
    elif proof:
        missed = place(proof.hint.cell)
        lead = f"It is the ticked one, at {missed}." if turn.fatal else f"The ticked cell, {missed}, was safe."
        text = _lines(f"{lead} {proof.step.text}", text)
        spoken = f"{spoken.replace('this cell', missed)} {proof.spoken}"
    if proof and proof.progress:
        title = f"{title} · {proof.progress}"
    buttons = (*_step_buttons(proof), "retry", "dismiss")
    return Message(title, text, _VERDICT_TONES.get(turn.verdict, "warning"), buttons, speech=spoken)


def _step_buttons(proof: Proof | None) -> tuple[str, ...]:
    return ("previous_step", "next_step") if proof and proof.progress else ()
