"""The table that every result is: its rows, and how it is shown and saved."""

from __future__ import annotations

import csv
import html
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar, overload

from ._arguments import StrPath, require_path

if TYPE_CHECKING:
    import pandas

Row = TypeVar("Row", bound=NamedTuple)

_FORMULA = re.compile(r"[\t\r]|\s*[-=+@＝＋－＠]")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_REASONS = {
    "limit": "there are more rows than the limit that you gave",
    "budget": "a work budget stopped the search",
    "coverage": "what has no vector was left out",
}


class Table(Sequence[Row]):
    """A sequence of named tuples, which prints as a table.

    Attributes:
        columns: The names of a row's fields.
        truncated: None for a whole result. Otherwise the reasons why it is not, between spaces: `limit`, `budget` or
            `coverage`. A DataFrame or CSV file of such a result has them in a last column, `truncated`.
        notes: What else a reader should know, such as why there are no rows.
    """

    _shown_rows = 20

    def __init__(
        self, kind: type[Row], rows: Iterable[Row], truncated: Iterable[str] = (), notes: Iterable[str | None] = ()
    ) -> None:
        self._kind = kind
        self._rows = list(rows)
        self.columns: tuple[str, ...] = kind._fields
        reasons = sorted(set(truncated))
        self.truncated = " ".join(reasons) or None
        self.notes = [f"Truncated: {_REASONS[reason]}." for reason in reasons] + [note for note in notes if note]
        for reason in reasons:
            if reason != "limit":  # The caller did not ask for this, and may only ever loop over the rows.
                warnings.warn(f"This result is not whole: {_REASONS[reason]}.", stacklevel=2)

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, place: int) -> Row:
        ...

    @overload
    def __getitem__(self, place: slice) -> Table[Row]:
        ...

    def __getitem__(self, place: int | slice) -> Row | Table[Row]:
        if not isinstance(place, slice):
            return self._rows[place]
        part = Table(self._kind, self._rows[place], notes=self.notes)
        part.truncated = self.truncated
        return part

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows)

    def to_pandas(self) -> pandas.DataFrame:
        """The rows as a DataFrame. This alone needs pandas."""
        import pandas

        header, *rows = self._marked_rows()
        return pandas.DataFrame(rows, columns=header)

    def to_csv(self, path: StrPath) -> None:
        """Writes CSV that Excel opens as UTF-8, with a `'` before text that would run as a formula."""
        with open(require_path(path, "path"), "w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(map(_spreadsheet_cell, row) for row in self._marked_rows())

    def _marked_rows(self) -> list[tuple[object, ...]]:
        """The header and the rows. A truncated result with no rows gets an empty one, to carry the mark."""
        if self.truncated is None:
            return [self.columns, *self._rows]
        blank = (None,) * len(self.columns)
        rows: list[tuple[object, ...]] = [*self._rows] or [blank]
        return [(*self.columns, "truncated"), *((*row, self.truncated) for row in rows)]

    def __repr__(self) -> str:
        cells = self._shown_cells()
        widths = [max(map(len, column)) for column in zip(*cells)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
        return "\n".join(lines + self._footer())

    def _repr_html_(self) -> str:
        lines = []
        for number, row in enumerate(self._shown_cells()):
            tag = "td" if number else "th"
            cells = (f'<{tag} dir="auto" style="text-align:start">{html.escape(cell)}</{tag}>' for cell in row)
            lines.append(f"<tr>{''.join(cells)}</tr>")
        footer = "".join(f"<p>{html.escape(line)}</p>" for line in self._footer())
        # These classes keep a notebook from reading the text between two dollar signs as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore"><table>{"".join(lines)}</table>{footer}</div>'

    def _shown_cells(self) -> list[list[str]]:
        """The header and the first rows, without the columns that are empty in all of those."""
        rows: Sequence[tuple[object, ...]] = self._rows[: self._shown_rows]
        filled = [k for k in range(len(self.columns)) if any(row[k] is not None for row in rows)]
        return [[_shown(row[k]) for k in filled] for row in (self.columns, *rows)] if rows else []

    def _footer(self) -> list[str]:
        count = [] if self._rows else ["No rows."]
        if len(self._rows) > self._shown_rows:
            count = [f"The first {self._shown_rows} of {len(self._rows):,} rows are shown."]
        return count + [_shown(note) for note in self.notes]


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.3f}"
    return "" if value is None else _CONTROL.sub(lambda found: ascii(found[0])[1:-1], str(value))


def _spreadsheet_cell(value: object) -> object:
    if isinstance(value, str) and _FORMULA.match(value) and not _NEGATIVE_NUMBER.fullmatch(value):
        return "'" + value
    return value
