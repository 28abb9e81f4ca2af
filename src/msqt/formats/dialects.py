"""Other ways to type a position. Each is rewritten in msqt's own marks, with its rows on the lines that they had."""

import re

from msqt.formats.grid import DIGITS, resembles_row, usual_width
from msqt.formats.header import is_setting
from msqt.formats.lines import lines_of
from msqt.rules.spec import HEIGHTS

_JSON_ROW = re.compile(r"\[([^][]*+)\]")
_JSON_HIDDEN = re.compile(r"""-1\b|null|None|(["'])[ hHuU]?\1""")


def from_json(text: str) -> str:
    """Rows as lists of cells, or one list of rows as strings. Rows that shared a line get one each."""
    start, end = text.find("["), text.rfind("]") + 1
    if not 0 <= start < end or not re.match(r"""\[\s*+(\[\s*+[-\dnN"']|["'])""", text[start:end]):
        return text
    rows = _JSON_ROW.findall(text[start:end])
    rows = rows if len(rows) != 1 else re.findall(r"""["']([^"'\n]*+)["']""", rows[0])
    if len(rows) > 10 * HEIGHTS[-1]:  # it is no board, and is not worth the time
        return text
    count = re.search(r"""["']mines["']\s*+:\s*+(\d{1,6})\b""", outside := text[:start] + text[end:])
    around = [f"mines: {count[1]}", ""] if count and "{" in outside else [text[:start].rstrip(" "), text[end:]]
    grid = (" ".join(re.sub("""["',]""", " ", _JSON_HIDDEN.sub("?", row)).split()) for row in rows)
    return "\n".join([around[0].removesuffix("\n"), *grid, around[1].removeprefix("\n")])


def with_hidden(text: str, mark: str) -> str | None:
    """Return the text with # for this mark, if it is a position that has that for its hidden cells.

    With "?", it may be Simon Tatham's, which has - for 0 and * for a flag.
    """
    marks = DIGITS + "9f" + mark + "-*" * (mark == "?")
    likely = [line for line in lines_of(text) if not is_setting(line) and resembles_row(line, marks)]
    width = usual_width(likely)
    grid = [line.number for line in likely if abs(len(line.cells) - width) <= 1 and line.cells.strip("-*")]
    rows = [line for line in likely if grid and grid[0] <= line.number <= grid[-1]]
    cells = "".join(line.cells for line in rows)
    if len(rows) < 2 or mark not in cells or not set(cells).isdisjoint(".#sh"):
        return None
    lines, table = text.splitlines(), str.maketrans({mark: "#", mark.upper(): "#", "-": "0", "*": "F"})
    # Rows of Tatham's may be all dashes, which only their place tells from a rule.
    numbers, dashes = {line.number for line in rows}, {line.number for line in likely if line.cells == "-" * width}
    while "0" not in cells and (beside := dashes & {min(numbers) - 1, max(numbers) + 1}):
        numbers |= beside
    for number in numbers:
        lines[number - 1] = lines[number - 1].translate(table)
    return "\n".join(lines)
