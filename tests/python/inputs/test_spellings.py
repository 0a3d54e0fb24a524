"""A file as people save it gives the same result as a clean one."""

import csv
import io
import json
import random

import pandas as pd
import pyreadstat
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from respondiff.config.encodings import read_text
from respondiff.survey.cells import Cells
from support.inputs import contents, read, refusal, tables_holding, tiny_study
from support.studies import build, query

TRUST = {1: "Pas du tout", 2: "Un peu, parfois", 3: "Tout à fait"}
KOREAN = {1: "전혀 아니다", 2: "보통이다", 3: "매우 그렇다"}
MEDIA = {1: "TV, cable", 2: "Radio", 3: "Web"}
HEADER = ["id", "income", "trust", "media", "region", "belief", "note"]
MARKER = "MARKER-7f3a"


def clean_rows():
    draw = random.Random(0)
    return [
        [
            str(number),
            "" if number % 9 == 0 else str(draw.randint(1, 4000) / 4).removesuffix(".0"),
            str(draw.randint(1, 3)),
            draw.choice(["1", "1,3", "2,3", "2"]),
            draw.choice(["North", "South"]),
            "" if number == 5 else str(draw.randint(1, 5)),
            f'{MARKER}; "café", ok',
        ]
        for number in range(1, 61)
    ]


def changed(column, change, rows=None):
    at = HEADER.index(column)
    return [[*row[:at], change(row[at]), *row[at + 1 :]] for row in rows or clean_rows()]


def worded(labels=TRUST):
    rows = changed("trust", lambda code: labels[int(code)])
    return changed("media", lambda codes: ",".join(MEDIA[int(c)] for c in codes.split(",")), rows)


def text(rows=None, header=HEADER, encoding="utf-8", above=(), below=(), suffix=".csv", **dialect):
    def write(folder):
        buffer = io.StringIO()
        writer = csv.writer(buffer, **{"lineterminator": "\n", **dialect})
        writer.writerows([*above, header, *below, *(rows or clean_rows())])
        (folder / f"survey{suffix}").write_bytes(buffer.getvalue().encode(encoding))

    return write


def frame():
    table = pd.DataFrame(clean_rows(), columns=HEADER)
    numeric = ["id", "income", "trust", "belief"]
    return table.assign(**{name: pd.to_numeric(table[name]).astype(float) for name in numeric})


def spss(folder):
    table = frame().fillna({"belief": 99})
    pyreadstat.write_sav(table, folder / "survey.sav", missing_ranges={"belief": [99]})


def workbook(folder):
    with pd.ExcelWriter(folder / "survey.xlsx") as writer:
        pd.DataFrame({"Codebook": ["See the next sheet"]}).to_excel(writer, index=False)
        frame().to_excel(writer, sheet_name="Data", index=False, startrow=2, startcol=1)


QUALTRICS = [[f"Question {n}" for n in HEADER], [json.dumps({"ImportId": n}) for n in HEADER]]
SPELLINGS = {
    "clean": text(),
    "bom": text(encoding="utf-8-sig"),
    "windows-1252": text(worded(), encoding="cp1252"),
    "utf-16-tabs": text(worded(), encoding="utf-16", delimiter="\t", suffix=".tsv"),
    "korean": text(changed("note", lambda _: "없음", worded(KOREAN)), encoding="cp949"),
    "semicolons": text(changed("income", lambda x: x.replace(".", ",")), delimiter=";"),
    "crlf": text(lineterminator="\r\n"),
    "title": text(above=[["Wave 1, final"], [], ["Exported", "today"]]),
    "empty-rows": text([each for row in clean_rows() for each in (row, [], [""] * 7)]),
    "footnote": text([*clean_rows(), ["Source: our survey"]]),
    "spaces": text([[f" {x}\u00a0" for x in row] for row in worded()], [f" {h} " for h in HEADER]),
    "letter-case": text(changed("trust", str.upper, worded()), [h.upper() for h in HEADER]),
    "na": text([[cell or "NA" for cell in row] for row in clean_rows()]),
    "null": text([[cell or "#NULL!" for cell in row] for row in clean_rows()]),
    "padded-ids": text(changed("id", lambda number: number.zfill(3))),
    "decimal-ids": text(changed("id", lambda number: f"{number}.0")),
    "shuffled": text(clean_rows()[::-1]),
    "code-and-label": text(changed("trust", lambda code: f"{code} - {TRUST[int(code)]}")),
    "qualtrics-codes": text(below=QUALTRICS),
    "qualtrics-text": text(worded(), below=QUALTRICS),
    "xlsx": workbook,
    "sav": spss,
    "dta": lambda folder: pyreadstat.write_dta(frame(), folder / "survey.dta"),
    "parquet": lambda folder: frame().to_parquet(folder / "survey.parquet"),
    "jsonl": lambda folder: frame().to_json(folder / "survey.jsonl", orient="records", lines=True),
}


