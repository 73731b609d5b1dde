"""An index that a server answers for, and the three ways to get one."""

from __future__ import annotations

import hashlib
import json
import math
import os
import shutil
import tempfile
import threading
import uuid
import weakref
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import ExitStack, closing, suppress
from itertools import islice
from pathlib import Path
from typing import Any, Callable, NamedTuple

from . import _results
from ._arguments import StrPath, items, one_or_many, require_count, require_path, require_text
from ._encoders import Encoder, encode, require_encoder, with_prompt, write_keys, write_vectors
from ._errors import AnalogyError
from ._http import Api, parts_for_a_url, require_one_build
from ._paradigms import Cell, InflectedForm, cell_table, form_table
from ._program import Server, path_argument, run
from ._results import Analogy, Answer, Check, EditCount, NewSentence, Pair, Solution
from ._table import Row, Table

_PAGE = 1000
_PROBED_SENTENCES = 8
_TEMPORARY_SET = "temporary-"


def index(
    *files: StrPath, sentences: Iterable[str] | None = None, folder: StrPath | None = None, **options: object
) -> Index:
    """Builds an index, and starts a server for it.

    Args:
        files: Corpus files, in any format that `analogy index` reads.
        sentences: Texts to index in place of files, each as one sentence: a list, an array or a DataFrame's column.
        folder: Where to keep the index, replacing the one that is there. By default it is deleted on closing.
        options: Any other option of `analogy index`, such as `scheme="morph"`, `lexicon="fr"` or `keep_case=True`.
    """
    if bool(files) == (sentences is not None) or not all(isinstance(file, (str, os.PathLike)) for file in files):
        cure = 'write index("a.txt", "b.txt") or index(sentences=["I like tea.", …])'
        raise AnalogyError("give either files or sentences", cure, "files")
    if "index" in options:
        raise AnalogyError("there is no option index", "name the index's folder with folder=", "index")
    with ExitStack() as cleanup:
        if folder is None:
            scratch = tempfile.mkdtemp(prefix="analogy-")
            cleanup.callback(_remove_folder, scratch, os.getpid())
            folder = Path(scratch, "index")
        options = {**options, "index": require_path(folder, "folder")}
        if sentences is None:
            run("index", options, map(path_argument, files))
        else:
            with tempfile.TemporaryFile() as rows:
                for number, text in enumerate(items(sentences, "sentences")):
                    rows.write(json.dumps({"text": require_text(text, f"sentences[{number}]")}).encode() + b"\n")
                if not rows.tell():
                    raise AnalogyError("sentences is empty", "give at least one", "sentences")
                rows.seek(0)
                run("index", {"column": "text", "split": "lines", **options}, ["-"], rows)
        served = _serve(folder, cleanup)
    return served


def serve(folder: StrPath) -> Index:
    """Starts a server for an index that is already built."""
    return _serve(folder, ExitStack())


def connect(url: str = "http://127.0.0.1:7070", index: str | None = None) -> Index:
    """Joins a running `analogy serve`. If it serves several indexes, `index` names one."""
    api = Api(url, index)
    api.get("stats", {})
    return Index(api, None, ExitStack())


def _serve(folder: StrPath, cleanup: ExitStack) -> Index:
    path = require_path(folder, "folder").absolute()
    server = Server(path)
    cleanup.callback(server.stop)
    return Index(Api(server.url, None), path, cleanup.pop_all())


def _remove_folder(folder: str, owner: int) -> None:
    if os.getpid() == owner:  # A forked process must leave its parent's index alone.
        shutil.rmtree(folder, ignore_errors=True)


def _model_id(model: StrPath) -> str:
    return "minilm" if model == "minilm" else os.path.realpath(os.path.expanduser(model))


def _remove_vectors(folder: Path, name: str, owner: int) -> None:
    if os.getpid() == owner and folder.exists():
        with suppress(AnalogyError):  # It was never made, or someone else has removed it.
            run("vectors", {"index": folder}, ["remove", name])


