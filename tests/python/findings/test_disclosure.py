from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse

from respondiff_stats.arrays import Simulation, Subgroups
from respondiff_stats.metrics.subgroups import subgroup_gaps
from support.stats_studies import design_of


@pytest.mark.parametrize(
    ("smallest_group", "shown"),
    [(10, ["ten", "twenty"]), (11, []), (2, ["few", "the rest", "ten", "twenty"])],
)
def test_a_group_of_all_but_a_few_is_withheld_with_them(smallest_group, shown):
    rows = np.arange(30)
    groups = {"few": rows < 2, "the rest": rows >= 2, "ten": rows < 10, "twenty": rows >= 10}
    subgroups = Subgroups(list(groups), sparse.csr_array(np.array(list(groups.values()), float).T))
    simulation = Simulation(
        "sim", "belief", rows, rows / 30, np.zeros(30), np.ones(30), True, False
    )
    design = replace(design_of(30), smallest_group=smallest_group)
    assert [finding.term for finding in subgroup_gaps(design, simulation, subgroups)] == shown
