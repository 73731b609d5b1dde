"""Arguments as pandas and NumPy give them."""

import numpy
import pandas
import pytest
from conftest import TEA, error_of

import analogy_index as ai
from analogy_index._program import _arguments

NOT_TEXT = [float("nan"), None, pandas.NA, numpy.int64(3), b"tea", "tea \ud800", "tea \udc80"]


@pytest.mark.parametrize("whole", [pandas.DataFrame({"text": TEA}), {"text": TEA}, "tea", 5, numpy.array("tea")])
def test_only_a_list_of_sentences_is_indexed(whole):
    assert error_of(ai.index, sentences=whole).parameter == "sentences"


@pytest.mark.parametrize("value", NOT_TEXT, ids=ascii)
def test_what_is_not_text_is_refused_wherever_text_goes(corpus, value):
    assert error_of(ai.index, sentences=pandas.Series(["tea", value], dtype=object)).parameter == "sentences[1]"
    assert error_of(corpus.pairs, adds=["not", value]).parameter == "adds"
    assert error_of(corpus.solve, *TEA[:2], value).parameter == "c"
    assert error_of(corpus.find, value).parameter == "sentence"
    assert error_of(corpus.solve_all, [TEA, value]).parameter == "[1]"
    assert error_of(corpus.solve_all, [(value, "b", "c")]).parameter == "[0].a"
    assert error_of(ai.connect, value).parameter == "url"


@pytest.mark.parametrize("gap", [float("nan"), numpy.float32("nan"), pandas.NA, pandas.NaT], ids=repr)
def test_a_gap_is_never_an_options_value(corpus, gap):
    assert error_of(corpus.edits, gap).parameter == "edit"
    assert error_of(corpus.pairs, "tea", limit=gap).parameter == "limit"
    assert error_of(corpus.solve, *TEA, attested=gap).parameter == "attested"
    assert error_of(ai.index, "en.txt", mask=gap).parameter == "mask"


def test_none_is_refused_where_a_value_is_needed(corpus):
    for call in (ai.serve, ai.index, corpus.dataset, corpus.add_vectors, corpus.solve_all, corpus.find(TEA[0]).to_csv):
        error_of(call, None)
    assert "surrogate" in error_of(ai.index, "\ud800.txt").message


def test_numpy_values_mean_what_pythons_do(corpus):
    assert not corpus.solve(*numpy.array([*TEA[:2], "Zebras like tea."]), attested=numpy.True_)
    assert corpus.solve(*TEA[:2], "Zebras like tea.", attested=numpy.False_, top=numpy.int32(1))
    given = corpus.pairs(None, adds=pandas.Series(["not"]), max_tokens=numpy.float64(2), limit=numpy.int64(3))
    assert list(given) == list(corpus.pairs(adds="not", max_tokens=2))[:3] != []
    options = {"keep_case": numpy.True_, "force": numpy.False_, "seed": 2.0, "methods": numpy.array(["x", "y"])}
    assert _arguments("c", options, [])[2:] == ["--keep-case", "--seed=2", "--methods=x", "--methods=y", "--"]


def test_a_dataframe_gives_its_questions(corpus):
    named = pandas.DataFrame([(1, *reversed(TEA))], columns=["id", "C", "B", "A"])
    assert corpus.solve_all(named)[0][:4] == (*TEA, "I like hot coffee.")
    assert corpus.solve_all(pandas.DataFrame([TEA]))[0].d == "I like hot coffee."
    assert error_of(corpus.solve_all, [set(TEA)]).parameter == "[0]"
