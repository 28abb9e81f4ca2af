"""A message, which is both shown and spoken."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msqt.words.phrases import aloud, labels, sentences, with_full_stop

Tone = Literal["text", "good", "bad", "warning", "best"]


class Figure(NamedTuple):
    caption: str
    value: str
    spoken_caption: str = ""  # where a voice would stumble on the written one


class Message(NamedTuple):
    title: str = ""
    text: str = ""
    tone: Tone = "text"
    buttons: tuple[str, ...] = ()  # names of commands
    figures: tuple[Figure, ...] = ()
    busy: bool = False
    markup: str = ""  # the text with pictures in it; see `frames`
    headline: str = ""  # a figure to show large
    quiet: bool = False  # never worth covering the board for
    speech: str = ""  # where the words that are shown would not do

    @property
    def spoken(self) -> str:
        parts = [self.speech] if self.speech else [self.title, spoken_figures(self.figures), self.text]
        return aloud(sentences(*map(with_full_stop, parts)))


def spoken_figures(figures: Iterable[Figure]) -> str:
    return ", ".join(f"{figure.spoken_caption or figure.caption} {figure.value}" for figure in figures)


def figures_in_a_line(figures: Iterable[Figure]) -> str:
    return labels(*(f"{figure.caption} {figure.value}" for figure in figures))


def refusal(problem: str) -> Message:
    return Message(text=problem, tone="bad", buttons=("dismiss",))
