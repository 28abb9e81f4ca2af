"""The player's language. It is English unless the program chooses another, so the library always speaks English.

Babel extracts the calls of these functions, so their texts must be literals. A text is a whole
sentence or label, and what varies in it is a named field.
"""

import gettext

_catalogue = gettext.NullTranslations()


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(text: str, /, **fields: object) -> str:
    translated = _catalogue.gettext(text)
    return translated.format(**fields) if fields else translated


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """Choose the form that suits `count`, which is the field {count}."""
    return _catalogue.ngettext(one, many, abs(count)).format(count=f"{count:,}", **fields)


def pgettext(context: str, text: str, /) -> str:
    """For a word with several meanings, which other languages tell apart."""
    return _catalogue.pgettext(context, text)


def N_(text: str) -> str:
    """Mark a text in a table, for `_` to translate when it is used."""
    return text
