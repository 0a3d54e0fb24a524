import json
import time
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from support.replies import SCALES, read

HERE = Path(__file__).parent
CASES = yaml.safe_load((HERE / "cases.yml").read_text("utf-8"))


def misread(cases, scale="accuracy"):
    """Of pairs of a reply and what it may be read as, those that are read otherwise."""
    found = ((content, allowed, read(content, scale)) for content, allowed in cases)
    return [each for each in found if each[2] not in each[1]]


@pytest.mark.parametrize("scale", CASES)
def test_replies_are_read_as_a_careful_person_would(scale):
    cases = [
        (content, [each if each.isalpha() else float(each) for each in str(allowed).split(" or ")])
        for allowed, contents in CASES[scale].items()
        for content in contents
    ]
    assert misread(cases, scale) == []


def test_replies_in_prose():
    cases = map(json.loads, (HERE / "replies-in-prose.jsonl").read_text("utf-8").splitlines())
    assert misread((case["content"], case["allowed"]) for case in cases) == []


WRAPPED = {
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
    ".5": None,
    "1 2": None,
}


def answers(texts):
    return [found if isinstance(found, float) else None for found in map(read, texts)]


def test_lenient_about_wrapping_and_strict_about_meaning():
    assert dict(zip(WRAPPED, answers(WRAPPED), strict=True)) == WRAPPED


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
def test_the_answer_is_the_one_given_if_it_is_on_the_scale(replies):
    texts = [
        wrapping.format(
            decoy=decoy,
            reply=json.dumps({"reasoning": f'{words} "answer": {decoy},', "answer": answer}),
        )
        for answer, decoy, words, wrapping in replies
    ]
    assert answers(texts) == [answer if answer in range(1, 8) else None for answer, *_ in replies]


LABELS = {1: "Not at all accurate", 7: "Very accurate"}
FRAGMENTS = [
    *["{", "}", '"', "'", ":", ",", " ", "\n", "-", ".", "\\", "```", "<think>", "</think>"],
    *['{"answer": ', "answer", "0", "3", "5", "10", "77", "3.5", *LABELS.values()],
]


@settings(max_examples=25)
@given(st.lists(st.lists(st.sampled_from(FRAGMENTS), max_size=7).map("".join), min_size=100))
def test_no_reply_yields_an_answer_off_the_scale_or_absent_from_it(texts):
    for text, answer in zip(texts, answers(texts), strict=True):
        if answer is not None:
            assert answer in range(1, 8)
            assert str(int(answer)) in text or LABELS.get(answer, "\0") in text


PIECES = [*FRAGMENTS, "\ud800", "\\ud800", "⟦", "⟧", "\\boxed{", "9" * 400, "e", "²", "%", " or "]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=9).map("".join))
def test_no_reply_raises(content):
    for name, scale in SCALES.items():
        found = read(content, name)
        assert found in ("invalid", "refused") or scale.allows(found)
    for kind in ["mention", "direction", "trace"]:
        assert isinstance(read(content, kind=kind), str | tuple)


LOOPS = [
    *[" ", "\n", "5", "5 ", "5\n", "1,", "1.", "{", '"', "'", "\\", "*", "_", "$", "<", "[", "a"],
    *['{"answer": ', '"a":"', ',a:"', '{"answer": 5}', "<think>", "</think>", "\\boxed{", "no "],
    *["<answer>", "Answer: ", "I can't ", "I can't answer but ", '["a", ', "if she would say 5, "],
    *["5 (", "5 (five) ", "Answer: very accurate, but ", "6 (very accurate, leaning ", ": a "],
]


@pytest.mark.parametrize("loop", LOOPS)
def test_time_grows_no_faster_than_a_reply(loop):
    """At this length a quadratic search takes minutes."""
    content = loop * (200_000 // len(loop)) + "x"
    start = time.process_time()
    read(content)
    read(content, kind="mention")
    assert time.process_time() - start < 3


def test_an_answer_is_found_after_megabytes_of_reasoning():
    assert read("She has 3 friends. " * 100_000 + "\nAnswer: 5") == 5
