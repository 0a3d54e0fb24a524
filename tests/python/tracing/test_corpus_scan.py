import gzip
import json
import os
import re
import unicodedata
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from respondiff.errors import UserError
from respondiff.paths import PROJECT_DIR
from respondiff.tracing.loading import load_tracing
from respondiff.tracing.scan import loose_pattern, macros

ABSTRACTS = PROJECT_DIR.parent / "shared" / "corpus" / "arxiv_misinformation.jsonl"
needs_abstracts = pytest.mark.skipif(not ABSTRACTS.exists(), reason="../shared is absent")


def jsonl(texts, field="text"):
    return "".join(json.dumps({field: text}) + "\n" for text in texts).encode()


def hits(workspace, alias=None):
    con = duckdb.connect()
    load_tracing(con, workspace)
    rows = con.sql("select distinct text, trim(alias_words) from raw.corpus_hits").fetchall()
    return {text for text, words in rows if alias in (None, words)}


@pytest.fixture
def spans_in(tmp_path, study_with):
    def scan(texts, labels=("Age",), **corpus):
        (tmp_path / "shard.jsonl").write_bytes(jsonl(texts))
        return hits(study_with(labels, corpus={"files": "*.jsonl", **corpus}))

    return scan


def test_a_span_is_the_shortest_passage_of_up_to_three_sentences(spans_in):
    assert spans_in(
        [
            "Before.\u00a0AGE\u00a0predicts Misinformation. After.",
            "Before. Disinformation spreads! It does?\nSo does age. After.",
            "Age matters. One. Two. Misinformation is too far off.",
            "Age matters, e.g. in the U.S. as Dr. Who et al. say. Misinformation too.",
            "Age\n\nHome\n\nAbout\n\nMisinformation",
            "age " + "and on " * 400 + "misinformation",
            None,
        ]
    ) == {
        "AGE predicts Misinformation.",
        "Disinformation spreads! It does? So does age.",
        "Age matters, e.g. in the U.S. as Dr. Who et al. say. Misinformation too.",
    }


def test_a_long_document_gives_a_span_for_each_place(spans_in):
    places = ["Age. Then. Misinformation.", "Misinformation. Next. Age."]
    assert spans_in([(" Filler." * 5000 + " ").join(places)]) == set(places)


def test_only_whole_words_match_in_any_script(spans_in):
    found = [
        "(age)-related misinformation",
        "L'ÂGE et la misinformation",
        unicodedata.normalize("NFD", "Un âge de misinformation"),
        "ДЕТИ: misinformation",
        "İklim misinformation",
        "和年龄有关的misinformation",
    ]
    missed = [
        "The language of misinformation",
        "Ages of misinformation",
        "Age of misinformations",
        "Un agé, un péage, un âgeé: misinformation",
        "детишки misinformation",
        "my_age misinformation",
    ]
    assert spans_in(found + missed, ["Age", "âge", "дети", "iklim", "年龄"]) == set(found)


def test_aliases_and_topics_stay_text(spans_in):
    found = ["C++ and (fake) news", "a.c and (fake) news", "O’Neil's \\d and (fake) news"]
    missed = ["C and (fake) news", "abc and (fake) news", "C++ and fake news", "7 (fake) news"]
    labels = ["C++", "a.c", ".*", "o'neil's \\d", "{{ x }}'); --"]
    assert spans_in(found + missed, labels, topics=["(fake) news"]) == set(found)


WORDS = duckdb.connect()


@settings(max_examples=150, deadline=None, derandomize=True)
@given(*[st.text("aiIİıßςΣé\u0301_ \u00a0.'’年1", max_size=5)] * 3)
def test_the_quick_pattern_never_loses_a_match(before, term, after):
    text = unicodedata.normalize("NFC", before + term.swapcase() + after)
    as_words = macros().as_words
    words, is_match = WORDS.execute(
        f"select {as_words('$term')} as words, contains({as_words('$text')}, words)",
        {"term": term, "text": text},
    ).fetchone()
    if words.strip() and is_match:
        pattern = loose_pattern([words])
        assert WORDS.execute("select regexp_matches(?, ?)", [text, pattern]).fetchone()[0]


