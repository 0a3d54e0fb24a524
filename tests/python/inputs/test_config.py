import json
import re

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from respondiff.config.document import Document, UnreadableError
from respondiff.config.profile import Alters, Outcome, Ties, Variable
from respondiff.config.reader import read_config
from respondiff.config.schema import schema_text
from respondiff.config.sources import AlterList, EdgeList, Import, Survey
from respondiff.config.study import StudyConfig
from respondiff.errors import UserError
from support.studies import ROOT

VALID = """\
survey: {file: s.csv, id: id}
alters:
  slots: 3
  attributes:
    sex: {label: Sex, column: "sex{i}", nominal: true}
profile:
  about:
    age: {label: Age, column: age}
    trust: {label: Trust, items: {t1: One, t2: Two}, reverse: [t2], range: [1, 5]}
  network:
    men: {label: Men, share: {sex: [1]}}
claims: {moon: The moon is hollow.}
outcomes:
  belief: {question: True?, range: [1, 7], columns: {moon: b1}}
imports:
  twin: {file: t.csv, id: id, asked: together}
models:
  gpt: {provider: openai, model: small}
"""


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "study.yml").write_text(text, encoding="utf-8")
        return read_config(tmp_path / "study.yml")

    return load


def problems(load, text):
    with pytest.raises(UserError) as caught:
        load(text)
    return [line.split("study.yml", 1)[1] for line in str(caught.value).splitlines()]


AGE = "{label: Age, column: age}"
# fmt: off
FAULTS = [
    ("label: Age", "lable: Age", 8, "profile.about.age.lable: Unknown key. Did you mean `label`?"),
    ("imports:", "imprts:", 15, "Did you mean `imports`?"),
    ("label: Age, ", "", 8, "profile.about.age: Add `label`."),
    ("label: Age", "label: Age, in years", 8, 'put "quotes" around'),
    ("label: Age", "label: ' '", 8, "It is empty"),
    ("label: Age", 'label: "A\\0"', 8, "NUL"),
    ("label: Age", "label: A\0", 8, "control character"),
    ("label: Age", "label: !!python/object:x Age", 8, "tags are not read"),
    ("label: Age", "label: *age", 8, "No `&age`"),
    (AGE, "\n      label: Née #1\n      column: age", 9, "YAML drops what follows `#`"),
    (AGE, "{label: Age, column: age", 9, "not YAML"),
    ("    trust:", "    age:", 9, "also on line 8"),
    ("    men:", "    age:", 11, "`about` has a variable with this key too"),
    ("    men:", "    a=b:", 11, "Rename it"),
    ("column: age", "column: age, network: size", 8, "Give exactly one of"),
    (", column: age", "", 8, "Give exactly one of"),
    ("column: age", "column: B1", 8, "would be told the answer"),
    ("column: age", "column: id", 8, "respondent's id"),
    ('"sex{i}"', '"b{i}"', 5, "would be told the answer"),
    ('"sex{i}"', "sex", 5, "Write {i}"),
    ("column: age", "column: age, values: {1: A, 1.0: B}", 8, "same code"),
    ("column: age", "column: age, values: {A: 1}", 8, "Write a number, then its label"),
    ("column: age", "column: age, missing: -9", 8, "must be a list"),
    ("reverse: [t2]", "reverse: [t22]", 9, "Did you mean `t2`?"),
    (", range: [1, 5]", "", 9, "reversing needs the ends"),
    ("range: [1, 5]", "range: [1, 5], nominal: true", 9, "Only a `column`"),
    ("range: [1, 5]", "range: [1, 2, 3]", 9, "list of two"),
    ("range: [1, 5]", "range: 1-5", 9, "list of two"),
    ("range: [1, 5]", "range: [1, .inf]", 9, "must be a number"),
    ("share: {sex: [1]}", "share: {sx: [1]}", 11, "Did you mean `sex`?"),
    ("share: {sex: [1]}", "mean: sex", 11, "has no mean"),
    ("share: {sex: [1]}", "network: density", 11, "Density needs ties"),
    ("share: {sex: [1]}", "network: big", 11, "'size' or 'density'"),
    ("slots: 3", "slots: 101", 3, "less than or equal to 100"),
    ("  slots: 3\n", "", 2, "either `slots`"),
    ("{moon: b1}", "{mon: b1}", 14, "Did you mean `moon`?"),
    ("[1, 7]", "[7, 1]", 14, "lowest code first"),
    ("[1, 7]", "[0, 0.5]", 14, "`decimals: true`"),
    ("range: [1, 7]", "values: {1: Only}", 14, "at least two codes"),
    ("range: [1, 7]", "range: [1, 7], nominal: true", 14, "give no `range`"),
    ("range: [1, 7]", "range: [1, 7], values: {9: Refused}", 14, "outside `range`"),
    ("  twin:", "  Human:", 16, "Rename it"),
    ("  gpt:", "  ensemble:", 18, "Rename it"),
    ("  gpt:", "  a/b:", 18, "Rename it"),
    (", asked: together", "", 16, "Add `asked`"),
    ("together", "together, ensemble: composite", 16, "name of a format"),
    ("together", "together, columns: {b2: x}", 16, "no outcome's column"),
    ("file: s.csv", "file: s.csv, url: 'https://example.org/s'", 1, "`sha256`"),
    ("file: s.csv", f"file: ../s, url: 'https://example.org/s', sha256: {'a' * 64}", 1, "inside"),
    ("file: s.csv", "file: s.csv, encoding: klingon", 1, "no known encoding"),
    ("provider: openai", "provider: opneai", 18, "Did you mean `openai`?"),
    ("models:", "formats: [orignal]\nmodels:", 17, "Did you mean `original`?"),
    ("models:", "formats: [{mine: {detial: items}}]\nmodels:", 17, "Did you mean `detail`?"),
    ("models:", "templates: {nothing: x}\nmodels:", 17, "no template `nothing`"),
    ("models:", "annotators: {a: {provider: xai, model: m, replicates: 2}}\nmodels:", 17, "effect"),
    ("models:", "---\nmodels:", 18, "`---`"),
]
# fmt: on


