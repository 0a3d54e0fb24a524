"""Where joblib runs the fits: on this machine's threads, or on a Dask cluster."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from joblib import parallel_config
from threadpoolctl import threadpool_limits

CONNECT_SECONDS = 5
WORKER_SECONDS = 60

# dbt runs models on threads, and a process has one default Dask client.
_DEFAULT_CLIENT = threading.Lock()
# Two threads that import scikit-learn can deadlock, and a fit swaps the process's warning filters.
_SCIKIT_LEARN = threading.Lock()


class SchedulerError(Exception):
    """The cluster cannot be used. The message tells the user what to do."""


def check_scheduler(address: str) -> None:
    """Raises SchedulerError unless a scheduler with a worker answers there."""
    _connect(address).close()


@contextmanager
def workers(scheduler: str | None) -> Iterator[None]:
    if scheduler:
        with _DEFAULT_CLIENT, _connect(scheduler), parallel_config("dask", n_jobs=-1):
            yield
    else:
        # Tasks already fill the cores, and one BLAS thread adds in the same order everywhere.
        # The limit is never lifted, since another family's tasks may still be running.
        threadpool_limits(1)
        with parallel_config("threading", n_jobs=-1):
            yield


@contextmanager
def scikit_learn_turn() -> Iterator[None]:
    """Sequential, or a Dask worker would hand its thread to a task that waits for this one."""
    with _SCIKIT_LEARN, parallel_config("sequential"):
        yield


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise SchedulerError(
            "A scheduler needs Dask. Install respondiff with its `cluster` extra."
        ) from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise SchedulerError(
            f"Cannot reach a Dask scheduler at {address}: {error}. Check the address, or leave out "
            "--scheduler and RESPONDIFF_SCHEDULER to work on this machine."
        ) from None
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError:
        client.close()
        raise SchedulerError(
            f"The Dask scheduler at {address} has had no worker for {WORKER_SECONDS} s. "
            "Start one, then build again."
        ) from None
    return client
