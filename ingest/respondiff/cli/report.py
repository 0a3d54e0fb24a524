"""The command that renders and serves the report."""

import shlex
from pathlib import Path

import click

from respondiff import load
from respondiff.cli.options import directory_argument


@click.command()
@directory_argument
@click.option("--serve", is_flag=True, help="Then serve the report to this machine, until Ctrl-C.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    help="The port for --serve. By default, any free one.",
)
def report(directory: Path, serve: bool, port: int) -> None:
    """Render the report, a static site in DIR/report.

    Builds first if anything has changed, and never calls an LLM.
    """
    from respondiff.report.server import open_server

    report_dir = load(directory).report()
    if not serve:
        click.echo(how_to_open(directory, report_dir))
        return
    with open_server(report_dir, port) as server:
        click.echo(f"Read the report at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops).")
        server.serve_forever()


def how_to_open(directory: Path, report_dir: Path) -> str:
    return (
        f"The report is in {report_dir}, ready for any static host. To read it here:\n"
        f"  respondiff report {shlex.quote(str(directory))} --serve"
    )


COMMANDS = [report]
