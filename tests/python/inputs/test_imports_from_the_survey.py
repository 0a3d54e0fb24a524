import pytest

from respondiff.errors import UserError
from respondiff.intake.study import read_survey
from respondiff.workspace import open_workspace
from support.studies import small_config, small_rows, write_study


def read(folder, survey=None, rows=None, **source):
    config = small_config(
        imports={"sim": {"file": "survey.csv", "id": "id", "asked": "together"} | source}
    )
    config["survey"] |= survey or {}
    rows = rows or [row | {"guess": 4} for row in small_rows()]
    return read_survey(open_workspace(write_study(folder, config, rows)).studies[0])


@pytest.mark.parametrize(
    "source",
    [{}, {"where": "id > 0"}, {"file": "./survey.csv"}, {"columns": {"belief_1": "belief_2"}}],
)
def test_human_answers_never_pass_for_simulated_ones(tmp_path, source):
    with pytest.raises(UserError, match="holds the human answers"):
        read(tmp_path, **source)


def test_only_mapped_columns_are_taken_however_the_file_is_spelled(tmp_path):
    tables = read(tmp_path, file="./survey.csv", where="id > 0", columns={"belief_1": "guess"})
    assert tables["imported_answers"]["reply"].to_pylist() == ["4"] * 12
    checks = [tuple(row.values()) for row in tables["check_results"].to_pylist()]
    assert len(checks) == len(set(checks))


def test_other_rows_of_the_same_file_are_simulated_answers(tmp_path):
    rows = [row | {"who": who} for who in ("human", "twin") for row in small_rows()]
    tables = read(tmp_path, {"where": "who = 'human'"}, rows, where="who = 'twin'")
    assert tables["imported_answers"].num_rows == 48
