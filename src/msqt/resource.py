"""Where the package keeps its icons, its help and its lessons."""

from pathlib import Path

import msqt

# An editable install spreads the package over two folders.
RESOURCES = next(path for folder in msqt.__path__ if (path := Path(folder, "resources")).is_dir())
