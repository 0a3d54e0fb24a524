import random

import openpyxl
import pytest

from respondiff.config import limits
from support.inputs import cli, read, refusal, tiny_study, warnings
from support.studies import small_config, small_rows, write_study


def test_every_problem_is_reported_at_once(tmp_path):
    rows = small_rows(20)
    for row in rows[:14]:
        row["trust_2"] = -99
    rows[2]["share_1"], rows[4]["id"], rows[6]["id"], rows[7]["id"] = "Mabye", "", "007", 7
    rows = [{("agee" if key == "age" else key): cell for key, cell in row.items()} for row in rows]
    config = small_config(
        imports={"twin": {"file": "surveys.csv", "id": "id", "asked": "together"}}
    )
    message = refusal(write_study(tmp_path, config, rows))
    for expected in [
        "survey.csv: -99 in 14 rows of `trust_2` (rows 2, 3, 4, ...): add it to `missing`?",
        "'Mabye' in 1 row of `share_1` (row 4): it is no label in `values`. Did you mean `Maybe`?",
        "`id` is empty in 1 row (row 6)",
        "`007`, `7` (these count as one id) in rows 8, 9",
        "There is no column `age`. Did you mean `agee`?",
        "surveys.csv: There is no such file",
    ]:
        assert expected in message


NOMINAL = "{label: X, column: x, nominal: true}"
NAMES = "id,x,y\n" + "".join(f"{n},Name {n},1\n" for n in range(30))


@pytest.mark.parametrize(
    ("survey", "options", "mend"),
    [
        ("", {}, "It is empty"),
        ("id,x,y\n", {}, "no rows"),
        ("key,x,y\n1,1,1\n", {}, "no column `id`"),
        ("id,x,y\n1,1,2.5\n", {}, "`decimals: true`"),
        ("id,x,y\n1,1,1\n2,1,1,1\n", {}, "Row 3 has 4 cells"),
        ('id,x,y\n1,1,1\n2,1,"1\n3,1,1\n', {}, "Row 3 cannot be read"),
        ("id,x,x,y\n1,1,1,1\n", {}, "2 columns are named `x`"),
        ("id,x,y\n1,NA,1\n", {}, "Nobody has an answer for `x`"),
        ("id,x,y\n1,inf,1\n", {}, "it is no number"),
        ("id,x,y\n1,1,True\n", {}, "it is no number"),
        ("id,x,y\n1,1,1\n2,2,2\nTotal,3,3\n", {}, "looks like a total"),
        (NAMES, {"variable": NOMINAL}, "free text or names"),
        (f"id,x,y\n1,{'long ' * 70},1\n", {"variable": NOMINAL}, "free text or names"),
        (
            "id,x,y\n1,Mid,1\n",
            {"variable": "{label: X, column: x, values: {1: Mid, 2: Mid}}"},
            "several codes",
        ),
        (
            "id,y\n1,1\n",
            {"source": "join: [{file: j.csv, id: id}]", "j": "id,x\nA,1\n"},
            "No id in `id`",
        ),
        (
            "id,y\n1,1\n",
            {"source": "join: [{file: j.csv, id: id}]", "j": "id,x\n1,1\n1,2\n"},
            "share their `id`",
        ),
        ("id,x,y\n1,1,1\n", {"source": f"sha256: {'a' * 64}"}, "Its checksum is"),
    ],
    ids=lambda value: value[:25] if isinstance(value, str) else "",
)
def test_bad_data_is_refused_with_its_mend(tmp_path, survey, options, mend):
    assert mend in refusal(tiny_study(tmp_path, survey, **options))


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "sav", "dta", "parquet", "jsonl", "pdf"])
def test_a_damaged_file_is_named(tmp_path, suffix):
    config = small_config(survey={"file": f"broken.{suffix}", "id": "id"})
    (write_study(tmp_path, config) / f"broken.{suffix}").write_bytes(b"not what it claims\n" * 20)
    assert f"error: broken.{suffix}: " in refusal(tmp_path)


