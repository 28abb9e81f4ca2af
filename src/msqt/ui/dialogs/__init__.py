"""The dialogs. Each is loaded when it is first opened."""

from typing import TYPE_CHECKING

from msqt._lazy import loader

if TYPE_CHECKING:
    from msqt.ui.dialogs.calendar import CalendarDialog as CalendarDialog
    from msqt.ui.dialogs.custom import CustomDialog as CustomDialog
    from msqt.ui.dialogs.dialog import confirm as confirm
    from msqt.ui.dialogs.dialog import notice as notice
    from msqt.ui.dialogs.go_to import GoToDialog as GoToDialog
    from msqt.ui.dialogs.help import HelpDialog as HelpDialog
    from msqt.ui.dialogs.settings import SettingsDialog as SettingsDialog
    from msqt.ui.dialogs.statistics import StatisticsDialog as StatisticsDialog
    from msqt.ui.dialogs.versions import about as about
    from msqt.ui.dialogs.versions import report_bug as report_bug
else:
    __getattr__ = loader(
        __name__,
        {
            "calendar": "CalendarDialog",
            "custom": "CustomDialog",
            "dialog": "confirm notice",
            "go_to": "GoToDialog",
            "help": "HelpDialog",
            "settings": "SettingsDialog",
            "statistics": "StatisticsDialog",
            "versions": "about report_bug",
        },
    )
