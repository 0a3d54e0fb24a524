import json

from support.journals import write_journal
from support.quick_plan import plan
from support.studies import checked, query, small_config, write_study


def test_the_latest_readable_trace_stands(tmp_path, compiled_project):
    corpus = {
        "olmotrace": {"index": "mock", "base_url": "http://127.0.0.1:9"},
        "topics": ["rumours"],
    }
    write_study(tmp_path, small_config(corpus=corpus))
    sql = "select request_id from intermediate.int_corpus_queries where alias ilike 'age'"
    (request_id,), *_ = query(plan(checked(tmp_path)), sql)
    traces = [
        json.dumps({"spans": [{"documents": [{"text": text}]}]})
        for text in ["Age and rumours, at first.", "Age and rumours, later."]
    ]
    replies = [{"content": content} for content in [*traces, "<html>"]]
    replies.append({"content": traces[0], "error": "HTTP 500: Oops"})
    write_journal(
        tmp_path, [each | {"request_id": request_id, "kind": "trace"} for each in replies]
    )
    spans = query(plan(checked(tmp_path)), "select text from intermediate.int_corpus_spans")
    assert spans == [("Age and rumours, later.",)]
