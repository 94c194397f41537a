"""Read an .xlsx workbook into a grid for each visible worksheet, with each cell as it is shown."""

import datetime
import io
import re
import warnings
import zipfile
from fractions import Fraction
from typing import Any

import numpy as np
import openpyxl  # type: ignore[import-untyped]

from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._sheet import SheetError
from visualeyes_judge.sheets.formats._grid import Grid, check_size

MAX_UNPACKED = 2**30  # Room for a million rows, but not for a small file made to fill the memory.
_NEAR = 100  # Empty columns beyond this one are closed up, so that one far cell costs nothing.


def worksheets(data: bytes, notes: Notes) -> dict[str, Grid]:
    """Those that are visible and hold something."""
    grids = {}
    warnings.filterwarnings("ignore", module="openpyxl")  # They are about styles and extensions.
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise notes.error(f"it unpacks to more than {MAX_UNPACKED // 2**20:,} MB. Export it as CSV.")
        for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True).worksheets:
            if sheet.sheet_state != "visible":
                notes.skip("workbook", sheet.title, "a hidden worksheet")
            elif cells := _filled(sheet, notes):
                if any(cell.data_type == "f" for cell in cells.values()):
                    values = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
                    cells |= _filled(values[sheet.title], notes)
                grids[sheet.title] = _grid(cells, notes)
    except SheetError:
        raise
    except Exception as error:  # A damaged file fails in many ways.
        raise notes.error("this workbook is damaged or cut short. Save it again, or export CSV.") from error
    return {name: grid for name, grid in grids.items() if len(grid)}


def _filled(sheet: Any, notes: Notes) -> dict[tuple[int, int], Any]:
    sheet.reset_dimensions()  # The size that a worksheet states includes cells that only have a style.
    cells, seen = {}, 0
    for row in sheet.iter_rows():
        check_size(0, seen := seen + len(row) + 1, notes)
        cells.update({(cell.row, cell.column): cell for cell in row if cell.value is not None})
    return cells


def _grid(cells: dict[tuple[int, int], Any], notes: Notes) -> Grid:
    lines, used = (sorted(set(numbers)) for numbers in zip(*cells, strict=True))
    columns = {column: min(column - 1, _NEAR + rank) for rank, column in enumerate(used)}
    width = columns[used[-1]] + 1
    check_size(width, width * len(lines), notes)
    rows = {line: [""] * width for line in lines}
    for (line, column), cell in cells.items():
        if cell.data_type == "f":
            notes.warn("formulas", f"cell {cell.coordinate}", "a formula with no value counts as a blank.")
        else:
            rows[line][columns[column]] = _shown(cell.value, (cell.number_format or "").split(";")[0])
    return Grid.from_batches([(list(rows.values()), np.array(lines))], notes)


def _shown(value: object, style: str) -> str:
    """A cell as it was most likely typed: 7 and not 7.0, 15% and not 0.15."""
    match value:
        case bool():
            return str(value).upper()
        case int() | float() if "%" in style:
            return f"{value * 100:.12g}%"
        case int() | float() if "?/" in style:
            pieces = divmod(Fraction(abs(value)).limit_denominator(999), 1)
            return "-" * (value < 0) + (" ".join(str(piece) for piece in pieces if piece) or "0")
        case int() | float():
            sign = re.search(r"(?<!\[)\$|[€£¥₹]", style)  # '[$-409]' is a language, and '[$€-407]' a euro.
            digits = ".0f" if value == round(value) and abs(value) < 1e21 else ".2f" if sign else ".15g"
            text = format(value, "," * ("#,#" in style) + digits)
            return sign[0] + text if sign else text.zfill(len(style) * (set(style) == {"0"}))  # 007
        case datetime.datetime() if re.fullmatch(r"mm?\\?[/-]dd?|dd?\\?[/-]mm?", style):  # 1/2, 7-11
            return re.sub("m+", str(value.month), re.sub("d+", str(value.day), style.replace("\\", "")))
        case datetime.time():
            return value.isoformat().removesuffix(":00").removeprefix("0")
    return str(value).removesuffix(" 00:00:00").replace("_x000D_", "").replace("\r\n", "\n")
