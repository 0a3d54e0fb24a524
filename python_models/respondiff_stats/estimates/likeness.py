"""Whether an arm answered alike for the sampled and the rest, on which its correction rests."""

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.estimates.groups import Groups
from respondiff_stats.estimates.panel import NOT_RANDOM_P, Panel
from respondiff_stats.estimates.quantities import members
from respondiff_stats.finding import two_sided_p
from respondiff_stats.outcomes import Arm, Outcome

UNLIKE = (
    f"its answers differ between the sampled and the rest (p < {NOT_RANDOM_P}), so it was run "
    "differently for them, or the sample was not random"
)


def unlike_arms(panel: Panel, outcome: Outcome) -> list[str]:
    groups = Groups(panel.design)
    return [
        name
        for name, arm in outcome.simulations.items()
        if _least_p(panel, groups, outcome, arm) < NOT_RANDOM_P
    ]


def _least_p(panel: Panel, groups: Groups, outcome: Outcome, arm: Arm) -> float:
    """Over every question, option and condition, with Bonferroni's allowance for them all."""
    p_values = [
        p
        for values in outcome.by_question(outcome.values(arm)).swapaxes(0, 1)
        for code in (outcome.treatment.terms if outcome.treatment else [None])
        for p in _p_values(panel, groups, values, members(arm.conditions, code))
    ]
    return min(p_values) * len(p_values) if p_values else 1


def _p_values(panel: Panel, groups: Groups, values: np.ndarray, among: np.ndarray) -> np.ndarray:
    among = among & np.isfinite(values[:, 0])
    everyone, sample = panel.design.weights * among, panel.sample_weights * among
    sizes = groups.sizes(sample)
    if not sizes.are_enough[0] or panel.is_sampled[among].all():
        return np.array([])
    whole = groups.means(values, everyone)
    gap = whole - groups.means(values, sample)
    # A rare answer that the sample happens to lack would look certain to the jackknife.
    spread = weighted.mean(np.nan_to_num(values - whole.values) ** 2, everyone)
    simple = spread * (1 / sizes.effective - 1 / groups.sizes(everyone).effective)
    variance = np.maximum(groups.variance(gap)[0], simple).clip(weighted.NO_VARIANCE)
    return np.asarray(two_sided_p(gap.values[0] / np.sqrt(variance), sizes.freedom))
