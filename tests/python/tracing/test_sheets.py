import re
import shutil
from statistics import mean

import openpyxl
import pytest
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa

from respondiff.errors import UserError
from respondiff.tracing.sheet_reading import read_labels
from respondiff.tracing.sheet_writing import write_sheet
from support.studies import checked, run_cli
from support.tracing_script import DIRECTIONS, REASONS, VARIABLES

CHAIN = "chain-0123456789abcdef"


def rows_of(path):
    return list(openpyxl.load_workbook(path).worksheets[0].values)


def fill_in(path, marks_for):
    """Marks every row but the last, which the coder skips."""
    book = openpyxl.load_workbook(path)
    header, *rows = book.worksheets[0].rows
    coded = {}
    for number, row in enumerate(rows[:-1]):
        coded[row[0].value] = marks = marks_for(number)
        for name, cell in zip(header, row, strict=True):
            cell.value = marks.get(name.value, cell.value)
    book.save(path)
    return coded


@pytest.fixture(scope="module")
def coded(traced, tmp_path_factory):
    folder = tmp_path_factory.mktemp("coded") / "annotated"
    shutil.copytree(traced.root / "annotated", folder)
    shutil.copy(traced.root / "corpus.jsonl", folder.parent)
    options = [{"age": "x"}, {"age": "X", "trust": 1}, {"no variable": "x"}]
    chains = fill_in(folder / "coding/chains-a.xlsx", lambda n: options[n % 3])
    spans = [
        fill_in(folder / "coding/spans-a.xlsx", lambda n: {"direction": DIRECTIONS[n % 3]}),
        fill_in(folder / "coding/spans-b.xlsx", lambda n: {"direction": DIRECTIONS[n % 2]}),
    ]
    checked(folder)
    return folder, chains, spans


def test_coders_get_the_same_sample_and_none_of_the_models_labels(traced):
    folder = traced.root / "annotated" / "coding"
    for subject, given in [("chains", 2), ("spans", 3)]:
        _, *rows = rows_of(folder / f"{subject}-a.xlsx")
        assert rows == rows_of(folder / f"{subject}-b.xlsx")[1:]
        assert len(set(rows)) == 8
        assert {cell for row in rows for cell in row[given:]} == {None}


def test_the_sheet_starts_with_the_chains_that_sampling_annotators_coded(traced):
    _, *rows = rows_of(traced.root / "sampled/coding/chains-a.xlsx")
    annotated = traced.query(
        "select item_id from intermediate.int_item_labels where study = 'sampled' and rater = 'one'"
    )
    assert {row[:1] for row in rows[:4]} == set(annotated)


def test_agreement_with_coders_is_reported_and_their_sheets_survive_a_new_export(traced, coded):
    folder, chains, spans = coded
    filled = (folder / "coding/chains-a.xlsx").read_bytes()
    assert "Kept" in run_cli("sheet", folder, "--coder", "a").stdout
    assert (folder / "coding/chains-a.xlsx").read_bytes() == filled

    consensus = dict(
        traced.query(
            "select item_id, labels from intermediate.int_item_labels "
            "where study = 'annotated' and rater_kind = 'consensus'"
        )
    )
    sets = [
        (set(marks) & set(VARIABLES), set(consensus[item]))
        for item, marks in chains.items()
        if item in consensus
    ]
    jaccard = mean(len(a & b) / len(a | b) if a | b else 1 for a, b in sets)
    between = {item: [coder[item]["direction"] for coder in spans] for item in spans[0]}
    with_models = [votes + consensus[item] for item, votes in between.items() if item in consensus]

    def kappa(votes):
        return f"Fleiss' kappa {fleiss_kappa(aggregate_raters(votes)[0]):.3f} on {len(votes)} spans"

    assert {
        f"annotated, coders and models: mean pairwise Jaccard {jaccard:.3f} on {len(sets)} chains",
        f"annotated, coders: {kappa(list(between.values()))}",
        f"annotated, coders and models: {kappa(with_models)}",
    } == {line for line in run_cli("agreement", folder).stdout.splitlines() if "coders" in line}


def test_text_stays_text_and_no_sheet_is_replaced(tmp_path, study_with):
    [study] = study_with().studies
    path = tmp_path / "chains-a.xlsx"
    texts = [REASONS[1], "+1", "#N/A", "@SUM(A1)", "long " * 10_000]
    write_sheet(path, study, "chain", [(CHAIN, text) for text in texts])
    cells = openpyxl.load_workbook(path).worksheets[0]["B"][1:]
    assert {cell.data_type for cell in cells} == {"s"}
    assert [cell.value for cell in cells[:4]] == [text.replace("\x07", " ") for text in texts[:4]]
    assert cells[4].value.endswith("[cut to fit a cell]")
    with pytest.raises(FileExistsError):
        write_sheet(path, study, "chain", [(CHAIN, "")])


def test_a_sheet_saved_again_as_csv_reads_the_same(tmp_path, study_with):
    [study] = study_with(["Age", "Wealth"]).studies
    path = tmp_path / "chains-a.csv"
    text = f"My sheet\r\nItem ID;v1;v0;no variable;café\r\n{CHAIN}; X ;0;;été\r\n"
    path.write_bytes(text.encode("cp1252"))
    assert read_labels(path, "chain", study) == {CHAIN: ["v1"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"item id,v0,no variable\n{CHAIN},maybe,", "Row 2 has `maybe` in `v0`"),
        (f"item id,v0,no variable\n{CHAIN},x,x", "Row 2 marks both `v0` and `no variable`"),
        (f"item id,v0,no variable\n{CHAIN},x,\n{CHAIN},,x", "Row 3 codes"),
        ("item id,v0,no variable\n7,x,", "Row 2 has no chain's id"),
        (f"item id,age,no variable\n{CHAIN},x,", "It has no column `v0`"),
    ],
)
def test_a_bad_sheet_is_refused_by_file_and_row(tmp_path, study_with, text, message):
    [study] = study_with().studies
    path = tmp_path / "chains-a.csv"
    path.write_text(text)
    with pytest.raises(UserError, match=re.escape(f"{path}: {message}")):
        read_labels(path, "chain", study)
