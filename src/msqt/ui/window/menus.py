"""The menus, which put every command within reach of a mouse, a finger or a screen reader."""

from PySide6.QtWidgets import QMenuBar

from msqt.language import N_, _
from msqt.ui.input.actions import Actions

_MENUS = {
    N_("&Game"): (
        "new restart custom daily calendar",
        "pause hint review",
        "share paste open_file save_board save_position",
        "statistics settings quit",
    ),
    N_("&View"): ("zoom_in zoom_out fit full_screen", "odds flag_mode"),
    N_("&Cursor"): (
        "open flag question chord",
        "summary read_row status",
        "go_to next_number previous_number",
        "next_neighbour previous_neighbour back_to_number",
    ),
    N_("&Help"): ("help report about",),
}


def fill(bar: QMenuBar, actions: Actions) -> None:
    for title, groups in _MENUS.items():
        menu = bar.addMenu(_(title))
        for group in groups:
            menu.addSeparator()  # Qt shows none at the top
            menu.addActions([actions[name] for name in group.split()])
