"""`ask`: plan, send what is due, and plan again, until nothing new is due."""

import asyncio
import shutil
from collections import Counter

import click

from respondiff.asking.backlog import Backlog, read_backlog
from respondiff.asking.batches.tickets import open_tickets
from respondiff.asking.consent import require_consent
from respondiff.asking.local_lane import require_local_extra
from respondiff.asking.options import AskOptions
from respondiff.asking.plan_text import describe_plan, describe_samples, dollars, notices
from respondiff.asking.rounds import send_round, until_stopped
from respondiff.asking.session import Session
from respondiff.asking.targets import Target, targets_of
from respondiff.errors import UserError
from respondiff.journal.lock import lock_journals
from respondiff.warehouse import pipeline
from respondiff.workspace import Workspace

MOST_ATTEMPTS = 10


def show_plan(workspace: Workspace, is_batch: bool = False, samples: int = 1) -> None:
    targets = _targets(workspace)
    backlog = read_backlog(workspace, targets, pipeline.plan(workspace), samples=samples)
    if backlog.samples:
        click.echo(describe_samples(backlog))
    click.echo(describe_plan(backlog, is_batch))


def ask(workspace: Workspace, options: AskOptions) -> None:
    """Raises UserError if anything but a cap kept a request from its reply."""
    session = Session(workspace, options)
    targets = _targets(workspace)
    studies = [s for s in workspace.studies if targets_of(s) or s.journal_dir.is_dir()]
    with lock_journals(studies), asyncio.Runner() as runner:
        try:
            backlog = _ask_in_rounds(session, targets, runner)
        finally:
            _report_spending(session)
    if session.is_interrupted:
        click.echo("\n".join([*session.problems, "Stopped. Run `ask` again to resume."]), err=True)
        raise click.exceptions.Exit(130)
    if backlog:
        pipeline.publish_replies(workspace)
        _report_backlog(session, backlog)
    if problems := session.problems + _failures(session):
        raise UserError("\n".join(problems))


def _targets(workspace: Workspace) -> list[Target]:
    return [target for study in workspace.studies for target in targets_of(study)]


def _ask_in_rounds(
    session: Session, targets: list[Target], runner: asyncio.Runner
) -> Backlog | None:
    """Returns what is left at the end, or None if the run was stopped short."""
    workspace, options = session.workspace, session.options
    if tickets := [ticket for study in workspace.studies for ticket in open_tickets(study)]:
        from respondiff.asking.batches.lane import resume_batches

        runner.run(until_stopped(session, resume_batches(session, tickets)))

    unbatchable = {t for t in targets if options.batch and not t.has_batch_api and not t.is_free}
    approved: set[Target] = set()
    rounds: Counter[int] = Counter()
    spool = workspace.scratch_dir / "spool"
    while not session.stopping.is_set():
        database = pipeline.plan(workspace)
        shutil.rmtree(spool, ignore_errors=True)
        spool.mkdir(parents=True)
        try:
            backlog = read_backlog(
                workspace,
                targets,
                database,
                spool=spool,
                most=session.allowance.calls_left,
                skipped_targets=session.halted | unbatchable,
                skipped_requests=session.given_up,
            )
            # No request may be asked more often than any study can allow, whatever the plan says.
            rounds[backlog.fingerprint] += 1
            if not backlog.due or rounds[backlog.fingerprint] > MOST_ATTEMPTS:
                return backlog
            require_consent(backlog, options, approved)
            _prepare(session, backlog)
            progress = session.progress_mark
            runner.run(until_stopped(session, send_round(session, backlog)))
            if progress == session.progress_mark:
                return backlog
        finally:
            # In this order: on a full disk, the spool's room saves the replies that are held.
            shutil.rmtree(spool, ignore_errors=True)
            session.close_journals()
    return None


def _prepare(session: Session, backlog: Backlog) -> None:
    """Whatever can fail before the first call must fail here."""
    for target in backlog.due:
        if target.is_local:
            require_local_extra(target)
        session.key(target)
    for target in backlog.due:
        backlog.keep_prompts(target)
        session.journal(target.study)


def _report_spending(session: Session) -> None:
    allowance = session.allowance
    if not allowance.calls:
        return
    parts = [f"Made {allowance.calls:,} calls"]
    if session.unpriced + allowance.in_flight < allowance.calls:
        parts[0] += f" for {dollars(allowance.spent - allowance.assumed)}"
    if allowance.assumed:
        parts.append(f"calls that reported no usage add at most {dollars(allowance.assumed)}")
    elif session.unpriced:
        parts.append(f"{session.unpriced:,} have no known price")
    if allowance.in_flight:
        parts.append(f"{allowance.in_flight:,} have not come back, and may yet be billed")
    click.echo("; ".join(parts) + ".")


def _report_backlog(session: Session, backlog: Backlog) -> None:
    lines = backlog.lines
    if not lines:
        click.echo("Nothing to ask: no study plans a call.")
        return
    answered, planned = sum(line.answered for line in lines), sum(line.planned for line in lines)
    click.echo(f"{answered:,} of {planned:,} requests are answered.")
    if due := sum(backlog.due.values()):
        reason = ""
        if session.allowance.calls_left == 0:
            reason = ": the run reached --max-calls"
        elif session.allowance.has_met_budget:
            reason = ": the rest of --budget cannot cover a call at its full token limit"
        click.echo(f"{due:,} are still to ask{reason}.")
    if session.options.batch:
        left = {li.target: None for li in lines if li.answered < li.planned}
        for target in left:
            if not target.has_batch_api and not target.is_free:
                click.echo(f"{target} has no batch API: run `ask` without --batch for it.")
    for notice in notices(backlog):
        click.echo(notice)


def _failures(session: Session) -> list[str]:
    return [
        f"{target}: {errors.total():,} requests failed, most often with: "
        f"{errors.most_common(1)[0][0]}"
        for target, errors in session.errors.items()
        if target not in session.halted
    ]
