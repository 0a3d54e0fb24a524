"""python -m benchmarks.calibration --studies 50 [--real FOLDER]"""

from pathlib import Path

import click

from benchmarks.calibration import rates
from benchmarks.calibration.cases import FAULTS, perfect_cases
from benchmarks.calibration.studies import run
from respondiff.workspace import STUDY_FILE


@click.command()
@click.option("--studies", default=50, show_default=True, help="Of each design.")
@click.option("--fault-studies", default=20, show_default=True, help="Of each planted fault.")
@click.option("--real", type=Path, help="A folder of real studies to resample as well.")
@click.option("--only", multiple=True, help="A design or fault to run, and leave out the rest.")
@click.option("--seed", default=0, show_default=True)
@click.option("--keep", type=Path, help="A folder in which to save every verdict and finding.")
def main(
    studies: int,
    fault_studies: int,
    real: Path | None,
    only: tuple[str, ...],
    seed: int,
    keep: Path | None,
) -> None:
    real_studies = sorted(file.parent for file in real.glob(f"*/{STUDY_FILE}")) if real else []
    cases = [*perfect_cases(studies, real_studies), *FAULTS * fault_studies]
    con = run([case for case in cases if not only or case.name in only], seed)
    if keep:
        con.execute("export database '{}' (format parquet)".format(str(keep).replace("'", "''")))
    tables = {"Planted faults": rates.faults(con)}
    for by in ("design", "scale", "asking"):
        tables[f"False verdicts on perfect arms, by {by}"] = rates.false_alarms(con, by)
        tables[f"Coverage of 95% intervals, by {by}"] = rates.coverage(con, by)
    for title, table in tables.items():
        print(f"\n{title}, in %\n{table.round(1).to_string()}")


if __name__ == "__main__":
    main()
