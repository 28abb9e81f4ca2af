"""The settings, the next game and the window's place, kept between runs."""

import json
from dataclasses import Field, astuple, fields
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QSettings

from msqt.logic.assist import OFF, STEPS
from msqt.logic.generation import check_grade
from msqt.model.settings import DEALT_MODES, NextGame, Settings
from msqt.rules.error import Error
from msqt.rules.spec import Spec, preset_name
from msqt.rules.variants import variant_of


class SettingsFile:
    """Each value is JSON, and one that cannot be read falls back to its default alone."""

    def __init__(self, folder: Path) -> None:
        self._file = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)

    def greet_a_newcomer(self, *, touch: bool) -> None:
        if not self._file.allKeys():
            self.write(Settings(offers_a_lesson=True, touch=touch), NextGame(grade="easy"), None)

    @property
    def settings(self) -> Settings:
        stored = ((field, self._read(field.name)) for field in fields(Settings))
        return Settings(**{field.name: value for field, value in stored if _suits(field, value)})

    @property
    def next_game(self) -> NextGame:
        try:
            spec, mode, grade, *later = self._read("setup")
            check_grade(grade)
            mode = "no-guess" if grade or mode is True else mode or "classic"  # version 1 has a bool
            return NextGame(
                Spec(*spec), DEALT_MODES[DEALT_MODES.index(mode)], grade, STEPS.index(later[0]) if later else OFF
            )
        except (TypeError, ValueError):
            return NextGame()

    @property
    def custom(self) -> Spec | None:
        """The last size that was typed."""
        try:
            return Spec(*self._read("custom"))
        except (TypeError, ValueError):
            return None if preset_name(self.next_game.spec) else self.next_game.spec

    @property
    def geometry(self) -> QByteArray:
        return QByteArray.fromBase64(str(self._read("geometry") or "").encode(errors="replace"))

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._write({"geometry": geometry.toBase64().toStdString()})

    def write(self, settings: Settings, next_game: NextGame, custom: Spec | None) -> None:
        setup = [astuple(next_game.spec), *next_game[1:]]
        self._write({**vars(settings), "setup": setup, "custom": custom and astuple(custom)})

    def _read(self, name: str) -> Any:
        try:
            value = self._file.value(name, "")
        except Exception:  # an ini file can name any type, and PySide6 can fail in any way to make it
            return None
        text = ",".join(map(str, value)) if isinstance(value, list) else str(value)  # Qt splits at unquoted commas
        try:
            return json.loads(text.lower() if text.isalpha() else text)
        except (ValueError, RecursionError):
            return text.lower()  # a word, as a person would type it

    def _write(self, values: dict[str, object]) -> None:
        for name, value in values.items():
            self._file.setValue(name, json.dumps(value))
        self._file.sync()


def _is_a_variant(name: object) -> bool:
    try:
        return isinstance(name, str) and bool(variant_of(name))
    except Error:
        return False


def _suits(field: "Field[Any]", value: object) -> bool:
    if field.name == "variants_played":
        return isinstance(value, list) and all(map(_is_a_variant, value))
    if field.name != "keys":
        return type(value) is type(field.default) and value in field.metadata["among"]
    return isinstance(value, dict) and all(
        isinstance(keys, list) and all(isinstance(key, str) and key.isprintable() for key in keys)
        for keys in value.values()
    )
