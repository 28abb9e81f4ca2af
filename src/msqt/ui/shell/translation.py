"""Putting the program into the player's language."""

import datetime
import gettext
import re

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTime, QTranslator

from msqt.language import LANGUAGES, Conventions, use_catalogue
from msqt.resource import RESOURCES


def speak(choice: str, system: QLocale) -> None:
    """`choice` is one of LANGUAGES, or else the system's is taken. Only what is made after this follows it."""
    own = language_of(system)
    language = choice if choice in LANGUAGES else own
    locale = system if language == own else QLocale(language)
    if locale.zeroDigit() != "0":  # the board and the clock have Western digits, so all other numbers do too
        locale = QLocale(QLocale(language).language(), QLocale.Country.World)
    QLocale.setDefault(locale)
    catalogue = gettext.translation("msqt", RESOURCES / "languages", [language], fallback=True)
    use_catalogue(catalogue, _conventions(locale, QLocale(language)))
    application = QCoreApplication.instance()
    assert application
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.setParent(None)
    if language != "en":  # for Qt's own dialogs, and the names of keys
        translator = QTranslator(application)
        if translator.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            application.installTranslator(translator)


def language_of(system: QLocale) -> str:
    """Return the first of the player's languages that msqt has in that script.

    Qt ends the list with each bare language, so Simplified Chinese is still the last resort for Traditional.
    """
    ours = {(QLocale(code).language(), QLocale(code).script()): code for code in LANGUAGES}
    wanted = ((each.language(), each.script()) for each in map(QLocale, system.uiLanguages()))
    return next((ours[each] for each in wanted if each in ours), "en")


def _conventions(locale: QLocale, spoken: QLocale) -> Conventions:
    """Days and months are named in the language that is `spoken`, whatever the formats."""
    if locale.name() == "C" and spoken.language() == QLocale.Language.English:
        return Conventions()
    locale = spoken if locale.name() == "C" else locale
    names = locale if locale.language() == spoken.language() else spoken
    short = QLocale.FormatType.ShortFormat
    form = re.sub("y+", "yyyy", locale.dateFormat(short))

    def date(day: datetime.date) -> str:
        return locale.toString(QDate(day.year, day.month, day.day), form)

    def clock(time: datetime.time) -> str:
        return locale.toString(QTime(time.hour, time.minute), short)

    def in_full(day: datetime.date) -> str:
        return names.toString(QDate(day.year, day.month, day.day))

    return Conventions(locale.decimalPoint(), locale.groupSeparator(), date, clock, in_full, names.name())
