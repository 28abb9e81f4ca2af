"""The lines of a text that give its settings. One that could be a setting is used, or refused by its number."""

import difflib
import re

from msqt.formats.lines import Line
from msqt.language import _
from msqt.rules.checks import brief
from msqt.rules.variants import VARIANTS

Settings = dict[str, Line]  # each line has just the value for its text

_FORMS = {  # each with an example
    "msqt": (r"\d{1,6}", "1"),
    "variant": ("|".join(VARIANTS), " / ".join(VARIANTS)),
    "size": (r"\d{1,6} ?[x×] ?\d{1,6}", "30x16"),
    "mines": (r"\d{1,6}", "99"),
    "seed": (r"\d{1,20}", "12345"),
}
_LONGEST = 200  # characters
_BULLET = re.compile(r"^(?:[-*+•#/]{1,3}|\d\d?[.)])\s+|\*\*|__")
_SETTING = re.compile(r"""([a-z]{3,9})["\s,;]*+([:=]?)["\s,;]*+(\S.*)""")
_AMONG_WORDS = re.compile(
    "|".join(rf"\b{name}\W{{0,3}}[:=]\W{{0,4}}(?:{form})\b" for name, (form, _example) in _FORMS.items())
)
_OTHER_VARIANT = re.compile(rf"\b({'|'.join(list(VARIANTS)[1:])})", re.IGNORECASE)
_SIZE_LINE = re.compile(
    r"(\d\d?)(?: ?[x×] ?|[\s,;]++)(\d\d?)(?:(?: ?[x×/] ?|[\s,;]++)(\d{1,4})(?: mines?)?)?", re.ASCII
)


def take_setting(line: Line, settings: Settings) -> bool:
    """Note the value if a line is a setting. A misspelt one must not pass for a title."""
    words = line.text.lower()
    if len(words) <= _LONGEST and _take(line, _BULLET.sub("", words), settings):
        return True
    if _AMONG_WORDS.search(words):
        raise line.error(_("this line seems to hold a setting. Put each on a line of its own, as in: mines: 10"))
    return False


def bare_size(line: Line) -> tuple[int, int, int | None] | None:
    """Return the two sides, in either order, and perhaps the mines, from a line such as "10 10" or "9x9/10"."""
    match = _SIZE_LINE.fullmatch(line.text.lower())
    if match and min(int(match[1]), int(match[2])) >= 5:
        return int(match[1]), int(match[2]), int(match[3]) if match[3] else None
    return None


def refuse_a_variant_in_passing(lines: list[Line]) -> None:
    """For a text that states no variant."""
    for line in lines:
        if named := _OTHER_VARIANT.search(line.text):
            problem = _(
                "this mentions {name}. To say which board it is, add a line such as: variant: {name}",
                name=named[1].lower(),
            )
            raise line.error(problem)


def _take(line: Line, words: str, settings: Settings) -> bool:
    if not (match := _SETTING.fullmatch(words)):
        return False
    name, separator, value = match.groups()
    if name not in _FORMS:
        if name == "start" and separator and re.search(r"\d", value):
            raise line.error(_("mark the start cell with an S in the grid."))
        for meant in difflib.get_close_matches(name, _FORMS, cutoff=0.75) if separator else ():
            if re.fullmatch(_FORMS[meant][0], value):
                raise line.error(
                    _("there is no setting {name}. Did you mean {meant}?", name=repr(name), meant=repr(meant))
                )
        return False
    form, example = _FORMS[name]
    if not re.fullmatch(form, value, re.ASCII):
        is_a_phrase = " " in value and not re.search(form, value)
        if name == "msqt" or is_a_phrase or not (separator or name == "variant"):
            return False
        fields = {"value": brief(value), "name": name, "example": example}
        raise line.error(_("{value} is no value for {name}. Write, for example, {name}: {example}", **fields))
    if (first := settings.setdefault(name, line._replace(text=value))).text != value:
        raise line.error(
            _("{name} was already given on line {number}. Give one board at a time.", name=name, number=first.number)
        )
    return True
