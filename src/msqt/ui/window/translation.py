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
    QLocale.setDefault(locale := system if language == own else QLocale(language))
    use_catalogue(gettext.translation("msqt", RESOURCES / "languages", [language], fallback=True), _conventions(locale))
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
    """Return the first of the player's languages that msqt has."""
    wanted = (QLocale(tag).language() for tag in system.uiLanguages())
    return next((code for each in wanted for code in LANGUAGES if each == QLocale(code).language()), "en")


def _conventions(locale: QLocale) -> Conventions:
    if locale.name() == "C":
        return Conventions()
    short = QLocale.FormatType.ShortFormat
    form = re.sub("y+", "yyyy", locale.dateFormat(short))

    def date(day: datetime.date) -> str:
        return locale.toString(QDate(day.year, day.month, day.day), form)

    def clock(time: datetime.time) -> str:
        return locale.toString(QTime(time.hour, time.minute), short)

    return Conventions(locale.decimalPoint(), locale.groupSeparator(), date, clock)
