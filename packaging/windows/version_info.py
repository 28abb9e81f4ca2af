"""The resource from which Windows takes a program's name, as when a browser asks whether to open a link with it."""

import re

from PyInstaller.utils.win32 import versioninfo as resource

from project import PUBLISHER, VERSION

_ENGLISH, _UNICODE = 0x0409, 1200


def version_info() -> object:
    numbers = (*map(int, re.findall(r"\d+", VERSION)), 0, 0, 0)[:4]
    texts = {
        "FileDescription": "msqt",
        "FileVersion": VERSION,
        "ProductName": "msqt",
        "ProductVersion": VERSION,
        "CompanyName": PUBLISHER,
    }
    table = resource.StringTable(
        f"{_ENGLISH:04X}{_UNICODE:04X}", [resource.StringStruct(*item) for item in texts.items()]
    )
    language = resource.VarStruct("Translation", [_ENGLISH, _UNICODE])
    parts = [resource.StringFileInfo([table]), resource.VarFileInfo([language])]
    return resource.VSVersionInfo(resource.FixedFileInfo(numbers, numbers), parts)
