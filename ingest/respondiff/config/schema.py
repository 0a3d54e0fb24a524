"""The JSON Schema of study.yml, for editors. `python -m respondiff.config.schema` prints it."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from respondiff.config.study import StudyConfig

SCHEMA_FILE = "study.schema.json"


class AsTyped(GenerateJsonSchema):
    def str_schema(self, schema: Any) -> dict[str, Any]:
        """An editor takes the label `18` for a number, but respondiff reads it as typed."""
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_text() -> str:
    schema = StudyConfig.model_json_schema(schema_generator=AsTyped)
    heading = {"$schema": AsTyped.schema_dialect, "title": "respondiff study.yml"}
    return json.dumps(schema | heading, indent=2) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")
