"""How far answers move when a block is omitted or swapped, against asking the same prompt again."""

from collections.abc import Iterator

from scipy import special

from respondiff_stats import weighted
from respondiff_stats.draws import Draws
from respondiff_stats.finding import (
    SMALLEST_GROUP,
    TOO_FEW,
    Finding,
    measured,
    undefined,
    why_no_regression,
)
from respondiff_stats.metrics.disclosure import is_rare
from respondiff_stats.metrics.slopes import GapRegression, explained_sd
from respondiff_stats.study import Experiment, Profiles


def experiment_findings(
    profiles: Profiles, draws: Draws, experiment: Experiment
) -> Iterator[Finding]:
    block, n = experiment.block, len(experiment.rows)
    if n < SMALLEST_GROUP:
        yield from undefined(["answer_shift", "shift_excess", "shift_signal"], n, TOO_FEW, [block])
        return
    counts = draws.counts[:, experiment.rows]
    shift = weighted.mean(experiment.shifts, counts)
    repeat_shift = weighted.mean(experiment.repeat_shifts, counts)
    yield measured("answer_shift", block, n, shift, reference=repeat_shift[0])
    yield measured("shift_excess", block, n, shift - repeat_shift, reference=repeat_shift[0])
    yield _signal(profiles, experiment)


def _signal(profiles: Profiles, experiment: Experiment) -> Finding:
    """Sampling noise hides an effect from the size of the moves, but not from their direction."""
    block, n = experiment.block, len(experiment.rows)
    features = profiles.features[experiment.rows][:, profiles.blocks[block]]
    if note := why_no_regression(features):
        return Finding("shift_signal", block, n, note=note)
    statistic, freedom, unit = GapRegression(features, experiment.moves).wald(~is_rare(features))
    if not freedom:
        return Finding("shift_signal", block, n, note="the block's features are constant or rare")
    estimate, low, high = explained_sd(statistic, freedom, unit)
    p_value = special.chdtrc(freedom, statistic)
    return Finding("shift_signal", block, n, estimate, low, high, p_value)
