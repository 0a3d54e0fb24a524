import re
import subprocess
import sys

import click
import pytest

from respondiff.cli import main
from support.studies import ROOT, query

QUERIES = re.findall(r"```sql\n(.*?)```", (ROOT / "docs/sql.md").read_text(), re.DOTALL)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("sql", QUERIES, ids=range(len(QUERIES)))
def test_each_documented_query_answers_on_the_example(example_dir, sql):
    assert query(example_dir / "warehouse.duckdb", sql)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def command_reference():
    root = click.Context(main, info_name="respondiff", terminal_width=96)
    contexts = [click.Context(main.commands[n], root, n) for n in main.list_commands(root)]
    return "# Commands\n" + "".join(
        f"\n## {each.command_path}\n\n```\n{each.get_help()}\n```\n" for each in [root, *contexts]
    )


def test_the_command_reference_is_the_real_help(tmp_path):
    current = tmp_path / "cli.md"
    current.write_text(command_reference())
    assert (ROOT / "docs/cli.md").read_text() == current.read_text(), f"copy {current} to docs/"


def test_help_imports_nothing_heavy():
    script = "import sys, respondiff.cli as cli; cli.main(['--help'], standalone_mode=False); "
    script += "print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "Usage:" in output
    assert not {"pandas", "dbt", "numba", "numpy", "openai", "duckdb"} & set(output)