class _EncodedSet(NamedTuple):
    """The stored vectors of an encoder, with what tells whether they are still its vectors of this index."""

    encoder: Encoder | StrPath
    prompt: str | None
    name: str
    build: str | None
    probe_texts: list[str]
    probe_vectors: list[Sequence[float]]

    def is_current(self, encoder: Encoder | StrPath, prompt: str | None, build: str | None) -> bool:
        """A function's model may have been trained further since, so a few sentences are encoded again."""
        if (self.encoder, self.prompt, self.build) != (encoder, prompt, build):
            return False
        return not callable(encoder) or all(
            len(old) == len(new) and math.dist(old, new) <= 1e-4 * math.hypot(*old)
            for old, new in zip(self.probe_vectors, encode(with_prompt(encoder, prompt), self.probe_texts))
        )


class Index:
    """An index of sentences, from `index`, `serve` or `connect`.

    A server that was started for it stops on `close`, at the end of a `with` block, when the object is dropped, or
    when Python ends in any way. Threads may share it, and wait their turn while the server is busy.

    Attributes:
        url: The server's address, where a browser finds the web page.
        folder: The index's folder, or None if the server was joined.
    """

    def __init__(self, api: Api, folder: Path | None, cleanup: ExitStack) -> None:
        self.url = api.url
        self.folder = folder
        self._open_api = api
        self._encoded: list[_EncodedSet] = []
        self._encoding = threading.Lock()
        on_close = ExitStack()
        self._temporary_sets = on_close.enter_context(ExitStack())  # Removed last, once the server has stopped.
        on_close.enter_context(cleanup)
        self._close = weakref.finalize(self, on_close.close)

    def close(self) -> None:
        """Stops the server, unless it was joined, and deletes a temporary index and the vectors that `solve` made."""
        self._close()

    def __enter__(self) -> Index:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        try:
            stats = self.stats()
        except AnalogyError:
            return "<Index, closed or out of reach>"
        return f"<Index of {stats['sentences']:,} sentences and {stats['analogies']:,} analogies, at {self.url}>"

    def stats(self) -> dict[str, Any]:
        """The index's settings and statistics, and what became of the corpus's lines."""
        return dict(self._api.get("stats", {}))

    def solve(
        self,
        a: str,
        b: str,
        c: str,
        *,
        top: int | None = None,
        attested: bool = False,
        min_score: float | None = None,
        encoder: Encoder | StrPath | None = None,
        prompt: str | None = None,
        vectors: str | None = None,
        nearest: int | None = None,
    ) -> Solution:
        """Answers A : B :: C : ?

        Args:
            top: The most answers. By default, all attested ones, or else the best generated one.
            attested: Gives only sentences of the corpus.
            min_score: Withholds answers that score below this.
            encoder: A function from texts to vectors, "minilm" or a model's folder. Its own answer and ranks are
                added. Without `vectors`, its first use encodes the whole corpus, and `close` removes those vectors.
            prompt: What the encoder gets before each text, such as "query: ". Stored vectors keep their own.
            vectors: The name of stored vectors to search. An `encoder` beside it must be the one that made them.
            nearest: How many of the encoder's `neighbours` to list. The default is 5.
        """
        _check_encoder(encoder, prompt, vectors)
        question = _terms(a=a, b=b, c=c)
        options = {"top": top, "attested": attested, "min_score": min_score}
        if encoder is None:
            return Solution(self._api.get("solve", {**question, **options, "vectors": vectors, "nearest": nearest}))
        formal = self._api.get("solve", {**question, **options})
        return Solution(self._compare([formal], encoder, prompt, vectors, {**options, "nearest": nearest})[0])

    def solve_all(
        self,
        questions: Iterable[Sequence[str]],
        *,
        top: int | None = None,
        attested: bool = False,
        min_score: float | None = None,
        encoder: Encoder | StrPath | None = None,
        prompt: str | None = None,
        vectors: str | None = None,
    ) -> Table[Answer]:
        """Answers many questions (A, B, C) as `solve` does, but faster. Each has at least one row, in order.

        A DataFrame gives its columns a, b and c, or else must have just three.
        """
        _check_encoder(encoder, prompt, vectors)
        asked = [_question(number, row) for number, row in enumerate(items(_rows(questions), "questions"))]
        options = {"top": top, "attested": attested, "min_score": min_score}
        if encoder is None:
            return _results.answer_table(self._api.post("solve", {**options, "vectors": vectors}, asked))
        formal = self._api.post("solve", options, asked)
        return _results.answer_table(self._compare(formal, encoder, prompt, vectors, options))

    def check(self, a: str, b: str, c: str, d: str, *, scheme: str | None = None) -> Check:
        """Says whether A : B :: C : D holds, under the index's scheme of tokens or another."""
        return Check(self._api.get("check", {**_terms(a=a, b=b, c=c, d=d), "scheme": scheme}))

    def find(self, sentence: str, *, limit: int | None = None) -> Table[Analogy]:
        """Lists the analogies of a sentence, which need not be in the corpus."""
        limit = require_count(limit, "limit")
        rows: list[Analogy] = []
        builds = set()
        while True:
            size = _PAGE if limit is None else min(_PAGE, limit - len(rows))
            page, build = self._api.get_with_build(
                "find", {**_terms(sentence=sentence), "offset": len(rows), "limit": size}
            )
            builds.add(build)
            require_one_build(builds)
            rows += _results.analogies(page)
            if len(rows) in (page["total"], limit) or not page["groups"]:
                break
        truncated = ([] if page["complete"] else ["budget"]) + (["limit"] if len(rows) < page["total"] else [])
        notes = [f"A similar sentence of the corpus is {text!r}." for text in page["nearest"]]
        return Table(Analogy, rows, truncated, [*notes, _results.mask_note(page["mask"])])

    def pairs(
        self,
        edit: str | Iterable[str] = (),
        *,
        phenomenon: str | None = None,
        of: str | None = None,
        adds: str | Iterable[str] = (),
        removes: str | Iterable[str] = (),
        max_tokens: int | None = None,
        no_punctuation: bool = False,
        limit: int | None = None,
    ) -> Table[Pair]:
        """Lists minimal pairs, the closest first. A list means "or", and different arguments mean "and".

        Args:
            edit: An edit or a pattern, such as "tea>coffee", ">not" or "*>*ed".
            phenomenon: The one way in which they differ: "negation", "tense", "number", "person" or "question".
            of: An indexed sentence that is the first of each pair.
            adds: What the edit adds, such as "not" or "*n't".
            removes: What the edit removes.
            max_tokens: The most tokens that the edit removes and adds in all.
            no_punctuation: Leaves out edits of punctuation alone.
            limit: The most rows. By default there are all.
        """
        query = _edit_query(edit, adds, removes, max_tokens, no_punctuation)
        query.update(phenomenon=phenomenon, of=of)
        return self._listing("pairs", query, limit, Pair, _results.pair)

    def edits(
        self,
        edit: str | Iterable[str] = (),
        *,
        phenomenon: str | None = None,
        of: str | None = None,
        adds: str | Iterable[str] = (),
        removes: str | Iterable[str] = (),
        max_tokens: int | None = None,
        no_punctuation: bool = False,
        limit: int | None = None,
    ) -> Table[EditCount]:
        """Counts the pairs of each edit, the commonest first. The arguments are those of `pairs`."""
        query = _edit_query(edit, adds, removes, max_tokens, no_punctuation)
        query.update(phenomenon=phenomenon, of=of)
        return self._listing("edits", query, limit, EditCount, _results.edit_count)

    def grids(
        self,
        focus: str | None = None,
        *,
        fill: bool = False,
        min_saturation: float | None = None,
        varied: bool = False,
        limit: int | None = None,
    ) -> Table[Cell]:
        """Lists the cells of grids. In an inflection table, a grid has a row for each lemma.

        Args:
            focus: Only grids that grow from this sentence, or have this lemma or form.
            fill: Proposes sentences or forms for the empty cells.
            min_saturation: The least share of filled cells. The default is 0.5.
            varied: Passes over grids that mostly repeat earlier ones.
            limit: The most grids. By default there are all.
        """
        limit = require_count(limit, "limit")
        focus = None if focus is None else require_text(focus, "focus")
        query = {"focus": focus, "fill": fill, "min_saturation": min_saturation, "varied": varied}
        with closing(self._api.export("grids", {**query, "headings": True, "translations": True})) as stream:
            grids = list(islice(stream, limit))
            more = next(stream, None) is not None
        return cell_table(grids, more, _results.mask_note(self.stats()["mask"]))

    def inflect(self, lemma: str, tags: str) -> InflectedForm:
        """A lemma's form for tags such as "V;PST", from an indexed table of lemmas, forms and tags or by analogy."""
        return form_table([self._api.get("inflect", _terms(lemma=lemma, tags=tags))])[0]

    def inflect_all(self, questions: Iterable[Sequence[str]]) -> Table[InflectedForm]:
        """Inflects many (lemma, tags), and gives one row for each. A DataFrame gives its columns of those names."""
        keys = ("lemma", "tags")
        rows = items(_rows(questions, keys), "questions")
        return form_table(self._api.post("inflect", {}, [_question(n, row, keys) for n, row in enumerate(rows)]))

    def generate(
        self,
        edit: str | Iterable[str] = (),
        *,
        seeds: str | Iterable[str] | None = None,
        phenomenon: str | None = None,
        adds: str | Iterable[str] = (),
        removes: str | Iterable[str] = (),
        max_tokens: int | None = None,
        no_punctuation: bool = False,
        attested_ngrams: int | None = None,
        translated: bool = False,
        per_edit: int | None = None,
        limit: int | None = None,
    ) -> Table[NewSentence]:
        """Makes sentences that the corpus lacks, the best supported first. The other arguments are those of `pairs`.

        Args:
            seeds: Sentences to vary in place of the corpus's.
            attested_ngrams: The corpus must have each new run of so many words.
            translated: Makes pairs of a sentence and its translation.
            per_edit: The most sentences of one edit. Seeds are sent about 1,000 at a time, and it holds for each lot.
        """
        query = _edit_query(edit, adds, removes, max_tokens, no_punctuation)
        query.update(phenomenon=phenomenon, attested_ngrams=attested_ngrams, translated=translated, per_edit=per_edit)
        if seeds is None:
            return self._listing("generate", query, limit, NewSentence, _results.new_sentence)
        texts = [require_text(seed, "seeds") for seed in one_or_many(seeds, "seeds")]
        parts = [
            self._listing("generate", {**query, "from": part}, limit, NewSentence, _results.new_sentence)
            for part in parts_for_a_url(texts)
        ]
        given = set(texts)
        best: dict[str, NewSentence] = {}
        for row in sorted((row for part in parts for row in part), key=lambda row: -row.support):
            if row.d not in given:
                best.setdefault(row.d, row)
        rows = list(best.values())[: require_count(limit, "limit")]
        more = len(rows) < len(best) or any(part.truncated for part in parts)
        return Table(NewSentence, rows, ["limit"] if more else [])

    def dataset(self, output: StrPath, *, meaning: bool = False, grammar: bool = False, **options: object) -> Path:
        """Writes a benchmark for `evaluate`, and returns its folder. One of meaning needs an index with translations.

        One of grammar needs a lexicon, and translations give it triplets too.
        The options are those of `analogy dataset`, such as `seed=1`.
        """
        folder = require_path(output, "output")
        options = {**options, "meaning": meaning, "grammar": grammar}
        run("dataset", {**options, "output": folder, "index": self._own_folder()})
        return folder

    def add_vectors(
        self,
        encoder: Encoder | StrPath,
        name: str | None = None,
        *,
        prompt: str | None = None,
        batch_size: int | None = None,
        **options: object,
    ) -> str:
        """Encodes every sentence, stores the vectors in the index, and returns the name to give as `vectors=`.

        Args:
            encoder: A function from texts to vectors, "minilm" or a model's folder.
            name: Other vectors of this name are replaced. The default is a name that replaces none.
            prompt: What a model gets before each text, such as "query: ". The stored vectors remember it.
            batch_size: The most texts to give a function in one call. By default it gets them all at once.
            options: Any other option of `analogy vectors add`, such as `skip_zero=True`.
        """
        require_encoder(encoder, "encoder")
        name = None if name is None else require_text(name, "name")
        options = {**options, "index": self._own_folder()}
        if not callable(encoder):
            prompt = None if prompt is None else require_text(prompt, "prompt")
            maker = _model_id(encoder) + ("" if prompt is None else "\0" + prompt)
            digest = hashlib.sha256(maker.encode(errors="surrogatepass")).hexdigest()
            name = name or self._kept_set_of(encoder, prompt) or "python-" + digest[:12]
            run("vectors", {**options, "model": path_argument(encoder), "prompt": prompt}, ["add", name])
            return name
        if prompt is not None:
            cure = "put it in the function: lambda texts: model.encode(texts, prompt=…)"
            raise AnalogyError("stored vectors cannot remember a function's prompt", cure, "prompt")
        texts = self._texts(None)
        with tempfile.TemporaryDirectory(prefix="analogy-") as scratch:
            keys, file = write_keys(texts, Path(scratch)), Path(scratch, "vectors.npy")
            write_vectors(encoder, texts, batch_size, file)
            name = name or "python-" + _checksum(keys, file)
            run("vectors", {**options, "keys": keys}, ["add", name, str(file)])
        return name

    @property
    def _api(self) -> Api:
        if not self._close.alive:  # Another program may have the port by now.
            raise AnalogyError(
                "this index is closed", "get another from index, serve or connect", None, "no_connection"
            )
        return self._open_api

    def _own_folder(self) -> Path:
        if self.folder is None:
            cure = "open the index with serve(folder); to solve with an encoder here, also name its stored vectors="
            raise AnalogyError("this needs the index's folder, and a joined server does not give it", cure)
        return self.folder

    def _kept_set_of(self, model: StrPath, prompt: str | None) -> str | None:
        """The name of the vectors that this model already has in the index, if it has any that will stay."""
        sets = run("vectors", {"index": self._own_folder()}, ["list"])
        maker = (_model_id(model), None, prompt)
        own = (each["name"] for each in sets if (each["model"], each["endpoint"], each["prompt"]) == maker)
        return next((name for name in own if not name.startswith(_TEMPORARY_SET)), None)

    def _texts(self, limit: int | None) -> list[str]:
        with closing(self._api.export("sentences", {})) as sentences:
            return [sentence["text"] for sentence in islice(sentences, limit)]

    def _listing(
        self, route: str, query: Mapping[str, object], limit: int | None, kind: type[Row], read: Callable[[Any], Row]
    ) -> Table[Row]:
        limit = require_count(limit, "limit")
        if limit is not None and limit <= _PAGE:  # A server runs few exports at once, and one page needs none.
            page = self._api.get(route, {**query, "limit": limit})
            rows, more = [read(item) for item in page["items"]], page["more"]
        else:
            with closing(self._api.export(route, query)) as stream:
                rows = [read(item) for item in islice(stream, limit)]
                more = next(stream, None) is not None
            page = self.stats() if rows else self._api.get(route, query)
        notes = [_results.mask_note(page["mask"])]
        suggestion = page.get("suggestion")
        if suggestion:
            notes.append("Try " + ", ".join(f"{key}={value!r}" for key, value in suggestion.items() if value) + ".")
        return Table(kind, rows, ["limit"] if more else [], notes)

    def _compare(
        self,
        solutions: Sequence[Any],
        encoder: Encoder | StrPath,
        prompt: str | None,
        vectors: str | None,
        options: Mapping[str, object],
    ) -> list[Any]:
        """Asks solved questions again, with the encoder's vectors of their terms and of answers that are not stored."""
        if not vectors:
            with self._encoding:  # Threads that share an encoder encode the corpus once.
                vectors = self._vectors_of(encoder, prompt)
        options = {**options, "vectors": vectors}
        questions = [{term: each[term] for term in "abc"} for each in solutions]
        if not callable(encoder):  # The server runs such a model itself.
            return self._api.post("solve", options, questions)
        needs = [
            [*question.values(), *(answer["d"] for answer in each["answers"] if answer["kind"] == "generated")]
            for question, each in zip(questions, solutions)
        ]
        texts = list(dict.fromkeys(text for need in needs for text in need))
        known = dict(zip(texts, encode(with_prompt(encoder, prompt), texts)))
        asked = (
            {**question, "own_vectors": {text: known[text].tolist() for text in need if any(known[text])}}
            for question, need in zip(questions, needs)
        )
        return self._api.post("solve", options, asked)

    def _vectors_of(self, encoder: Encoder | StrPath, prompt: str | None) -> str:
        """The name of an encoder's stored vectors, which are made if it has none that are current."""
        _, build = self._api.get_with_build("stats", {})
        for encoded in self._encoded:
            if encoded.is_current(encoder, prompt, build):
                return encoded.name
        name = None if callable(encoder) else self._kept_set_of(encoder, prompt)
        if name is None:
            name = _TEMPORARY_SET + uuid.uuid4().hex[:12]
            self._temporary_sets.callback(_remove_vectors, self._own_folder(), name, os.getpid())
        if callable(encoder):
            function = with_prompt(encoder, prompt)
            name, probe = self.add_vectors(function, name, skip_zero=True), self._texts(_PROBED_SENTENCES)
            encoded = _EncodedSet(encoder, prompt, name, build, probe, list(encode(function, probe)))
        else:
            encoded = _EncodedSet(encoder, prompt, self.add_vectors(encoder, name, prompt=prompt), build, [], [])
        others = [other for other in self._encoded if (other.encoder, other.prompt) != (encoder, prompt)]
        self._encoded = [*others, encoded]
        return encoded.name


