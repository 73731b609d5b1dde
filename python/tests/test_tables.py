"""How results are shown and saved."""

import csv
import subprocess
import sys

import pytest

from analogy_index import EditCount, Table


def table(*texts, truncated=()):
    return Table(EditCount, [EditCount("e", -1, text, "é") for text in texts], truncated)


def saved(result):
    result.to_csv("out.csv")
    with open("out.csv", encoding="utf-8", newline="") as file:
        assert file.read(1) == "\ufeff"
        return list(csv.reader(file))


@pytest.mark.parametrize("text", ["=1+1", "+1", "- Hello.", "@A1", "  =1", "\tx", "\rx", "＝1"])
def test_a_formula_is_saved_as_text(text):
    assert saved(table(text))[1] == ["e", "-1", "'" + text, "é"]


@pytest.mark.parametrize("text", ['a, "b"\nc', "-1.5", "1=1"])
def test_other_text_is_saved_unchanged(text):
    assert saved(table(text)) == [["edit", "pairs", "a", "b"], ["e", "-1", text, "é"]]


def test_a_frame_has_exact_texts_and_numbers():
    assert table("=1").to_pandas().to_dict("records") == [{"edit": "e", "pairs": -1, "a": "=1", "b": "é"}]
    assert list(table().to_pandas().columns) == ["edit", "pairs", "a", "b"]


@pytest.mark.parametrize("texts", [["x"], []])
def test_a_truncated_result_says_so_in_every_form(texts):
    with pytest.warns(UserWarning, match="not whole"):
        result = table(*texts, truncated=["budget"])
    assert "Truncated" in repr(result) and "Truncated" in result._repr_html_()
    assert list(result.to_pandas()["truncated"]) == list(result[:1].to_pandas()["truncated"]) == ["budget"]
    assert [row[-1] for row in saved(result)] == ["truncated", "budget"]


def test_a_long_table_says_how_much_is_shown():
    result = table(*["x"] * 1234)
    assert repr(result).endswith("The first 20 of 1,234 rows are shown.")
    assert result._repr_html_().count("<tr>") == 21


def test_markup_and_control_characters_are_shown_as_text():
    result = Table(EditCount, table("<b>\x1b[2J"), notes=["<i>"])
    assert "&lt;b&gt;" in result._repr_html_() and "<i>" not in result._repr_html_()
    assert r"<b>\x1b[2J" in repr(result)


def test_the_package_needs_neither_pandas_nor_numpy():
    script = "import sys, analogy_index; assert not {'pandas', 'numpy'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
