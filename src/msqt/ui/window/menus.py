"""The menus, which put every command within reach of a mouse, a finger or a screen reader."""

from PySide6.QtWidgets import QMenuBar

from msqt.language import N_, _
from msqt.ui.input.actions import Actions
from msqt.ui.widgets.menu import Menu

_MENUS = {
    N_("&Game"): (
        "new restart choose custom daily calendar",
        "undo pause hint review details",
        "share paste open_file save_board save_position save_replay",
        "statistics settings quit",
    ),
    N_("&View"): ("zoom_in zoom_out fit", "fit_window full_screen", "odds flag_mode sound"),
    N_("&Learn"): ("learn practise",),
    N_("&Cursor"): (
        "open flag question chord finish",
        "summary read_row status",
        "go_to next_finishable previous_finishable next_number previous_number",
        "next_neighbour previous_neighbour back_to_number",
    ),
    N_("&Help"): ("help report about",),
}


def fill(bar: QMenuBar, actions: Actions) -> None:
    for title, groups in _MENUS.items():
        bar.addMenu(menu := Menu(_(title), bar))
        for group in groups:
            menu.addSeparator()  # Qt shows none at the top
            menu.addActions([actions[name] for name in group.split()])
