"""Drafts study.yml from a survey file, or from a Network Canvas export."""

import glob
import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from respondiff.config.schema import SCHEMA_FILE
from respondiff.config.sources import ROW_ID, Source
from respondiff.config.spelling import listing
from respondiff.drafting import networks, sections
from respondiff.drafting.entries import entry, note
from respondiff.drafting.grouping import find_questions, find_slots
from respondiff.drafting.screening import find_id, reason_to_leave_out
from respondiff.errors import UserError
from respondiff.survey.reading import read_files
from respondiff.survey.sheet import Sheet

HEADING = f"""\
# yaml-language-server: $schema={SCHEMA_FILE}
## A draft. Lines that start with one `# ` are offers: remove the `# ` to take one up.
##   1. Under `outcomes`, take up the questions that a model should answer.
##   2. Under `profile`, take up what it should be told about each respondent.
##   3. Name a model under `models`, then run `respondiff check` on this folder.
## Only the columns that you take up are ever read.
"""
MODELS = """\
models:
  # gpt: {provider: openai, model: gpt-4.1-mini, sample: 100}
  # local: {provider: local, model: HuggingFaceTB/SmolLM2-360M-Instruct, sample: 100}
"""


def draft_study(path: Path, folder: Path, outcomes: Sequence[str], options: dict[str, str]) -> str:
    """`options` are keys of the source, such as `sheet`."""
    is_canvas = path.is_dir() or (
        path.name.endswith("ego.csv") and networks.canvas_files(path.parent, "attributeList")
    )
    home = path if path.is_dir() else path.parent
    prefix = path_from(folder, home)
    name = "*ego.csv" if is_canvas else path.name
    if is_canvas and not any(home.glob(name)):
        raise UserError(f"{path} is no Network Canvas export in CSV. Name the survey's file.")
    sheet = read_whole(home, name, options)
    file = (glob.escape(prefix) if is_canvas else prefix) + name
    id_column = find_id(sheet)

    left_out = defaultdict(list)
    columns = {}
    for column, cells in sheet.columns.items():
        if column != id_column and (reason := reason_to_leave_out(sheet, column)):
            left_out[reason].append(column)
        elif column != id_column:
            columns[column] = cells
    marked = sections.marked_outcomes(columns, outcomes)
    network = networks.NetworkDraft()
    if is_canvas and (lists := networks.canvas_files(home, "attributeList")):
        edges = networks.canvas_files(home, "edgeList")
        alters = read_whole(home, lists[0], options)
        network = networks.from_canvas(glob.escape(prefix), lists, edges, alters)
    elif slots := find_slots(sheet.columns, set(columns)):
        network = networks.from_slots(slots)
        for question in filter(None, [*slots.attributes, slots.ties]):
            columns = {k: v for k, v in columns.items() if k not in question.columns}
    profile, others = sections.profile_section(find_questions(columns), network)
    parts = [
        [HEADING, *entry("title", folder.resolve().name, 0)],
        survey_section(sheet, {"file": file, "id": id_column, **options}),
        MODELS.splitlines(),
        network.alters,
        profile,
        sections.outcome_sections(marked, others),
        *(note(f"Left out ({why}): {listing(names, 30)}") for why, names in left_out.items()),
    ]
    return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"


def read_whole(folder: Path, file: str, options: dict[str, str]) -> Sheet:
    source = Source.model_construct(file=file, id="").model_copy(update=options)
    try:
        sheet = read_files(source, folder, lambda _: True)
    except UserError as error:
        raise UserError(f"{folder / file}: {error}") from None
    if not len(sheet):
        raise UserError(f"{folder / file} has a header but no rows. Export it again.")
    return sheet


def path_from(folder: Path, home: Path) -> str:
    """The way to the data, ending in a slash. Relative if near, so that both can move together."""
    folder, home = folder.resolve(), home.resolve()
    if home == folder:
        return ""
    is_near = home.is_relative_to(folder.parent) or home == folder.parent.parent
    return (Path(os.path.relpath(home, folder)) if is_near else home).as_posix() + "/"


def survey_section(sheet: Sheet, keys: dict[str, str]) -> list[str]:
    lines = ["survey:", *(line for key, value in keys.items() for line in entry(key, value, 2))]
    if keys["id"] == ROW_ID:
        lines += note(
            "No anonymous id column was found, so rows are numbered. Keep their order.", 2
        )
    if sheet.is_qualtrics and "Status" in sheet.columns:
        real = "coalesce(Status::text, '') not in ('1', '2', 'Survey Preview', 'Survey Test')"
        lines += [*note("Leaves out Qualtrics' previews and tests.", 2), *entry("where", real, 2)]
    return lines
