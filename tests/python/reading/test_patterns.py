import re

import pytest

from respondiff.reading import options, phrases, qualifiers, refusals, statements
from respondiff.reading.patterns import Form, any_of


@pytest.mark.parametrize("module", [options, phrases, qualifiers, refusals, statements])
def test_each_form_catches_its_example(module):
    lists = [each for each in vars(module).values() if isinstance(each, list)]
    forms = [each for items in lists for each in items if isinstance(each, Form)]
    assert forms
    assert [form.name for form in forms if not re.search(form.pattern, form.example)] == []


def test_phrases_are_plain_text():
    found = re.findall(any_of("e.g., a (b", "c?"), "eggs, e.g. a (b or c? c")
    assert found == ["e.g.", "a (b", "c?"]
