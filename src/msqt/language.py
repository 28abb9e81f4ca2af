"""The player's language. It is English unless the program chooses another, so the library always speaks English.

Babel extracts the calls of these functions, so their texts must be literals. A text is a whole
sentence or label, and what varies in it is a named field.
"""

import datetime
import gettext
from collections.abc import Callable
from typing import NamedTuple

LANGUAGES = {"en": "English", "es": "Español", "ru": "Русский", "zh_CN": "简体中文"}  # each as it names itself


class Conventions(NamedTuple):
    """How numbers and dates are written."""

    point: str = "."
    thousands: str = ","
    date: Callable[[datetime.date], str] = datetime.date.isoformat
    clock: Callable[[datetime.time], str] = "{:%H:%M}".format
    day: Callable[[datetime.date], str] = "{0:%A} {0.day} {0:%B %Y}".format
    names_in: str = "en"  # the locale that names the days and months


_catalogue, _conventions = gettext.NullTranslations(), Conventions()


def use_catalogue(catalogue: gettext.NullTranslations, conventions: Conventions | None = None) -> None:
    global _catalogue, _conventions
    _catalogue, _conventions = catalogue, conventions or Conventions()


def number(value: float, form: str = ",") -> str:
    """`form` is as for `format`."""
    return local_digits(format(value, form))


def local_digits(text: str) -> str:
    return text.translate({ord("."): _conventions.point, ord(","): _conventions.thousands})


def date(day: datetime.date) -> str:
    """With the time of day, if it has one."""
    if isinstance(day, datetime.datetime):
        return f"{_conventions.date(day.date())} {time_of_day(day.time())}"
    return _conventions.date(day)


def day_in_full(day: datetime.date) -> str:
    """With its weekday."""
    return _conventions.day(day)


def names_in() -> str:
    return _conventions.names_in


def time_of_day(time: datetime.time) -> str:
    return _conventions.clock(time)


def _(text: str, /, **fields: object) -> str:
    translated = _catalogue.gettext(text)
    written = {name: date(value) if isinstance(value, datetime.date) else value for name, value in fields.items()}
    return translated.format(**written) if fields else translated


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """Choose the form that suits `count`, which is the field {count}."""
    return _catalogue.ngettext(one, many, abs(count)).format(count=number(count), **fields)


def pgettext(context: str, text: str, /) -> str:
    """For a word with several meanings, which other languages tell apart."""
    return _catalogue.pgettext(context, text)


def N_(text: str) -> str:
    """Mark a text in a table, for `_` to translate when it is used."""
    return text
