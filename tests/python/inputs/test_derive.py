import json

import pytest

from support.inputs import read, refusal, tiny_study, warnings

SURVEY = "id,a,b,y,kind\n1,2,,1,real\n2,,5,2,real\n3,-9,,3,real\n4,junk,,4,test\n"
QUALTRICS = (
    "id,Q1,Q1,Q2_1,Q2_2,y\nId,First,Second,Box,Box,Why\n"
    '"{""ImportId"":""_recordId""}","{""ImportId"":""QID7""}","{""ImportId"":""QID8_1""}",'
    '"{""ImportId"":""QID9"",""choiceId"":""1""}","{""ImportId"":""QID9"",""choiceId"":""4""}",'
    '"{""ImportId"":""QID10""}"\n1,11,12,13,14,1\n'
)


def study(folder, where="kind = 'real'", **derive):
    source = f"missing: [-9], where: {json.dumps(where)}, derive: {json.dumps(derive)}"
    return tiny_study(folder, SURVEY, source=source, other="id\n1\n")


def values(folder):
    return {row[0]: row[3] for row in read(folder)["profile_answers"]}


@pytest.mark.parametrize(
    ("derive", "expected"),
    [
        ({"x": "coalesce(a, b)"}, {"1": 2, "2": 5}),
        (
            {"x": "2016 - A"},
            {"1": 2014},
        ),  # -9 is no answer, and the dropped row's text no obstacle.
        ({"less": "a - 11", "x": "less"}, {"1": -9}),  # But a result of -9 is one.
        ({"half": "a / 4", "x": "half + 1"}, {"1": 1.5}),
        ({"x": "b > 1"}, {"2": 1}),
        ({"x": "a + count(*) over ()"}, {"1": 5}),
    ],
)
def test_a_derived_column_is_read_as_a_real_one(tmp_path, derive, expected):
    assert values(study(tmp_path, **derive)) == expected


def test_where_can_use_a_derived_column(tmp_path):
    assert values(study(tmp_path, "x > 25", x="b * 10 + 1")) == {"2": 51}


def test_random_values_are_the_same_at_every_check(tmp_path):
    assert values(study(tmp_path, x="random()")) == values(tmp_path)


@pytest.mark.parametrize(
    ("derive", "mend"),
    [
        (
            {"x": "kin"},
            "`x` in `derive` cannot be run: there is no column `kin`. Did you mean `kind`?",
        ),
        ({"x": "a +"}, "one SQL expression"),
        ({"x": "unnest([1, 2])"}, "one value for each row"),
        ({"x": "id + 100"}, "made from the respondent's id"),
        ({"x": "later", "later": "1"}, "no column `later`"),
        ({"x": "1", "A": "a + 1"}, "has a column `A` already"),
    ],
)
def test_a_mistaken_expression_is_explained(tmp_path, derive, mend):
    assert mend in refusal(study(tmp_path, **derive))


@pytest.mark.parametrize(
    "sql",
    [
        "(select max(id) from read_csv('{folder}/other.csv'))",
        "1; copy (select 1) to '{folder}/written.csv'",
    ],
)
def test_derive_reaches_no_other_file(tmp_path, sql):
    before = sorted(study(tmp_path, x=sql.format(folder=tmp_path)).iterdir())
    assert "cannot be run" in refusal(tmp_path)
    assert sorted(tmp_path.iterdir()) == before


def test_no_answer_that_became_an_answer_is_pointed_out(tmp_path):
    assert "2 rows (rows 3, 4)" in warnings(study(tmp_path, x="if(a = 2, 1, 0)"))["derived_blanks"]
    assert "derived_blanks" not in warnings(study(tmp_path, x="if(a is null, 1, 0)"))


@pytest.mark.parametrize(
    ("column", "source", "expected"),
    [
        ("QID7", "", 11),
        ("qid8_1", "", 12),
        ("QID9_4", "", 14),
        ("x", "derive: {x: QID7 + QID8_1 + Q2_1 + QID9_1}", 49),
    ],
)
@pytest.mark.parametrize("files", ["survey.csv", "s*.csv"])
def test_an_import_id_names_its_column(tmp_path, column, source, expected, files):
    second = QUALTRICS.replace("\n1,", "\n2,").replace("Q2_2", "Renamed")
    tiny_study(tmp_path, QUALTRICS, f"{{label: X, column: {column}}}", source=source, s2=second)
    path = tmp_path / "study.yml"
    path.write_text(path.read_text().replace("survey.csv", files))
    assert set(values(tmp_path).values()) == {expected}


@pytest.mark.parametrize("name", ["1_Q15", "1_1", "a-b"])
def test_a_name_that_sql_would_misread_must_be_quoted(tmp_path, name):
    survey = f"id,a,b,{name},y\n1,5,1,7,1\n"
    assert f'as "{name}"' in refusal(
        tiny_study(tmp_path, survey, source=f"derive: {{x: 9 - {name}}}")
    )
    assert values(tiny_study(tmp_path, survey, source=f"""derive: {{x: '9 - "{name}"'}}""")) == {
        "1": 2
    }


def test_a_repeated_name_offers_its_import_ids(tmp_path):
    tiny_study(tmp_path, QUALTRICS, "{label: X, column: Q1}")
    assert "Use its ImportId: `QID7`, `QID8_1`" in refusal(tmp_path)


def test_an_outcome_cannot_reach_the_profile_under_its_import_id(tmp_path):
    tiny_study(tmp_path, QUALTRICS, "{label: X, column: QID10}")
    assert "A model would be told it" in refusal(tmp_path)
