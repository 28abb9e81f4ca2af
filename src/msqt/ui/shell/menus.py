"""The menus, which put every command within reach of a mouse, a finger or a screen reader."""

from PySide6.QtWidgets import QMenuBar

from msqt.ui.play.table import Table

_MENUS = {
    "&Game": (
        "new restart custom daily calendar",
        "pause hint review",
        "share paste open_file save_board save_position",
        "statistics settings quit",
    ),
    "&View": ("zoom_in zoom_out fit full_screen", "odds flag_mode"),
    "&Cursor": (
        "open flag question chord",
        "summary read_row status",
        "go_to next_number previous_number",
        "next_neighbour previous_neighbour back_to_number",
    ),
    "&Help": ("help report about",),
}


def fill(bar: QMenuBar, table: Table) -> None:
    for title, groups in _MENUS.items():
        menu = bar.addMenu(title)
        for group in groups:
            menu.addSeparator()  # Qt shows none at the top
            menu.addActions([table.actions[name] for name in group.split()])
