import json

import duckdb
import jinja2
import numpy as np
import pyarrow as pa
from hypothesis import given, settings
from hypothesis import strategies as st

from support.replies import SCALES, read
from support.studies import ROOT, query


def test_journalled_replies_get_their_status_and_answer(warehouse, reply_cases):
    found = query(
        warehouse,
        "select status, answer from fct_responses where study = 'parsed' and outcome = 'belief' "
        "and arm != 'human' order by respondent_id::int, claim",
    )
    assert {case["case"]: row for case, row in zip(reply_cases, found, strict=True)} == {
        case["case"]: (case["status"], case["answer"]) for case in reply_cases
    }


def test_calls_are_accounted_for(warehouse):
    rows = query(
        warehouse,
        "select arm, answered, pending, invalid, truncated, refused, due, stale_calls, cost_usd, "
        "has_model_changed from fct_arm_usage where study = 'parsed' order by arm",
    )
    assert rows == [
        ("gone/original", 0, 0, 0, 0, 0, 0, 1, 0.25, False),
        ("plain/original", 10, 24, 11, 2, 1, 24 + 11, 0, None, True),
    ]
    sql = "select sum(asked), sum(unusable), sum(refused) from fct_nonresponse "
    assert query(warehouse, sql + "where study = 'parsed' and variable = 'gender'") == [(24, 14, 1)]


def test_filters_and_refusals_in_words_are_refusals_and_never_due(warehouse, ending_cases):
    found = query(
        warehouse,
        "select requests.status, is_due, answer from fct_responses as responses "
        "join fct_requests as requests using (study, request_id) where study = 'ended' "
        "and outcome = 'belief' order by responses.respondent_id::int, claim limit ?",
        len(ending_cases),
    )
    assert found == [expected for _, expected in ending_cases]
    stale = "select status from fct_calls where study = 'ended' and is_stale order by request_id"
    assert query(warehouse, stale) == [("refused",), ("failed",), ("stale",)]


def test_imported_numbers_keep_any_precision(warehouse, shares):
    def imported(arm):
        sql = "select status, answer from fct_responses where study = 'floats' and arm = ? "
        return query(warehouse, sql + "order by respondent_id::int", arm)

    answered = [("answered", share) for share in shares]
    assert imported("csv") == [*answered, ("refused", None), ("answered", 0.25), ("invalid", None)]
    assert imported("double") == answered
    assert [np.float32(answer) for _, answer in imported("single")] == [*np.float32(shares)]


numbers = st.integers(-3, 12).map(str) | st.sampled_from(
    ["007", "-0", "0.5", "3.0", "1e-05", "1e+999", "0.123456789012345678", "1.000", "9" * 12]
)
reasonings = (
    st.sampled_from(["</think>7", "I can't help with that.", '"answer": 2', "\\"]) | st.text()
)
gaps = st.sampled_from(["", "", " ", "\n  "])


@st.composite
def nearly_clean_replies(draw):
    number, gap = draw(numbers), draw(gaps)
    reasoning = draw(st.just("") | reasonings.map(lambda r: f'"reasoning": {json.dumps(r)},{gap}'))
    wrapping = draw(st.sampled_from(["{}", "{}", "```json\n{}\n```", "{}\nFinal answer: 2"]))
    whole = wrapping.format(f'{{{gap}{reasoning}"answer": {number}{gap}}}')
    return draw(st.sampled_from([number, whole, whole]))


@settings(max_examples=10)
@given(st.lists(nearly_clean_replies(), min_size=60, max_size=80))
def test_what_sql_settles_python_reads_alike(contents):
    macros = (ROOT / "macros/readings.sql").read_text()
    clean_answer = jinja2.Template(macros + "{{ clean_answer('content', 'scales') }}").render()
    plainest = ["1", '{"reasoning": "Her \\"age\\".", "answer": 1}', '```json\n{"answer":1}\n```']
    with duckdb.connect() as con:
        rows = [{"name": name, **vars(scale)} for name, scale in SCALES.items()]
        con.register("scales", pa.Table.from_pylist(rows))
        sql = f"select name, content, {clean_answer} from scales, unnest(?) as replies (content)"
        found = con.execute(sql, [contents + plainest]).fetchall()
    for name, content, answer in found:
        if answer is not None or (content in plainest and SCALES[name].allows(1)):
            assert read(content, name) == answer


REASONINGS = {
    '{"reasoning": "Her \\"age\\".", "answer": 5}': 'Her "age".',
    '```json\n{"reasoning": "Her\\nage.", "answer": 5}\n```': "Her\nage.",
    '{"Answer": 5, "Reasoning": "Her age."}': "Her age.",
    "{'reasoning': 'She isn't young.', 'answer': 5}": "She isn't young.",
    '{"reasoning": "She says "no way" to it", "answer": 5}': 'She says "no way" to it',
    'Her age matters. So does trust.\n\nJSON: {"answer": 5}': "Her age matters. So does trust.",
    '[THINK]Her age.[/THINK]{"answer": 5}': "Her age.",
    '{"answer": 5}': None,
}


def test_reasoning_is_kept_whole_wherever_a_reply_puts_it():
    macros = (ROOT / "macros/replies.sql").read_text()
    reasoning = jinja2.Template(macros + "{{ inline_reasoning('reply', 'true') }}").render()
    sql = f"select reply, {reasoning} from unnest(?) as replies (reply)"
    assert dict(duckdb.execute(sql, [list(REASONINGS)]).fetchall()) == REASONINGS