@pytest.mark.parametrize(
    "limit", ["FILE_BYTES", "ROWS", "COLUMNS", "CELLS", "RESPONDENTS", "CELL_CHARACTERS"]
)
def test_a_file_past_a_limit_is_refused(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    monkeypatch.setattr("csv.field_size_limit", lambda _: None)
    assert "limit of 2" in refusal(tiny_study(tmp_path, "id,x,y\n1,1,1\n2,1,1\n3,100,1\n"))


def test_a_stray_cell_far_out_in_a_workbook_is_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["ZZ90000"] = "id"
    book.save(tmp_path / "survey.xlsx")
    write_study(tmp_path, small_config(survey={"file": "survey.xlsx", "id": "id"}))
    assert "reaches to cell ZZ90000" in refusal(tmp_path)


@pytest.mark.parametrize(
    ("survey", "options", "name"),
    [
        ("id,x,y\n1,30,1\n2,45,2\n3,-99,3\n", {}, "no_stand_in_codes"),
        ("id,x,y\n1,30,1\n2,,2\n3,,3\n", {}, "missingness"),
        ("id,x,y\n1,30,1\n2,4\n", {}, "rows_complete"),
        ('id,x,y\n1,TV,1\n2,"TV,Web",1\n', {"variable": NOMINAL}, "one_choice_per_cell"),
        (
            "id,y\n1,1\n2,1\n",
            {"source": "join: [{file: j.csv, id: id}]", "j": "id,x\n1,2\n"},
            "covers_respondents",
        ),
        (
            "id,y\n1,1\n",
            {"source": "join: [{file: j.csv, id: id}]", "j": "id,x\n1,1\n2,1\n"},
            "rows_match_respondents",
        ),
        (
            "id,x,y\n1,1,1\n",
            {"source": "join: [{file: j.csv, id: id}]", "j": "id,x\n1,2\n"},
            "column_in_one_file",
        ),
    ],
)
def test_doubtful_data_passes_with_one_warning(tmp_path, survey, options, name):
    assert list(warnings(tiny_study(tmp_path, survey, **options))) == [name]


def test_a_tick_box_needs_blank(tmp_path):
    survey = "id,x,y\n1,true,1\n2,,1\n"
    assert "`blank: 0`" in warnings(tiny_study(tmp_path, survey))["not_only_ticks"]
    tables = read(tiny_study(tmp_path, survey, "{label: X, column: x, blank: 0}"))
    assert [row[3] for row in tables["profile_answers"]] == [1, 0]


def battery_study(folder, reverse=""):
    """Four items rise with a trait and `e` falls. Only the last row is a straight line."""
    traits = [random.Random(n).choice([1, 2, 4, 5]) for n in range(40)]
    rows = [f"{n},{t},{t},{t},{t},{6 - t},1\n" for n, t in enumerate([*traits, 3])]
    items = "{a: A, b: B, c: C, d: D, e: E}"
    variable = f"{{label: X, items: {items}, range: [1, 5], reverse: [{reverse}]}}"
    return tiny_study(folder, "id,a,b,c,d,e,y\n" + "".join(rows), variable)


def test_an_opposed_item_is_named_with_cronbachs_alpha(tmp_path):
    message = warnings(battery_study(tmp_path))["items_agree"]
    assert "`e`" in message
    assert f"alpha is {5 / 4 * (1 - 5 / 9):.2f}, and 1.00" in message
    assert "items_agree" not in warnings(battery_study(tmp_path, reverse="e"))


def test_straight_lining_is_counted_and_its_public_message_names_no_row(tmp_path):
    results = read(battery_study(tmp_path))["check_results"]
    [(*_, is_passed, rows, message, public)] = [r for r in results if r[1] == "straight_lining"]
    assert (is_passed, rows) == (False, 1)
    assert "row 42" in message
    assert "42" not in public


def test_stored_results_name_no_folder(tmp_path):
    write_study(tmp_path, small_config(survey={"file": str(tmp_path / "survey.csv"), "id": "id"}))
    assert {row[0] for row in read(tmp_path)["check_results"]} == {"survey.csv", "study.yml"}


def test_check_reports_on_every_study_and_fails_if_one_does(tmp_path):
    tiny_study(tmp_path / "bad", "id,x,y\n1,1,9\n")
    tiny_study(tmp_path / "doubtful", "id,x,y\n1,30,1\n2,-99,3\n")
    tiny_study(tmp_path / "mistyped", "id,x,y\n1,1,1\n", "{label: X, colum: x}")
    result = cli("check", tmp_path)
    assert result.exit_code == 1
    assert "error: survey.csv: 9 in 1 row of `y`" in result.output
    assert "doubtful passes: 2 respondents" in result.output
    assert "warning: survey.csv: -99 in 1 row of `x`" in result.output
    assert "line 4, profile.block.x.colum" in result.output
    assert cli("check", tmp_path / "doubtful").exit_code == 0


@pytest.mark.parametrize("command", ["ask", "build"])
def test_data_that_fails_is_neither_sent_nor_analysed(tmp_path, command):
    result = cli(command, tiny_study(tmp_path, "id,x,y\n1,1,9\n"))
    assert result.exit_code == 1
    assert "9 in 1 row of `y`" in result.output
    assert not (tmp_path / "warehouse.duckdb").exists()
