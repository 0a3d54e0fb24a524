"""What `check` says of treatments, nominal outcomes and imported probabilities."""

import pytest

from support.inputs import cli, read, refusal, warnings
from support.studies import small_config, small_rows, write_rows, write_study

TREATMENT = {"label": "Frame", "column": "arm", "values": {0: "Loss", 1: "Gain"}, "control": 0}
VOTE = {"question": "Whom?", "column": "vote", "nominal": True, "values": {1: "Red", 7: "Blue"}}


def study(folder, treatment=(), outcome=(), shown=None, derive=None, rows=(), **changes):
    config = small_config(treatments={"frame": TREATMENT | dict(treatment)}, **changes)
    config["outcomes"]["vote"] = VOTE | {"treatment": "frame"} | dict(outcome)
    config["survey"]["derive"] = derive
    if shown:
        config["profile"]["attitudes"]["shown"] = {"label": "S", "column": shown, "nominal": True}
    people = [
        row
        | {"arm": n % 3 // 2, "group": "AAB"[n % 3], "vote": [1, "Blue"][n % 2], "coin": n % 2}
        | {"is_sure": row["belief_1"] > 4}
        for n, row in enumerate(small_rows(60))
    ]
    for person, changed in zip(people, rows, strict=False):
        person |= changed
    return write_study(folder, config, people)


def test_check_shows_the_group_sizes(tmp_path):
    assert "Frame: Loss (control) 40; Gain 20" in cli("check", study(tmp_path)).output
    assert "unvalidated pilot" in cli("check", study(tmp_path, {"column": None})).output


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"shown": "arm"}, "`arm` is the treatment `frame`"),
        ({"shown": "group"}, "a copy or a recoding of the treatment `frame`"),
        ({"shown": "vote"}, "would be told the answer"),
        (
            {"shown": "z", "derive": {"z": "vote = 'Blue'"}},
            "like the outcome `vote` it comes from `vote`",
        ),
        (
            {"shown": "coin", "derive": {"z": "1 + 6 * coin"}, "outcome": {"column": "z"}},
            "A model would be told it",
        ),
        ({"treatment": {"control": 2}}, "one of the codes in `values`"),
        ({"treatment": {"adjust": ["ag"]}}, "Did you mean `age`?"),
        ({"treatment": {"column": "vote"}}, "that of the outcome `vote`"),
        ({"treatment": {"values": {0: "Loss", 5: "Gain"}}}, "1 in 20 rows of `arm`"),
        ({"treatment": {"values": {0: "A", 1: "B", 2: "C"}, "control": "C"}}, "nothing to compare"),
        ({"outcome": {"treatment": "frme"}}, "Did you mean `frame`?"),
        ({"outcome": {"treatment": None}}, "No outcome follows it"),
        ({"outcome": {"columns": {"a": "y"}}}, "Give either `column`"),
        ({"outcome": {"range": [1, 7]}}, "give no `range`"),
        ({"rows": [{"vote": "1,7"}]}, "an outcome takes one choice"),
        (
            {
                "treatment": {"text": {1: "Gain."}},
                "models": {"m": {"provider": "openai", "model": "m"}},
            },
            "needs the `text` of the conditions `0`",
        ),
    ],
)
def test_a_mistake_is_refused_with_its_cause(tmp_path, changes, message):
    assert message in refusal(study(tmp_path, **changes))


@pytest.mark.parametrize(("shown", "outcome"), [("coin", "vote"), ("is_sure", "belief")])
def test_a_column_that_follows_from_an_outcome_is_pointed_out(tmp_path, shown, outcome):
    found = warnings(study(tmp_path, shown=shown))
    assert f"a recoding of the outcome `{outcome}`" in found["profile_has_no_copy"]


def test_a_source_that_does_not_fix_the_outcome_may_be_in_the_profile(tmp_path):
    derive = {"z": "if(gender = 'Man' and coin = 1, 1, 7)"}
    found = warnings(study(tmp_path, outcome={"column": "z"}, derive=derive))
    assert "measured beforehand" in found["profile_has_own_sources"]


def test_answers_without_a_condition_are_left_out_and_said_to_be(tmp_path):
    study(tmp_path, rows=[{"arm": ""}])
    assert sum(row[1] == "vote" for row in read(tmp_path)["human_answers"]) == 59
    assert "in no condition of `frame` (row 2)" in warnings(tmp_path)["answers_have_a_condition"]


def test_the_source_of_a_derived_outcome_cannot_pass_as_an_import(tmp_path):
    twin = {"file": "survey.csv", "id": "id", "asked": "together", "columns": {"z": "coin"}}
    study(tmp_path, outcome={"column": "z"}, derive={"z": "1 + 6 * coin"}, imports={"twin": twin})
    assert "holds the human answers" in refusal(tmp_path)


def with_probabilities(folder, *pairs, by_code=None):
    source = {"file": "twin.csv", "id": "id", "asked": "separately"}
    study(
        folder, imports={"twin": source | {"probabilities": {"vote": by_code or {1: "r", 7: "b"}}}}
    )
    write_rows(
        folder / "twin.csv", [{"id": n, "r": r, "b": b} for n, (r, b) in enumerate(pairs, 1)]
    )
    return folder


def test_probabilities_far_from_1_are_invalid_and_empty_ones_absent(tmp_path):
    tables = read(
        with_probabilities(tmp_path, (0.2, 0.6), (1, ""), (0.1, 0.1), (0.9, 0.9), ("", ""))
    )
    assert [(row[1], row[5]) for row in tables["imported_answers"]] == [
        ("1", "7"),
        ("2", "1"),
        ("3", ""),
        ("4", ""),
    ]
    assert [row[-2:] for row in tables["imported_probabilities"]] == [(1, 0.2), (7, 0.6), (1, 1)]
    assert "2 rows (rows 4, 5)" in warnings(tmp_path)["probabilities_sum_to_one"]


@pytest.mark.parametrize(
    ("pair", "by_code", "message"),
    [
        ((60, 40), None, "divide percentages by 100"),
        ((-0.1, 1), None, "`-0.1` in 1 row of `r`"),
        (("likely", 0), None, "`likely` in 1 row"),
        ((0.5, 0.5), {1: "r"}, "Add the column for `7`"),
        ((0.5, 0.5), {1: "r", 2: "b"}, "`2` is not on the outcome's scale"),
        ((0.5, 0.5), {1: "r", 7: "blue"}, "There is no column `blue`"),
    ],
)
def test_unusable_probabilities_are_refused(tmp_path, pair, by_code, message):
    assert message in refusal(with_probabilities(tmp_path, pair, by_code=by_code))
