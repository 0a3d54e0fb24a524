"""What every section of study.yml has in common."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,2})?")


def number_if_spelled(value: Any) -> Any:
    return float(value) if isinstance(value, str) and NUMBER.fullmatch(value) else value


Code = Annotated[float | str, BeforeValidator(number_if_spelled)]
"""A code, or the text of a cell or a label."""
Text = Annotated[str, Field(pattern=r"\S")]


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _empty_is_absent(cls, keys: Any) -> Any:
        if not isinstance(keys, dict):
            return keys
        return {k: v for k, v in keys.items() if v is not None or k not in cls.model_fields}
