"""A checked study's sample and conditions, in words."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
import pyarrow as pa

from respondiff.config.study import StudyConfig


def effective_size(weights: np.ndarray) -> float:
    """Kish's."""
    shares = weights / weights.sum()
    return float(1 / (shares @ shares))


def describe_design(config: StudyConfig, tables: dict[str, pa.Table]) -> Iterator[str]:
    survey, sampling = config.survey, tables["sampling"]
    if survey.weight:
        size = effective_size(sampling["weight"].to_numpy())
        yield f"weights: an effective sample size of {size:,.0f}"
    if survey.strata:
        yield f"strata: {len(sampling['stratum'].unique()):,}"
    if survey.cluster:
        yield f"clusters: {len(sampling.group_by(['stratum', 'cluster']).aggregate([])):,}"

    assignments = tables["assignments"].to_pydict()
    sizes = Counter(zip(assignments["treatment"], assignments["condition"], strict=True))
    for key, treatment in config.treatments.items():
        groups = (
            f"{label}{' (control)' if code == treatment.control_code else ''} {sizes[key, code]:,}"
            for code, label in treatment.scale.values.items()
        )
        pilot = "no `column`, so an unvalidated pilot with everyone simulated in every condition"
        yield f"{treatment.label}: {'; '.join(groups) if treatment.column else pilot}"
