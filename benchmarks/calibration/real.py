"""Populations resampled from real surveys, in which a random forest's probabilities are true."""

import shutil
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import special
from sklearn.ensemble import RandomForestClassifier

import respondiff
from benchmarks.calibration.population import Population

MOST_CLAIMS = 4
FEATURES = """
    select respondent_id, features.block, 'x' || position as name, value
    from fct_profile_features join dim_features as features using (feature)
    where not marks_no_answer
    order by position
"""
ANSWERS = f"""
    select respondent_id, outcome, position, (answer - low)::int as code, (high - low)::int as top
    from fct_responses as answers
    join (select outcome, low, high from dim_outcomes) using (outcome)
    join (
        from dim_questions
        qualify row_number() over (partition by outcome order by position) <= {MOST_CLAIMS}
    ) as questions using (outcome)
    where arm = 'human' and answers.claim is not distinct from questions.claim
"""


@cache
def population(study: Path) -> Population:
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(study, Path(scratch, "study"), copy_function=shutil.copyfile)
        copy.chmod(0o755)
        audit = respondiff.load(copy)
        features, answers = audit.sql(FEATURES), audit.sql(ANSWERS)
    people = features.pivot(index="respondent_id", columns="name", values="value")
    cuts = [_cuts(people, own) for _, own in answers.groupby(["outcome", "position"])]

    def rule(sample: pd.DataFrame, noise: np.ndarray) -> np.ndarray:
        passed = [each[sample.index] < z[:, None] for each, z in zip(cuts, noise.T, strict=True)]
        return np.column_stack([each.sum(axis=1) for each in passed])

    by_outcome = answers.groupby("outcome")
    return Population(
        people.reset_index(drop=True),
        profile={
            str(block): {name: {"label": name, "column": name} for name in own.unique()}
            for block, own in features.groupby("block")["name"]
        },
        tops={str(key): own["top"].max() for key, own in by_outcome},
        claims={str(key): own["position"].nunique() for key, own in by_outcome},
        rule=rule,
    )


def _cuts(people: pd.DataFrame, answers: pd.DataFrame) -> np.ndarray:
    """For each person, the noise at which their answer passes each code."""
    forest = RandomForestClassifier(50, min_samples_leaf=15, max_features=0.5, random_state=0)
    forest.fit(people.loc[answers["respondent_id"]], answers["code"])
    probabilities = np.zeros((len(people), answers["top"].max() + 1))
    probabilities[:, forest.classes_] = forest.predict_proba(people)
    return special.ndtri(probabilities.cumsum(axis=1)[:, :-1].clip(0, 1))
