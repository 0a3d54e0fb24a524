import gzip
import json

import duckdb
import pytest

from respondiff.errors import UserError
from respondiff.journal.loading import load_journals
from respondiff.workspace import Study


def line(number, **fields):
    record = {
        "version": 1,
        "request_id": f"r{number}",
        "asked_at": "2027-01-02T10:00:00.5Z",
        "sequence": number,
        "kind": "survey",
        "content": "정확함",
    }
    return json.dumps(record | fields, ensure_ascii=False).encode() + b"\n"


@pytest.fixture
def study(tmp_path):
    study = Study(tmp_path / "wave=[1]'s*", config=None)
    study.journal_dir.mkdir(parents=True)
    return study


def load(study, columns="request_id"):
    with duckdb.connect() as con:
        load_journals(con, [study])
        return con.sql(f"select {columns} from raw.replies order by sequence").fetchall()


def test_no_journal_is_an_empty_table(study):
    (study.journal_dir / "1.jsonl").touch()
    assert load(study, "study, cost_usd") == []


def test_plain_and_gzipped_files_load_and_copies_count_once(study):
    (study.journal_dir / "1.jsonl").write_bytes(line(1, cost_usd=1e-7))
    (study.journal_dir / "1.jsonl.gz").write_bytes(gzip.compress(line(1, cost_usd=1e-7)))
    (study.journal_dir / "2.jsonl.gz").write_bytes(gzip.compress(line(2, is_batch=True)))
    assert load(study, "study, content, cost_usd, is_batch, hour(asked_at)") == [
        (study.name, "정확함", 1e-7, False, 10),
        (study.name, "정확함", None, True, 10),
    ]


def test_a_last_line_torn_at_any_byte_is_tolerated(study):
    for cut in range(1, len(line(2)) - 1):
        (study.journal_dir / f"{cut}.jsonl").write_bytes(line(1000 + cut) + line(2)[:cut])
    assert load(study) == [(f"r{1000 + cut}",) for cut in range(1, len(line(2)) - 1)]


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (line(2)[:30] + b"\n", "line 2 is damaged: it is no JSON object"),
        (line(2)[:-1] + line(4), "line 2 is damaged"),
        (b"\0\0\0\n", "line 2 is damaged"),
        (b"[1]\n", "line 2 is damaged"),
        (b"null\n", "line 2 is damaged"),
        (line(2).replace("정".encode(), b"\xff"), "line 2 is damaged"),
        (line(2, request_id=None), "line 2 is damaged: it has no `request_id`"),
        (line(2, cost_usd="free"), "line 2 is damaged: its `cost_usd`"),
        (line(2, asked_at="noon"), "line 2 is damaged: its `asked_at`"),
        (line(2, version=3), "line 2: the record has format version 3"),
    ],
)
def test_damage_is_reported_with_file_and_line(study, bad, message):
    (study.journal_dir / "1.jsonl").write_bytes(line(1) + bad + line(3) + line(5)[:9])
    with pytest.raises(UserError, match=rf"1\.jsonl, {message}"):
        load(study)


def test_an_archive_cut_short_is_reported(study):
    archive = gzip.compress(b"".join(line(number) for number in range(500)))
    (study.journal_dir / "1.jsonl.gz").write_bytes(archive[:-200])
    with pytest.raises(UserError, match=r"1\.jsonl\.gz is damaged"):
        load(study)
