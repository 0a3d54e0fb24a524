from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse

from respondiff_stats.arrays import Subgroups
from respondiff_stats.metrics.subgroups import subgroup_gaps
from support.stats_studies import array_study, design_of, random_features


@pytest.mark.parametrize(
    ("smallest_group", "shown"),
    [(10, ["ten", "twenty"]), (11, []), (2, ["few", "the rest", "ten", "twenty"])],
)
def test_a_group_of_all_but_a_few_is_withheld_with_them(smallest_group, shown):
    rows = np.arange(30)
    groups = {"few": rows < 2, "the rest": rows >= 2, "ten": rows < 10, "twenty": rows >= 10}
    subgroups = Subgroups(list(groups), sparse.csr_array(np.array(list(groups.values()), float).T))
    study = array_study(random_features(30))
    simulation, claims = study.simulations[0], study.claims["sim", "belief"]
    design = replace(design_of(30), smallest_group=smallest_group)
    findings = list(subgroup_gaps(design, simulation, subgroups, claims))
    assert [each.term for each in findings if each.metric == "subgroup_gap"] == shown
    assert {each.term for each in findings} == set(shown)
