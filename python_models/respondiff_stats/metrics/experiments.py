"""How far answers move when a block is omitted or swapped, against asking the same prompt again."""

from collections.abc import Iterator

from respondiff_stats import weighted
from respondiff_stats.arrays import Experiment, Profiles
from respondiff_stats.design import Design
from respondiff_stats.finding import Finding, measured, tested, undefined, why_no_regression
from respondiff_stats.gap_regression import Basis, GapRegression
from respondiff_stats.metrics.disclosure import is_rare
from respondiff_stats.reader import StudyReader
from respondiff_stats.tasks import Task


def shift_sizes(design: Design, experiment: Experiment, _: Profiles) -> Iterator[Finding]:
    block = experiment.block
    shift = weighted.mean(experiment.shifts, design.replicate_weights)
    repeat_shift = weighted.mean(experiment.repeat_shifts, design.replicate_weights)
    yield measured("answer_shift", block, design, shift, reference=repeat_shift[0])
    yield tested("shift_excess", block, design, shift - repeat_shift, reference=repeat_shift[0])


def shift_signal(design: Design, experiment: Experiment, profiles: Profiles) -> Iterator[Finding]:
    """Sampling noise hides an effect from the size of the moves, but not from their direction."""
    block, n = experiment.block, design.n
    features = profiles.features[:, profiles.blocks[block]]
    if note := why_no_regression(features):
        yield Finding("shift_signal", block, n, note=note)
        return
    regression = GapRegression(Basis(design, features), experiment.moves)
    test = regression.test(regression.basis.own_part(~is_rare(design, features)))
    if not test.freedom:
        yield Finding("shift_signal", block, n, note="the block's features are constant or rare")
        return
    low, high = test.limits
    yield Finding("shift_signal", block, n, test.size, low, high, test.p_value)


MEASURES = (shift_sizes, shift_signal)


def tasks(study: StudyReader) -> Iterator[Task]:
    for each in study.experiments:
        yield Task(each.arm, each.outcome, _findings, (each, study.profiles))


def _findings(design: Design, experiment: Experiment, profiles: Profiles) -> Iterator[Finding]:
    design, profiles = design.among(experiment.rows), profiles.among(experiment.rows)
    if reason := design.why_withheld:
        metrics = ["answer_shift", "shift_excess", "shift_signal"]
        yield from undefined(metrics, design.n, reason, [experiment.block])
        return
    for measure in MEASURES:
        yield from measure(design, experiment, profiles)
