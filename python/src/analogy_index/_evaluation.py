"""Scores encoders: asks the program which texts it needs, encodes them here, and hands it the vectors."""

from __future__ import annotations

import json
import math
import os
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Callable, NamedTuple, Union

from ._arguments import StrPath, one_or_many, require_path, require_text
from ._encoders import Encoder, require_encoder, with_prompt, write_keys, write_vectors
from ._errors import AnalogyError
from ._program import path_argument, run
from ._results import mask_note
from ._table import Table

Contestant = Union[Encoder, StrPath]
Contestants = Union[Contestant, Mapping[str, Contestant]]


class Question(NamedTuple):
    """A multiple-choice question, without its answer. In a triplet, `a`, `b` and `c` are all the anchor."""

    id: str
    a: str
    b: str
    c: str
    choices: list[str]


Scorer = Union[Callable[[Question], Any], StrPath]


class Score(NamedTuple):
    """One method of one encoder; a baseline has no encoder. Shares run from 0 to 1.

    `inputs` says whether A, B and C were `allowed` or `excluded` as answers, and `among` what the rivals were.
    `low` and `high` bound the accuracy's 95% interval.
    """

    encoder: str | None
    method: str
    inputs: str
    among: str
    hits: int
    questions: int
    accuracy: float | None
    low: float | None
    high: float | None
    macro_accuracy: float | None
    top_k: float | None
    mrr: float | None
    chance: float | None


class PartScore(NamedTuple):
    """A score on the questions of one group, phenomenon, contrast or edit."""

    part: str
    encoder: str | None
    method: str
    inputs: str
    among: str
    hits: int
    questions: int
    accuracy: float | None
    low: float | None
    high: float | None


class Difference(NamedTuple):
    """How far one encoder's accuracy is ahead of another's, with a paired 95% interval."""

    encoder: str
    other: str
    method: str
    inputs: str
    among: str
    difference: float | None
    low: float | None
    high: float | None


class Evaluation(Table[Score]):
    """The scores of encoders, and of the baselines.

    Attributes:
        differences: Each two encoders, compared on all the questions.
        groups, phenomena, contrasts, edits: The scores on parts of the questions.
        json: All that `analogy evaluate --format json` gives, with every interval and the worst failures.
    """

    _shown_rows = 200  # The baselines come last, and a score means little without them.

    def __init__(self, reply: Any) -> None:
        coverage = reply["coverage"]
        notes = [mask_note(reply["mask"])]
        if coverage["asked"] < coverage["available"]:
            notes.append(f"{coverage['asked']:,} of {coverage['available']:,} questions were asked.")
        notes += [f"There is no vector for {text!r}." for text in coverage["missing"]]
        notes += _shortcut_notes(reply["shortcuts"])
        truncated = ["coverage"] if coverage["asked"] < coverage["chosen"] else []
        super().__init__(Score, map(_score, reply["scores"]), truncated, notes)
        overall = (each for each in reply["differences"] if _part(each) is None)
        self.differences = Table(Difference, map(_difference, overall), truncated)
        self.groups = Table(PartScore, map(_part_score, reply["groups"]), truncated)
        self.phenomena = Table(PartScore, map(_part_score, reply["phenomena"]), truncated)
        self.contrasts = Table(PartScore, map(_part_score, reply["contrasts"]), truncated)
        self.edits = Table(PartScore, map(_part_score, reply["edits"]), truncated)
        self.json: dict[str, Any] = reply


def evaluate(
    *encoders: Contestants,
    questions: StrPath | Sequence[StrPath] | None = None,
    choices: StrPath | None = None,
    triplets: StrPath | None = None,
    scores: Scorer | Mapping[str, Scorer] | None = None,
    index: StrPath | None = None,
    prompt: str | Mapping[str, str] | None = None,
    batch_size: int | None = None,
    **options: object,
) -> Evaluation:
    """Scores encoders on the same analogy questions, beside baselines that only count words.

    Args:
        encoders: Each is a function from a list of texts to their vectors, "minilm", a model's folder, or the name of
            vectors that the index stores. A dict gives them names.
        questions: Files of questions, folders of them, or a dataset's folder.
        choices: A dataset's folder, or a file of multiple-choice questions.
        triplets: A dataset's folder, or a file of triplets.
        scores: A model that scores the choices itself: a function from a `Question` to one number for each choice,
            of which the highest wins, or a file of scores. A dict names several.
        index: An index's folder. Its sentences compete as answers. With no other questions, its analogies are asked.
        prompt: What goes before each text, such as "query: ", for every function and folder. A dict gives a prompt
            to each encoder that it names.
        batch_size: The most texts to give a function in one call. By default it gets them all at once.
        options: Any other option of `analogy evaluate`, such as `report="report.html"` or `split="dev"`.
    """
    asked = {"questions": questions, "choices": choices, "triplets": triplets, "index": index}
    paths = {name: [require_path(each, name) for each in one_or_many(given, name)] for name, given in asked.items()}
    if not any(paths.values()):
        raise AnalogyError(
            "there are no questions to ask", "give questions=, choices=, triplets= or index=", "questions"
        )
    named = _by_name(encoders)
    prompts = _prompts(prompt, named)
    options = {**paths, **options}
    operands = {name: _operand(name, each) for name, each in named.items() if not callable(each)}
    functions = {name: each for name, each in named.items() if callable(each)}
    # The program knows an encoder by the part of its operand that is before any =.
    options["prompt"] = [operands[name].split("=")[0] + "=" + prompts[name] for name in operands if name in prompts]
    with tempfile.TemporaryDirectory(prefix="analogy-") as scratch:
        if functions:
            texts = run("evaluate", {**options, "list_texts": True}, operands.values())
            options["keys"] = write_keys(texts, Path(scratch))
            for number, (name, function) in enumerate(functions.items()):
                path = Path(scratch, f"{number}.npy")
                write_vectors(with_prompt(function, prompts.get(name)), texts, batch_size, path)
                operands[name] = f"{name}={path}"
        if scores is not None:
            options["scores"] = _score_files(_by_name([scores]), paths, options.get("split"), Path(scratch))
        return Evaluation(run("evaluate", options, (operands[name] for name in named)))


