"""Read a table with one column a player: names across the top, and answers under them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from visualeyes_judge._display import listed, quoted
from visualeyes_judge.sheets._cells import a_list_each, one_answer_each
from visualeyes_judge.sheets._draft import Draft
from visualeyes_judge.sheets._grid import Grid
from visualeyes_judge.sheets._headings import Role, read_heading
from visualeyes_judge.sheets._labels import SUM, Topic, read_label
from visualeyes_judge.sheets._lists import mostly_lists
from visualeyes_judge.sheets._sections import read_titles, rounds, row_label, sections
from visualeyes_judge.text import keys

_NAME = re.compile(r"(?=.*[^\W\d])[^\s,;:?]{1,30}(?: [^\s,;:?]{1,30}){0,3}:?")
_NUMBERED_PLAYER = re.compile(r"(?i)(?:player|team) ?\d+")
_SUM = re.compile(rf"(?i){SUM}:?")


def names_row(rows: list[list[str]]) -> int:
    """The first row that is about as wide as the table."""
    widths = [0 if sum(map(bool, row)) < 3 and row_label(row) else sum(map(bool, row)) for row in rows]
    widest = max(widths, default=0)
    return next((index for index, width in enumerate(widths) if width >= max(widest - 1, min(widest, 2))), 0)


def has_margin(rows: list[list[str]]) -> bool:
    """Whether the first column numbers the answers or rounds, with names to its right."""
    index = names_row(rows)
    header, body = rows[index], rows[index + 1 :]
    margin = _margin(header, body)
    names = [cell for column, cell in enumerate(header) if cell and column not in margin]
    first = min((column for column, cell in enumerate(header) if cell and column not in margin), default=0)
    numbered = any(cell for row in body for cell in row[:first])
    return numbered and _are_names(names) and all(read_heading(name).role is Role.UNKNOWN for name in names)


def shares_answers(rows: list[list[str]]) -> bool:
    """Whether the first column holds answers and the first row does not: answers recur, and names don't."""
    index = names_row(rows)
    width = max(map(len, rows))
    distinct = [rows[index], *(row for row in rows[index:] if row != rows[index])]
    header, *body = (keys([cell[:100] for cell in row] + [""] * (width - len(row))) for row in distinct)
    names = [cell for cell in rows[index] if cell]
    if not body or not _are_names(names):
        return False
    if all(_NUMBERED_PLAYER.fullmatch(name) for name in names):
        return True
    first = next(column for column, cell in enumerate(rows[index]) if cell)
    elsewhere = {key for row in body for key in row[first + 1 :]} - {""}
    in_first = {row[first] for row in body} - {""}
    # A column of names would be full, and would share nothing with the others.
    return bool(in_first & elsewhere) and (elsewhere | in_first).isdisjoint(header)


def read_player_columns(grid: Grid, draft: Draft, guessed: bool = False) -> None:
    head = grid.head()
    index = names_row(head)
    header, line = head[index], grid.lines[index]
    read_titles(grid, index, draft)
    body = grid.between(index + 1, len(grid))
    margin = _margin(header, head[index + 1 :])
    players = [column for column, cell in enumerate(header) if cell and column not in margin]
    if not players or not len(body):
        raise draft.error(
            "there are no answers under the names. Put each player's answers in a column.", line
        )
    if guessed:
        names = listed([quoted(header[column]) for column in players])
        draft.warn(
            "layouts", line, f"{names} were read as players, one a column. If they are not, pass --layout."
        )
    for column, cells in enumerate(body.columns):
        if not header[column] and column not in margin and any(cells):
            draft.warn("columns", line, f"column {column + 1} has no name above it, and was skipped.")
        elif column in margin and column > players[0] and any(cells):
            draft.warn("columns", line, f"column {quoted(header[column])} was not read as a player's.")
    labels = {topic: column for column, topic in margin.items() if topic}
    counts = [column for column, topic in margin.items() if not topic and column < players[0]]
    counts = [column for column in counts if read_heading(header[column]).role is not Role.EXTRA]
    for section in sections(body, header, bool(labels), draft):
        for rows in rounds(_without_sums(section, list(margin), draft), labels, draft):
            for part in _between_counts(rows, counts, draft):
                answers = _without_bare_sum(part, players, draft)
                _add_round(answers, [header[column] for column in players], players, line, draft)


def _between_counts(rows: Grid, counts: list[int], draft: Draft) -> Iterator[Grid]:
    """A round for each time that the margin counts 1, 2, ... from the start."""
    cells = rows.columns[counts[0]] if counts else []
    starts = [row for row in range(1, len(cells)) if cells[row] == cells[0] != cells[row - 1] and cells[row]]
    for start, end in pairwise([0, *starts, len(rows)]):
        if start:
            draft.pause(rows.lines[start])
        yield rows.between(start, end)


def _without_bare_sum(rows: Grid, players: list[int], draft: Draft) -> Grid:
    """A last row of small numbers, under answers that are words, holds the scores."""
    last = len(rows) - 1
    columns = [rows.columns[column] for column in players]
    scores = set(map(str, range(len(rows))))
    if last < 2 or any(cells[-1] not in scores or any(map(str.isdecimal, cells[:-1])) for cells in columns):
        return rows
    return rows.skipping([last], draft)


def _add_round(rows: Grid, names: list[str], players: list[int], line: int, draft: Draft) -> None:
    cells = [cell for column in players for cell in rows.columns[column]]
    owners = [name for name in names for _ in range(len(rows))]
    lines = np.tile(rows.lines, len(players))
    if len(rows) == 1 and mostly_lists(cells):
        draft.add(a_list_each(owners, lines, cells, draft))
        return
    if mostly_lists(cells):
        raise draft.error(
            "the cells hold lists, and the rows are not marked as rounds. Add a column headed 'Round'.",
            rows.lines[0],
        )
    entries = one_answer_each(owners, lines, [cells], draft)
    entries.names, entries.name_lines = names, np.full(len(names), line)
    entries.owners, entries.once_each = np.repeat(np.arange(len(names)), len(rows)), True
    draft.add(entries)


def _without_sums(rows: Grid, margin: list[int], draft: Draft) -> Grid:
    sums = sorted(
        {row for column in margin for row, cell in enumerate(rows.columns[column]) if _SUM.fullmatch(cell)}
    )
    return rows if len(sums) == len(rows) else rows.skipping(sums, draft)


def _margin(header: list[str], body: list[list[str]]) -> dict[int, Topic | None]:
    """The columns that are not a player's, each with what it says about the round."""
    margin: dict[int, Topic | None] = {}
    for column, cell in enumerate(header):
        heading = read_heading(cell)
        below = [
            row[column]
            for row in body
            if column < len(row) and row[column] and not _SUM.fullmatch(row[column])
        ]
        leading = len(margin) == column
        if heading.role in (Role.LABEL, Role.ROW_NUMBER, Role.EXTRA):
            margin[column] = heading.topic
        elif leading and (not cell or heading.role in (Role.PLAYER, Role.ANSWER)):
            labels = [read_label(text) for text in below]
            if labels and all(label and label.topic is Topic.ROUND for label in labels):
                margin[column] = Topic.ROUND
            elif all(read_heading(text).role is Role.ANSWER for text in below):
                margin[column] = None
    return margin


def _are_names(cells: list[str]) -> bool:
    distinct = max(Counter(map(str.lower, cells)).values(), default=0) == 1
    return len(cells) > 1 and distinct and all(_NAME.fullmatch(cell[:200]) for cell in cells)
