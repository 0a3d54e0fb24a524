from itertools import combinations
from statistics import mean, stdev

import pytest

from support.mock_provider import prompt_of
from support.tracing_script import CASES, MENTIONS, VARIABLES, reasoning_for

NAMED = {case: [names for _, names in replies] for case, replies in MENTIONS.items()}
RETAINED = {case: set.intersection(*sets) for case, sets in NAMED.items() if None not in sets}


def mentions(traced, study, arm="cot/original"):
    rows = traced.query(
        """
        select text, feature, is_retained
        from fct_reasoning_mentions join intermediate.int_reasoning_chains using (study, chain_id)
        where study = ? and arm = ?
        """,
        study,
        arm,
    )
    return {(text, feature): is_retained for text, feature, is_retained in rows}


def test_a_variable_is_retained_when_all_name_it_and_unknown_while_one_is_missing(traced):
    assert (RETAINED[1], RETAINED[3]) == ({"age", "trust"}, set())
    assert mentions(traced, "annotated") == {
        (reasoning_for(case), name): name in RETAINED[case] if case in RETAINED else None
        for case, sets in NAMED.items()
        for name in set().union(*filter(None, sets))
    }


def test_the_summary_counts_distinct_chains_unknown_names_and_agreement(traced):
    sizes = [len(names) for names in RETAINED.values()]
    jaccard = mean(
        len(one & other) / len(one | other) if one | other else 1
        for sets in NAMED.values()
        for one, other in combinations([names for names in sets if names is not None], 2)
    )
    expected = ("model-labelled", 12, 10, mean(sizes), stdev(sizes), jaccard, 2)
    rows = traced.query(
        "select * exclude (study, arm) from fct_reasoning_summary where study = 'annotated'"
    )
    assert rows == [pytest.approx(expected)] * 2
    assert traced.query(
        "select raters, estimate, items from fct_label_agreement "
        "where study = 'annotated' and subject = 'chain'"
    ) == [("models", pytest.approx(jaccard), 12)]


def test_frequencies_by_variable_and_block_rest_on_fully_coded_chains(traced):
    def share(*names):
        return mean(bool(retained & set(names)) for retained in RETAINED.values())

    rows = traced.query(
        "select coalesce(feature, block), citing_share from fct_reasoning_citations "
        "where study = 'annotated' and arm is null"
    )
    assert dict(rows) == pytest.approx(
        {name: share(name) for name in VARIABLES}
        | {"demographics": share("age", "gender"), "attitudes": share("trust")}
    )


def test_annotation_calls_are_retried_and_accounted_like_survey_calls(traced):
    assert traced.query(
        "select arm, planned, answered, invalid, failed, calls, due from fct_arm_usage "
        "where study = 'annotated' and kind = 'mention' order by arm"
    ) == [
        ("first", 12, 12, 0, 0, 12, 0),
        ("second", 12, 11, 1, 0, 14, 0),
        ("third", 12, 11, 0, 1, 12, 0),
    ]


def test_a_chain_reaches_the_annotator_verbatim(traced):
    prompts = [prompt_of(call) for call in traced.server.calls if call["model"] == "second"]
    [prompt] = [each for each in prompts if "Case 1." in each]
    assert reasoning_for(1) in prompt
    assert prompt.count("- trust: Trust in science") == 1


def test_a_sample_bounds_the_calls_and_equal_annotators_are_asked_apart(traced):
    assert traced.query(
        "select arm, calls from fct_arm_usage where study = 'sampled' and kind = 'mention' "
        "order by arm"
    ) == [("one", 4), ("same", 4)]
    assert traced.query(
        "select distinct chains, coded_chains from fct_reasoning_summary where study = 'sampled'"
    ) == [(len(CASES), 4)]


def test_without_annotators_labels_and_aliases_are_matched_as_words(traced):
    assert mentions(traced, "matched") == {
        (reasoning_for(1), "age"): True,
        (reasoning_for(1), "trust"): True,
        (reasoning_for(3), "age"): True,
        (reasoning_for(3), "gender"): True,
    }
    assert mentions(traced, "matched", "twins") == {("Imported trust in science.", "trust"): True}


def test_chains_come_from_replies_traces_and_imports_but_not_experiments(traced):
    assert traced.query(
        "select arm, chains, method, mean_jaccard from fct_reasoning_summary "
        "where study = 'matched' order by arm"
    ) == [
        (arm, chains, "word matching", None)
        for arm, chains in [("cot/original", 12), ("native/original", 1), ("twins", 1), (None, 13)]
    ]


def test_a_mention_points_at_a_call_of_its_own_arm(traced):
    assert traced.query(
        "select distinct arm from fct_reasoning_mentions "
        "anti join fct_responses using (study, arm, request_id)"
    ) == [("twins",)]


def test_a_study_with_neither_chains_nor_corpus_has_no_rows(traced):
    for table in ("fct_requests", "fct_reasoning_summary", "fct_variable_evidence"):
        assert traced.query(f"select count(*) from {table} where study = 'bare'") == [(0,)]
