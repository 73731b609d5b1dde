import pandas as pd
from conftest import SAMPLE, error_of

import analogy_index as ai


def test_a_table_inflects_and_fills_its_grids():
    with ai.index(SAMPLE / "en-forms.tsv") as forms:
        assert forms.inflect("dream", "V;PST")[1:] == ("dreamed", "V;PST", "attested", 1, "dreamt", None)
        questions = pd.DataFrame({"Tags": ["N;PL", "V;FUT"], "lemma": ["lady", "walk"]})
        assert [(row.form, row.kind) for row in forms.inflect_all(questions)] == [
            ("ladies", "generated"),
            (None, "none"),
        ]
        assert error_of(forms.inflect_all, [("walk",)]).parameter == "[0]"
        proposed = {
            (cell.lemma, cell.heading, cell.text) for cell in forms.grids(fill=True) if cell.kind == "generated"
        }
        assert ("fox", "N;PL", "foxes") in proposed


def test_grids_of_sentences_have_headings(corpus):
    cells = corpus.grids("I like tea.", limit=1)
    assert cells.truncated == "limit"
    assert cells[0].text == "I like tea." and "→" in cells[1].heading
    assert "not an inflection table" in str(error_of(corpus.inflect, "walk", "V;PST"))
