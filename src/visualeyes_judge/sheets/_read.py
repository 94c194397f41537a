"""Open a sheet, tell its format from its content, and pass it to that format's reader."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import IO

from visualeyes_judge._display import quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge._files import StrPath
from visualeyes_judge.sheets import _delimited, _limits
from visualeyes_judge.sheets._assemble import assemble
from visualeyes_judge.sheets._decode import decode, tidy
from visualeyes_judge.sheets._draft import Draft
from visualeyes_judge.sheets._grid import Grid
from visualeyes_judge.sheets._header import find_header
from visualeyes_judge.sheets._headings import Role, read_heading
from visualeyes_judge.sheets._json import is_json, read_json
from visualeyes_judge.sheets._labels import read_label
from visualeyes_judge.sheets._lines import read_lines
from visualeyes_judge.sheets._marks import read_line, take_apart
from visualeyes_judge.sheets._player_columns import has_margin
from visualeyes_judge.sheets._sheet import Layout, Sheet, SheetError
from visualeyes_judge.sheets._table import is_known_table, read_table

Progress = Callable[[float], None]
_UNNAMED_WORKSHEET = re.compile(r"(?i)(?:sheet|tabelle|feuil|hoja|table|form responses|data|answers) ?\d*")


def read_sheet(
    source: StrPath | IO[bytes] | IO[str],
    *,
    layout: Layout | str | None = None,
    progress: Progress | None = None,
) -> Sheet:
    """Read a sheet from a path or an open file: typed text, CSV and the like, JSON or .xlsx.

    `layout` settles a table that has no header. `progress` is called with the share of a CSV file
    read so far. A sheet that cannot be used raises `SheetError`.
    """
    if not isinstance(source, str | os.PathLike) and not hasattr(source, "read"):
        raise InputError("read_sheet takes a path or an open file. For a sheet's content, call parse_sheet.")
    is_path = isinstance(source, str | os.PathLike)
    draft = Draft(str(source if is_path else getattr(source, "name", "sheet")))
    if is_path and "\n" in draft.name:
        raise InputError("read_sheet takes a path or an open file. For a sheet's content, call parse_sheet.")
    try:
        if isinstance(source, str | os.PathLike):
            _check_size(Path(source).stat().st_size, draft)
            with Path(source).open("rb") as file:
                content: str | bytes = file.read(_limits.FILE_BYTES + 1)
        else:
            content = source.read(_limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise draft.error(f"cannot be read ({cause}). Give the path of a sheet's file.") from error
    return _parse(content, layout, draft, progress)


def parse_sheet(content: str | bytes, *, layout: Layout | str | None = None) -> Sheet:
    """Read a sheet that is already in memory, such as pasted text or an upload. See `read_sheet`."""
    if not isinstance(content, str | bytes):
        raise InputError("parse_sheet takes a sheet's text or bytes. For a path or a file, call read_sheet.")
    return _parse(content, layout, Draft("sheet"), None)


def _check_size(size: int, draft: Draft) -> None:
    if size > _limits.FILE_BYTES:
        raise draft.error(
            f"a sheet may have at most {_limits.FILE_BYTES // 2**20} MB. Split the file by round."
        )


def _parse(
    content: str | bytes, layout: Layout | str | None, draft: Draft, progress: Progress | None
) -> Sheet:
    if layout is not None and layout not in tuple(Layout):
        raise InputError(f"{layout!r} is not a layout. Pass one of {', '.join(Layout)}.")
    layout = None if layout is None else Layout(layout)
    _check_size(len(content), draft)
    if isinstance(content, bytes) and content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        _read_workbook(content, layout, draft)
    else:
        text = tidy(content if isinstance(content, str) else decode(content, draft), draft)
        _read_text(text, layout, draft, progress or (lambda _: None))
    return assemble(draft)


def _read_text(text: str, layout: Layout | None, draft: Draft, progress: Progress) -> None:
    if layout is Layout.LINES:
        read_lines(text, draft)
    elif is_json(text):
        read_json(text, layout, draft)
    else:
        text, heads = _delimited.candidates(text)
        if separator := _table_separator(text, heads, layout):
            read_table(_delimited.read_grid(text, separator, draft, progress), layout, draft)
        else:
            read_lines(text, draft)


def _table_separator(text: str, heads: dict[str, list[list[str]]], layout: Layout | None) -> str | None:
    """The separator that makes a table of the text, unless it is typed lines."""
    lines = [line for line in take_apart(text[:20_000])[:40] if not (line.label or line.rule or line.heading)]
    typed = sum(line.name is not None or line.bulleted or line.carried for line in lines)
    headers = {}
    for separator, rows in heads.items():
        header = find_header(rows)
        if header and not (typed > 1 and _is_typed(rows[header.row :])):
            headers[separator] = (
                header.certainty,
                _delimited.regularity(rows[header.row :])[0],
                header.known,
            )
    if headers:
        best = max(headers, key=headers.__getitem__)
        if headers[best][0] or typed * 2 <= len(lines):
            return best
    best = max(heads, key=lambda separator: _fit(separator, heads[separator]))
    if layout or (_delimited.regularity(heads[best])[1] > 2 and has_margin(heads[best])):
        return best
    regular = _delimited.regularity(heads[best])[0] > 0.6
    return best if regular and typed * 2 < len(lines) else None


def _is_typed(rows: list[list[str]]) -> bool:
    """'Ann: cat, name, word' is a player's line, however well it splits, and even under a header."""
    header, *body = (read_line(0, row[0]) for row in rows)
    names_first = read_heading(header.text).role is Role.PLAYER
    return header.inline or (
        names_first and bool(body) and all(line.inline and ": " in line.text for line in body)
    )


