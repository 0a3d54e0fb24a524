"""`ask`: plan, send what is due, and plan again, until nothing new is due."""

import asyncio
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager

from respondiff.asking.listener import Listener
from respondiff.asking.options import AskOptions
from respondiff.asking.planning.backlog import Backlog, read_backlog
from respondiff.asking.receipt import AskInterrupted, AskStopped, Receipt, make_receipt
from respondiff.asking.run import Run
from respondiff.asking.sending.batches.tickets import open_tickets
from respondiff.asking.sending.dispatch import collect_batches, send_round
from respondiff.asking.sending.event_loop import run_until_stopped
from respondiff.asking.sending.local.feeding import require_local_extra
from respondiff.asking.spending.consent import Consent
from respondiff.asking.targets import Target, targets_of
from respondiff.errors import UserError
from respondiff.gitignore import ignore_private_files
from respondiff.journal.lock import lock_journals
from respondiff.warehouse import pipeline
from respondiff.workspace import STUDY_FILE, Workspace

MOST_ATTEMPTS = 10


def ask(workspace: Workspace, options: AskOptions, listener: Listener) -> Receipt:
    """Raises AskStopped if anything but a cap kept a request from its reply."""
    run = Run(workspace, options, listener)
    studies = [s for s in workspace.studies if targets_of(s) or s.journal_dir.is_dir()]
    left = None
    ignore_private_files(workspace)
    with lock_journals(studies), closing(asyncio.new_event_loop()) as loop:
        try:
            if left := _ask_in_rounds(run, loop):
                _publish(run)
        except (UserError, OSError) as error:
            run.problems.append(str(error))
        except KeyboardInterrupt:
            run.is_interrupted = True
    receipt = make_receipt(run, left)
    if run.is_interrupted:
        raise AskInterrupted(
            "\n".join([*run.problems, "Stopped. Run `ask` again to resume."]), receipt
        )
    if problems := run.problems + _failures(run):
        raise AskStopped("\n".join(problems), receipt)
    return receipt


def _ask_in_rounds(run: Run, loop: asyncio.AbstractEventLoop) -> Backlog | None:
    """Returns what is left at the end, or None if the run was stopped short."""
    studies = run.workspace.studies
    if tickets := [ticket for study in studies for ticket in open_tickets(study)]:
        run_until_stopped(run, loop, collect_batches(run, tickets))

    targets = [target for study in studies for target in targets_of(study)]
    consent = Consent(run.options, run.listener)
    rounds: Counter[int] = Counter()
    known_calls: Counter[str] = Counter()
    while not run.stopping.is_set():
        with _planned_round(run, targets) as backlog:
            known_calls = _require_whole_journals(run, backlog, known_calls)
            # No request may be asked more often than any study can allow, whatever the plan says.
            rounds[backlog.fingerprint] += 1
            if not backlog.due or rounds[backlog.fingerprint] > MOST_ATTEMPTS:
                return backlog
            consent.require(backlog)
            _prepare(run, backlog)
            progress = run.progress_mark
            run_until_stopped(run, loop, send_round(run, backlog))
            if progress == run.progress_mark:
                return backlog
    return None


@contextmanager
def _planned_round(run: Run, targets: list[Target]) -> Iterator[Backlog]:
    for study in run.workspace.studies:
        if not (study.folder / STUDY_FILE).exists():
            raise UserError(f"{study.folder} was moved or renamed. Run `ask` on its new place.")
    database = pipeline.plan(run.workspace)
    spool = run.workspace.scratch_dir / "spool"
    shutil.rmtree(spool, ignore_errors=True)
    spool.mkdir(parents=True)
    unbatchable = {
        t for t in targets if run.options.batch and not t.has_batch_api and not t.is_free
    }
    try:
        yield read_backlog(
            targets,
            database,
            spool=spool,
            most=run.allowance.calls_left,
            lifted_holds=run.options.lifted_holds,
            skipped_targets=run.halted | unbatchable,
            skipped_requests=run.given_up,
        )
    finally:
        # In this order: on a full disk, the spool's room saves the replies that are held.
        shutil.rmtree(spool, ignore_errors=True)
        run.close_journals()


def _require_whole_journals(run: Run, backlog: Backlog, earlier: Counter[str]) -> Counter[str]:
    """A plan that has lost sight of replies would buy them again. Returns those of earlier runs."""
    found = Counter({account.study: account.calls for account in backlog.accounts})
    for study in run.workspace.studies:
        if (lost := earlier[study.name] + run.recorded[study.name] - found[study.name]) > 0:
            raise UserError(
                f"Stopped: {lost:,} calls have gone from {study.journal_dir} during this run. "
                "Put its files back, or the next `ask` will buy those replies again."
            )
    return found - run.recorded


def _prepare(run: Run, backlog: Backlog) -> None:
    """Whatever can fail before the first call must fail here."""
    run.cut_off.clear()
    for target in backlog.due:
        if target.is_local:
            require_local_extra(target)
        run.key(target)
        lines = backlog.lines_of(target)
        run.meter(target).remember(lines[0].dearest_call_usd, lines[0].most_output_tokens)
        answered, replied = (
            sum(line.answered for line in lines),
            sum(line.replied for line in lines),
        )
        run.watches[target].remember(answered, replied)
    for study in run.workspace.studies:
        backlog.keep_prompts(study)
        backlog.keep_replaced(study)
    for target in backlog.due:
        run.journal(target.study)


def _publish(run: Run) -> None:
    try:
        pipeline.publish_replies(run.workspace)
    except UserError as error:
        run.listener.say(f"The replies are in the journal, but not yet in the warehouse. {error}")


def _failures(run: Run) -> list[str]:
    return [
        f"{target}: {errors.total():,} requests failed, most often with: "
        f"{errors.most_common(1)[0][0]}"
        for target, errors in run.errors.items()
        if target not in run.halted
    ]
