"""Turn a file's bytes into text or into a grid of cells. Nothing here knows of players or answers."""

from visualeyes_judge.sheets.formats._csv import first_rows, read_csv
from visualeyes_judge.sheets.formats._grid import Grid, filled_cells, rows_with
from visualeyes_judge.sheets.formats._text import decode, tidy

__all__ = ["Grid", "decode", "filled_cells", "first_rows", "read_csv", "rows_with", "tidy"]
