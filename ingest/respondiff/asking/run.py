"""The state of one run of `ask`, shared by everything that sends."""

import asyncio
from collections import Counter, defaultdict
from pathlib import Path

from respondiff.asking.calls import Reply, Request, read_status
from respondiff.asking.listener import Listener
from respondiff.asking.options import AskOptions
from respondiff.asking.sending.keys import find_key, key_variable
from respondiff.asking.sending.pacing import Pacer
from respondiff.asking.spending.allowance import Allowance
from respondiff.asking.spending.meter import Meter
from respondiff.asking.spending.watch import CALLS_OF_A_TRIAL, Sighting, Watch
from respondiff.asking.targets import Target
from respondiff.journal.writer import JournalWriter, new_file_name
from respondiff.workspace import Study, Workspace

MOST_DISTINCT_ERRORS = 100


class Run:
    def __init__(self, workspace: Workspace, options: AskOptions, listener: Listener) -> None:
        self.workspace = workspace
        self.options = options
        self.listener = listener
        self.allowance = Allowance(options)
        self.stopping = asyncio.Event()
        self.is_interrupted = False
        self.problems: list[str] = []
        self.halted: set[Target] = set()
        self.cut_off: set[Target] = set()
        """These end the round: the next plan gives a model more room if it has been thinking."""
        self.given_up: set[tuple[str, str]] = set()
        """The study and id of each request that failed, and is not sent again in this run."""
        self.errors: dict[Target, Counter[str]] = defaultdict(Counter)
        self.batch_sizes: dict[Target, int] = {}
        """Set when a provider has turned away a larger batch."""
        self.collecting = asyncio.Lock()
        """Batches are collected in turn, since each holds its requests in memory meanwhile."""
        self.recorded: Counter[str] = Counter()
        """Calls, by study."""
        self.unpriced = 0
        self.watches: dict[Target, Watch] = defaultdict(Watch)
        self._meters: dict[Target, Meter] = {}
        self._was_cut_off: set[Target] = set()
        self._keys: dict[Target, str | None] = {}
        self._pacers: dict[tuple[str, str | None], Pacer] = {}
        self._journals: dict[Path, JournalWriter] = {}

    @property
    def progress_mark(self) -> tuple[int, int, int]:
        """If a round leaves this as it was, another round would do no better."""
        return self.recorded.total(), len(self.halted), sum(self.batch_sizes.values())

    def key(self, target: Target) -> str | None:
        if target not in self._keys:
            self._keys[target] = find_key(target, self.workspace.root)
        return self._keys[target]

    def meter(self, target: Target) -> Meter:
        if target not in self._meters:
            self._meters[target] = Meter(target)
        return self._meters[target]

    def pacer(self, target: Target) -> Pacer:
        """One for each account at each server, whichever models and studies use it."""
        account = (target.base_url, self.key(target))
        if account not in self._pacers:
            self._pacers[account] = Pacer(self.options.concurrency, target.seconds_between_calls)
        if self.stopping.is_set():
            self._pacers[account].close()
        return self._pacers[account]

    def journal(self, study: Study) -> JournalWriter:
        if study.folder not in self._journals:
            self._journals[study.folder] = JournalWriter(study.journal_dir / new_file_name(study))
        return self._journals[study.folder]

    def is_open(self, target: Target) -> bool:
        return not (self.stopping.is_set() or target in self.halted or self.cut_off)

    def most_in_flight(self, target: Target, is_batch: bool = False) -> int | None:
        """One call until its bill is known, then a few until the replies are. None: any number."""
        meter = self.meter(target)
        # A batch can take a day, so there the journal's bills will do.
        is_bill_known = meter.has_read_a_bill or (is_batch and meter.dearest_call > 0)
        if self.options.budget is not None and not target.is_free and not is_bill_known:
            return 1
        is_watched = not self.options.keep_going
        return CALLS_OF_A_TRIAL if is_watched and self.watches[target].is_on_trial else None

    def record(self, target: Target, request: Request, reply: Reply, sequence: int) -> None:
        """Price a direct call, journal it, and judge by it whether to go on."""
        self.meter(target).price(reply)
        status = read_status(request, reply)
        self.count(target, reply)
        try:
            record = target.record(request, reply, status, is_batch=False)
            self.journal(target.study).append(sequence, record)
        except OSError as error:
            if not self.stopping.is_set():
                self.problems.append(f"Stopped: {target.study.journal_dir}: {error.strerror}.")
            self.stop()
        self.watch(target, request, Sighting.of(request, reply, status))

    def count(self, target: Target, reply: Reply) -> None:
        self.recorded[target.study.name] += 1
        self.unpriced += reply.cost_usd is None and reply.error is None

    def watch(self, target: Target, request: Request, sighting: Sighting | None) -> None:
        if sighting is None or target in self.cut_off:
            return
        is_first_cut = sighting.status == "truncated" and target not in self._was_cut_off
        if is_first_cut and target.could_think_longer(request):
            self._was_cut_off.add(target)
            self.cut_off.add(target)
        elif not self.options.keep_going and (why := self.watches[target].see(sighting)):
            self.halt(target, f"{why}: see {target.place}. To go on as it is, pass --keep-going.")

    def give_up(self, target: Target, request: Request, reply: Reply) -> None:
        self.given_up.add((target.study.name, request.request_id))
        if read_status(request, reply) != "refused":  # A content filter's rejection is a result.
            errors = self.errors[target]
            errors[reply.error or "" if len(errors) < MOST_DISTINCT_ERRORS else "other errors"] += 1

    def advance(self, requests: int = 1) -> None:
        self.listener.advance(requests, self.allowance.spent)

    def halt(self, target: Target, reason: str) -> None:
        """Send no more to this target. The others carry on."""
        if target not in self.halted:
            self.halted.add(target)
            self.problems.append(f"Stopped asking {target}. {reason}")
            self.listener.say(f"Stopped asking {target}; the reason follows at the end.")

    def halt_account(self, target: Target, error: str | None) -> None:
        name = key_variable(target)
        mend = f"Check the key in {name} and its balance" if name else "Name a key in `api_key_env`"
        self.halt(target, f"{target.host} said: {error}\n{mend}, then run `ask` again.")
        self.pacer(target).close()

    def stop(self) -> None:
        """Let the calls in flight finish, and start no more."""
        self.stopping.set()
        for pacer in self._pacers.values():
            pacer.close()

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
