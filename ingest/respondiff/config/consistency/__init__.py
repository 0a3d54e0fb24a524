"""What the keys of study.yml must satisfy together."""

from respondiff.config.consistency.arms import arm_faults
from respondiff.config.consistency.faults import Faults, under
from respondiff.config.consistency.leaks import leaks
from respondiff.config.consistency.outcomes import outcome_faults
from respondiff.config.consistency.profile import alter_faults, profile_faults
from respondiff.config.study import StudyConfig


def inconsistencies(config: StudyConfig) -> Faults:
    yield from profile_faults(config)
    yield from outcome_faults(config)
    if config.alters:
        yield from under(("alters",), alter_faults(config.alters, config))
    yield from leaks(config)
    yield from arm_faults(config)