def test_ten_distinct_spans_a_query_whatever_the_order_or_format(tmp_path, study_with, spans_in):
    texts = [f"Age {n} and misinformation." for n in range(40)] * 3 + ["Misinformation by age."]
    chosen = spans_in(texts)
    assert len(chosen) == 10 + 1

    folder = tmp_path / "part=[1]"
    folder.mkdir()
    texts.reverse()
    (folder / "a.json.gz").write_bytes(gzip.compress(jsonl(texts[:50], 'the "body"')))
    with pa.output_stream(folder / "b.jsonl.zst") as packed:
        packed.write(jsonl(texts[50:90], 'the "body"'))
    pq.write_table(pa.table({'the "body"': texts[90:]}), folder / "c.PARQUET")
    (folder / "empty.jsonl").touch()
    assert hits(study_with(corpus={"files": "part*/**", "text": 'the "body"'})) == chosen


def test_a_scan_is_reused_until_a_shard_or_a_term_changes(tmp_path, study_with, spans_in):
    assert spans_in(["Age and misinformation 1"]) == {"Age and misinformation 1"}
    shard = tmp_path / "shard.jsonl"
    before = shard.stat()
    shard.write_bytes(jsonl(["Age and misinformation 2"]))
    os.utime(shard, ns=(before.st_atime_ns, before.st_mtime_ns))
    corpus = {"files": "*.jsonl"}
    assert hits(study_with(corpus=corpus)) == {"Age and misinformation 1"}
    assert hits(study_with(["Age", "Wealth"], corpus=corpus)) == {"Age and misinformation 2"}
    assert spans_in(["Age, misinformation"], ["Age", "Wealth"]) == {"Age, misinformation"}
    assert len(list(tmp_path.glob(".respondiff/corpus/*"))) == 1


GOOD = jsonl([f"Age {n} and misinformation" for n in range(5000)])


@pytest.mark.parametrize(
    ("name", "content", "advice"),
    [
        ("bad.jsonl", GOOD + b'{"text": "cut', "Malformed JSON"),
        ("bad.jsonl", GOOD + b'{"text": "\xff"}\n', "Malformed JSON"),
        ("bad.jsonl", GOOD + b"[1]\n", "cannot be read"),
        ("bad.jsonl", b"plain text\n", "one JSON object on each line"),
        ("bad.jsonl", b'[{"text": "a"}]\n', "one JSON object on each line"),
        ("bad.jsonl", b'{"texts": "a"}\n', "Did you mean `texts`"),
        ("bad.jsonl", b'{"text": 3}\n', "no text field `text`"),
        ("bad.jsonl.gz", GOOD, "cannot be read"),
        ("bad.jsonl.gz", gzip.compress(GOOD)[:-2000], "cannot be read"),
        ("bad.parquet", b"PAR1", "cannot be read"),
        ("bad.csv", b"text\n", "neither JSONL"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_shard_is_named(tmp_path, study_with, name, content, advice):
    (tmp_path / "corpus").mkdir()
    (tmp_path / "corpus" / "good.jsonl").write_bytes(GOOD)
    (tmp_path / "corpus" / name).write_bytes(content)
    with pytest.raises(UserError, match=advice) as raised:
        hits(study_with(corpus={"files": "corpus/*"}))
    assert name in str(raised.value)


def test_a_missing_corpus_is_named(study_with):
    with pytest.raises(UserError, match=r"no file matches `corpus.files`, dolma/\*.gz"):
        hits(study_with(corpus={"files": "dolma/*.gz"}))


@needs_abstracts
def test_age_matches_only_as_a_word_in_real_abstracts(study_with):
    holding_word, holding_letters = (
        duckdb.connect()
        .execute(
            f"""
        select
            count(*) filter (contains({macros().as_words("text")}, ' age ')),
            count(*) filter (contains(lower(text), 'age'))
        from read_json(?)
        """,
            [str(ABSTRACTS)],
        )
        .fetchone()
    )
    assert (holding_word, holding_letters) == (14, 636)

    def has_both(text):
        return all(re.search(rf"(?i)\b{word}\b", text) for word in ("age", "[md]isinformation"))

    expected = set()
    for line in Path(ABSTRACTS).read_text("utf-8").splitlines():
        text = " ".join(json.loads(line)["text"].split())
        sentences = re.split(r"(?<=[.!?]) ", text)
        if any(has_both(" ".join(sentences[n : n + 3])) for n in range(len(sentences))):
            expected.add(text)
    spans = hits(study_with(corpus={"files": str(ABSTRACTS)}), alias="age")
    assert len(expected) >= 5
    assert all(has_both(span) for span in spans)
    assert {text for text in expected if any(span in text for span in spans)} == expected
