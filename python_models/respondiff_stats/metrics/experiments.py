"""How far answers move when a block is omitted or swapped, against asking the same prompt again."""

from collections.abc import Iterator

from respondiff_stats import weighted
from respondiff_stats.draws import Draws
from respondiff_stats.finding import SMALLEST_GROUP, TOO_FEW, Finding, measured, undefined
from respondiff_stats.study import Experiment


def experiment_findings(draws: Draws, experiment: Experiment) -> Iterator[Finding]:
    block, n = experiment.block, len(experiment.rows)
    if n < SMALLEST_GROUP:
        yield from undefined(["answer_shift", "shift_excess"], n, TOO_FEW, [block])
        return
    counts = draws.counts[:, experiment.rows]
    shift = weighted.mean(experiment.shifts, counts)
    repeat_shift = weighted.mean(experiment.repeat_shifts, counts)
    yield measured("answer_shift", block, n, shift, reference=repeat_shift[0])
    yield measured("shift_excess", block, n, shift - repeat_shift, reference=repeat_shift[0])
