"""Read CSV and its relatives into a grid: cells between commas, semicolons, tabs, bars or runs of spaces."""

import csv
import io
import re
import threading
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import numpy as np

from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._sheet import MAX_BYTES
from visualeyes_judge.sheets.formats._grid import HEAD_ROWS, Batch, Grid

_ALIGNED = "  "  # Columns lined up with spaces.
_DECLARED = re.compile(r'\A"?sep=([^\n"])"?[,;\t]* *(?=\n)', re.IGNORECASE)  # Excel's first line, 'sep=;'.
_MARKDOWN = re.compile(r"^[ |+:]*[-=]{2}[-=|+: ]*$|\*\*([^*|\n]+)\*\*", re.MULTILINE)  # |---|---| or **Ann**
_BATCH = 500  # Few enough rows that they are gone before the garbage collector looks at them.
_FIELD_LIMIT_LOCK = threading.Lock()


def first_rows(text: str) -> dict[str, list[list[str]]]:
    """The first filled rows as each delimiter would split them."""
    declared, heads = _DECLARED.match(text), {}
    for delimiter in (declared[1],) if declared else ("\t", ",", ";", "|", _ALIGNED):
        rows = (list(map(str.strip, row)) for own, _ in _batches(text[:200_000], delimiter) for row in own)
        heads[delimiter] = list(islice(filter(any, rows), HEAD_ROWS))
    return heads


def read_csv(text: str, delimiter: str, notes: Notes, progress: Callable[[float], None]) -> Grid:
    total = text.count("\n") + 1

    def read(**options: Any) -> Iterator[Batch]:
        for rows, lines in _batches(text, delimiter, **options):
            progress(int(lines[-1]) / (total + 1))
            yield rows, lines

    try:
        grid, stray_quote = Grid.from_batches(read(strict=True), notes), False
    except csv.Error:  # People type "big" box without doubling the quotes. That is harmless within one line.
        grid, stray_quote = Grid.from_batches(read(), notes), True
    # An open quote swallows the rows after it, which then show inside one cell.
    tight_delimiter = "\t" if delimiter == "\t" else re.escape(delimiter) + r"(?![\s\d])"
    row_inside = re.compile(r"\n[^\n]{1,60}" + tight_delimiter)
    cells = (enumerate(column) for column in grid.columns if '"' in text and "\n" in "".join(column))
    swallowed = [row for column in cells for row, cell in column if "\n" in cell and row_inside.search(cell)]
    line = grid.lines[min(swallowed, default=-1)] if len(grid) else 1
    if delimiter == "\t" and (stray_quote or swallowed):  # Most programs write TSV with no quoting at all.
        grid = Grid.from_batches(read(quoting=csv.QUOTE_NONE), notes)
    elif stray_quote and (swallowed or re.search(r'[,;|]"[^"]*\Z', text[-10_000:])):
        cause = "a quotation mark opens here and is not closed, or the file is cut short"
        raise notes.error(f"{cause}. Close it, or export the file again.", line)
    elif swallowed:
        notes.warn("quotes", line, "a quoted cell seems to hold rows. Check its quotes.")
    progress(1.0)
    *above, last = (line.count(delimiter) for line in text[-2000:].split("\n")[-5:])
    if len(grid) > 2 and grid.lines[-1] == total and len(set(above)) == 1 and last < above[0]:
        notes.warn("short lines", total, "the last line is short. Check that the file is complete.")
    return grid


def _batches(text: str, delimiter: str, **options: Any) -> Iterator[Batch]:
    text = _DECLARED.sub("", text, count=1) if _DECLARED.match(text) else text
    if delimiter in ("|", _ALIGNED):
        text = _MARKDOWN.sub(r"\1", text)
    if delimiter == _ALIGNED:
        text, delimiter = re.sub(" {2,}", "\t", text), "\t"
    # As bytes, the text takes a quarter of the room that StringIO gives it.
    lines = io.TextIOWrapper(io.BytesIO(text.encode(errors="surrogatepass")), "utf-8", "surrogatepass", "\n")
    reader, done = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ", **options), 0
    while rows := _next_rows(reader):
        if reader.line_num - done == len(rows):
            yield rows, np.arange(done + 1, reader.line_num + 1)
        else:
            yield rows, done + np.cumsum([1, *(1 + "".join(row).count("\n") for row in rows[:-1])])
        done = reader.line_num


def _next_rows(reader: Iterator[list[str]]) -> list[list[str]]:
    """One enormous answer must not stop the rest. The limit on a cell is shared by all threads."""
    with _FIELD_LIMIT_LOCK:
        before = csv.field_size_limit(MAX_BYTES)
        try:
            return list(islice(reader, _BATCH))
        finally:
            csv.field_size_limit(before)
