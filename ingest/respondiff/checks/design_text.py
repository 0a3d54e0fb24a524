"""A checked study's sample and conditions, in words."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from respondiff.config.study import StudyConfig


def effective_size(weights: np.ndarray) -> float:
    """Kish's."""
    shares = weights / weights.sum()
    return float(1 / (shares @ shares))


def describe_design(config: StudyConfig, tables: dict[str, pa.Table]) -> Iterator[str]:
    survey, sampling = config.survey, tables["sampling"]
    sampled = sampling.filter(sampling["is_sampled"])
    if survey.sampled:
        yield f"sampled: {len(sampled):,}; the other {len(sampling) - len(sampled):,} lend profiles"
    if survey.weight:
        size = effective_size(sampled["weight"].to_numpy())
        yield f"weights: an effective sample size of {size:,.0f}"
    if survey.strata:
        yield f"strata: {len(sampling['stratum'].unique()):,}"
    if survey.cluster:
        yield f"clusters: {len(sampling.group_by(['stratum', 'cluster']).aggregate([])):,}"

    is_sampled = pc.field("respondent_id").isin(sampled["respondent_id"].combine_chunks())
    assignments = tables["assignments"].filter(is_sampled).to_pydict()
    sizes = Counter(zip(assignments["treatment"], assignments["condition"], strict=True))
    for key, treatment in config.treatments.items():
        groups = (
            f"{label}{' (control)' if code == treatment.control_code else ''} {sizes[key, code]:,}"
            for code, label in treatment.scale.values.items()
        )
        pilot = "no `column`, so an unvalidated pilot with everyone simulated in every condition"
        yield f"{treatment.label}: {'; '.join(groups) if treatment.column else pilot}"
    for key, outcome in config.outcomes.items():
        if not outcome.column_by_claim and not config.is_pilot(outcome):
            yield f"{key}: no `column`, so no human was asked it, and its results are unvalidated"
