"""A synthetic study whose prompts say which respondent they are about, for the tests of asking."""

import re

from support.mock_provider import prompt_of
from support.studies import write_study

ANSWER = '{"answer": 3}'


def write_numbered(folder, models, respondents=4, claims=1, texts=(), **changes):
    """Each model is asked `claims` questions for each respondent. They are numbered from 0."""
    columns = {f"c{claim}": f"c{claim}" for claim in range(claims)}
    config = {
        "synthetic": True,
        "survey": {"file": "survey.csv", "id": "id"},
        "profile": {
            "about": {
                "number": {"label": "Number", "column": "number"},
                "age": {"label": "Age", "column": "age"},
            }
        },
        "claims": {claim: f"Claim {claim}." for claim in columns}
        | dict(zip(columns, texts, strict=False)),
        "outcomes": {"belief": {"question": "Is it so?", "range": [1, 7], "columns": columns}},
        "formats": ["original"],
        "models": models,
    }
    rows = [
        {"id": n, "number": n, "age": 20 + n % 50, **dict.fromkeys(columns, 1 + n % 7)}
        for n in range(respondents)
    ]
    return write_study(folder, config | changes, rows)


def number_of(body):
    return int(re.search(r"Number: (\d+)", prompt_of(body))[1])
