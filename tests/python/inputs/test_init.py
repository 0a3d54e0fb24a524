import csv
import json

import pytest

from respondiff.config.reader import read_config
from respondiff.drafting.ordering import in_order
from support.inputs import cli, draft, read, take_up, warnings
from support.studies import shared

AGREEMENT = ["Strongly disagree", "Somewhat disagree", "Somewhat agree", "Strongly agree"]
IDENTIFYING = {
    "IPAddress": lambda n: f"192.0.2.{n}",
    "LocationLatitude": lambda n: 40 + n / 7,
    "RecipientLastName": lambda n: ["Aa", "Bb"][n % 2],
    "PROLIFIC_PID": lambda n: f"5f{n:020}",
    "Q90": lambda n: f"p{n % 2}@example.org",
    "Q91": lambda n: f"my own words {n}",
    "alter1_name": lambda n: ["Cc", "Dd"][n % 2],
    "alter2_name": lambda n: ["Ee", "Ff"][n % 2],
}


@pytest.fixture
def export(tmp_path):
    """A synthetic Qualtrics export with choice text. Its first row is a preview."""
    columns = {
        **{name: ("Untitled", cell) for name, cell in IDENTIFYING.items()},
        "ResponseId": ("Response ID", lambda n: f"R_{n}"),
        "Status": ("Response Type", lambda n: "IP Address" if n else "Survey Preview"),
        "Q1": ("How old are you?", lambda n: -99 if n == 3 else 20 + n),
        "Q2": ("What is your gender?", lambda n: ["Woman", "Man", "Prefer not to say"][n % 3]),
        **{
            f"Q3_{i}": (
                f"Do you <b>agree</b>: #yes?\nWell - Claim {i}",
                lambda n, i=i: AGREEMENT[n * i % 4],
            )
            for i in (1, 2, 3)
        },
        **{f"alter{i}_age": (f"Age of contact {i}", lambda n, i=i: 20 + n + i) for i in (1, 2, 3)},
        **{
            f"knows_{pair}": ("Know?", lambda n: ["Yes", "No"][n % 2])
            for pair in ("1_2", "1_3", "2_3")
        },
    }
    with (tmp_path / "export.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(
            [
                columns,
                [question for question, _ in columns.values()],
                [json.dumps({"ImportId": name}) for name in columns],
                *([cell(n) for _, cell in columns.values()] for n in range(30)),
            ]
        )
    return tmp_path / "export.csv"


def test_a_draft_finds_the_id_the_battery_and_the_alters(tmp_path, export):
    path = draft(tmp_path / "study", export, "--outcome", "Q3_*")
    config = read_config(path)
    assert (config.survey.file, config.survey.id) == ("../export.csv", "ResponseId")
    [outcome] = config.outcomes.values()
    assert outcome.question == "Do you agree : #yes? Well"
    assert list(outcome.values.values()) == AGREEMENT
    assert [config.claims[key] for key in outcome.columns] == ["Claim 1", "Claim 2", "Claim 3"]
    assert config.variables["age"].missing == [-99]
    assert config.variables["gender"].missing == ["Prefer not to say"]
    assert (config.alters.slots, config.alters.ties.tied) == (3, ["Yes"])
    assert config.alters.attributes["age"].column == "alter{i}_age"
    assert len(read(path.parent)["respondents"]) == 29
    assert (path.parent / path.read_text("utf-8").split("$schema=")[1].split()[0]).is_file()


def test_a_draft_offers_no_identifying_column(tmp_path, export):
    offered, left_out = draft(tmp_path / "study", export).read_text("utf-8").split("## Left out", 1)
    for name in IDENTIFYING:
        assert name in left_out
        assert name not in offered
    assert "_name" not in offered
    assert "example.org" not in left_out


def test_a_draft_has_no_outcome_until_one_is_taken_up(tmp_path, export):
    path = draft(tmp_path / "study", export)
    assert "Add `outcomes`" in cli("check", path.parent).output
    take_up(path, "\noutcomes:")
    assert cli("check", path.parent).exit_code == 0


