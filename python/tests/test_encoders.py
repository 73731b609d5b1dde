"""Functions as encoders."""

from pathlib import Path

import numpy
import pandas
import pytest
from conftest import SAMPLE, TEA, error_of, letters

import analogy_index as ai
from analogy_index._encoders import write_vectors


class Model:
    def __init__(self):
        self.sizes = []
        self.weights = numpy.eye(26)

    def encode(self, texts):
        self.sizes.append(len(texts))
        return letters(texts) @ self.weights


def test_solve_ranks_as_numpy_does_and_encodes_the_corpus_once(corpus):
    model = Model()
    solution = corpus.solve(*TEA, encoder=model.encode, nearest=3)

    texts = (SAMPLE / "en.txt").read_text("utf-8").splitlines()
    vectors = {text: row / numpy.linalg.norm(row) for text, row in zip(texts, numpy.array(letters(texts)))}
    target = vectors[TEA[1]] - vectors[TEA[0]] + vectors[TEA[2]]
    expected = sorted(set(texts) - set(TEA), key=lambda text: -vectors[text] @ target)
    assert [neighbour.d for neighbour in solution.neighbours] == expected[:3]
    assert (solution[0].nearest, solution[0].rank) == (expected[0], expected.index(solution.d) + 1)

    unseen = corpus.solve_all([(*TEA[:2], "Zebras like tea."), TEA], encoder=model.encode)
    assert [(answer.d, answer.rank) for answer in unseen] == [("Zebras like coffee.", 1), (solution.d, 1)]
    assert model.sizes.count(len(texts)) == 1

    model.weights = numpy.random.default_rng(0).normal(size=(26, 5))
    assert list(corpus.solve(*TEA, encoder=model.encode, nearest=3).neighbours) != list(solution.neighbours)
    assert model.sizes.count(len(texts)) == 2


def test_named_vectors_serve_a_joined_server(corpus):
    model = Model()
    assert corpus.add_vectors(model.encode, "mine", batch_size=1000) == "mine"
    assert model.sizes == [1000, 767]
    joined = ai.connect(corpus.url)
    question = (*TEA[:2], "Zebras like tea.")
    assert joined.solve(*question, encoder=letters, vectors="mine")[0].rank == 1
    with pytest.warns(UserWarning, match="no vector"):
        assert "There is no vector for 'Zebras like tea.'." in joined.solve(*question, vectors="mine").notes
    assert "vectors=" in error_of(joined.solve, *TEA, encoder=letters).cure


def test_solve_takes_a_model_and_marks_what_a_function_gave_no_direction():
    with ai.index(sentences=[*TEA, "I like hot coffee.", "We swim.", "123"]) as small:
        small.add_vectors(lambda texts: [[1, len(text)] for text in texts], "minilm")
        before = list(small.solve(*TEA, vectors="minilm").neighbours)
        answer = small.solve(*TEA[:2], "We drink tea.", encoder="minilm")[0]
        assert list(small.solve(*TEA, vectors="minilm").neighbours) == before
        assert (answer.d, answer.rank) == ("We drink coffee.", 1)
        with pytest.warns(UserWarning, match="no vector"):
            solution = small.solve(*TEA, encoder=letters)
        assert solution.truncated == "coverage" and "Only 5 of 6 sentences have a vector." in solution.notes


def test_solve_leaves_a_kept_index_with_only_the_vectors_that_were_added(tmp_path):
    with ai.index(sentences=[*TEA, "I like hot coffee."], folder=tmp_path / "kept") as kept:
        kept.solve(*TEA, encoder=letters)
        kept.solve(*TEA, encoder="minilm")
        added = kept.add_vectors("minilm")
        assert len(list((kept.folder / "vectors").iterdir())) == 3
    assert [each.name for each in (kept.folder / "vectors").iterdir()] == [added]


def test_a_prompt_goes_before_each_text_and_keeps_its_vectors_apart(capsys):
    seen = []

    def noting(texts):
        seen.extend(texts)
        return letters(texts)

    with ai.index(sentences=[*TEA, "I like hot coffee."]) as small:
        small.solve(*TEA[:2], "We drink tea.", encoder=noting, prompt="query: ")
        ai.evaluate(noting, "minilm", index=small.folder, prompt="query: ")
        assert "query: We drink tea." in seen and all(text.startswith("query: ") for text in seen)
        assert "minilm has the prompt" not in capsys.readouterr().err
        ai.evaluate("minilm", index=small.folder, prompt={"minilm": "a=b: "})
        assert 'minilm has the prompt "a=b: "' in capsys.readouterr().err

        prompted = small.add_vectors("minilm", "prompted", prompt="query: ")
        assert small.add_vectors("minilm") != prompted == small.add_vectors("minilm", prompt="query: ")
        assert error_of(small.solve, *TEA, vectors=prompted, prompt="other: ").parameter == "prompt"
        assert error_of(small.add_vectors, noting, prompt="query: ").parameter == "prompt"


