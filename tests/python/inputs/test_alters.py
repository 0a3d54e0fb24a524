from support.inputs import read, refusal, tiny_study, warnings

SURVEY = "id,y\n1,1\n2,2\n3,3\n"
LISTS = """\
alters:
  list: {file: "alters*.csv", id: ego, alter: name}
  edges: {file: edges.csv, id: ego, between: [from, to]}
  attributes:
    sex: {label: Sex, column: sex, nominal: true}
"""
ALTERS = {
    "alters_1": "ego,name,sex\n1,Cyd,F\n1,Abe,M\n1,Bea,F\n",
    "alters_2": "SEX,EGO,NAME\nM,2,Abe\n",
    "alters_3": "ego,name,sex\n",
}
DENSITY = "{label: Density, network: density}"


def listed(folder, edges, more="", variable=DENSITY, **files):
    return tiny_study(folder, SURVEY, variable, LISTS + more, edges=edges, **(ALTERS | files))


def test_slots_and_ties(tmp_path):
    survey = "id,y,a1,a2,a3,t12,t13,t23\n1,1,30,,50,1,0,9\n2,1,,,,,,\n"
    alters = """\
alters:
  slots: 3
  attributes: {age: {label: Age, column: "a{i}"}}
  ties: {column: "t{i}{j}", tied: [1], missing: [9]}
"""
    tables = read(tiny_study(tmp_path, survey, DENSITY, alters))
    assert tables["alters"] == [("1", 1), ("1", 3)]
    assert tables["alter_answers"] == [("1", 1, "age", 30, None), ("1", 3, "age", 50, None)]
    assert tables["alter_ties"] == [("1", 1, 2, True), ("1", 1, 3, False)]
    assert list(warnings(tmp_path)) == ["ties_to_alters"]


def test_lists_give_every_pair_once_and_no_name(tmp_path):
    tables = read(listed(tmp_path, "ego,from,to\n1,Cyd,Abe\n1,Abe,Cyd\n"))
    assert sorted(tables["alters"]) == [("1", 1), ("1", 2), ("1", 3), ("2", 1)]
    assert ("1", 1, "sex", None, "M") in tables["alter_answers"]
    assert tables["alter_ties"] == [("1", 1, 2, False), ("1", 1, 3, True), ("1", 2, 3, False)]
    assert "Abe" not in repr(tables)


def test_an_edge_list_may_grade_its_ties(tmp_path):
    edges = "ego,from,to,how\n1,Abe,Bea,Close\n1,Abe,Cyd,Strangers\n1,Bea,Cyd,\n"
    tables = read(listed(tmp_path, edges, "  ties: {column: how, tied: [close]}\n"))
    assert tables["alter_ties"] == [("1", 1, 2, True), ("1", 1, 3, False)]


def test_an_empty_edge_list_means_no_ties(tmp_path):
    assert [row[3] for row in read(listed(tmp_path, "ego,from,to\n"))["alter_ties"]] == [False] * 3


def test_an_edge_to_an_unlisted_alter_is_left_out_with_a_warning(tmp_path):
    listed(tmp_path, "ego,from,to\n1,Abe,Bea\n2,Abe,Bea\n")
    assert "row 3" in warnings(tmp_path)["edges_join_alters"]
    assert "same ids" in refusal(listed(tmp_path, "ego,from,to\n1,1,2\n"))


def test_a_repeated_alter_is_refused_with_its_file(tmp_path):
    message = refusal(listed(tmp_path, "ego,from,to\n", alters_3="ego,name,sex\n2,Abe,M\n"))
    assert "rows 2 of alters_2.csv, 2 of alters_3.csv" in message


def test_a_share_of_a_misspelt_level_is_refused(tmp_path):
    message = refusal(
        listed(tmp_path, "ego,from,to\n", variable="{label: X, share: {sex: [Male]}}")
    )
    assert "counts `Male`, which never occurs. The file has `F`, `M`" in message


def test_a_warning_when_most_have_no_alters(tmp_path):
    listed(tmp_path, "ego,from,to\n", alters_2="ego,name,sex\n")
    assert "2 of 3 respondents have no alters" in warnings(tmp_path)["most_have_alters"]


def test_too_many_alters_are_refused(tmp_path):
    crowd = "ego,name,sex\n" + "".join(f"3,{n},F\n" for n in range(101))
    assert "limit of 100 alters" in refusal(listed(tmp_path, "ego,from,to\n", alters_3=crowd))
