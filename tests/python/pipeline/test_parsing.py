import json

import duckdb
import jinja2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.studies import ROOT, query

LABELS = {1: "Not at all accurate", 7: "Very accurate"}


@pytest.fixture(scope="module")
def read(warehouse):
    """The project's own macro, on any replies to a question on a scale from 1 to 7."""
    macros = "\n".join(
        (ROOT / "macros" / f).read_text() for f in ["replies.sql", "read_answers.sql"]
    )
    parser = jinja2.Template(macros + "{{ read_answers('replies') }}")
    sql = f"""
        with replies as (
            select 'parsed' as study, 'belief' as outcome, unnest($texts) as content,
                generate_subscripts($texts, 1) as place
        )
        select answer from ({parser.render(ref=lambda name: f"intermediate.{name}")}) order by place
    """
    with duckdb.connect(warehouse, read_only=True) as con:
        yield lambda texts: [row[0] for row in con.execute(sql, {"texts": texts}).fetchall()]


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


CASES = {
    '{"Answer": 3}': 3,
    "{'answer': 3}": 3,
    "{'reasoning': 'They don't care.', 'answer': '3'}": 3,
    "{answer: 3}": 3,
    "Answer: 5": 5,
    "**5**": 5,
    "**7** - Very accurate": 7,
    "**Answer:** **7** (Very accurate)": 7,
    "5.": 5,
    "```\n5\n```": 5,
    '{"answer": "very ACCURATE"}': 7,
    '{"answer": "7 = Very accurate"}': 7,
    "Very accurate (7).": 7,
    "1. Not at all accurate": 1,
    '{"answer": 2}\n{"answer": 2}': 2,
    '{"answer": 4, "reasoning": "5 is too high"}': 4,
    '{"reasoning": "not \\"answer\\": 2, but", "answer": 6}': 6,
    '{"reasoning": "line one\nline two", "answer": 6}': 6,
    'Maybe {"answer": 2}? No.</think>{"answer": 5}': 5,
    '<THINK>{"answer": 2}</THINK> 5': 5,
    '{"answer": 5}</think>': 5,
    '{"answer": 5}\n<think>or {"answer": 2}</think>': 5,
    '{"reasoning": "risk < 5%", "answer": 2}': 2,
    '<think>{"answer": 2}</think>': None,
    '<think>I lean to {"answer": 2}': None,
    "<think>2": None,
    '[THINK]perhaps {"answer": 2}[/THINK]5': 5,
    '◁think▷{"answer": 2}?◁/think▷5': 5,
    '<seed:think>{"answer": 2}?</seed:think>5': 5,
    '<|channel|>analysis<|message|>{"answer": 2}?<|end|><|channel|>final<|message|>5': 5,
    'Thinking... {"answer": 2} ...done thinking.\n5': None,
    '{"answer": 2}\n\nCorrection: the answer should be 5.': None,
    '{"answer": 2}\n\nSo the answer is 2.': 2,
    '{"answer": 2}\n\nShe has 3 friends, and the scale is 1 to 7.': 2,
    'I cannot answer as a real person. The format would be {"answer": 3}.': None,
    "<answer>5</answer>": 5,
    "\\boxed{5}": 5,
    "{“answer”: 5}": 5,
    "5<|eot_id|>": 5,
    '{"answer": 5 // likely\n}': 5,
    "2 = Very accurate": None,
    "-7 Very accurate": None,
    "Not very accurate": None,
    '{"answer": [3]}': None,
    '{"answer": "3 or 4"}': None,
    '{"answer": "3-4"}': None,
    '{"answer": 3,5}': None,
    '{"answer": true}': None,
    '{"answer": null}': None,
    '{"answer": "nan"}': None,
    '{"answer": 2, "answer": 6}': None,
    '{"answer": 2} {"answer": null}': None,
    '{"answer": 3.00000000000000000001}': None,
    '{"reasoning": "say {\'answer\': 2}"}': None,
    '{"reasoning": "say {\\"answer\\": 2}"}': None,
    "5/7": None,
    ".5": None,
    "1 2": None,
}


def test_lenient_about_wrapping_and_strict_about_meaning(read):
    assert dict(zip(CASES, read(list(CASES)), strict=True)) == CASES


prose = st.text(st.characters(codec="utf-8", exclude_characters="<\0"), max_size=30)
numbers = st.one_of(st.integers(-12, 80), st.integers(0, 80).map(lambda n: n / 4))
WRAPPINGS = [
    "{reply}",
    "```json\n{reply}\n```",
    '<think>{{"answer": {decoy}}}</think>\n{reply}',
    "Perhaps {decoy}. </think> {reply}",
    "Of {decoy} options I pick {reply} Thanks!",
]


@settings(max_examples=25)
@given(st.lists(st.tuples(numbers, numbers, prose, st.sampled_from(WRAPPINGS)), min_size=20))
def test_the_answer_is_the_one_given_if_it_is_on_the_scale(read, replies):
    texts = [
        wrapping.format(
            decoy=decoy,
            reply=json.dumps({"reasoning": f'{words} "answer": {decoy},', "answer": answer}),
        )
        for answer, decoy, words, wrapping in replies
    ]
    assert read(texts) == [answer if answer in range(1, 8) else None for answer, *_ in replies]


FRAGMENTS = [
    *["{", "}", '"', "'", ":", ",", " ", "\n", "-", ".", "\\", "```", "<think>", "</think>"],
    *['{"answer": ', "answer", "0", "3", "5", "10", "77", "3.5", *LABELS.values()],
]


@settings(max_examples=25)
@given(st.lists(st.lists(st.sampled_from(FRAGMENTS), max_size=7).map("".join), min_size=100))
def test_no_reply_yields_an_answer_off_the_scale_or_absent_from_it(read, texts):
    for text, answer in zip(texts, read(texts), strict=True):
        if answer is not None:
            assert answer in range(1, 8)
            assert str(int(answer)) in text or LABELS.get(answer, "\0") in text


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
