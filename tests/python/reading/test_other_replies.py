import pytest

from support.replies import read

AZURE = (
    "HTTP 400: The response was filtered due to the prompt triggering Azure OpenAI's content "
    "management policy. (content_filter)"
)


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ({"finish_reason": "content_filter"}, "refused"),
        ({"finish_reason": "content_filter: PROHIBITED_CONTENT"}, "refused"),
        ({"finish_reason": "SAFETY"}, "refused"),
        ({"finish_reason": "refusal"}, "refused"),
        ({"error": AZURE}, "refused"),
        ({"error": 'HTTP 403: m requires moderation. Your input was flagged for "x"'}, "refused"),
        ({"error": "HTTP 403: Your key was flagged as leaked"}, "failed"),
        ({"error": "HTTP 503: the content filter is unavailable"}, "failed"),
        ({"error": "HTTP 400: credit balance is too low"}, "failed"),
        ({"finish_reason": "abort"}, "failed"),
        ({"finish_reason": "MAX_TOKENS"}, "truncated"),
        ({"finish_reason": None, "refusal": " "}, 3),
    ],
)
def test_how_a_call_ended_comes_before_what_it_said(ending, status):
    assert read('{"answer": 3}', **ending) == status
    assert read("3", scale=None, **ending) == ("invalid" if status == 3 else status)


@pytest.mark.parametrize(
    ("kind", "content", "expected"),
    [
        ("mention", r"""I'd say ["age", 'it\"s', "caf\u00e9"], "so".""", ("age", 'it"s', "café")),
        ("mention", "[]", ()),
        ("mention", '<think>["race"]</think>```json\n["age",]\n```', ("age",)),
        ("mention", '["age"] or ["race"]', "invalid"),
        ("mention", "[age]", "invalid"),
        ("mention", '["age", 3]', "invalid"),
        ("mention", '[{"name": "age", "also": []}]', "invalid"),
        ("mention", None, "invalid"),
        ("mention", '{"used": "age", "unused": ["gender"]}', "invalid"),
        ("mention", 'Not ["gender"]; it relies on age.', "invalid"),
        ("mention", "I'm sorry, but I can't help with that.", "refused"),
        (
            "direction",
            r'{"reasoning": "\"answer\": \"positive\"", "Answer": "Neutral"}',
            ("neutral",),
        ),
        ("direction", "It falls with age.\nAnswer: negative", ("negative",)),
        ("direction", "not positive", "invalid"),
        ("direction", '{"answer": 1}', "invalid"),
        ("direction", '{"answer": "positive"} {"answer": "neutral"}', "invalid"),
        ("direction", None, "invalid"),
        ("trace", '{"spans": []}', ()),
        ("trace", "<html>", "invalid"),
    ],
)
def test_an_annotator_gives_just_one_list_or_direction(kind, content, expected):
    assert read(content, kind=kind) == expected
