"""Puts pydantic's errors in a researcher's words."""

from collections.abc import Iterator
from typing import Any, get_args

from pydantic import ValidationError

from respondiff.config.base import Section
from respondiff.config.document import KeyPath
from respondiff.config.spelling import nearest, suggest
from respondiff.config.study import StudyConfig

COMMA = 'If this follows a comma in a text, put "quotes" around the whole text.'
MAP = "It must hold keys, each written as `key: value`."
PAIR = "It must be a list of two, such as [1, 7]."
NUMBER = "It must be a number."
WHOLE_NUMBER = "It must be a whole number."
FLAG = "It must be true or false."
BY_TYPE = {
    **dict.fromkeys(["dict_type", "model_type", "model_attributes_type"], MAP),
    **dict.fromkeys(["too_long", "tuple_type"], PAIR),
    "list_type": "It must be a list, such as [1, 2].",
    **dict.fromkeys(["float_type", "float_parsing", "finite_number"], NUMBER),
    **dict.fromkeys(["int_type", "int_parsing", "int_from_float"], WHOLE_NUMBER),
    **dict.fromkeys(["bool_type", "bool_parsing"], FLAG),
    "string_type": 'It must be a text. Put "quotes" around one that holds : , { } or [ ].',
}
WHEN_ABSENT = {
    "outcomes": "Add `outcomes`: the questions to ask. In a draft, remove the `# ` before some.",
    "profile": "Add `profile`: at least one block with one variable.",
    "asked": "Add `asked`: `separately` if each call held one question, or else `together`.",
}


def describe(error: ValidationError) -> Iterator[tuple[KeyPath, str]]:
    errors = error.errors(include_url=False)
    meant = {
        (*each["loc"][:-1], nearest(str(each["loc"][-1]), known_keys(each["loc"][:-1])))
        for each in errors
        if each["type"] == "extra_forbidden"
    }
    for each in errors:
        # A misspelt key is also an absent one; and a map that fails is, of course, no text either.
        is_repeat = each["type"] == "missing" and each["loc"] in meant
        is_other_branch = each["type"] == "string_type" and each["loc"][-1] == "str"
        if not is_repeat and not is_other_branch:
            yield each["loc"], message(each)


def message(error: Any) -> str:
    kind, path, value = error["type"], error["loc"], error["input"]
    if kind == "extra_forbidden":
        keys = known_keys(path[:-1])
        is_cut = value is None and not nearest(path[-1], keys)
        return f"Unknown key. {COMMA if is_cut else suggest(path[-1], keys)}"
    if kind == "missing" and isinstance(path[-1], int):
        return PAIR
    if kind == "missing":
        return WHEN_ABSENT.get(path[-1], f"Add `{path[-1]}`.")
    if path[-1:] == ("[key]",):
        return f"Write a number, then its label, as in `1: Agree`. Cells may hold either. {COMMA}"
    if value is None or (kind == "string_pattern_mismatch" and not value.strip()):
        return f"It is empty. Fill it in or remove it. {COMMA}"
    if kind == "too_long" and isinstance(value, dict):
        return f"It has more than the limit of {error['ctx']['max_length']} entries."
    if kind == "literal_error":
        return f"It must be {error['ctx']['expected']}."
    if kind == "value_error":
        return sentence(str(error["ctx"]["error"]))
    return BY_TYPE.get(kind) or sentence(error["msg"].replace("Input should", "It must"))


def sentence(text: str) -> str:
    text = f"It {text}" if text.startswith("must") else text
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def known_keys(path: KeyPath) -> list[str]:
    section: type[Section] = StudyConfig
    for key in path:
        if field := section.model_fields.get(str(key)):
            section = section_in(field.annotation) or section
    return list(section.model_fields)


def section_in(annotation: Any) -> type[Section] | None:
    if isinstance(annotation, type) and issubclass(annotation, Section):
        return annotation
    return next(filter(None, map(section_in, get_args(annotation))), None)
