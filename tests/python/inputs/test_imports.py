import json

from support.inputs import read, refusal, tiny_study, warnings

SURVEY = "id,x,y,y_twin\n1,1,1,4\n2,1,2,5\n"


def study(folder, keys, file="twin.csv", **files):
    imports = f"imports:\n  twin: {{file: {file}, id: id, asked: separately, {keys}}}\n"
    return tiny_study(folder, SURVEY, more=imports, **files)


def answers(folder):
    return [(row[1], *row[4:]) for row in read(folder)["imported_answers"]]


def test_a_wide_table_with_labels_and_reasoning(tmp_path):
    study(tmp_path, "reasoning: '{column}_why'", twin="id,Y,y_why\n001,certain,Sure.\n2,3.0,\n")
    assert answers(tmp_path) == [("1", 1, "5", "Sure."), ("2", 1, "3", None)]


def test_json_lines_with_raw_replies_and_replicates(tmp_path):
    raw = '<think>Hm.</think>\n{"answer": 2}'
    records = [
        {"id": 1, "q": "y", "run": 10, "reply": raw},
        {"id": 1, "q": "y", "run": 0, "reply": {"answer": 3}, "why": "Doubt."},
        {"id": 2, "q": "other", "run": 0, "reply": 1},
        {"id": 2, "q": "y", "run": 0, "reply": "True"},
    ]
    (tmp_path / "twin.jsonl").write_text("\n".join(map(json.dumps, records)))
    keys = "long: {column: q, value: reply}, reasoning: why"
    assert "`replicate`" in refusal(study(tmp_path, keys, "twin.jsonl"))
    assert answers(study(tmp_path, f"{keys}, replicate: run", "twin.jsonl")) == [
        ("1", 2, raw, None),
        ("1", 1, '{"answer": 3}', "Doubt."),
        ("2", 1, "True", None),
    ]


def test_an_answer_off_the_scale_is_kept_with_a_warning(tmp_path):
    study(tmp_path, "missing: [-1]", twin="id,y\n1,9\n2,-1\n")
    assert answers(tmp_path) == [("1", 1, "9", None)]
    assert list(warnings(tmp_path)) == ["imported_codes_on_scale"]


def test_the_humans_own_column_is_never_imported(tmp_path):
    assert "holds the human answers" in refusal(study(tmp_path, "", "survey.csv"))
    study(tmp_path, "columns: {y: y_twin}", "survey.csv")
    assert [reply for _, _, reply, _ in answers(tmp_path)] == ["4", "5"]


def test_an_import_for_other_people_is_refused(tmp_path):
    assert "No id in `id` is one of the survey's" in refusal(
        study(tmp_path, "", twin="id,y\nA,1\n")
    )


def test_unreadable_answers_are_counted_with_examples_that_stay_private(tmp_path):
    twin = "id,y,run\n1,4 or 5,1\n1,4 or 5,2\n1,Answer: certain,3\n2,I refuse to answer.,1\n2,3,2\n"
    study(tmp_path, "replicate: run", twin=twin)
    [(rows, message, public)] = [row[5:] for row in read(tmp_path)["check_results"] if not row[4]]
    assert rows == 3
    assert message.startswith("3 of 5 answers of `twin` are unreadable")
    assert "'4 or 5' in 2 rows of `y`; 'I refuse to answer.' in 1 row of `y`" in message
    assert public == "Every imported text gives an answer."


def test_a_fraction_on_a_scale_of_whole_numbers_suggests_decimals(tmp_path):
    study(tmp_path, "", twin="id,y\n1,2.5\n2,3\n")
    assert "`decimals: true`" in warnings(tmp_path)["imported_codes_on_scale"]
