"""The pipeline: open a sheet, tell its format from its content, read its layout, and build its rounds."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO

from visualeyes_judge._display import quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge._files import StrPath
from visualeyes_judge.scoring import as_answers_each, whole_number
from visualeyes_judge.sheets import formats, tables, typed
from visualeyes_judge.sheets._checks import check_flags_were_used
from visualeyes_judge.sheets._json import is_json, read_json
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._parts import Heading, Part, Topic, read_heading
from visualeyes_judge.sheets._rounds import RoundBuilder
from visualeyes_judge.sheets._sheet import (
    LISTED_SKIPS,
    MAX_BYTES,
    Flags,
    Layout,
    Sheet,
    SheetError,
    SheetReading,
)

Progress = Callable[[float], None]
_TYPED = (Layout.LINES, Layout.BLOCKS, Layout.CHAT, Layout.ROUNDS_BY_PLAYER)
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_UNNAMED_WORKSHEET = re.compile(r"(?i)(?:sheet|tabelle|feuil|hoja|table|form responses|data|answers) ?\d*")


def read_sheet(
    source: StrPath | IO[bytes] | IO[str],
    *,
    layout: Layout | str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    player_column: str | int | None = None,
    answer_columns: Sequence[str | int] = (),
    answers_each: int | None = None,
    skip_lines: Sequence[int] = (),
    keep_lines: Sequence[int] = (),
    progress: Progress | None = None,
) -> Sheet:
    """Read a sheet from a path or an open file: typed text, a chat, CSV and the like, JSON, .xlsx or a zip.

    The keywords settle what a sheet leaves open, and a warning or an error names the one to use. A column is
    given by its heading, or by its number from 1. `answers_each` is how many answers each player was to give
    in a round. `skip_lines` are the lines or rows to leave out, numbered as in the warnings, and
    `keep_lines` those to read as answers although they look like talk or a note. `progress` is called with
    the share of a CSV file read so far. A sheet that cannot be used raises `SheetError`.
    """
    flags = as_flags(
        layout, encoding, separator, player_column, answer_columns, answers_each, skip_lines, keep_lines
    )
    is_path = isinstance(source, str | os.PathLike)
    if "\n" in str(source) if is_path else not hasattr(source, "read"):
        raise InputError("read_sheet takes a path or an open file. For a sheet's content, call parse_sheet.")
    notes = Notes(str(source if is_path else getattr(source, "name", "sheet")))
    try:
        if isinstance(source, str | os.PathLike):
            _check_size(Path(source).stat().st_size, notes)
            with Path(source).open("rb") as file:
                content: str | bytes = file.read(MAX_BYTES + 1)
        else:
            content = source.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise notes.error(f"cannot be read ({cause}). Give the path of a sheet's file.") from error
    return _read(content, flags, notes, progress)


def parse_sheet(
    content: str | bytes,
    *,
    layout: Layout | str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    player_column: str | int | None = None,
    answer_columns: Sequence[str | int] = (),
    answers_each: int | None = None,
    skip_lines: Sequence[int] = (),
    keep_lines: Sequence[int] = (),
    name: str = "sheet",
) -> Sheet:
    """Read a sheet in memory, such as an upload, which errors call `name`. See `read_sheet`."""
    if not isinstance(content, str | bytes):
        raise InputError("parse_sheet takes a sheet's text or bytes. For a path or a file, call read_sheet.")
    flags = as_flags(
        layout, encoding, separator, player_column, answer_columns, answers_each, skip_lines, keep_lines
    )
    return _read(content, flags, Notes(str(name)))


def as_flags(
    layout: str | None = None,
    encoding: object = None,
    separator: object = None,
    player_column: object = None,
    answer_columns: object = (),
    answers_each: object = None,
    skip_lines: object = (),
    keep_lines: object = (),
) -> Flags:
    if layout is not None and layout not in tuple(Layout):
        raise InputError(f"{layout!r} is not a layout. Pass one of {', '.join(Layout)}.")
    if not isinstance(encoding, str | None) or not isinstance(separator, str | None):
        raise InputError('encoding and separator are text, such as "cp1251" and ";".')
    if not isinstance(answer_columns, list | tuple | None):
        raise InputError('answer_columns is a list of headings or numbers, such as ["Pets", 4].')
    # Warnings show a separator in quotes for the shell's sake, and people copy those into a form too.
    separator = re.sub(r"""^["'“‘](.+)["'”’]$""", r"\1", separator or "")
    return Flags(
        None if layout is None else Layout(layout),
        encoding or None,
        {" ": "space", "\\t": "tab"}.get(separator, separator) or None,
        None if player_column is None else str(player_column),
        tuple(map(str, answer_columns or ())),
        None if answers_each is None else as_answers_each(answers_each),
        _line_numbers(skip_lines, "skip"),
        _line_numbers(keep_lines, "keep"),
    )


def _line_numbers(lines: object, verb: str) -> frozenset[int]:
    if not isinstance(lines, list | tuple | set | frozenset | range | None):
        raise InputError(f"{verb}_lines is a list of line numbers, such as [4, 12].")
    return frozenset(whole_number(line, f"a line to {verb}", 1) for line in lines or ())


def _check_size(size: int, notes: Notes) -> None:
    if size > MAX_BYTES:
        raise notes.error(f"a sheet may have at most {MAX_BYTES // 2**20} MB. Split the file by round.")


def _read(content: str | bytes, flags: Flags, notes: Notes, progress: Progress | None = None) -> Sheet:
    return sheet_of(parts_of(content, flags, notes, progress), flags, notes)


def sheet_of(found: tuple[str, str | None, Layout, list[Part]], flags: Flags, notes: Notes) -> Sheet:
    kind, encoding, layout, parts = found
    built = RoundBuilder(parts, flags, notes)
    sizes, skipped = (len(built.players), len(built.rounds)), notes.skipped
    reading = SheetReading(kind, encoding, layout, *sizes, tuple(skipped[:LISTED_SKIPS]), len(skipped))
    check_flags_were_used(flags, reading, built.rounds, notes)
    return Sheet(built.game, built.players, built.rounds, notes.warnings, reading)


def parts_of(
    content: str | bytes, flags: Flags, notes: Notes, progress: Progress | None = None
) -> tuple[str, str | None, Layout, list[Part]]:
    """The sheet's format, encoding and layout, and what it says."""
    _check_size(len(content), notes)
    encoding = None
    if isinstance(content, bytes) and content.startswith(_ZIP):
        from visualeyes_judge.sheets.formats._zip import unzipped

        content = unzipped(content, notes)
    if isinstance(content, bytes) and content.startswith(_ZIP):
        kind, found = "workbook", _read_workbook(content, flags, notes)
    else:
        if isinstance(content, bytes):
            content, encoding = formats.decode(content, flags.encoding, notes)
        text = formats.tidy(content, notes)
        if is_json(text):
            kind, found = "json", read_json(text, flags, notes)
        elif delimiter := _delimiter(text, flags):
            grid = formats.read_csv(text, delimiter, notes, progress or (lambda _: None))
            kind, found = "table", tables.read_table(grid, flags, notes)
        else:
            kind, found = "text", typed.read_typed(text, flags, notes)
    return kind, encoding, *found


def _delimiter(text: str, flags: Flags) -> str | None:
    """The delimiter that makes a table of the text, or None if it is typed text."""
    if flags.layout in _TYPED:
        return None
    heads = formats.first_rows(text)
    fits = {delimiter: tables.fit(rows, flags) for delimiter, rows in heads.items()}
    best = max(fits, key=fits.__getitem__)
    if fits[best].headed or flags.layout or flags.player_column or flags.answer_columns:
        return best
    lone_lines = sum(len(row) == 1 and not read_heading(row[0]) for row in heads[best])  # Names, perhaps.
    return best if fits[best].regular and lone_lines < 2 and not typed.looks_typed(text) else None


def _read_workbook(data: bytes, flags: Flags, notes: Notes) -> tuple[Layout, list[Part]]:
    """Each worksheet with answers on it holds one or more rounds."""
    from visualeyes_judge.sheets.formats._workbook import worksheets

    if not (grids := worksheets(data, notes)):
        raise notes.error("the workbook is empty. Put a header such as Player, Answer over the answers.")
    ranks = {name: _rank(grid, flags) if len(grids) > 1 else 0 for name, grid in grids.items()}
    chosen = [name for name in grids if ranks[name] == max(ranks.values()) > 0]
    chosen = chosen or [max(grids, key=lambda name: grids[name].filled().sum())]
    if (flags.skip_lines or flags.keep_lines) and chosen[1:]:
        raise notes.error(
            "several worksheets hold answers, so a number names no one row. Delete the row instead."
        )
    layout, parts = Layout.LINES, list[Part]()
    for name, grid in grids.items():
        if name not in chosen:
            notes.skip("workbook", name, "a worksheet with no table of answers", "")
            continue
        own = replace(notes, unit=f"worksheet {quoted(name)}, row" if len(grids) > 1 else "row")
        layout, found = _read_worksheet(grid, flags, own)
        heading = read_heading(name)
        if not heading and len(chosen) > 1:
            heading = Heading(Topic.ROUND, "" if _UNNAMED_WORKSHEET.fullmatch(name) else name)
            notes.warn("worksheets", "", f"worksheet {quoted(name)} was read as a round of its own.")
        has_own = any(isinstance(part, Heading) and part.topic is Topic.ROUND for part in found)
        parts += [heading._replace(place=own.at(grid.lines[0])), *found] if heading and not has_own else found
    return layout, parts


def _read_worksheet(grid: formats.Grid, flags: Flags, notes: Notes) -> tuple[Layout, list[Part]]:
    if flags.layout in _TYPED or not (flags.layout or tables.fit(grid.head(), flags).headed):
        # Lines that were pasted into a worksheet. Each stays on its row's number.
        rows = {int(line): grid.text(row, "\t").replace("\n", ", ") for row, line in enumerate(grid.lines)}
        text = "\n".join(rows.get(line, "") for line in range(1, max(rows) + 1))
        if flags.layout or grid.filled().max() == 1 or typed.looks_typed(text):
            return typed.read_typed(text, flags, notes)
    return tables.read_table(grid, flags, notes)


def _rank(grid: formats.Grid, flags: Flags) -> int:
    """Try a worksheet's first rows: 2 for a table of answers, 1 for typed lines, which may be notes, or 0."""
    try:
        layout, parts = _read_worksheet(grid.between(0, min(len(grid), 200)), flags, Notes())
        RoundBuilder(parts, flags, Notes())
    except SheetError:
        return 0
    return 1 if layout in _TYPED else 2
