"""The lines of a text that give its size, mines and so on. One that could is used, or refused by its number."""

import difflib
import re

from msqt.formats.lines import Line
from msqt.language import _
from msqt.rules.error import brief
from msqt.rules.variants import OWN, VARIANTS, WRAP

Header = dict[str, Line]  # each line has just the value for its text

_FORMS = {  # each with an example
    "msqt": (r"\d{1,6}", "1"),
    "variant": (f"(?:{'|'.join(VARIANTS)}|{OWN}[a-l]{{1,12}})(?:{WRAP})?", " / ".join([*VARIANTS, f"square{WRAP}"])),
    "size": (r"\d{1,6} ?[x×] ?\d{1,6}", "30x16"),
    "mines": (r"\d{1,6}", "99"),
    "cut": (r"(?:(?:top|bottom|left|right)\b[ ,]*+){1,4}", "right bottom"),
    "seed": (r"\d{1,20}", "12345"),
}
_BULLET = re.compile(r"^(?:[-*+•#/]{1,3}|\d\d?[.)])\s+|\*\*|__")
_SETTING = re.compile(r"""([a-z]{3,9})["\s,;]*+([:=]?)["\s,;]*+(\S.{0,190})""")
_AMONG_WORDS = re.compile("|".join(rf"\b{name}\W{{0,3}}[:=]\W{{0,4}}(?:{_FORMS[name][0]})\b" for name in _FORMS))
_SIZE = re.compile(r"(\d\d?)(?: ?[x×] ?|[\s,;]++)(\d\d?)(?:(?: ?[x×/] ?|[\s,;]++)(\d{1,4})(?: mines?)?)?", re.A | re.I)


def is_setting(line: Line) -> bool:
    name, _separator, value = _parts(line)
    return name in _FORMS and re.fullmatch(_FORMS[name][0], value, re.ASCII) is not None


def stated(lines: list[Line], name: str) -> str | None:
    return next((_parts(line)[2] for line in lines if _parts(line)[0] == name and is_setting(line)), None)


def bare_size(line: Line, width: int) -> list[int]:
    """Return the two sides, and perhaps the mines, from a line such as "10 10" or "9x9/10"."""
    match = _SIZE.fullmatch(line.text)
    numbers = [int(number) for number in match.groups() if number] if match else []
    is_a_row = len(line.text) == width and width not in numbers[:2]  # such as 12X21, where X is a mine
    return [] if is_a_row or min(numbers[:2], default=0) < 5 else numbers


def header_of(lines: list[Line]) -> Header:
    header: Header = {}
    for line in lines:
        name, _separator, value = _parts(line)
        if not is_setting(line):
            _refuse_a_mistyped_setting(line)
        elif (first := header.setdefault(name, line._replace(text=value))).text != value:
            fields = {"name": name, "number": first.number}
            raise line.error(_("{name} was already given on line {number}. Give one board at a time.", **fields))
    return header


def _parts(line: Line) -> tuple[str, ...]:
    match = _SETTING.fullmatch(_BULLET.sub("", line.text.lower()))
    name, separator, value = match.groups() if match else ("", "", "")
    return name, separator, _variant_meant(value) if name == "variant" else value


def _variant_meant(typed: str) -> str:
    """The window says "Wrapped Own HL" for own-hl-wrap."""
    name = re.sub("^wrapped-(.+)", rf"\1{WRAP}", "-".join(typed.split()))
    return name if re.fullmatch(_FORMS["variant"][0], name) else typed


def _refuse_a_mistyped_setting(line: Line) -> None:
    """It must not pass for a title."""
    name, separator, value = _parts(line)
    if name == "start" and separator and re.search(r"\d", value):
        raise line.error(_("mark the start cell with an S in the grid."))
    for meant in difflib.get_close_matches(name, _FORMS, cutoff=0.75) if separator or name == "variant" else ():
        form, example = _FORMS[meant]
        if name != meant and re.fullmatch(form, value):
            raise line.error(_("there is no setting {name}. Did you mean {meant}?", name=repr(name), meant=repr(meant)))
        if name == meant != "msqt" and (" " not in value or re.search(form, value)):
            fields = {"value": brief(value), "name": name, "example": example}
            raise line.error(_("{value} is no value for {name}. Write, for example, {name}: {example}", **fields))
    if _AMONG_WORDS.search(line.text.lower()):
        raise line.error(_("this line seems to hold a setting. Put each on a line of its own, as in: mines: 10"))
