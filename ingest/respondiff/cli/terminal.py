"""`ask` at a terminal: the plan, questions, a progress bar and the receipt."""

import sys
from dataclasses import asdict

import click
from tqdm import tqdm

from respondiff.api import Audit
from respondiff.asking.listener import Listener
from respondiff.asking.options import AskOptions
from respondiff.asking.planning.plan import Plan
from respondiff.asking.receipt import AskInterrupted, AskStopped, Receipt
from respondiff.cli.plan_text import describe_plan

SECONDS_BETWEEN_LOG_LINES = 60


def ask_at_terminal(audit: Audit, options: AskOptions) -> None:
    try:
        _show(audit.ask(**asdict(options), listener=Terminal()))
    except AskStopped as stop:
        _show(stop.receipt)
        raise
    except AskInterrupted as stop:
        _show(stop.receipt)
        click.echo(stop, err=True)
        raise click.exceptions.Exit(130) from None


def _show(receipt: Receipt) -> None:
    for notice in receipt.notices:
        click.echo(notice)


class Terminal(Listener):
    def __init__(self) -> None:
        self._bar: tqdm[None] = tqdm(disable=True)

    def show_plan(self, plan: Plan) -> None:
        click.echo(describe_plan(plan))

    def confirm(self, question: str) -> bool:
        is_terminal = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
        return is_terminal and click.confirm(question)

    def say(self, message: str) -> None:
        tqdm.write(message, file=sys.stderr)

    def begin_round(self, requests: int) -> None:
        quiet = 0.1 if sys.stderr.isatty() else SECONDS_BETWEEN_LOG_LINES
        self._bar = tqdm(
            total=requests, unit="call", desc="Asking", mininterval=quiet, delay=quiet, miniters=1
        )

    def advance(self, requests: int, spent: float) -> None:
        self._bar.set_postfix_str(f"${spent:,.2f}", refresh=False)
        self._bar.update(requests)

    def end_round(self) -> None:
        self._bar.close()
