import re

import pytest

import messages
from msqt.language import LANGUAGES

SHIPPED = pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))


@pytest.fixture(scope="module")
def template():
    return messages.extract()


def fields(text):
    """What the program fills in or looks for. A form for one number alone may do without the count."""
    return sorted({*re.findall(r"\{[^}]*\}", text)} - {"{count}"}), text.count("**"), text.startswith("## ")


@SHIPPED
def test_no_catalogue_is_stale(template, language):
    texts = [
        {(message.context, message.id) for message in each if message.id}
        for each in (messages.read(language), template)
    ]
    assert texts[0] == texts[1], "run: python3 packaging/bootstrap.py messages"


@SHIPPED
def test_a_translation_has_the_fields_of_its_text(language):
    catalogue = messages.read(language)
    for message in filter(lambda message: message.id, catalogue):
        english, forms = (message.id[-1], message.string) if message.pluralizable else (message.id, [message.string])
        assert len(forms) == (catalogue.num_plurals if message.pluralizable else 1), english
        assert all(forms) or not any(forms), english
        for form in filter(None, forms):
            assert fields(form) == fields(english), english
        assert not forms[-1] or ("{count}" in forms[-1]) == ("{count}" in english), english
