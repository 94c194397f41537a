"""Read an .xlsx workbook. Each worksheet with a table on it holds one or more rounds."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import IO

import numpy as np
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from visualeyes_judge._errors import JudgeError
from visualeyes_judge.sheets import _limits
from visualeyes_judge.sheets._draft import Draft
from visualeyes_judge.sheets._grid import Batch, Grid, too_many_cells

_DAMAGED = "this workbook is damaged or cut short. Open it in a spreadsheet and save it again, or export CSV."
_FILLED_CELL = re.compile(
    rb"""<(?:\w{1,9}:)?c\s[^<>]{0,200}?\br=["']([A-Za-z]+)([0-9]+)["'][^<>]{0,200}(?<!/)>"""
)
_ROW = re.compile(rb"""<(?:\w{1,9}:)?row\s[^<>]{0,200}?\br=["']([0-9]+)["'][^<>]{0,400}(?<!/)>""")
_NO_VALUE = re.compile(
    rb'<c r="(\w+)"(?:[^<>]{0,99} t="e"|[^<>]{0,99}><f>[^<]{0,999}</f>(?:<v ?/>|<v></v>)?</c>)'
)
_CHUNK = 2**22
_BATCH = 500


def worksheets(data: bytes, draft: Draft) -> dict[str, Grid]:
    """The cells of each visible worksheet that has any."""
    try:
        _inspect(data, draft)
        grids = {}
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            for about in workbook.sheets_metadata:
                if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
                    grids[about.name] = Grid.from_batches(
                        _batches(workbook.get_sheet_by_name(about.name), draft.dates), draft
                    )
    except (JudgeError, KeyboardInterrupt):
        raise
    except BaseException as error:
        # A damaged file fails in many ways, and a panic in the Rust reader is not an Exception.
        raise draft.error(_DAMAGED) from error
    return {name: grid for name, grid in grids.items() if len(grid)}


def _inspect(data: bytes, draft: Draft) -> None:
    """Refuse what would not fit in memory: the reader fills in the whole rectangle around a sheet's cells."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if not any(part.filename.lower().endswith("workbook.xml") for part in parts):
            raise draft.error("this is not an .xlsx workbook. Save the sheet as .xlsx or CSV.")
        if sum(part.file_size for part in parts) > _limits.UNPACKED_BYTES:
            raise draft.error(
                f"it unpacks to more than {_limits.UNPACKED_BYTES // 2**20:,} MB. Export it as CSV."
            )
        cells = 0
        for part in parts:
            with archive.open(part) as file:
                cells += _area(file, draft)
            if cells > _limits.CELLS:
                raise too_many_cells(draft)


def _area(file: IO[bytes], draft: Draft) -> int:
    width = height = 0
    overlap = b""
    while chunk := file.read(_CHUNK):
        xml, overlap = overlap + chunk, chunk[-500:]
        found = _FILLED_CELL.findall(xml)
        width = max([width, *map(_column_number, {letters for letters, _ in found})])
        height = max([height, *(int(row) for _, row in found), *map(int, _ROW.findall(xml))])
        for cell in _NO_VALUE.findall(xml) if b"<f>" in xml or b't="e"' in xml else ():
            draft.warn(
                "formulas",
                0,
                f"cell {cell.decode()}: a formula with no value counts as a blank. Type it as text.",
            )
    return max(width, 1) * height


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(letters.upper()[:-9:-1]))


def _batches(sheet: CalamineSheet, dates: set[str]) -> Iterator[Batch]:
    if sheet.start is None:
        return
    rows, done = sheet.iter_rows(), 0
    while batch := list(islice(rows, _BATCH)):
        texts = [[cell if type(cell) is str else _text(cell, dates) for cell in row] for row in batch]
        yield Batch(texts, np.arange(len(batch)) + done + 1)
        done += len(batch)


def _text(value: object, dates: set[str]) -> str:
    """A cell as it was most likely typed: 7, not 7.0."""
    match value:
        case bool() | int():
            return str(value).upper()
        case float():
            return f"{value:.0f}" if value.is_integer() and abs(value) < 1e21 else f"{value:.15g}"
        case datetime.time():
            text = value.isoformat().removesuffix(":00").removeprefix("0")
        case _:
            text = str(value).removesuffix(" 00:00:00")
    dates.add(text)
    return text