def _score_files(models: Mapping[str, Any], paths: Mapping[str, Any], split: object, folder: Path) -> list[str]:
    """Has each function score every question into a file, and gives the values of `--scores`."""
    listed = []
    if any(map(callable, models.values())):
        listed = run("evaluate", {**paths, "split": split, "list_questions": True})
    values = []
    for number, (name, model) in enumerate(models.items()):
        if not callable(model):
            values.append(_operand(name, model))
            continue
        path = folder / f"{number}.jsonl"
        with path.open("w", encoding="utf-8") as file:
            for place, row in enumerate(listed):
                # A triplet lists its positive first, which a model must not be able to count on.
                step = -1 if paths["triplets"] and place % 2 else 1
                given = _call(model, Question(**{**row, "choices": row["choices"][::step]}))
                file.write(json.dumps({"id": row["id"], "scores": given[::step]}) + "\n")
        values.append(f"{name}={path}")
    return values


def _call(model: Callable[[Question], Any], question: Question) -> list[float]:
    wanted = len(question.choices)
    given = model(question)
    try:
        numbers = [] if isinstance(given, (str, Mapping)) else [float(each) for each in given]
    except (TypeError, ValueError):
        numbers = []
    if len(numbers) != wanted or any(map(math.isnan, numbers)):
        problem = f"the function gave {given!r} for a question with {wanted} choices"
        raise AnalogyError(problem, "it must return one number for each choice", "scores")
    return numbers


def _shortcut_notes(shortcuts: Sequence[Any]) -> list[str]:
    baselines: dict[tuple[str, str, str], list[str]] = {}
    for each in shortcuts:
        baselines.setdefault((each["encoder"], each["method"], each["among"]), []).append(each["baseline"])
    return [
        f"Among the {among}, {encoder} is not clearly better by {method} than with terms left out: {', '.join(names)}."
        for (encoder, method, among), names in baselines.items()
    ]


def _prompts(given: str | Mapping[str, str] | None, named: Mapping[str, Contestant]) -> dict[str, str]:
    """The prompt of each encoder that has one. As on the command line, "minilm" gets a shared one only if alone."""
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        takers = [name for name, each in named.items() if callable(each) or os.path.isdir(path_argument(each))]
        given = dict.fromkeys(takers or named, given)
    for name in given:
        if name not in named:
            raise AnalogyError(f"no encoder is named {name!r}", f"choose from {list(named)}", "prompt")
    return {name: require_text(text, "prompt") for name, text in given.items()}


def _by_name(encoders: Sequence[Any]) -> dict[str, Contestant]:
    named: dict[str, Contestant] = {}
    for given in encoders:
        for name, encoder in given.items() if isinstance(given, Mapping) else [(_own_name(given), given)]:
            require_encoder(encoder, "encoders")
            if name != encoder and (not require_text(name, "encoders") or "=" in name):
                raise AnalogyError(f"an encoder cannot be named {name!r}", "give a name with no =", "encoders")
            unique, number = name, 1
            while unique in named:
                number += 1
                unique = f"{name}-{number}"
            named[unique] = encoder
    return named


def _own_name(encoder: Contestant) -> str:
    """A path's text, a function's name, or for a method such as `model.encode` the name of the model's class."""
    if isinstance(encoder, (str, os.PathLike)):
        return os.fspath(encoder)
    owner = getattr(encoder, "__self__", encoder)
    return str(getattr(owner, "__name__", type(owner).__name__)).strip("<>")


def _operand(name: str, encoder: StrPath) -> str:
    return path_argument(encoder) if name == os.fspath(encoder) else f"{name}={path_argument(encoder)}"


def _score(item: Any) -> Score:
    accuracy, top_k, mrr = (item[key] or {} for key in ("accuracy", "top_k", "mrr"))
    means = [_estimate(each)[0] for each in (accuracy.get("macro"), top_k.get("micro"), mrr.get("micro"))]
    return Score._make([*_setting(item), *_estimate(accuracy.get("micro")), *means, item["chance"]])


def _part_score(item: Any) -> PartScore:
    return PartScore._make([_part(item), *_setting(item), *_estimate(item["accuracy"])])


def _difference(item: Any) -> Difference:
    setting = [item[key] for key in ("encoder", "other", "method", "inputs", "among")]
    return Difference._make([*setting, *_estimate(item["accuracy"]["micro"])])


def _setting(item: Any) -> list[Any]:
    return [item[key] for key in ("encoder", "method", "inputs", "among", "hits", "questions")]


def _part(item: Any) -> str | None:
    return next((item[key] for key in ("group", "phenomenon", "contrast", "edit") if item[key] is not None), None)


def _estimate(estimate: Any) -> list[float | None]:
    return [estimate and estimate[key] for key in ("value", "low", "high")]
