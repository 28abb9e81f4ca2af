"""Use the installed .deb as a player with a screen reader does. Needs a session bus and Debian's own Python."""

import os
import subprocess
from pathlib import Path
from typing import Any

from probes import desktop
from probes.desktop import expect, wait_for

LAUNCHER = "/usr/games/msqt"


def output(*command: str, given: str = "") -> str:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True, check=True, timeout=60).stdout


def cell_names() -> list[str]:
    """Return the cells of the minefield, as assistive technology sees them."""
    import pyatspi  # it connects as it is imported, so the display has to be there first

    def is_minefield(node: Any) -> bool:
        return bool(node and node.getRoleName() == "table" and node.name == "Minefield")

    table = pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), is_minefield)
    return [cell.name for cell in table or () if cell and cell.getRoleName() == "table cell"]


def shows_board(width: int, height: int) -> bool:
    names = cell_names()
    return len(names) == width * height and names[-1].endswith(f"row {height}, column {width}")


def main() -> None:
    board, link = (output(LAUNCHER, *desktop.GENERATE, "--format", form) for form in ("text", "link"))
    position = "mines: 1\n\n" + "0 0 0 0 0\n" * 3 + "1 1 1 0 0\n# # 1 0 0\n"
    expect("row 5, column 1" in output(LAUNCHER, "analyse", "-", given=position).lower(), "analyse finds the safe cell")
    expect(desktop.ITS_SAFE_CELL in output(LAUNCHER, "analyse", "--json", str(desktop.SCREENSHOT)), "and reads a JPEG")
    (replay := Path.home() / "game.rawvf").write_bytes(desktop.REPLAY)
    expect('"result": "won"' in output(LAUNCHER, "review", "--json", str(replay)), "review reads a replay")
    kind = output("gio", "info", "--attributes=standard::content-type", str(replay)).split()[-1]
    expect("msqt.desktop" in output("gio", "mime", kind) and "replay" in kind, "msqt is offered for a replay")

    os.environ["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"  # a screen reader would switch it on over the bus
    with desktop.private_display(), desktop.running("gio", "launch", "/usr/share/applications/msqt.desktop"):
        wait_for(desktop.window_is_active, "the menu entry opens a window")
        wait_for(cell_names, "AT-SPI sees a table named Minefield, with cells")
        output("xdg-open", link.strip())
        wait_for(lambda: shows_board(desktop.WIDTH, desktop.HEIGHT), "xdg-open brings a link's board to that window")
        desktop.open_safe_cells(board)
        wait_for(lambda: desktop.has_the_win(output(LAUNCHER, "stats", "--json")), "the game is won and recorded")
        desktop.press("ctrl+q")
        wait_for(lambda: not desktop.window_is_active(), "the window closes")

        another = output(LAUNCHER, "generate", "12x6/20", "--format", "link")
        with desktop.running("xdg-open", another.strip()) as opener:
            wait_for(desktop.window_is_active, "xdg-open starts msqt when it is not running")
            wait_for(lambda: shows_board(12, 6), "it has the link's board")
            desktop.press("ctrl+q")
            expect(opener.wait(60) == 0, "it exits cleanly")


if __name__ == "__main__":
    main()
