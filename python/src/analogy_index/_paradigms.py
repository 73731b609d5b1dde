"""The rows of grids and of inflected forms, and how each is read from the server's JSON."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ._table import Table


class InflectedForm(NamedTuple):
    """A lemma's form, whose `kind` is `attested` or `generated`; or `none`, with a `reason`.

    `variants` are the table's further forms for the same tags, joined by ` | `.
    """

    lemma: str
    form: str | None
    tags: str
    kind: str
    score: float
    variants: str | None
    reason: str | None


class Cell(NamedTuple):
    """A cell of a grid that is not empty. Its `kind` is `generated` if it is proposed.

    `heading` is its column's tags in an inflection table, and otherwise the edit from the first column.
    """

    grid: int
    row: int
    column: int
    text: str
    kind: str
    lemma: str | None
    heading: str | None
    translation: str | None


def form_table(replies: Sequence[Any]) -> Table[InflectedForm]:
    rows = ({**reply, "variants": " | ".join(reply["variants"]) or None} for reply in replies)
    return Table(InflectedForm, (InflectedForm._make(row[key] for key in InflectedForm._fields) for row in rows))


def cell_table(grids: Sequence[Any], more: bool, note: str | None) -> Table[Cell]:
    truncated = (["limit"] if more else []) + ["budget" for grid in grids if not grid["complete"]]
    return Table(Cell, (cell for grid in grids for cell in _cells(grid)), truncated, [note])


def _cells(grid: Any) -> Iterator[Cell]:
    for row, cells in enumerate(grid["cells"]):
        lemma = grid["lemmas"][row] if "lemmas" in grid else None
        for column, cell in enumerate(cells):
            for text in [cell["text"], *cell.get("variants", [])] if cell else []:
                heading = grid["headings"][column] or None
                translation = " | ".join(cell.get("translations", [])) or None
                yield Cell(grid["number"], row + 1, column + 1, text, cell["kind"], lemma, heading, translation)
