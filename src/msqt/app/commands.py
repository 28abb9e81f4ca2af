"""Every command, with its label and its keys, by Qt's portable names."""

from typing import NamedTuple

from msqt.language import N_


class Command(NamedTuple):
    label: str
    keys: tuple[str, ...] = ()
    icon: str = ""
    toggles: bool = False
    repeats: bool = False  # while its key is held
    caption: str | None = ""  # on a button, if not the label; None for the icon alone
    primary: bool = False


ON_BOARD = {  # these need the focus on the board
    "left": Command(N_("Move Left"), ("Left",)),
    "right": Command(N_("Move Right"), ("Right",)),
    "up": Command(N_("Move Up"), ("Up",)),
    "down": Command(N_("Move Down"), ("Down",)),
    "row_start": Command(N_("Start of Row"), ("Home",)),
    "row_end": Command(N_("End of Row"), ("End",)),
    "column_top": Command(N_("Top of Column"), ("Ctrl+Up",)),
    "column_foot": Command(N_("Bottom of Column"), ("Ctrl+Down",)),
    "page_up": Command(N_("Five Rows Up"), ("PgUp",)),
    "page_down": Command(N_("Five Rows Down"), ("PgDown",)),
    "first_cell": Command(N_("First Cell"), ("Ctrl+Home",)),
    "last_cell": Command(N_("Last Cell"), ("Ctrl+End",)),
    "slide_left": Command(N_("Slide the Board Left"), ("Shift+Left",)),
    "slide_right": Command(N_("Slide the Board Right"), ("Shift+Right",)),
    "slide_up": Command(N_("Slide the Board Up"), ("Shift+Up",)),
    "slide_down": Command(N_("Slide the Board Down"), ("Shift+Down",)),
    "open": Command(N_("Open"), ("Space", "Return")),
    "flag": Command(N_("Flag"), ("F",)),
    "question": Command(N_("Mark with “?”"), ("Q",)),
    "chord": Command(N_("Chord"), ("C",)),
    "finish": Command(N_("Finish the Number"), ("D",)),
    "next_finishable": Command(N_("Next Number to Finish"), ("A",)),
    "previous_finishable": Command(N_("Previous Number to Finish"), ("Shift+A",)),
    "next_number": Command(N_("Next Unfinished Number"), ("N",)),
    "previous_number": Command(N_("Previous Unfinished Number"), ("Shift+N",)),
    "next_neighbour": Command(N_("Next Hidden Neighbour"), ("E",)),
    "previous_neighbour": Command(N_("Previous Hidden Neighbour"), ("Shift+E",)),
    "back_to_number": Command(N_("Back to the Number"), ("B",)),
    "next_marked": Command(N_("Next Cell of the Hint"), ("Y",)),
    "previous_marked": Command(N_("Previous Cell of the Hint"), ("Shift+Y",)),
    "summary": Command(N_("Sum Up the Cell"), ("S",)),
    "read_row": Command(N_("Read the Row"), ("R",)),
    "read_column": Command(N_("Read the Column"), ("Shift+R",)),
    "go_to": Command(N_("Go to Cell…"), ("G",)),
    "status": Command(N_("Game Status"), ("I",)),
}
IN_GAME = {  # these are in a GameWidget too, and are enabled by its scene
    "status": ON_BOARD["status"],
    "new": Command(N_("New Game"), ("F2",), "new", primary=True),
    "restart": Command(N_("Restart This Board"), ("Shift+F2",), "new", caption=N_("Again")),
    "undo": Command(N_("Undo"), ("Ctrl+Z",), "undo"),
    "redo": Command(N_("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y")),
    "continue": Command(N_("Continue"), (), "undo"),
    "pause": Command(N_("Pause"), ("P",), "pause"),
    "lift_cover": Command(N_("Start the Race"), (), "play", caption=N_("Start"), primary=True),
    "flag_mode": Command(N_("Flag Mode"), ("M",), "flag", toggles=True),
    "sound": Command(N_("Sound"), ("Shift+M",), toggles=True),
    "hint": Command(N_("Hint"), ("H",), "hint"),
    "previous_step": Command(N_("Previous Statement"), ("Shift+J",)),
    "next_step": Command(N_("Next Statement"), ("J",)),
    "repeat": Command(N_("Say It Again"), ("U",)),
    "previous_picture": Command(N_("Previous Step"), (), "back", caption=None),
    "next_picture": Command(N_("Next Step"), (), "next", primary=True),
    "lesson": Command(N_("Lesson on This"), ("Shift+L",), "learn", caption=N_("Lesson")),
    "odds": Command(N_("Odds"), ("O",), "odds", toggles=True),
    "review": Command(N_("Review"), ("V",), "review"),
    "previous_move": Command(N_("Previous Move"), (",",), "move_back", repeats=True, caption=None),
    "next_move": Command(N_("Next Move"), (".",), "move_on", repeats=True, caption=None),
    "previous_guess": Command(N_("Previous Guess"), ("[",), "back"),
    "next_guess": Command(N_("Next Guess"), ("]",), "guess"),
    "autoplay": Command(N_("Play the Moves"), ("K",), "play", caption=None),
    "slower": Command(N_("Slower"), ("<",), "minus", caption=None),
    "faster": Command(N_("Faster"), (">",), "plus", caption=None),
    "details": Command(N_("Figures and Pace"), ("Shift+I",), "pace", caption=N_("Figures")),
    "retry": Command(N_("Retry from Here"), ("T",), "undo", caption=N_("Retry")),
    "race": Command(N_("Race This Game"), ("Shift+K",), "race", caption=N_("Race")),
    "practise": Command(N_("Practise This"), ("L",), "learn", caption=N_("Practise")),
    "first_lesson": Command(N_("First Lesson"), (), "learn"),
    "first_game": Command(N_("Play a Beginner Game"), (), "play", caption=N_("Play a Game")),
    "claim": Command(N_("This Replay Is My Own"), (), "check", caption=N_("My Replay")),
    "why": Command(N_("Show Why"), (), "hint", primary=True),
    "reason": Command(N_("Show Why"), (), "hint"),
    "try_again": Command(N_("Back to the Task"), (), "check", primary=True, caption=N_("Got It")),
    "go_on": Command(N_("Go On"), (), "next", primary=True),
    "use_count": Command(N_("Use the Likely Mine Count"), ("Shift+U",)),
    "accept_reading": Command(N_("The Reading Is Right"), (), caption=N_("Looks Right")),
    "picture": Command(N_("Show the Picture"), ("Shift+P",), "picture", toggles=True, caption=N_("Picture")),
    "other_board": Command(N_("Another Board in the Picture"), (), "picture", caption=N_("Other Board")),
    "copy_picture": Command(N_("Copy as a Picture"), ("Ctrl+Shift+C",), "picture", caption=N_("Copy Picture")),
    "make_practice": Command(N_("Make It Practice"), primary=True),
    "play_on": Command(N_("Play from Here"), (), "play"),
    "dismiss": Command(N_("Close"), ("Esc",), "close", caption=None),
    "back": Command(N_("Back"), ("Alt+Left",), "back", caption=None),
}
ON_VIEW = {
    "zoom_in": Command(N_("Zoom In"), ("Ctrl++", "Ctrl+="), repeats=True),
    "zoom_out": Command(N_("Zoom Out"), ("Ctrl+-",), repeats=True),
    "fit": Command(N_("Fit"), ("Ctrl+0",), "fit", toggles=True, caption=None),
    "read_on": Command(N_("More of the Text"), ("W",)),
}
IN_WINDOW = {  # only in msqt's own window
    "choose": Command(N_("Choose a Board"), ("Ctrl+B",)),
    "custom": Command(N_("Custom Game or Seed"), ("Ctrl+N",)),
    "daily": Command(N_("Today’s Daily"), ("Ctrl+D",)),
    "calendar": Command(N_("Daily Calendar"), ("Ctrl+Shift+D",), "daily", caption=N_("Daily")),
    "share": Command(N_("Share Board"), ("Ctrl+C",), "share", caption=N_("Share")),
    "share_daily": Command(N_("Share Result"), (), "share", caption=N_("Share")),
    "reply": Command(N_("Reply with Your Time"), (), "share", caption=N_("Reply")),
    "paste": Command(N_("Paste Board or Screenshot"), ("Ctrl+V",)),
    "open_file": Command(N_("Open File…"), ("Ctrl+O",)),
    "save_board": Command(N_("Save Board As…"), ("Ctrl+S",)),
    "save_replay": Command(N_("Save Replay As…")),
    "save_position": Command(N_("Save Position As…"), ("Ctrl+Shift+S",)),
    "back_up": Command(N_("Back Up…")),
    "learn": Command(N_("Learn"), ("Ctrl+L",), "learn"),
    "analyse": Command(N_("Analyse"), ("Ctrl+A",), "analyse"),
    "statistics": Command(N_("Statistics"), ("Ctrl+I",), "statistics"),
    "settings": Command(N_("Settings"), ("Ctrl+,",)),
    "fit_window": Command(N_("Fit Window to Board"), toggles=True),
    "full_screen": Command(N_("Full Screen"), ("F11",), toggles=True),
    "help": Command(N_("How to Play"), ("F1",)),
    "report": Command(N_("Report a Bug")),
    "about": Command(N_("About msqt")),
    "quit": Command(N_("Quit"), ("Ctrl+Q",)),
}
COMMANDS = ON_BOARD | IN_GAME | ON_VIEW | IN_WINDOW
REVERSED = {
    "pause": Command(N_("Resume"), icon="play", primary=True),
    "autoplay": Command(N_("Pause the Moves"), icon="pause"),
}
