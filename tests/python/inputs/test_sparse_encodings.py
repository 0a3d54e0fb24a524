import pytest

from respondiff.config.encodings import read_text

WORDS = {
    "cp1252": ["Bachelor’s", "Québec", "Männlich", "Größe", "Informação"],
    "cp949": ["남성", "여", "서울"],
    "utf_8": ["남성", "Québec"],
}


@pytest.mark.parametrize("rows", [20, 3000])
@pytest.mark.parametrize(
    ("encoding", "word"), [(e, w) for e, words in WORDS.items() for w in words]
)
def test_one_word_among_digits_is_read_right(tmp_path, encoding, word, rows):
    text = "id,age,group\n" + "".join(f"{n},40,{word if n == 7 else 'none'}\n" for n in range(rows))
    (tmp_path / "survey.csv").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "survey.csv", None) == text
