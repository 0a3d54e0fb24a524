import os
import socket
import subprocess
import sys
from dataclasses import replace

import duckdb
import pytest

from respondiff.errors import UserError
from respondiff_stats import workers
from respondiff_stats.audit import audit
from respondiff_stats.cache import SPARE_ENTRIES, FindingsCache
from respondiff_stats.tables import Tables
from respondiff_stats.warehouse import all_findings
from support.stats_studies import array_study, random_features

NAMES = [
    "dim_studies", "staging.stg_respondents", "dim_outcomes", "dim_questions", "dim_features",
    "fct_profile_features", "fct_respondent_groups", "dim_arms", "dim_ensemble_members",
    "fct_responses", "fct_scores", "fct_comparisons", "intermediate.int_experiment_shifts",
]  # fmt: skip


@pytest.fixture
def tables(warehouse):
    with duckdb.connect(warehouse, read_only=True) as con:
        yield Tables(*map(con.table, NAMES))


def test_changing_one_study_refits_it_alone_and_equals_a_clean_run(tables, tmp_path):
    before = all_findings(tables, tmp_path / "kept", None)
    entries = {path: path.stat().st_ino for path in (tmp_path / "kept").iterdir()}
    edited = replace(
        tables,
        studies=tables.studies.select("* replace (seed + (study = 'experiment')::int as seed)"),
    )

    after = all_findings(edited, tmp_path / "kept", None)
    now = {path: path.stat().st_ino for path in (tmp_path / "kept").iterdir()}
    assert entries.items() < now.items()
    assert len(now) == len(entries) + 1
    assert before != after == all_findings(edited, tmp_path / "clean", None)


def test_the_cache_keeps_what_is_in_use_and_a_few_spares(tmp_path):
    study = array_study(random_features(5))
    for seed in range(SPARE_ENTRIES + 5):
        cache = FindingsCache(tmp_path)
        cache.get(replace(study, seed=seed), lambda: audit(study))
        cache.prune()
    assert len(list(tmp_path.iterdir())) == SPARE_ENTRIES + 1
    assert cache.get(replace(study, seed=seed), pytest.fail) == audit(study)


def test_threads_give_the_same_findings_as_one_thread():
    study = array_study(random_features())
    with workers.workers(None):
        threaded = audit(study)
    assert threaded == audit(study)


def test_a_two_worker_cluster_gives_the_same_findings(tables, tmp_path):
    distributed = pytest.importorskip("distributed")
    local = all_findings(tables, tmp_path / "local", None)
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        local_directory=str(tmp_path),
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        remote = all_findings(tables, tmp_path / "remote", cluster.scheduler_address)
        with cluster.get_client() as client:
            executed = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert remote == local
    assert min(executed.values()) > 0


def test_an_unreachable_scheduler_gets_a_clear_error(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.3)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(UserError, match=f"Cannot reach a Dask scheduler at {address}"):
            workers.check_scheduler(address)


def test_compiled_code_is_cached_in_the_users_cache_folder(tmp_path):
    script = "from respondiff_stats.kernel.lanes import np, zero_lanes; zero_lanes(1, np.ones(1))"
    environment = os.environ | {"RESPONDIFF_CACHE": str(tmp_path)}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)
    assert list(tmp_path.glob("kernel/**/*.nbi"))
