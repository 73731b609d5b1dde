"""Questions to a real server of the sample corpus."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import pandas
import pytest
from conftest import TEA, error_of

import analogy_index as ai


def test_solve_gives_the_answer_or_the_reason(corpus):
    solution = corpus.solve(*TEA)
    assert (solution.d, solution[0].kind, solution.truncated) == ("I like hot coffee.", "attested", None)
    unsolved = corpus.solve("a b", "c d", "e f")
    assert not unsolved and unsolved.d is None
    assert "neither B nor C" in unsolved.reason and unsolved.reason in repr(unsolved)
    assert not corpus.solve(*TEA[:2], "Zebras like tea.", attested=True)


def test_text_stays_text_in_a_query(corpus):
    c = "--top=1 &a=b+ 50% #é 😀 $(tea) tea."
    assert corpus.solve("tea.", "coffee.", c)[0][2:4] == (c, c.removesuffix("tea.") + "coffee.")


def test_a_batch_past_the_servers_limits_keeps_its_order(corpus):
    questions = [(*TEA[:2], f"{number} like tea.") for number in range(1100)] + [("a b", "c d", "e f")]
    answers = corpus.solve_all(pandas.DataFrame(questions).values)
    assert [answer.d for answer in answers] == [f"{number} like coffee." for number in range(1100)] + [None]
    assert answers[-1].kind == "none"
    assert len(corpus.solve_all([("a" * 4000, "b" * 4000, "c" * 4000)] * 90, attested=True)) == 90


def test_an_error_in_a_batch_names_the_callers_place(corpus):
    error = error_of(corpus.solve_all, [TEA] * 1002 + [("a", " ", "c")])
    assert error.parameter == "[1002].b" and "[1002].b" in error.message
    assert error_of(corpus.solve_all, [TEA, ("a", "b", float("nan"))]).parameter == "[1].c"
    assert error_of(corpus.solve_all, ["abc"]).parameter == "[0]"


def test_check_is_true_only_if_the_analogy_holds(corpus):
    assert corpus.check(*TEA, "I like hot coffee.")
    failed = corpus.check(*TEA, "I like hot soup.")
    assert not failed and "soup" in failed.reason
    assert corpus.check("ab", "ac", "db", "dc", scheme="char")


def test_find_joins_its_pages(corpus, monkeypatch):
    whole = corpus.find(TEA[0])
    assert len(whole) > 7 and whole.truncated is None
    assert whole[0] == (TEA[0], "I don't like tea.", TEA[1], "I don't like coffee.", "∅ → don't")
    monkeypatch.setattr("analogy_index._index._PAGE", 3)
    assert list(corpus.find(TEA[0])) == list(whole)
    first = corpus.find(TEA[0], limit=7)
    assert (list(first), first.truncated) == (list(whole[:7]), "limit")
    assert corpus.find(TEA[0], limit=len(whole)).truncated is None


def test_listings_are_whole_unless_they_say_so(corpus):
    edits = corpus.edits(adds="*")
    assert len(edits) > 1000 and edits.truncated is None
    pairs = corpus.pairs(edits[0].edit)
    assert len(pairs) == edits[0].pairs
    assert corpus.pairs(edits[0].edit, limit=len(pairs)).truncated is None
    first = corpus.pairs(edits[0].edit, limit=2)
    assert (list(first), first.truncated) == (list(pairs[:2]), "limit")


def test_threads_wait_their_turn(corpus):
    with ThreadPoolExecutor(12) as threads:
        assert set(threads.map(lambda _: len(corpus.edits(adds="*")), range(12))) == {len(corpus.edits(adds="*"))}


def test_pairs_take_several_patterns_and_know_their_source(corpus):
    pairs = corpus.pairs(adds=["not", "*n't"], max_tokens=1)
    assert {"∅ → not", "∅ → don't"} <= {pair.edit for pair in pairs}
    with open(pairs[0].b_file, encoding="utf-8") as file:
        assert file.read().splitlines()[pairs[0].b_line - 1] == pairs[0].b


def test_pairs_of_a_phenomenon_and_of_a_sentence(corpus):
    tense = {(pair.a, pair.b) for pair in corpus.pairs(phenomenon="tense")}
    assert ("I drive to the office.", "I drove to the office.") in tense
    assert [pair.b for pair in corpus.pairs(of="I like tea.", phenomenon="negation")] == ["I don't like tea."]


def test_an_empty_listing_suggests_a_query(corpus):
    assert corpus.pairs("tea>cofee").notes == ["Try edit=['tea>coffee']."]


def test_a_servers_error_has_its_parameter_and_cure(corpus):
    error = pickle.loads(pickle.dumps(error_of(corpus.solve, *TEA, top=0)))
    assert (error.code, error.parameter) == ("bad_parameter", "top")
    assert "from 1 to 100" in error.cure and error.cure in str(error)


@pytest.mark.parametrize("method", ["find", "pairs", "edits"])
def test_a_limit_must_be_positive(corpus, method):
    assert error_of(getattr(corpus, method), "tea", limit=0).parameter == "limit"


def test_a_joined_server_is_left_running(corpus):
    with ai.connect(corpus.url, "index") as joined:
        assert joined.solve(*TEA).d == "I like hot coffee."
        assert "folder" in error_of(joined.dataset, "out").message
    assert corpus.stats()["sentences"] == 1767
    assert error_of(ai.connect, corpus.url, "other").code == "unknown_index"
    assert error_of(ai.connect, "localhost:7070").parameter == "url"


def test_generate_varies_more_seeds_than_one_request_holds(corpus):
    assert corpus.generate(limit=1).truncated == "limit"
    seeds = [f"Seed {number} is here only to make the request long." for number in range(3000)]
    made = corpus.generate(seeds=["He misses us.", *seeds, "He misses us."])
    assert [(row.c, row.d) for row in made if row.d == "She misses us."] == [("He misses us.", "She misses us.")]
    assert [row.support for row in made] == sorted((row.support for row in made), reverse=True)
