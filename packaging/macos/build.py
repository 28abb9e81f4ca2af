"""Building the .dmg. The app's Info.plist, which claims msqt:// links, is in frozen/msqt.spec."""

import platform
import sys

from environment import BUILD, run, say
from frozen import freezing, notices
from project import DIST, VERSION, emptied, sized

_WORK = BUILD / "macos"


def dmg(_arguments: list[str]) -> None:
    """Build the macOS disk image into dist/ (on macOS)."""
    if sys.platform != "darwin":
        sys.exit("The disk image is built on macOS.")
    site_packages = freezing.freeze_natively(_WORK)
    volume = emptied(_WORK / "volume")
    app = (_WORK / "frozen" / "msqt.app").rename(volume / "msqt.app")
    notices.write(app / "Contents" / "Resources" / "licences", site_packages, {})
    run("codesign", "--force", "--sign", "-", app)  # the notices broke PyInstaller's ad hoc signature
    (volume / "Applications").symlink_to("/Applications")
    DIST.mkdir(exist_ok=True)
    image = DIST / f"msqt-{VERSION}-{platform.machine()}.dmg"
    run("hdiutil", "create", "-ov", "-volname", "msqt", "-format", "ULMO", "-srcfolder", volume, image)
    say(f"Built {sized(image)}")
