import json

import pytest

from respondiff.config import limits
from support.inputs import read, refusal, tiny_study

SURVEY = "id,x,y,Wave Name,done\n1,9,1,Pilot,True\n2,10,1,main,True\n3,NA,1,MAIN,False\n"


def study(folder, where):
    return tiny_study(folder, SURVEY, source=f"where: {json.dumps(where)}", other="id\n1\n")


@pytest.mark.parametrize(
    ("where", "kept"),
    [
        ("x > 9", "2"),
        ("X is not null", "12"),
        ("\"Wave Name\" = 'Main'", "23"),
        ("\"wave name\" in ('pilot')", "1"),
        ("done", "12"),
        ("done = 1 and id != '001'", "2"),
    ],
)
def test_where_keeps_rows(tmp_path, where, kept):
    assert read(study(tmp_path, where))["respondents"] == [(number,) for number in kept]


@pytest.mark.parametrize(
    ("where", "mend"),
    [
        ("don", "Did you mean `done`?"),
        ("x > 99", "keeps none of its 3 rows"),
        ("x >", "one SQL condition"),
    ],
)
def test_a_mistaken_where_is_explained(tmp_path, where, mend):
    assert mend in refusal(study(tmp_path, where))


@pytest.mark.parametrize(
    "where",
    [
        "id in (select id from read_csv('{folder}/other.csv'))",
        "id in (from '{folder}/other.csv')",
        "exists (from read_text('{folder}/other.csv'))",
        "exists (from glob('{folder}/*'))",
        "true; copy (select 1) to '{folder}/written.csv'",
        "true); attach '{folder}/written.duckdb'; select (1",
        "exists (from query('copy (select 1) to ''{folder}/written.csv'''))",
        "exists (from enable_logging(storage = 'file', storage_path = '{folder}/logs'))",
    ],
)
def test_where_reaches_no_other_file(tmp_path, where):
    before = sorted(study(tmp_path, where.format(folder=tmp_path)).iterdir())
    assert "`where` cannot be run" in refusal(tmp_path)
    assert sorted(tmp_path.iterdir()) == before


def test_an_endless_where_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SQL_SECONDS", 0.2)
    where = "x < (select max(hash(range)) from range(1000000000000))"
    assert "Simplify it" in refusal(study(tmp_path, where))
