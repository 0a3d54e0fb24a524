from types import SimpleNamespace

import numpy as np
from scipy import sparse

from respondiff_stats.metrics.subgroups import subgroup_findings


def test_a_group_of_all_but_a_few_is_withheld_with_them():
    rows = np.arange(30)
    groups = {"few": rows < 2, "the rest": rows >= 2, "ten": rows < 10, "twenty": rows >= 10}
    members = sparse.csr_array(np.array(list(groups.values()), float))
    profiles = SimpleNamespace(subgroups=members, subgroup_names=list(groups))
    findings = subgroup_findings(profiles, rows, rows / 30)
    assert [finding.term for finding in findings] == ["ten", "twenty"]
