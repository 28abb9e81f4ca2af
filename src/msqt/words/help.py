"""Help is Markdown, which is translated a paragraph at a time."""

import re

from msqt.language import _

PICTURE = re.compile(r"```(\w+)\n(.*?)```", re.DOTALL)  # a variant, and its rows of cells


def paragraphs(markdown: str) -> list[str]:
    """Prose is unwrapped, so that wrapping it anew loses no translation."""
    blocks = markdown.strip().split("\n\n")
    return [block if PICTURE.fullmatch(block) else re.sub(r"\n(?!- )\s*", " ", block) for block in blocks]


def translated(markdown: str) -> str:
    return "\n\n".join(block if PICTURE.fullmatch(block) else _(block) for block in paragraphs(markdown))