def test_evaluate_gives_each_text_its_own_vector():
    first, second = ["\ufeffx", '"a", 1', "- é", "x\u2028y"], ["a\tb", "two\nlines", " a  c ", "😀 d"]
    frame = pandas.DataFrame([first, second], columns=list("ABCD"))
    frame.to_csv("-questions.csv", index=False)
    square = [[1, 0, 1, 0], [1, 0, 0, 1], [0, 1, 1, 0], [0, 1, 0, 1]]
    exact = {"".join(text.split()): row + [0] * 4 for text, row in zip(first, square)}
    exact |= {"".join(text.split()): [0] * 4 + row for text, row in zip(second, square)}

    def perfect(texts):
        return [exact["".join(text.split())] for text in texts]

    result = ai.evaluate(perfect, {"-flat": lambda texts: [[1]] * len(texts)}, perfect, questions="-questions.csv")
    scores = result.to_pandas().query("method == '3cosadd' and inputs == 'excluded'")
    assert list(zip(scores.encoder, scores.accuracy)) == [("perfect", 1), ("-flat", 0), ("perfect-2", 1)]
    assert result.truncated is None
    assert ("perfect", "-flat", 1) in {(row.encoder, row.other, row.difference) for row in result.differences}


def test_a_function_scores_each_question_beside_an_encoder():
    def alike(question):
        return numpy.array([choice[-1] == question.b[-1] for choice in question.choices])

    rows = [{"a": "a x", "b": b, "c": "c x", "choices": ["c y", "c z"], "label": i} for i, b in enumerate(["y", "z"])]
    pandas.DataFrame(rows).to_json("rows.jsonl", orient="records", lines=True)
    result = ai.evaluate(letters, choices="rows.jsonl", scores={"alike": alike, "first": lambda question: [1, 0]})
    assert [(row.encoder, row.accuracy) for row in result if row.method == "scores"] == [("alike", 1), ("first", 0.5)]
    assert ("letters", "first", 0.5) in {(row.encoder, row.other, row.difference) for row in result.differences}
    assert "only-b" in result.notes[0]
    assert error_of(ai.evaluate, choices="rows.jsonl", scores=lambda question: 1).parameter == "scores"

    Path("triplets.jsonl").write_text('{"anchor": "a", "positive": "b", "negative": "c"}\n' * 2)
    assert ai.evaluate(triplets="triplets.jsonl", scores=lambda question: [1, 0])[0].accuracy == 0.5


def test_evaluate_asks_an_index_and_says_what_it_could_not_ask(corpus):
    def without_tea(texts):
        return [[0] * 26 if "tea" in text else row for text, row in zip(texts, letters(texts))]

    Path("questions.tsv").write_text("I like tea.\tI like coffee.\tWe drink tea.\tWe drink coffee.\nan\tbn\tam\tbm\n")
    with pytest.warns(UserWarning, match="not whole"):
        result = ai.evaluate(without_tea, questions=["questions.tsv"], index=corpus.folder, methods="3cosadd")
    assert result.truncated == "coverage" and "1 of 2 questions were asked." in result.notes
    assert result.json["coverage"]["candidates"] > 1000


@pytest.mark.parametrize("form", [list, iter, numpy.array, pandas.DataFrame, lambda rows: numpy.array(rows, "float16")])
def test_any_form_of_vectors_is_written_as_numpy_reads_it(form):
    write_vectors(lambda texts: form(letters(texts)), TEA, 2, Path("v.npy"))
    assert numpy.load("v.npy").tolist() == letters(TEA)


@pytest.mark.parametrize(
    "vectors, problem",
    [
        (None, "returned NoneType"),
        ([[1]], "1 vectors for 2 texts"),
        ([1, 2], "one list of numbers for 'a'"),
        (numpy.ones((2, 3, 4)), "one list of numbers"),
        ([[1], [1, 2]], "unequal"),
        ([[1], [float("nan")]], "NaN or an infinity for 'b'"),
    ],
)
def test_bad_vectors_are_refused(vectors, problem):
    error = error_of(write_vectors, lambda texts: vectors, ["a", "b"], None, Path("v.npy"))
    assert error.parameter == "encoder" and problem in error.message


def test_evaluate_refuses_bad_arguments():
    assert error_of(ai.evaluate, letters).parameter == "questions"
    assert "list is not an encoder" in error_of(ai.evaluate, [letters], questions="q").message
    assert "cannot be named" in error_of(ai.evaluate, {"a=b": letters}, questions="q").message
