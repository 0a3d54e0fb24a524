import pytest

from support.inputs import cli, read, refusal, tiny_study, warnings


def study(folder, weights, keys="weight: w", strata="1" * 40, clusters=range(40), **files):
    weights = [*weights, *[1] * (40 - len(weights))]
    rows = [
        f"{n},{n},{1 + n % 5},{w},{s},{c}"
        for n, (w, s, c) in enumerate(zip(weights, strata, clusters, strict=True))
    ]
    return tiny_study(folder, "\n".join(["id,x,y,w,s,c", *rows]), source=keys, **files)


@pytest.mark.parametrize(
    ("weights", "message"),
    [
        ([1, ""], "holds no weight in 1 row (row 3)"),
        (["heavy"], "but 'heavy'"),
        (["inf"], "but 'inf'"),
        ([1, 1, -0.5], "is negative in 1 row (row 4)"),
        ([0] * 40, "above 0 in no row"),
        ([9999], "9,999 times its median (row 2), so 40 respondents count as 1"),
        ([1e99], "times its median"),
    ],
)
def test_unusable_weights_are_refused(tmp_path, weights, message):
    assert message in refusal(study(tmp_path, weights))


def test_a_code_for_no_answer_is_no_weight(tmp_path):
    assert "(row 3), but '9'" in refusal(study(tmp_path, [0, 9], "weight: w, missing: [0, 9]"))


def test_a_very_large_weight_is_pointed_out(tmp_path):
    assert "31 times" in warnings(study(tmp_path, [31]))["weights_moderate"]


def test_weight_0_is_out_of_the_sample_and_no_fault_in_other_files(tmp_path):
    more = "imports: {twin: {file: twin.csv, id: id, asked: together}}"
    twin = "\n".join(["id,y", *(f"{n},3" for n in range(40))])
    tables = read(study(tmp_path, [0, 0, 2], more=more, twin=twin))
    for name in ("respondents", "sampling", "profile_answers", "human_answers", "imported_answers"):
        assert len(tables[name]) == 38, name
    assert warnings(tmp_path) == {}


def test_a_joined_file_needs_everyones_weight(tmp_path):
    keys = "weight: v, join: [{file: design.csv, id: id}]"
    design = "\n".join(["id,v", *(f"{n},2" for n in range(39))])
    assert "holds no weight in 1 row" in refusal(study(tmp_path, [], keys, design=design))


def test_strata_and_clusters_are_checked_and_counted(tmp_path):
    keys = "weight: w, strata: s, cluster: c"
    study(
        tmp_path, [3] * 20, keys, strata="aA" * 18 + "b" * 4, clusters=[n // 4 for n in range(40)]
    )
    found = warnings(tmp_path)
    assert "1 of 2 strata have a single cluster" in found["strata_have_two_clusters"]
    assert "only 10 clusters" in found["enough_clusters"]
    assert "sample size of 32\n  strata: 2\n  clusters: 10" in cli("check", tmp_path).output

    study(tmp_path, [], keys, clusters=["", *range(39)])
    assert "the survey's `cluster`, is empty in 1 row (row 2)" in refusal(tmp_path)


def sampled_of(folder):
    return [is_sampled for *_, is_sampled in read(folder)["sampling"]]


def test_only_the_sampled_have_answers_and_only_theirs_are_checked(tmp_path):
    text = "id,x,y,drawn\n" + "".join(
        f"{n},{n},{1 + n % 5 if n < 4 else 'n/a'},{'yes' if n < 4 else ''}\n" for n in range(40)
    )
    folder = tiny_study(tmp_path, text, source="sampled: drawn = 'Yes'")
    assert sampled_of(folder) == [n < 4 for n in range(40)]
    assert [row[0] for row in read(folder)["human_answers"]] == [*"0123"]
    assert warnings(folder) == {}
    assert "sampled: 4; the other 36 lend profiles" in cli("check", folder).output


def test_the_answers_may_be_in_a_joined_file_of_the_sampled(tmp_path):
    text = "id,x\n" + "".join(f"{n},{n}\n" for n in range(6))
    keys = "join: [{file: wave.csv, id: id}], sampled: mode is not null"
    folder = tiny_study(tmp_path, text, source=keys, wave="id,y,mode\n4,2,web\n1,3,web\n2,,web\n")
    assert sampled_of(folder) == [False, True, True, False, True, False]
    assert warnings(folder) == {}


@pytest.mark.parametrize(
    ("condition", "message"),
    [("x > 99", "holds in none of its 40 rows"), ("drawn = 1", "there is no column `drawn`")],
)
def test_a_sample_that_cannot_be_found_is_refused(tmp_path, condition, message):
    assert message in refusal(study(tmp_path, [], f"sampled: {condition}"))


def test_a_panel_whose_unsampled_weigh_nothing_is_pointed_out(tmp_path):
    folder = study(tmp_path, [0] * 10, "weight: w, sampled: x >= 10")
    assert "a weight of 0" in warnings(folder)["some_are_not_sampled"]
