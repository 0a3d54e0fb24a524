"""Synthetic workspaces to time: generated respondents, and replies from a script."""

from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import yaml

from examples.generator import STUDIES, write_study
from examples.generator.recipe import RECIPES
from respondiff.warehouse import pipeline
from respondiff.workspace import open_workspace

MODELS = {
    f"scripted-{number}": {
        "model": f"scripted-{number}",
        "base_url": "http://127.0.0.1:9/v1",
        "price": {"input": 1, "output": 4},
        "reasoning": "cot" if number < 4 else "none",
    }
    for number in range(13)
}

# An answer is the human's, or else a draw that leans on one feature. Two replies in a hundred are
# unusable, and one model refuses one respondent in twenty outright.
REPLIES = """
    with draws as (
        select
            *,
            hash(request_id) % 1000 / 1000 as luck,
            model = 'scripted-12' and hash(respondent_id, arm) % 20 = 0 as is_refused,
            percent_rank() over (partition by outcome order by ages.value) as leaning,
            if(luck < 0.3, humans.answer, round(low + (high - low) * (leaning + luck) / 2))::int
                as choice
        from (select * exclude (answer) from fct_responses where study = $study) as planned
        join (select study, request_id, model from fct_requests) using (study, request_id)
        join (select study, owner as outcome, low, high from staging.stg_scales)
            using (study, outcome)
        join (select * exclude (arm, request_id) from fct_responses where arm = 'human') as humans
            using (study, respondent_id, outcome, claim)
        join (from intermediate.int_numeric_values where variable = 'age') as ages
            using (study, respondent_id)
    )
    select
        1 as version, request_id, timestamp '2027-01-01' as asked_at, 1 as sequence,
        'survey' as kind, arm, model as served_model, 'stop' as finish_reason,
        if(is_refused, 'No.', null) as refusal,
        case
            when hash(request_id, 1) % 50 = 0 then 'It depends.'
            when model in ('scripted-0', 'scripted-1', 'scripted-2', 'scripted-3')
                then to_json({reasoning: $reasoning || request_id, answer: choice})::varchar
            else to_json({answer: choice})::varchar
        end as content,
        600 as input_tokens, 60 as output_tokens, 0.00084 as cost_usd
    from draws
"""
REASONING = (
    "Given this respondent's age and education, and a political leaning near the centre, they "
    "would probably treat the statement with some doubt. Their contacts are few and mostly family, "
    "so there is little outside pressure either way. Their trust in science is moderate, and they "
    "use social media daily, where such statements are common. On balance they would hesitate. "
)


def paper_size(root: Path, scale: int = 1, seed: int = 11) -> Path:
    """The paper's three surveys and 39 arms, with every planned call in the journal."""
    for study in STUDIES:
        respondents = RECIPES[study].respondents * scale
        write_study(study, root / study, respondents, seed, models=MODELS, imports={})
    with duckdb.connect(pipeline.plan(open_workspace(root)), read_only=True) as con:
        for study in STUDIES:
            (root / study / "journal").mkdir()
            con.execute(
                f"copy ({REPLIES}) to $journal (format json)",
                {
                    "study": study,
                    "reasoning": REASONING,
                    "journal": str(root / study / "journal/scripted.jsonl"),
                },
            )
    return root


def wide(root: Path, respondents: int = 50_000, features: int = 100, arms: int = 3) -> Path:
    """One large survey with imported answers."""
    rng = np.random.default_rng(12)
    names = [f"x{number}" for number in range(features)]
    codes = rng.integers(1, 8, (respondents, features))
    ids = {"id": np.arange(respondents)}

    def answers(noise: float) -> dict[str, np.ndarray]:
        signal = codes[:, ::9].mean(axis=1)
        draws = {q: signal + rng.normal(0, noise, respondents) for q in ("belief", "sharing")}
        return {question: draw.round().clip(1, 7).astype(int) for question, draw in draws.items()}

    root.mkdir(parents=True)
    survey = ids | dict(zip(names, codes.T, strict=True)) | answers(1.5)
    pd.DataFrame(survey).to_csv(root / "survey.csv", index=False)
    for arm in range(arms):
        pd.DataFrame(ids | answers(0.5 + arm / 2)).to_csv(root / f"arm{arm}.csv", index=False)
    scale = {"range": [1, 7]}
    config = {
        "synthetic": True,
        "survey": {"file": "survey.csv", "id": "id"},
        "profile": {
            block: {name: {"label": name, "column": name, **scale} for name in names[start::3]}
            for start, block in enumerate(["habits", "demographics", "attitudes"])
        },
        "outcomes": {q: {"question": q, "column": q, **scale} for q in ("belief", "sharing")},
        "imports": {
            f"arm{arm}": {
                "file": f"arm{arm}.csv",
                "id": "id",
                "asked": "together",
                "synthetic": True,
            }
            for arm in range(arms)
        },
    }
    (root / "study.yml").write_text(yaml.safe_dump(config, sort_keys=False))
    return root