@pytest.mark.parametrize(("old", "new", "line", "mend"), FAULTS)
def test_a_fault_is_reported_once_with_its_line_and_mend(load, old, new, line, mend):
    [problem] = problems(load, VALID.replace(old, new, 1))
    assert problem.startswith((f", line {line},", f", line {line}:"))
    assert mend in problem


def test_faults_of_every_kind_come_at_once(load):
    text = VALID.replace("label: Age", "lable: Age").replace("[1, 7]", "[7, 1]")
    found = problems(load, text.replace("t2: Two", "t2: Two, t1: Again") + "analysis: {seed: x}\n")
    assert [problem.split(",")[1] for problem in found] == [f" line {n}" for n in (8, 9, 14, 19)]


@pytest.mark.parametrize(
    "label",
    ["No", "Yes", "off", "18-29", "007", "12:30", "2024-01-05", "1.50", "1e3", "null", "0x1F"],
)
def test_an_unquoted_label_is_as_typed(load, label):
    config = load(
        VALID.replace(
            AGE,
            f"\n      label: {label}\n      column: {label}x\n      values:\n        1: {label}",
        )
    )
    assert (config.variables["age"].label, config.variables["age"].values) == (label, {1: label})


def test_params_have_json_types(load):
    params = (
        "params: {temperature: .7, top_p: 1e-1, seed: 3, echo: false, effort: none, stop: ['1']}"
    )
    assert load(VALID.replace("model: small", f"model: 007, {params}")).models["gpt"].model_dump(
        include={"model", "params"}
    ) == {
        "model": "007",
        "params": {
            "temperature": 0.7,
            "top_p": 0.1,
            "seed": 3,
            "echo": False,
            "effort": "none",
            "stop": ["1"],
        },
    }


def test_a_missing_code_is_not_the_end_of_the_scale(load):
    scale = "values: {1: Low, 2: High, 9: Refused}, missing: [refused]"
    assert load(VALID.replace("range: [1, 7]", scale)).outcomes["belief"].limits == (1, 2)


def test_a_merge_gives_way_to_own_keys(load):
    text = VALID.replace("twin: {", "twin: &twin {").replace(
        "models:", "  two: {file: u.csv, <<: *twin}\nmodels:"
    )
    two = load(text).imports["two"]
    assert (two.file, two.asked) == ("u.csv", "together")


ALIASES = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    "text",
    [ALIASES, "a: " + "[" * 40 + "]" * 40, "#" * 1_000_001],
    ids=["aliases", "depth", "size"],
)
def test_a_document_past_a_limit_is_refused(load, text):
    assert "over the limit" in problems(load, text)[0]


@given(st.text(alphabet="ab1:-[]{},&*<#|>?'\" \n", max_size=40))
def test_any_text_is_read_or_refused(text):
    try:
        values = Document(text).values()
    except UnreadableError as error:
        assert 1 <= error.problem.line <= text.count("\n") + 1
    else:
        assert isinstance(values, dict | list | str | None)


@pytest.mark.parametrize("text", ["", "words", "[1, 2]", "profile: 3\noutcomes: [1]\nsurvey: x"])
def test_a_document_of_the_wrong_shape_is_refused(load, text):
    assert problems(load, text)[0].startswith(", line 1")


def test_the_manuals_examples_are_valid_and_it_names_every_key(load):
    manual = (ROOT / "docs/study.md").read_text(encoding="utf-8")
    study, *sections = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    for section in sections:
        assert load(study + section) != load(study)
    classes = [StudyConfig, Survey, Import, AlterList, EdgeList, Alters, Ties, Variable, Outcome]
    keys = {key for each in classes for key in each.model_fields}
    assert [key for key in keys if not re.search(rf"`{key}[`:]|\b{key}: ", manual)] == []


def test_the_published_schema_is_current():
    published = (ROOT / "docs/study.schema.json").read_text(encoding="utf-8")
    assert published == schema_text(), "python -m respondiff.config.schema > docs/study.schema.json"


def test_the_schema_takes_the_examples_and_refuses_an_unknown_key():
    validator = jsonschema.Draft202012Validator(json.loads(schema_text()))
    paths = list(ROOT.glob("examples/**/study.yml"))
    assert paths
    for path in paths:
        validator.validate(json.loads(json.dumps(yaml.safe_load(path.read_bytes()))))
    assert not validator.is_valid(
        yaml.safe_load(VALID.replace("?", "").replace("column: age", "colum: age"))
    )
