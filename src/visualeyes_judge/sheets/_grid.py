"""A table's cells, held as columns so that millions of rows cost little."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge.sheets import _limits
from visualeyes_judge.sheets._draft import Draft
from visualeyes_judge.sheets._sheet import Ints

HEAD_ROWS = 40  # How far down a header may stand.
_RECENT = 20_000


class Batch(NamedTuple):
    rows: Sequence[Sequence[str]]
    lines: Ints


@dataclass
class Grid:
    """Columns of equal length, with stripped cells, and each row's line in the file."""

    columns: list[list[str]]
    lines: Ints

    @classmethod
    def from_batches(cls, batches: Iterable[Batch], draft: Draft) -> "Grid":
        """Without its empty rows."""
        columns: list[list[str]] = []
        recent: dict[str, str] = {}  # Cells that repeat share one string.
        lines, height = [np.empty(0, np.int64)], 0
        for rows, numbers in batches:
            width = max(len(columns), max(map(len, rows), default=0))
            if width > _limits.COLUMNS or width * (height + len(rows)) > _limits.CELLS:
                raise too_many_cells(draft)
            columns += [[""] * height for _ in range(width - len(columns))]
            for column, cells in zip_longest(columns, zip_longest(*rows, fillvalue="")):
                stripped = list(map(str.strip, cells or [""] * len(rows)))
                column.extend(map(recent.setdefault, stripped, stripped))
            if len(recent) > _RECENT:
                recent.clear()
            height += len(rows)
            lines.append(numbers)
        grid = cls(columns, np.concatenate(lines))
        return grid if any(map(all, grid.columns)) else grid.take(np.flatnonzero(grid.filled()))

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[str]], draft: Draft, first_line: int = 1) -> "Grid":
        return cls.from_batches([Batch(rows, np.arange(len(rows)) + first_line)], draft)

    def __len__(self) -> int:
        return len(self.lines)

    def row(self, index: int) -> list[str]:
        return [column[index] for column in self.columns]

    def head(self) -> list[list[str]]:
        return [self.row(index) for index in range(min(len(self), HEAD_ROWS))]

    def filled(self) -> Ints:
        """How many cells of each row hold something."""
        counts = np.zeros(len(self), np.int64)
        for column in self.columns:
            counts += filled_cells(column)
        return counts

    def take(self, rows: Ints) -> "Grid":
        if len(rows) and rows[-1] - rows[0] == len(rows) - 1:
            return self.between(rows[0], rows[-1] + 1)
        picked = rows.tolist()
        return Grid([[column[row] for row in picked] for column in self.columns], self.lines[rows])

    def skipping(self, rows: list[int], draft: Draft) -> "Grid":
        """The other rows, after a warning about each of these."""
        for row in rows:
            draft.skip(self.lines[row], ", ".join(filter(None, self.row(row))))
        return self.take(np.delete(np.arange(len(self)), rows)) if rows else self

    def between(self, start: int, end: int) -> "Grid":
        if end - start == len(self):
            return self
        return Grid([column[start:end] for column in self.columns], self.lines[start:end])


def filled_cells(column: list[str]) -> NDArray[np.bool_]:
    if all(column):
        return np.ones(len(column), bool)
    return np.fromiter(map(bool, column), bool, len(column))


def too_many_cells(draft: Draft) -> Exception:
    return draft.error(
        f"a table may have {_limits.COLUMNS:,} columns and {_limits.CELLS:,} cells, and this one is larger. "
        "Delete stray cells far from the answers, or split the file."
    )
