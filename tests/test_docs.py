import doctest
import re
from pathlib import Path

import pytest

import msqt

DOCS = Path(__file__).parents[1] / "docs"


def test_the_examples_of_the_library_run(qapp):
    result = doctest.testfile(
        str(DOCS / "library.md"), False, optionflags=doctest.NORMALIZE_WHITESPACE, encoding="utf-8"
    )
    assert (result.failed, result.attempted > 15) == (0, True)


@pytest.mark.parametrize("name", msqt.__all__)
def test_every_public_name_loads_and_is_documented(name):
    assert getattr(msqt, name).__name__ == name
    assert re.search(rf"`(msqt\.)?{name}\b", (DOCS / "library.md").read_text("utf-8"))


def test_the_examples_of_the_formats_load():
    examples = re.findall("```text\n(.*?)```", (DOCS / "formats.md").read_text("utf-8"), re.DOTALL)
    assert [msqt.loads(example).spec.mines for example in examples] == [3, 4, 10]
