"""The command line. Commands import what they need when they run, so that --help is instant."""

import logging
from typing import Any

import click

from respondiff.cli import asking, audit, coding, estimates, inputs, report
from respondiff.errors import UserError


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        """In the order of use."""
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (UserError, OSError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=Commands)
@click.version_option(package_name="respondiff")
def main() -> None:
    """Audit LLM-simulated survey respondents against the real ones.

    DIR is a study folder, or a folder of study folders.
    """
    log = logging.getLogger("respondiff")
    log.setLevel(logging.INFO)
    log.handlers = [logging.StreamHandler()]
    log.propagate = False


for command in [
    *inputs.COMMANDS,
    *asking.COMMANDS,
    *audit.COMMANDS,
    *estimates.COMMANDS,
    *report.COMMANDS,
    *coding.COMMANDS,
]:
    main.add_command(command)
