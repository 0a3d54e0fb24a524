"""The saved Great Expectations suites, and what `check` returns."""

import json
import re
import shutil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from respondiff.checking import check_studies
from respondiff.checks.suite import LegalCodes, Validator
from support.inputs import tiny_study
from support.studies import ROOT

SURVEY = "id,x,y\nR_ann,37.25,1\nR_bob,-99,Certain\nR_cat,61.5,3\n"
AGE = "{label: X, column: x, range: [18, 99], missing: [-99]}"


def check(folder):
    [study] = check_studies(folder)
    return study


def unmet_in_the_manuals_example(folder, monkeypatch, stem="survey"):
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/files.md").read_text("utf-8"), re.S)
    monkeypatch.chdir(folder)
    names = {}
    exec(code.replace("survey.", f"{stem}."), names)
    return [each.expectation_config.type for each in names["result"].results if not each.success]


@pytest.mark.parametrize(
    ("old", "new", "unmet"),
    [
        ("", "", []),
        ("R_bob", "R_ann", ["expect_column_values_to_be_unique"]),
        ("R_bob", "", ["expect_column_values_to_not_be_null"]),
        ("61.5", "615", ["expect_column_values_to_be_between"]),
        ("Certain", "Sure", ["expect_column_values_to_be_in_set"]),
        (",y", ",z", ["expect_column_values_to_be_in_set", "expect_table_columns_to_match_set"]),
    ],
)
def test_the_saved_suite_agrees_with_check_on_a_spoilt_file(tmp_path, monkeypatch, old, new, unmet):
    folder = tiny_study(tmp_path / "trust", SURVEY, AGE)
    assert check(folder).is_passed
    (folder / "survey.csv").write_text(SURVEY.replace(old, new))
    assert sorted(unmet_in_the_manuals_example(folder, monkeypatch)) == unmet
    assert check(folder).is_passed == (not unmet)


@pytest.mark.parametrize(("code", "unmet"), [(2, []), (8, ["expect_column_values_to_be_in_set"])])
def test_a_long_import_is_held_to_each_questions_scale(tmp_path, monkeypatch, code, unmet):
    more = "imports:\n  a: {file: t.csv, id: id, asked: together, long: {column: q, value: v}}\n"
    answers = f"id,q,v\nR_ann,y,{code}\nR_ann,other,77\nR_bob,y,1\nR_cat,y,1\n"
    folder = tiny_study(tmp_path / "trust", SURVEY, AGE, more, t=answers)
    assert len(check(folder).warnings) == len(unmet)
    assert unmet_in_the_manuals_example(folder, monkeypatch, "t") == unmet


def test_a_suite_is_the_same_whatever_the_respondents_said(tmp_path):
    passed = check(tiny_study(tmp_path / "a", SURVEY, AGE))
    failed = check(tiny_study(tmp_path / "b", "id,x,y\n7,5,Secret\n7,20,2\n", AGE))
    assert (passed.counts["respondents"], len(failed.errors)) == (3, 3)
    assert passed.suites[0].read_bytes() == failed.suites[0].read_bytes()


def test_the_suites_follow_the_study_and_are_not_written_when_nothing_changed(tmp_path):
    config = tiny_study(tmp_path, SURVEY, AGE) / "study.yml"
    text = config.read_text()
    [path] = check(tmp_path).suites
    suite, written = json.loads(path.read_bytes()), path.stat().st_mtime_ns
    assert check(tmp_path).suites[0].stat().st_mtime_ns == written

    config.write_text(text.replace("[18, 99]", "[18, 20]"))
    assert not check(tmp_path).is_passed
    assert json.loads(path.read_bytes()) != suite
    config.write_text(text)
    assert json.loads(check(tmp_path).suites[0].read_bytes()) == suite
    shutil.rmtree(path.parent)
    assert check(tmp_path).suites == (path,)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.lists(st.sampled_from([0, 1, 2, 3, 5, 6, np.inf])), max_size=4), st.booleans())
def test_a_column_is_judged_alike_whatever_came_before_it(columns, is_range):
    validator, legal = Validator(), {1, 2, 3, 5} if is_range else {1, 5}
    for codes in columns:
        found = validator.illegal_codes(
            LegalCodes((1, 5), is_range), "Q `1`", np.array(codes, float)
        )
        assert found.tolist() == [n for n, code in enumerate(codes) if code not in legal]


def test_every_failing_row_is_counted(tmp_path):
    survey = "id,x,y\n" + "".join(f"{n // 2},{100 + n},1\n" for n in range(600))
    messages = "\n".join(each.message for each in check(tiny_study(tmp_path, survey, AGE)).errors)
    assert "600 rows share their `id`" in messages
    assert "and 596 other values" in messages
