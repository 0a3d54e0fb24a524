import os
import socket
import subprocess
import sys

import duckdb
import pytest

from respondiff.cli.audit import build
from respondiff.errors import UserError
from respondiff_stats import workers
from respondiff_stats.cache import SPARE_ENTRIES, FindingsCache
from respondiff_stats.warehouse import FAMILIES, family_findings
from support.stats_studies import array_study, audit, random_features

TABLES = {
    "settings": "intermediate.int_analysis_settings",
    "designs": "dim_respondents",
    "outcomes": "dim_outcomes",
    "questions": "dim_questions",
    "arms": "dim_arms",
    "scores": "fct_scores",
    "comparisons": "fct_comparisons",
    "masses": "intermediate.int_masses",
    "features": "dim_features",
    "profile_features": "fct_profile_features",
    "groups": "fct_respondent_groups",
    "shifts": "intermediate.int_experiment_shifts",
    "choices": "intermediate.int_choices",
    "conditions": "dim_conditions",
}
# These studies have no nominal outcome and no treatment.
USED = FAMILIES.keys() - {"choices", "effects"}


@pytest.fixture
def tables(warehouse):
    with duckdb.connect(warehouse, read_only=True) as con:
        yield {name: con.table(table) for name, table in TABLES.items()}


@pytest.fixture
def all_findings(monkeypatch):
    def compute(tables, workspace):
        monkeypatch.setenv("RESPONDIFF_DIR", str(workspace))
        return [family_findings(family, **tables) for family in FAMILIES]

    return compute


def entries(workspace):
    return {(path.parent.name, path.stat().st_ino) for path in workspace.rglob("*.parquet")}


@pytest.mark.parametrize(
    ("table", "change", "refitted"),
    [
        ("settings", "seed + (study = 'experiment')::int as seed", USED),
        ("designs", "if(study = 'experiment', 1 + cluster % 2, weight) as weight", USED),
        ("shifts", "2 * move as move", ["experiments"]),
        (
            "groups",
            "if(study = 'experiment', upper(subgroup), subgroup) as subgroup",
            ["agreement"],
        ),
    ],
)
def test_an_edit_refits_only_what_reads_it_and_equals_a_clean_run(
    tables, all_findings, tmp_path, table, change, refitted
):
    before = all_findings(tables, tmp_path / "kept")
    kept = entries(tmp_path / "kept")
    edited = tables | {table: tables[table].select(f"* replace ({change})")}

    after = all_findings(edited, tmp_path / "kept")
    now = entries(tmp_path / "kept")
    assert kept < now
    assert sorted(family for family, _ in now - kept) == sorted(refitted)
    assert after == all_findings(edited, tmp_path / "clean")
    assert after != before


def test_the_cache_keeps_what_is_in_use_and_a_few_spares(tmp_path):
    findings = audit(array_study(random_features(5)))
    for seed in range(SPARE_ENTRIES + 5):
        cache = FindingsCache(tmp_path)
        cache.get(seed, lambda: findings)
        cache.prune()
    assert len(list(tmp_path.iterdir())) == SPARE_ENTRIES + 1
    assert cache.get(seed, pytest.fail) == findings


def test_threads_give_the_same_findings_as_one_thread():
    study = array_study(random_features())
    with workers.workers(None):
        threaded = audit(study)
    assert threaded == audit(study)


def test_a_two_worker_cluster_gives_the_same_findings(tables, all_findings, tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    local = all_findings(tables, tmp_path / "local")
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        local_directory=str(tmp_path),
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        monkeypatch.setenv("RESPONDIFF_SCHEDULER", cluster.scheduler_address)
        remote = all_findings(tables, tmp_path / "remote")
        with cluster.get_client() as client:
            executed = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert remote == local
    assert min(executed.values()) > 0


def test_an_unreachable_scheduler_gets_a_clear_error(monkeypatch, tmp_path):
    pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.3)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(UserError, match=f"Cannot reach a Dask scheduler at {address}"):
            build.main([str(tmp_path), "--scheduler", address], standalone_mode=False)


def test_compiled_code_is_cached_in_the_users_cache_folder(tmp_path):
    script = "from respondiff_stats.kernel.lanes import np, zero_lanes; zero_lanes(1, np.ones(1))"
    environment = os.environ | {"RESPONDIFF_CACHE": str(tmp_path)}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)
    assert list(tmp_path.glob("kernel/**/*.nbi"))