def _terms(**terms: str) -> dict[str, str]:
    return {name: require_text(text, name) for name, text in terms.items()}


def _check_encoder(encoder: Encoder | StrPath | None, prompt: str | None, vectors: str | None) -> None:
    if encoder is not None:
        require_encoder(encoder, "encoder")
    if vectors is not None:
        require_text(vectors, "vectors")
    if prompt is not None and (encoder is None or vectors):
        raise AnalogyError("prompt belongs to an encoder, and stored vectors keep their own", "leave it out", "prompt")


def _rows(questions: Any, keys: Sequence[str] = "abc") -> Any:
    """A DataFrame's rows, or anything else as it is. Columns named as the keys, in either case, are taken by name."""
    if not hasattr(questions, "to_numpy") or not hasattr(questions, "columns"):
        return questions
    columns = {str(column).lower(): column for column in questions.columns}
    return (questions[[columns[term] for term in keys]] if set(keys) <= set(columns) else questions).to_numpy()


def _question(number: int, question: Sequence[str], keys: Sequence[str] = "abc") -> dict[str, str]:
    terms = [] if isinstance(question, (Mapping, Set)) else one_or_many(question, f"[{number}]")
    if len(terms) != len(keys):
        cure = f"give ({', '.join(keys)}), or a DataFrame with those columns"
        raise AnalogyError(f"question {number} is {question!r}", cure, f"[{number}]")
    return {term: require_text(text, f"[{number}].{term}") for term, text in zip(keys, terms)}


def _edit_query(
    edit: str | Iterable[str],
    adds: str | Iterable[str],
    removes: str | Iterable[str],
    max_tokens: int | None,
    no_punctuation: bool,
) -> dict[str, object]:
    patterns = {"edit": edit, "adds": adds, "removes": removes}
    lists = {name: [require_text(each, name) for each in one_or_many(given, name)] for name, given in patterns.items()}
    return {**lists, "max_tokens": max_tokens, "no_punctuation": no_punctuation}


def _checksum(*files: Path) -> str:
    digest = hashlib.sha256()
    for path in files:
        with path.open("rb") as file:
            while block := file.read(1 << 20):
                digest.update(block)
    return digest.hexdigest()[:12]