@pytest.fixture(scope="module")
def studies(tmp_path_factory):
    root = tmp_path_factory.mktemp("spellings")
    draw = random.Random(1)
    simulated = "".join(f"{number},{draw.randint(1, 5)},{MARKER}\n" for number in range(1, 61))
    for name, write in SPELLINGS.items():
        (folder := root / name).mkdir()
        write(folder)
        config = {
            "synthetic": True,
            "survey": {"file": next(folder.iterdir()).name, "id": "id"},
            "profile": {
                "about": {
                    "income": {"label": "Income", "column": "income"},
                    "region": {"label": "Region", "column": "region", "nominal": True},
                    "media": {
                        "label": "Media",
                        "column": "media",
                        "nominal": True,
                        "values": MEDIA,
                    },
                    "trust": {
                        "label": "Trust",
                        "column": "trust",
                        "values": KOREAN if name == "korean" else TRUST,
                    },
                }
            },
            "outcomes": {"belief": {"question": "True?", "column": "belief", "range": [1, 5]}},
            "imports": {
                "script": {"file": "script.csv", "id": "id", "asked": "together", "synthetic": True}
            },
            "analysis": {"resamples": 0},
        }
        (folder / "study.yml").write_text(yaml.safe_dump(config, allow_unicode=True), "utf-8")
        (folder / "script.csv").write_text(f"id,belief,note\n{simulated}")
    return root


@pytest.fixture(scope="module")
def clean(studies):
    return contents(studies / "clean")


@pytest.fixture(scope="module")
def warehouse(studies):
    return build(studies)


def test_the_clean_file_is_read_right(clean):
    number, income, trust, media, region, belief, _ = clean_rows()[0]
    assert {row[1:] for row in clean["profile_answers"] if row[0] == number} == {
        ("income", "income", float(income), None),
        ("trust", "trust", int(trust), TRUST[int(trust)]),
        ("region", "region", None, region),
        *(("media", "media", int(code), MEDIA[int(code)]) for code in media.split(",")),
    }
    assert (number, "belief", None, int(belief)) in clean["human_answers"]
    assert len(clean["human_answers"]) == 59


@pytest.mark.parametrize("name", [name for name in SPELLINGS if name not in ("clean", "korean")])
def test_same_tables(studies, clean, name):
    assert contents(studies / name) == clean


def test_same_findings(warehouse):
    findings = {name: [] for name in SPELLINGS}
    for study, *row in query(warehouse, "from fct_findings order by all"):
        findings[study].append(row)
    assert sum(row[4] is not None for row in findings["clean"]) > 20
    assert [name for name, rows in findings.items() if rows != findings["clean"]] == []


def test_an_undeclared_column_reaches_no_table(warehouse):
    assert tables_holding(warehouse, "Un peu, parfois")
    assert tables_holding(warehouse, MARKER) == []


@pytest.mark.parametrize(
    ("words", "encoding"),
    [("Gaë Rävä-Tuçtârô", "utf-8"), ("Don\u2019t know", "cp1252"), ("여성", "cp949")],
)
def test_a_few_words_among_many_digits_are_decoded(tmp_path, words, encoding):
    content = "1,2,3,4\n" * 3000 + f"{words}\n" + "4,3,2,1\n" * 7000
    (tmp_path / "file").write_bytes(content.encode(encoding))
    assert read_text(tmp_path / "file", None) == content


def codes(folder):
    return [row[3] for row in read(folder)["profile_answers"]]


def test_a_doubtful_number_is_refused_until_the_mark_is_given(tmp_path):
    survey = "id;x;y\n1;1.234;1\n2;20;2\n"
    assert "a fraction or a thousand" in refusal(tiny_study(tmp_path, survey))
    assert codes(tiny_study(tmp_path, survey, source="decimal: ','")) == [1234, 20]
    assert codes(
        tiny_study(tmp_path, survey, source="decimal: ."),
    ) == [1.234, 20]
    assert codes(tiny_study(tmp_path, survey + "3;0,5;1\n")) == [1234, 20, 0.5]


def test_several_choices_are_not_taken_for_a_decimal(tmp_path):
    assert "`nominal: true`" in refusal(tiny_study(tmp_path, 'id,x,y\n1,"1,3",1\n'))


def test_choice_text_that_looks_like_codes(tmp_path):
    variable = "{label: Children, column: x, values: {1: 0, 2: 1, 3: 2 or more}}"
    assert codes(tiny_study(tmp_path, "id,x,y\n1,0,1\n2,1,1\n3,2 or more,1\n", variable)) == [
        1,
        2,
        3,
    ]
    assert codes(tiny_study(tmp_path, "id,x,y\n1,1,1\n2,2,1\n3,3,1\n", variable)) == [1, 2, 3]


def test_a_declared_label_is_not_taken_for_a_blank(tmp_path):
    variable = "{label: Region, column: x, nominal: true, values: {1: NA, 2: EU}}"
    assert codes(tiny_study(tmp_path, "id,x,y\n1,NA,1\n2,EU,1\n3,,1\n", variable)) == [1, 2]


def test_a_category_has_one_spelling(tmp_path):
    survey = "id,x,y\n1,woman,1\n2,Woman,1\n3,Woman ,1\n4,None,1\n"
    tables = read(tiny_study(tmp_path, survey, "{label: X, column: x, nominal: true}"))
    assert [row[4] for row in tables["profile_answers"]] == ["Woman", "Woman", "Woman", "None"]


@given(st.integers(-(10**9), 10**9), st.booleans())
def test_a_number_survives_either_convention(cents, is_european):
    spelled = f"{cents / 100:,.2f}"
    spelled = spelled.translate(str.maketrans(",.", ".,")) if is_european else spelled
    assert Cells.of(pd.Series([spelled]), decimal=None).numbers[0] == cents / 100


@given(st.integers(0, 10**30), st.integers(0, 3), st.sampled_from(["", ".0", ",00"]))
def test_an_id_keeps_all_its_digits(number, zeros, tail):
    assert Cells.of(pd.Series([f"{'0' * zeros}{number}{tail}"])).ids()[0] == str(number)
