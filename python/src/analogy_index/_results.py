"""The rows of an index's results, and how each is read from the server's JSON."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from ._table import Table


class Answer(NamedTuple):
    """One answer to A : B :: C : ?, whose `kind` is `attested` or `generated`; or `none`, with a `reason`.

    With an encoder, `nearest` is its own answer among the corpus's sentences. `rank` is its rank of the right one with
    A, B and C excluded, and `rank_allowed` with them allowed.
    """

    a: str
    b: str
    c: str
    d: str | None
    kind: str
    score: float | None
    level: str | None
    degree: int | None
    reason: str | None
    nearest: str | None
    rank: int | None
    rank_allowed: int | None


class Neighbour(NamedTuple):
    """A sentence near B − A + C, and whether it is a formal answer."""

    d: str
    score: float
    right: bool


class Verdict(NamedTuple):
    """Whether A : B :: C : D holds, and on which level, or why not."""

    a: str
    b: str
    c: str
    d: str
    holds: bool
    level: str | None
    degree: int | None
    reason: str | None


class Analogy(NamedTuple):
    """An analogy, with the edit that turns A into B."""

    a: str
    b: str
    c: str
    d: str
    edit: str


class Pair(NamedTuple):
    """Two sentences, their edit, and where each was read. Several translations are joined by ` | `."""

    edit: str
    a: str
    b: str
    distance: int
    a_translation: str | None
    b_translation: str | None
    a_file: str
    a_line: int
    a_source_id: str | None
    b_file: str
    b_line: int
    b_source_id: str | None


class NewSentence(NamedTuple):
    """A sentence D that the corpus lacks, its analogy, and the number of pairs that swap the same words."""

    a: str
    b: str
    c: str
    d: str
    support: int
    d_translation: str | None


class EditCount(NamedTuple):
    """An edit, the number of its pairs, and the first of them."""

    edit: str
    pairs: int
    a: str
    b: str


class Solution(Table[Answer]):
    """The answers to one question, the best first. With none, it is false.

    Attributes:
        d: The best answer, or None.
        reason: Why there is no answer; or, beside answers, how the question was mended.
        neighbours: With an encoder, the sentences that it puts nearest to B − A + C.
    """

    def __init__(self, reply: Any) -> None:
        answers = _answers(reply) if reply["answers"] else []
        notes = [None if answers else reply["reason"], *_solution_notes(reply)]
        super().__init__(Answer, answers, _truncation(reply), notes)
        self.d: str | None = answers[0].d if answers else None
        self.reason: str | None = reply["reason"]
        nearest = reply["encoder"]["neighbours"] if "encoder" in reply else []
        self.neighbours = Table(Neighbour, (Neighbour(each["d"], each["score"], each["right"]) for each in nearest))


class Check(Table[Verdict]):
    """The verdict on one analogy. It is true if the analogy holds."""

    def __init__(self, reply: Any) -> None:
        verdict = Verdict(*(reply[field] for field in Verdict._fields))
        super().__init__(Verdict, [verdict], _truncation(reply), [mask_note(reply["mask"])])
        self.holds = verdict.holds
        self.reason = verdict.reason

    def __bool__(self) -> bool:
        return self.holds


def answer_table(replies: Sequence[Any]) -> Table[Answer]:
    """At least one row for each question, in order."""
    return Table(
        Answer,
        (answer for reply in replies for answer in _answers(reply)),
        (reason for reply in replies for reason in _truncation(reply)),
        dict.fromkeys(note for reply in replies for note in _solution_notes(reply)),
    )


def analogies(page: Any) -> list[Analogy]:
    return [
        Analogy(each["a"], each["b"], each["c"], each["d"], group["edit"]["label"])
        for group in page["groups"]
        for each in group["analogies"]
    ]


def pair(item: Any) -> Pair:
    translations = [" | ".join(item[side]) or None for side in ("a_translations", "b_translations")]
    sources = [item[side][key] for side in ("a_source", "b_source") for key in ("file", "line", "id")]
    return Pair._make([item["edit"]["label"], item["a"], item["b"], item["distance"], *translations, *sources])


def new_sentence(item: Any) -> NewSentence:
    translation = item["translations"][3] if item["translations"] else None
    return NewSentence(item["a"], item["b"], item["c"], item["d"], item["support"], translation)


def edit_count(item: Any) -> EditCount:
    return EditCount(item["edit"]["label"], item["pairs"], item["a"], item["b"])


def mask_note(mask: str | None) -> str | None:
    return mask and f"Sentences were matched under the mask {mask}."


def _answers(reply: Any) -> list[Answer]:
    encoder = reply.get("encoder", {})
    right = encoder.get("right") or {}
    nearest = next((each["d"] for each in encoder.get("neighbours", [])), None)
    return [
        Answer._make(
            [reply["a"], reply["b"], reply["c"]]
            + [answer.get(key) for key in ("d", "kind", "score", "level", "degree")]
            + [reply["reason"], nearest, right.get("rank"), right.get("rank_allowed")]
        )
        for answer in reply["answers"] or [{"kind": "none"}]
    ]


def _truncation(reply: Any) -> list[str]:
    encoder = reply.get("encoder")
    lacks_vectors = encoder and (encoder["missing"] or encoder["candidates"] < encoder["sentences"])
    return (["budget"] if reply["cut_short"] else []) + (["coverage"] if lacks_vectors else [])


def _solution_notes(reply: Any) -> list[str | None]:
    notes = [mask_note(reply["mask"])]
    encoder = reply.get("encoder")
    if encoder:
        notes += [f"There is no vector for {text!r}." for text in encoder["missing"]]
        if encoder["candidates"] < encoder["sentences"]:
            notes.append(f"Only {encoder['candidates']:,} of {encoder['sentences']:,} sentences have a vector.")
    return notes
