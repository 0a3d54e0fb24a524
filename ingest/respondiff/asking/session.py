"""The state of one run of `ask`, shared by everything that sends."""

import asyncio
import sys
from collections import Counter, defaultdict
from pathlib import Path

from tqdm import tqdm

from respondiff.asking.allowance import Allowance
from respondiff.asking.calls import Fault, Reply, Request
from respondiff.asking.gate import Gate
from respondiff.asking.keys import find_key, key_variable
from respondiff.asking.options import AskOptions
from respondiff.asking.targets import Target
from respondiff.journal.writer import JournalWriter, new_file_name
from respondiff.workspace import Study, Workspace


class Session:
    def __init__(self, workspace: Workspace, options: AskOptions) -> None:
        self.workspace = workspace
        self.options = options
        self.allowance = Allowance(options)
        self.stopping = asyncio.Event()
        self.is_interrupted = False
        self.problems: list[str] = []
        self.halted: set[Target] = set()
        self.given_up: set[tuple[str, str]] = set()
        """The study and id of each request that failed for now, and waits for the next run."""
        self.errors: dict[Target, Counter[str]] = defaultdict(Counter)
        self.batch_sizes: dict[Target, int] = {}
        """Set when a provider has turned away a larger batch."""
        self.collecting = asyncio.Lock()
        """Batches are collected in turn, since each holds its requests in memory meanwhile."""
        self.recorded = 0
        self.unpriced = 0
        self.progress: tqdm[None] = tqdm(disable=True)
        self._keys: dict[Target, str | None] = {}
        self._gates: dict[tuple[str, str | None], Gate] = {}
        self._journals: dict[Path, JournalWriter] = {}

    @property
    def progress_mark(self) -> tuple[int, int, int]:
        """If a round leaves this as it was, another round would do no better."""
        return self.recorded, len(self.halted), sum(self.batch_sizes.values())

    def key(self, target: Target) -> str | None:
        if target not in self._keys:
            self._keys[target] = find_key(target, self.workspace.root)
        return self._keys[target]

    def gate(self, target: Target) -> Gate:
        """One for each account at each server, whichever models and studies use it."""
        account = (target.base_url, self.key(target))
        if account not in self._gates:
            self._gates[account] = Gate(self.options.concurrency, target.seconds_between_calls)
        if self.stopping.is_set():
            self._gates[account].close()
        return self._gates[account]

    def journal(self, study: Study) -> JournalWriter:
        if study.folder not in self._journals:
            self._journals[study.folder] = JournalWriter(study.journal_dir / new_file_name(study))
        return self._journals[study.folder]

    def is_open(self, target: Target) -> bool:
        return not self.stopping.is_set() and target not in self.halted

    def record(self, target: Target, request: Request, reply: Reply) -> None:
        self.count(reply)
        try:
            self.journal(target.study).append(target.record(request, reply))
        except OSError as error:
            if not self.stopping.is_set():
                self.problems.append(f"Stopped: {target.study.journal_dir}: {error.strerror}.")
            self.stop()

    def count(self, reply: Reply) -> None:
        self.recorded += 1
        self.unpriced += reply.cost_usd is None and reply.error is None

    def give_up(self, target: Target, request: Request, reply: Reply) -> None:
        if reply.fault is not Fault.PERMANENT:
            self.given_up.add((target.study.name, request.request_id))
        errors = self.errors[target]
        errors[reply.error or "" if len(errors) < 100 else "other errors"] += 1

    def advance(self, requests: int = 1) -> None:
        self.progress.set_postfix_str(f"${self.allowance.spent:,.2f}", refresh=False)
        self.progress.update(requests)

    def halt(self, target: Target, reason: str) -> None:
        """Send no more to this target. The others carry on."""
        if target not in self.halted:
            self.halted.add(target)
            self.problems.append(f"Stopped asking {target}. {reason}")
            self.say(f"Stopped asking {target}; the reason follows at the end.")

    def halt_account(self, target: Target, error: str | None) -> None:
        name = key_variable(target)
        mend = f"Check the key in {name} and its balance" if name else "Name a key in `api_key_env`"
        self.halt(target, f"{target.host} said: {error}\n{mend}, then run `ask` again.")
        self.gate(target).close()

    def stop(self) -> None:
        """Let the calls in flight finish, and start no more."""
        self.stopping.set()
        for gate in self._gates.values():
            gate.close()

    def say(self, message: str) -> None:
        tqdm.write(message, file=sys.stderr)

    def close_journals(self) -> None:
        while self._journals:
            _, journal = self._journals.popitem()
            try:
                journal.close()
            except OSError as error:
                self.stop()
                self.problems.append(
                    f"{journal.path} could not be written: {error.strerror}. "
                    f"{journal.unwritten_records} replies were lost, and the rest are safe. "
                    "Make room on the disk, then run `ask` again."
                )
