import csv
import json

from support.studies import query, run_cli, small_config, small_rows, write_rows, write_study


def test_export_keeps_numbers_exact_and_text_as_text(tmp_path):
    twins = {"file": "twins.csv", "id": "id", "asked": "together", "synthetic": True}
    config = small_config(
        title=r"50% of R&D_\input{x}", imports={"twins": twins | {"label": "=1+1 $"}}
    )
    study = write_study(tmp_path / "study", config, small_rows(60))
    write_rows(study / "twins.csv", small_rows(60, seed=1))
    assert run_cli("export", study).returncode == 0

    def read(name):
        with (study / "export" / name).open() as file:
            return list(csv.DictReader(file))

    sql = "select estimate from fct_findings where arm = 'twins' and outcome = 'belief' "
    [(emd,)] = query(study / "warehouse.duckdb", sql + "and metric = 'emd' and term is null")
    findings = {(r["arm"], r["outcome"], r["metric"], r["term"]): r for r in read("findings.csv")}
    assert float(findings["twins", "belief", "emd", ""]["estimate"]) == emd
    assert {row["has_synthetic_respondents"] for row in findings.values()} == {"true"}
    assert [row["label"] for row in read("arms.csv")] == ["Synthetic respondents", "'=1+1 $"]

    latex = (study / "export/agreement.tex").read_text()
    assert r"50\% of R\&D\_\textbackslash{}input\{x\}} (synthetic respondents)" in latex
    assert r"{Belief} & {=1+1 \$ (synthetic)} & " in latex and f"${emd:.3f}$" in latex

    text = (study / "export/manifest.json").read_text()
    manifest = json.loads(text)["studies"]["study"]
    assert set(manifest["sha256"]) == {"study.yml", "survey.csv", "twins.csv"}
    assert manifest["analysis"]["seed"] == 0
    assert "{profile}" in manifest["prompts"]["templates"]["user"]
    assert str(tmp_path) not in text
