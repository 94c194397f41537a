"""Read CSV and its relatives into a grid."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice

import numpy as np

from visualeyes_judge.sheets import _limits
from visualeyes_judge.sheets._draft import Draft
from visualeyes_judge.sheets._grid import HEAD_ROWS, Batch, Grid

ALIGNED = "  "  # Columns lined up with spaces.
_SEPARATORS = ("\t", ",", ";", "|", ALIGNED)
_DECLARED = re.compile(r'"?sep=([^\n"])"?[,;\t]* *(?=\n)', re.IGNORECASE)
_TABLE_RULE = re.compile(r"^[ |+:]*[-=]{2}[-=|+: ]*$", re.MULTILINE)
_SAMPLE = 200_000
_BATCH = 500  # Few enough rows that they are gone before the garbage collector looks at them.


def candidates(text: str) -> tuple[str, dict[str, list[list[str]]]]:
    """The text without Excel's 'sep=' line, and its first filled rows as each separator would split them."""
    separators: tuple[str, ...] = _SEPARATORS
    if declared := _DECLARED.match(text):
        separators, text = (declared[1],), text[declared.end() :]
    heads = {}
    with _any_field_size():
        for separator in separators:
            sample, delimiter = _prepared(text[:_SAMPLE], separator)
            rows = ([cell.strip() for cell in row] for row in _reader(sample, delimiter, strict=False))
            heads[separator] = list(islice(filter(any, rows), HEAD_ROWS))
    return text, heads


def regularity(rows: list[list[str]]) -> tuple[float, int]:
    """The share of rows that have several cells, and the commonest number of them."""
    widths = Counter(len(row) for row in rows if sum(map(bool, row)) > 1)
    return (widths.total() / len(rows), widths.most_common(1)[0][0]) if widths else (0.0, 1)


def read_grid(text: str, separator: str, draft: Draft, progress: Callable[[float], None]) -> Grid:
    text, delimiter = _prepared(text, separator)
    with _any_field_size():
        try:
            grid = Grid.from_batches(_batches(text, delimiter, progress, strict=True), draft)
        except csv.Error:
            # People type "big" box without doubling the quotes. That is harmless within one line.
            _check_quotes(text, delimiter, draft)
            grid = Grid.from_batches(_batches(text, delimiter, progress, strict=False), draft)
    progress(1.0)
    if not text.endswith("\n") and len(grid) > 2:
        *above, last = (line.count(delimiter) for line in text[-2000:].split("\n")[-5:])
        if len(set(above)) == 1 and last < above[0] and grid.lines[-1] == text.count("\n") + 1:
            draft.warn(
                "short lines", grid.lines[-1], "the last line is short. Check that the file is complete."
            )
    return grid


def _prepared(text: str, separator: str) -> tuple[str, str]:
    if separator == ALIGNED:
        return re.sub(" {2,}", "\t", _TABLE_RULE.sub("", text)), "\t"
    return (_TABLE_RULE.sub("", text) if separator == "|" else text), separator


def _reader(text: str, delimiter: str, strict: bool) -> "csv.Reader":  # type: ignore[name-defined]
    # As bytes, the text takes a quarter of the room that StringIO gives it.
    data = io.BytesIO(text.encode("utf-8", "surrogatepass"))
    lines = io.TextIOWrapper(data, "utf-8", "surrogatepass", newline="\n")
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=strict)


def _batches(text: str, delimiter: str, progress: Callable[[float], None], strict: bool) -> Iterator[Batch]:
    reader = _reader(text, delimiter, strict)
    done, total = 0, text.count("\n") + 1
    while rows := list(islice(reader, _BATCH)):
        if reader.line_num - done == len(rows):
            lines = np.arange(done + 1, reader.line_num + 1)
        else:
            lines = done + np.cumsum([1, *(1 + "".join(row).count("\n") for row in rows[:-1])])
        done = reader.line_num
        progress(done / (total + 1))
        yield Batch(rows, lines)


def _check_quotes(text: str, delimiter: str, draft: Draft) -> None:
    """Refuse a quote that is left open, which would swallow the rows after it."""
    lines = text.split("\n")
    reader = _reader(text + "\n\n", delimiter, strict=False)
    start = 0
    for _ in reader:
        if reader.line_num - start > 1:
            try:
                list(_reader("\n".join(lines[start : reader.line_num]), delimiter, strict=True))
            except csv.Error as error:
                raise draft.error(
                    "a quotation mark opens here and is not closed, or the file is cut short. "
                    "Close or remove the mark, or export the file again.",
                    start + 1,
                ) from error
        start = reader.line_num


@contextmanager
def _any_field_size() -> Iterator[None]:
    """One enormous answer must not stop the rest from being read."""
    before = csv.field_size_limit(_limits.FILE_BYTES)
    try:
        yield
    finally:
        csv.field_size_limit(before)
