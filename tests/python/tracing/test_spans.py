from collections import Counter

import pytest
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa

from support.tracing_script import DIRECTIONS, SPANS, VOTES


def consensus(votes):
    if None in votes:
        return None
    return votes[0] if len(set(votes)) == 1 else "neutral"


def test_only_unanimous_labels_are_directional(traced):
    expected = {SPANS[n]: consensus(votes) for n, votes in VOTES.items()}
    assert set(expected.values()) == {*DIRECTIONS, None}
    rows = traced.query("select text, direction from fct_corpus_spans where study = 'annotated'")
    assert sorted(rows) == sorted(expected.items())


def test_kappa_equals_statsmodels_on_the_spans_that_all_rated(traced):
    complete = [votes for votes in VOTES.values() if None not in votes]
    kappa = fleiss_kappa(aggregate_raters(complete)[0])
    assert 0.2 < kappa < 0.9
    assert traced.query(
        "select raters, statistic, estimate, items from fct_label_agreement "
        "where study = 'annotated' and subject = 'span'"
    ) == [("models", "kappa", pytest.approx(kappa), 21)]


def test_the_figure_leaves_out_variables_with_under_five_spans(traced):
    def counts(numbers):
        found = Counter(consensus(VOTES[n]) for n in numbers)
        return [found[direction] for direction in [*DIRECTIONS, None]]

    assert traced.query(
        "select feature, spans, positive, negative, neutral, unlabelled, is_shown "
        "from fct_corpus_framing where study = 'annotated' order by feature"
    ) == [
        ("age", 18, *counts(range(18)), True),
        ("gender", 4, *counts(range(18, 22)), False),
        ("trust", 0, 0, 0, 0, 0, False),
    ]


def test_without_annotators_spans_are_unlabelled(traced):
    assert traced.query(
        "select sum(spans), sum(unlabelled) from fct_corpus_framing where study = 'matched'"
    ) == [(22, 22)]


def test_olmotrace_gets_each_template_and_alias_only_from_the_study_that_names_it(traced):
    aliases = [
        *["gender", "sex", "gender identity", "age", "years", "respondent age"],
        *["trust in science", "faith in science", "confidence in science"],
    ]
    expected = Counter(
        query for alias in aliases for query in (f" {alias} and rumours", f" rumours and {alias}")
    )
    assert Counter(body["response"].lower() for body in traced.server.traces) == expected


def test_traced_documents_give_ten_spans_a_query_that_hold_both_terms(traced):
    texts = ["Rumours spread. They vary with age.", *(f"Age {n} and rumours." for n in range(9))]
    rows = traced.query(
        "select feature, text, source, direction from fct_corpus_spans where study = 'traced'"
    )
    assert sorted(rows) == sorted(("age", text, "OLMoTrace", "negative") for text in texts)


def test_the_evidence_table_joins_gaps_citations_and_framing(traced):
    which = "study = 'matched' and arm = 'cot/original' and outcome = 'belief' and term = 'age'"
    [row] = traced.query(
        "select slope_gap, citing_share, citing_scope, spans, note "
        f"from fct_variable_evidence where {which}"
    )
    [(gap,)] = traced.query(
        f"select estimate from fct_findings where metric = 'slope_gap' and {which}"
    )
    assert gap is not None
    assert row[:4] == (gap, pytest.approx(2 / 12), "this arm", 18)
    assert row[4].startswith("Descriptive")