def _fit(separator: str, rows: list[list[str]]) -> tuple[bool, bool, float, int]:
    share, width = _delimited.regularity(rows)
    return share > 0.6, separator != _delimited.ALIGNED, share, width


def _read_workbook(data: bytes, layout: Layout | None, draft: Draft) -> None:
    from visualeyes_judge.sheets._workbook import worksheets

    grids = worksheets(data, draft)
    if not grids:
        raise draft.error(
            "the workbook is empty. Put a header such as Player, Answer on a sheet, with the answers."
        )
    known = [name for name, grid in grids.items() if len(grids) > 1 and _holds_answers(grid)]
    chosen = known or (list(grids) if layout else [max(grids, key=lambda name: grids[name].filled().sum())])
    for name, grid in grids.items():
        if name not in chosen:
            draft.warn("worksheets", 0, f"worksheet {quoted(name)} has no table of answers, and was skipped.")
            continue
        draft.unit = f"worksheet {quoted(name)}, row" if len(grids) > 1 else "row"
        if label := read_label(name):
            draft.label(label, grid.lines[0])
        elif len(chosen) > 1:
            draft.start_round(grid.lines[0], None if _UNNAMED_WORKSHEET.fullmatch(name) else name)
            draft.warn("worksheets", 0, f"worksheet {quoted(name)} was read as a round of its own.")
        if layout is Layout.LINES or grid.filled().max() == 1 or not (layout or is_known_table(grid.head())):
            _read_text(_as_text(grid), layout, draft, lambda _: None)
        else:
            read_table(grid, layout, draft)


def _holds_answers(grid: Grid) -> bool:
    """Tried on its first rows, since a worksheet of scores has a header too."""
    if not is_known_table(grid.head()):
        return False
    try:
        read_table(grid.between(0, min(len(grid), 200)), None, Draft(""))
    except SheetError:
        return False
    return True


def _as_text(grid: Grid) -> str:
    """Lines that were pasted into a worksheet, each still on its row's number."""
    lines = [""] * int(grid.lines[-1])
    for index, line in enumerate(grid.lines.tolist()):
        lines[line - 1] = "\t".join(filter(None, grid.row(index))).replace("\n", ", ").replace("\r", "")
    return "\n".join(lines)
