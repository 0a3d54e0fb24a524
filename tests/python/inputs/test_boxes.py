import pytest

from support.inputs import read, refusal, tiny_study, warnings

NONE = "None of those offered"


def study(folder, first, second, keys=""):
    rows = [f"{n},{a},{b},1" for n, (a, b) in enumerate(zip(first, second, strict=True), 1)]
    variable = f"{{label: X, checked: {{tv: Television, web: The web}}, {keys}}}"
    return tiny_study(folder, "\n".join(["id,tv,web,y", *rows]), variable)


def ticked(folder):
    return sorted((row[0], row[4]) for row in read(folder)["profile_answers"])


@pytest.mark.parametrize(
    ("yes", "no", "keys"),
    [
        ("1", "0", ""),
        ("1.0", "0.0", ""),
        ("TRUE", "false", ""),
        ("Checked", "Unchecked", ""),
        ("Selected", "Not selected", ""),
        ("1", "2", "values: {1: Yes, 2: No}"),
        ("Ja", "Nein", "values: {1: Ja, 0: Nein}"),
        ("1", "-99", "values: {1: Yes, -99: No}"),
        ("2", "1", "values: {1: Not selected, 2: Selected}"),
    ],
)
def test_every_spelling_of_a_tick(tmp_path, yes, no, keys):
    study(tmp_path, [yes, no, no, ""], [yes, yes, no, ""], keys)
    assert ticked(tmp_path) == [
        ("1", "Television"),
        ("1", "The web"),
        ("2", "The web"),
        ("3", NONE),
    ]


@pytest.mark.parametrize(("keys", "third"), [("", []), ("blank: 0", [("3", NONE)])])
def test_an_empty_row_was_not_asked_unless_blank_says_so(tmp_path, keys, third):
    study(
        tmp_path,
        ["television", "", "", "-99"],
        ["", "Websites and blogs", "", "-99"],
        f"missing: [-99], {keys}",
    )
    assert ticked(tmp_path) == [("1", "Television"), ("2", "The web"), *third]


@pytest.mark.parametrize("cells", [["1", "2"], ["Ja", "Nein"], ["Nein", "Nein"], ["Refused", ""]])
def test_what_may_or_may_not_be_a_tick_is_refused(tmp_path, cells):
    assert "is it a tick?" in refusal(study(tmp_path, cells, ["1", "1"]))


def test_a_missing_code_beside_a_tick_is_an_empty_box(tmp_path):
    cells = ["1", "-99"], ["-99", "-99"]
    assert "add `blank: 0`" in warnings(study(tmp_path, *cells, "missing: [-99]"))["not_only_ticks"]
    study(tmp_path, *cells, "missing: [-99], blank: 0")
    assert ticked(tmp_path) == [("1", "Television"), ("2", NONE)]
