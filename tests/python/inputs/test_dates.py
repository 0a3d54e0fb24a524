"""Dates and times in SPSS and Stata files."""

import pandas as pd
import pyreadstat
import pytest

from respondiff.config.sources import Source
from respondiff.survey.reading import read_file


@pytest.mark.parametrize("impossible", [1e18, -1e15, 1e300])
@pytest.mark.parametrize(
    ("suffix", "display", "number", "text"),
    [
        ("sav", "DATETIME20", 13_600_000_000, "2013-10-01T09:46:40.000000"),
        ("sav", "ADATE10", 13_600_000_000, "2013-10-01"),
        ("sav", "TIME8", 3_723, "01:02:03"),
        ("dta", "%td", 366, "1961-01-01"),
        ("dta", "%tc", 86_401_000, "1960-01-02T00:00:01.000000"),
        ("dta", "%tcHH:MM:SS", 3_723_000, "01:02:03"),
    ],
)
def test_an_impossible_date_changes_no_other_cell(
    tmp_path, suffix, display, number, text, impossible
):
    def cells(last):
        path = tmp_path / f"survey.{suffix}"
        frame = pd.DataFrame(
            {"id": [1.0, 2, 3], "name": list("abc"), "visit": [number, None, last]}
        )
        getattr(pyreadstat, f"write_{suffix}")(frame, path, variable_format={"visit": display})
        sheet = read_file(path, Source(file=path.name, id="id"), lambda _: True)
        return [list(sheet[name].by_row()[:2]) for name in frame]

    assert cells(impossible) == cells(number) == [["1", "2"], ["a", "b"], [text, ""]]