def test_rows_are_numbered_where_only_a_panel_id_exists(tmp_path):
    (tmp_path / "s.csv").write_text("workerId,age,y\nA1,20,1\nB2,30,2\n")
    folder = draft(tmp_path / "study", tmp_path / "s.csv", "--outcome", "y").parent
    assert read(folder)["respondents"] == [("1",), ("2",)]
    assert "claims_worded" in warnings(folder)


@pytest.mark.parametrize(
    ("file", "outcome", "answers"),
    [
        ("studies/twin-2k-fake-news/qualtrics.csv", ("  # fake_3:", "  # real_3:"), 8 * 1003),
        ("studies/gss-2004/GSS2004.dta", ("  # scitesty:", "\n"), 1442),
        ("files/pew_fact_opinion.sav", ("  # ideo:", "\n"), None),
    ],
)
def test_the_draft_of_a_real_file_passes_once_an_outcome_is_taken_up(
    tmp_path, file, outcome, answers
):
    take_up(draft(tmp_path, shared(file)), *outcome)
    given = read(tmp_path)["human_answers"]
    assert len(given) == answers if answers else {row[3] for row in given} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize("section", ["\nprofile:", "\noutcomes:"])
def test_every_offer_in_a_draft_can_be_taken_up(tmp_path, section):
    path = draft(tmp_path, shared("files/pew_fact_opinion.sav"), "--outcome", "XSPANISH")
    take_up(path, section)
    config = read_config(path)
    assert len(config.variables) + len(config.outcomes) > 30
    assert cli("check", tmp_path).exit_code == 0


def test_init_never_overwrites(tmp_path, export):
    (folder := tmp_path / "study").mkdir()
    (folder / ".gitignore").write_text("mine")
    path = draft(folder, export)
    ignored = (folder / ".gitignore").read_text().splitlines()
    assert {"mine", "journal/", ".env", "warehouse.duckdb*", ".respondiff/", "report/"} <= set(
        ignored
    )
    path.write_text("edited")
    for options in (["--from", export], ["--example", "argyle"], []):
        assert "left as it is" in cli("init", folder, *options).output
    assert path.read_text() == "edited"


def test_a_failed_init_leaves_no_folder(tmp_path, export):
    assert "Did you mean `argyle`?" in cli("init", tmp_path / "a", "--example", "argile").output
    assert (
        "Did you mean `Q3_"
        in cli("init", tmp_path / "a", "--from", export, "--outcome", "Q3_9").output
    )
    assert not (tmp_path / "a").exists()


def test_a_bare_init_copies_the_bundled_example_without_built_output(tmp_path, monkeypatch):
    kept = ["one/journal/run.jsonl.gz", "one/reports.csv", "one/study.yml"]
    built = [
        "warehouse.duckdb",
        "report/index.html",
        ".respondiff/a",
        "one/journal/prompts/a",
        ".env",
    ]
    for name in [*kept, *built]:
        (path := tmp_path / "examples/paper" / name).parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    monkeypatch.setattr("respondiff.drafting.scaffold.EXAMPLES_DIR", tmp_path / "examples")
    assert cli("init", tmp_path / "new").exit_code == 0
    copied = [path for path in sorted((tmp_path / "new").rglob("*")) if path.is_file()]
    assert copied == [tmp_path / "new" / name for name in [".gitignore", *kept]]


@pytest.mark.parametrize(
    "labels",
    [
        ["Extremely unlikely", "Slightly unlikely", "Neither likely nor unlikely", "Likely"],
        ["Not at all accurate", "Not very accurate", "Somewhat accurate", "Very accurate"],
        ["Never", "Rarely", "Sometimes", "Always"],
        ["Under 18", "18-24", "25-64", "65+"],
    ],
)
def test_choice_text_is_put_in_order(labels):
    assert in_order(sorted(labels)) == labels
    assert in_order([*labels, "Green"]) is None
