# PyInstaller's recipe for every platform. Its one argument is the folder that draw_icons.py wrote.

import sys
from importlib.resources import files
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, str(Path(SPECPATH).parent))

from frozen import pruning
from project import APP_ID, PUBLISHER, VERSION

icons = Path(sys.argv[1])
package = Path(files("msqt"))

analysis = Analysis(
    [str(package / "__main__.py")],
    datas=[(str(package / "resources"), "msqt/resources")],
    # PyInstaller sees neither the kernels' imports, which are in C, nor what is loaded on first use.
    hiddenimports=[
        *collect_submodules("msqt", filter=lambda name: name != "msqt.__main__", on_error="raise"),
        "_cffi_backend",  # for miniaudio
    ],
    excludes=pruning.UNUSED_MODULES,
)
if sys.platform == "linux":
    analysis.exclude_system_libraries()  # the .deb depends on them instead
modules = PYZ(analysis.pure)


def executable(name, **options):
    return EXE(modules, analysis.scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    from windows.version_info import version_info

    # A Windows program either always opens a console or cannot print to one, so there is one of each.
    identity = {"icon": str(icons / "msqt.ico"), "version": version_info()}
    executables = [executable("msqt", console=False, **identity), executable("msqt-cli", console=True, **identity)]
else:
    executables = [executable("msqt", console=sys.platform == "linux")]

folder = COLLECT(*executables, pruning.needed(analysis.binaries + analysis.datas), name="msqt", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="msqt.app",
        icon=str(icons / "msqt.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            "CFBundleURLTypes": [{"CFBundleURLName": APP_ID, "CFBundleURLSchemes": ["msqt"]}],
            "LSApplicationCategoryType": "public.app-category.puzzle-games",
            "LSMinimumSystemVersion": "14.0",
            "NSHumanReadableCopyright": PUBLISHER,
        },
    )
