"""A table's cells, held as columns so that millions of rows cost little."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from visualeyes_judge.arrays import Bools, Ints
from visualeyes_judge.sheets._notes import Notes, Rows
from visualeyes_judge.sheets._sheet import MAX_CELLS, MAX_COLUMNS

HEAD_ROWS = 40  # How far down a header may stand. Further down, a row of answers could pass for one.
_RECENT = 20_000  # Cells that repeat share one string. A larger memory of them costs more than it saves.

Batch = tuple[Sequence[Sequence[str]], Ints]  # Some rows, and the line of each.


@dataclass(frozen=True)
class Grid:
    """Columns of equal length with stripped cells and no empty rows, and each row's line in the file."""

    columns: list[list[str]]
    lines: Ints

    @classmethod
    def from_batches(cls, batches: Iterable[Batch], notes: Notes) -> "Grid":
        columns: list[list[str]] = []
        recent: dict[str, str] = {}
        lines, height = [np.empty(0, np.int64)], 0
        for rows, numbers in batches:
            width = max(len(columns), max(map(len, rows), default=0))
            check_size(width, width * (height + len(rows)), notes)
            columns += [[""] * height for _ in range(width - len(columns))]
            for column, cells in zip_longest(columns, zip_longest(*rows, fillvalue="")):
                stripped = list(map(str.strip, cells or [""] * len(rows)))
                column.extend(map(recent.setdefault, stripped, stripped))
            if len(recent) > _RECENT:
                recent.clear()
            height += len(rows)
            lines.append(numbers)
        grid = cls(columns, np.concatenate(lines))
        return grid if any(map(all, columns)) else grid.take(np.flatnonzero(grid.filled()))

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[str]], notes: Notes, first_line: int = 1) -> "Grid":
        return cls.from_batches([(rows, np.arange(len(rows)) + first_line)], notes)

    def __len__(self) -> int:
        return len(self.lines)

    def row(self, index: int) -> list[str]:
        return [column[index] for column in self.columns]

    def rows(self) -> Rows:
        yield from ((line, self.row(index)) for index, line in enumerate(self.lines.tolist()))

    def text(self, index: int, separator: str = ", ") -> str:
        """A row's filled cells in one line."""
        return separator.join(filter(None, self.row(index)))

    def head(self) -> list[list[str]]:
        return [self.row(index) for index in range(min(len(self), HEAD_ROWS))]

    def filled(self) -> Ints:
        """How many cells of each row hold something."""
        return sum((filled_cells(own).view(np.int8) for own in self.columns), np.zeros(len(self), int))

    def take(self, rows: Ints) -> "Grid":
        """These rows, which are in rising order."""
        if len(rows) and rows[-1] - rows[0] == len(rows) - 1:
            return self.between(rows[0], rows[-1] + 1)
        picked = rows.tolist()
        return Grid([[column[row] for row in picked] for column in self.columns], self.lines[rows])

    def without(self, lines: frozenset[int], notes: Notes) -> "Grid":
        """The rows that the host has not asked to skip."""
        if not lines:
            return self
        asked = np.array([line in lines for line in self.lines.tolist()], bool)
        for row in np.flatnonzero(asked).tolist():
            notes.skip_as_asked(int(self.lines[row]), self.text(row))
        return self.take(np.flatnonzero(~asked))

    def between(self, start: int, end: int) -> "Grid":
        if end - start == len(self):
            return self
        return Grid([column[start:end] for column in self.columns], self.lines[start:end])


def filled_cells(column: list[str]) -> Bools:
    if all(column):
        return np.ones(len(column), bool)
    return np.fromiter(map(bool, column), bool, len(column))


def rows_with(column: list[str], cells: set[str]) -> list[int]:
    return [row for row, cell in enumerate(column) if cell in cells] if cells else []


def check_size(columns: int, cells: int, notes: Notes) -> None:
    if columns > MAX_COLUMNS or cells > MAX_CELLS:
        raise notes.error(
            f"a table may have {MAX_COLUMNS:,} columns and {MAX_CELLS:,} cells, and this one is larger. "
            "Delete stray cells far from the answers, or split the file."
        )
