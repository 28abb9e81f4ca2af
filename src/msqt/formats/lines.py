"""The lines of a text, without the quoting and fencing that people put around them."""

import re
from typing import NamedTuple

from msqt.language import _
from msqt.rules.error import Error

_BETWEEN_CELLS = re.compile(r"""[\s,;|"]+""")
_QUOTE = re.compile(r"(?:\s*+> ?)*+")
_FENCE = re.compile(r"^(?:```|~~~)[a-z]*+$|`+")


class Line(NamedTuple):
    number: int
    text: str  # empty for a spreadsheet's row of empty cells
    indent: int
    cells: str  # the text without what may stand between cells

    def error(self, problem: str) -> Error:
        return Error(_("Line {number}: {problem}", number=self.number, problem=problem))


def lines_of(text: str) -> list[Line]:
    """Return the lines that are not blank, numbered from 1."""
    lines = []
    for number, whole in enumerate(text.splitlines(), 1):
        quote = _QUOTE.match(whole)
        line = _FENCE.sub("", whole[quote.end() if quote else 0 :].rstrip(" "))
        words = line.strip().strip(' \t,;"')
        if words or max(map(line.count, ",;\t")) >= 4:
            lines.append(Line(number, words, len(line) - len(line.lstrip()), _BETWEEN_CELLS.sub("", words)))
    return lines
