"""Collecting every text for a player, with Babel. Run by itself, this writes the template for translators."""

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from environment import BUILD, ROOT
from msqt.play.learn.lessons import lessons
from msqt.version import VERSION
from msqt.words.help import PICTURE, paragraphs
from project import SUMMARY

TEMPLATE = BUILD / "msqt.pot"
DESKTOP_TEXTS = {"GenericName": "Minesweeper", "Comment": SUMMARY, "Keywords": "minesweeper;mines;puzzle;logic;"}


def extract() -> Catalog:
    catalogue = Catalog(project="msqt", version=VERSION)
    for path, line, text, _comments, context in extract_from_dir(ROOT / "src"):
        catalogue.add(text, locations=[(f"src/{path}", line)], context=context)
    for paragraph in paragraphs((ROOT / "resources" / "help.md").read_text("utf-8")):
        if not PICTURE.fullmatch(paragraph):
            catalogue.add(paragraph, locations=[("resources/help.md", 0)])
    for lesson in lessons():
        for text in (lesson.title, *lesson.idea, *(exercise.tip for exercise in lesson.exercises if exercise.tip)):
            catalogue.add(text, locations=[("resources/lessons.toml", 0)])
    for text in DESKTOP_TEXTS.values():
        catalogue.add(text, locations=[("packaging/linux/msqt.desktop", 0)])
    return catalogue


if __name__ == "__main__":
    BUILD.mkdir(exist_ok=True)
    with TEMPLATE.open("wb") as file:
        write_po(file, extract())
    print(f"Wrote {TEMPLATE}")
