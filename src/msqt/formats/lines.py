"""The lines of a text, without what editors, chats and mail do to them. The time taken grows only with its length."""

import re
import unicodedata
from typing import NamedTuple

from msqt.language import _
from msqt.rules.error import Error

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x1a\ufe0f\u20e3"  # the last two make a digit a keycap
_BETWEEN_CELLS = re.compile(r"""[\s,;|"]+""")
_QUOTE = re.compile(r"^(?:\s*+> ?)++")
_FENCE = re.compile(r"^(?:```|~~~)[a-z]*+$|`+")


class Meaning(NamedTuple):
    """One way to take a text that is ambiguous."""

    label: str
    line: str = ""  # to add, which settles it
    without: int = 0  # the number of a line to leave out
    text: str = ""  # to read instead


class Ambiguous(Error):
    """A refusal that the player can settle, by choosing what was meant."""

    def __init__(self, problem: str, *meanings: Meaning, line: "Line | None" = None) -> None:
        super().__init__(problem)
        self.meanings, self.line, self.text = meanings, line, ""

    def texts(self) -> dict[str, str]:
        """Return a text for each meaning, by its label."""
        lines = list(enumerate(self.text.splitlines(), 1))
        return {
            each.label: each.text or "\n".join([*(line for number, line in lines if number != each.without), each.line])
            for each in self.meanings
        }


class Line(NamedTuple):
    number: int
    text: str  # empty for a spreadsheet's row of empty cells
    indent: int
    cells: str  # the text in lower case, without what may stand between cells

    def with_marks(self, marks: dict[str, str]) -> "Line":
        """In a row whose cells stand apart, take each of these longer ones as its mark."""
        cells = [marks.get(cell, cell) for cell in _BETWEEN_CELLS.split(self.text.lower())]
        return self._replace(cells="".join(cells)) if max(map(len, cells)) == 1 else self

    def error(self, problem: str, *meanings: Meaning) -> Error:
        problem = _("Line {number}: {problem}", number=self.number, problem=problem)
        return Ambiguous(problem, *meanings, line=self) if meanings else Error(problem)


def plain(text: str) -> str:
    """Turn an ellipsis back into three dots, and the like: a letter at a time, as NFKC of a text is quadratic."""
    forms = {ord(mark): form for mark in set(text) if len(form := unicodedata.normalize("NFKC", mark)) <= 3}
    return text.translate(forms | dict.fromkeys(map(ord, _INVISIBLE)))


def lines_of(text: str) -> list[Line]:
    """Return the lines that are not blank, numbered from 1."""
    lines = []
    for number, whole in enumerate(text.splitlines(), 1):
        line = _FENCE.sub("", _QUOTE.sub("", whole).rstrip(" "))
        words = line.strip().strip(' \t,;"')
        if words or max(map(line.count, ",;\t")) >= 4:
            lines.append(Line(number, words, len(line) - len(line.lstrip()), _BETWEEN_CELLS.sub("", words).lower()))
    return lines
