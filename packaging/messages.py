"""Collecting every text for a player, with Babel. Run by itself, this brings the catalogues up to date."""

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from environment import ROOT
from msqt.app.learn.course import islands
from msqt.language import LANGUAGES
from msqt.ui.pages.help import PICTURE, paragraphs
from msqt.version import VERSION
from project import DESKTOP_TEXTS, INSTALLER_TEXTS

FOLDER = ROOT / "translations"


def extract() -> Catalog:
    catalogue = Catalog(project="msqt", version=VERSION)
    for path, line, text, _comments, context in extract_from_dir(ROOT / "src"):
        if not path.startswith("msqt/cli/"):  # programs read the commands' output, so it stays in English
            catalogue.add(text, locations=[(f"src/{path}", line)], context=context)
    for paragraph in paragraphs((ROOT / "resources" / "help.md").read_text("utf-8")):
        if not PICTURE.fullmatch(paragraph):
            catalogue.add(paragraph, locations=[("resources/help.md", 0)])
    for island in islands():
        for text in filter(
            None, (island.title, island.tip, *(t for step in island.steps for t in (step.say, step.hear)))
        ):
            catalogue.add(text, locations=[("resources/islands.toml", 0)])
    for text in DESKTOP_TEXTS.values():
        catalogue.add(text, locations=[("packaging/linux/msqt.desktop", 0)])
    for text in INSTALLER_TEXTS.values():
        catalogue.add(text, locations=[("packaging/windows/installer.nsi", 0)])
    return catalogue


def read(language: str) -> Catalog:
    if not (path := FOLDER / f"{language}.po").exists():
        return Catalog(language, project="msqt", version=VERSION, fuzzy=False, header_comment="")
    with path.open("rb") as file:
        return read_po(file)


def write(language: str, catalogue: Catalog) -> None:
    with (FOLDER / f"{language}.po").open("wb") as file:
        write_po(file, catalogue, width=120, include_lineno=False, ignore_obsolete=True)


if __name__ == "__main__":
    template = extract()
    for language in sorted(LANGUAGES.keys() - {"en"}):
        (catalogue := read(language)).update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(language, catalogue)
        empty = sum(not message.string or not message.string[-1] for message in catalogue)
        print(f"{language}: {empty} to translate")
