"""Read a table with the players' names across the top, and their answers down the columns.

Columns at the left that count the answers or name the rounds are the margin. A new round starts at a
heading row, at a new value in the margin, where its count starts again, and at each row of lists.
"""

from itertools import pairwise

import numpy as np

from visualeyes_judge.sheets._lists import ListStyle, size
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._parts import Break, Part, Topic
from visualeyes_judge.sheets._sheet import Flags
from visualeyes_judge.sheets.formats import Grid
from visualeyes_judge.sheets.tables._columns import TableColumn, columns_of, named_column
from visualeyes_judge.sheets.tables._rows import FOOTER, cut_into_rounds, read_cells
from visualeyes_judge.sheets.tables._titles import Role, read_title


def read_player_columns(grid: Grid, flags: Flags, notes: Notes) -> list[Part]:
    header, body = grid.row(0), grid.between(1, len(grid))
    columns = columns_of(header, body, notes)
    picked = [named_column(name, columns, grid.lines[0], notes) for name in flags.answer_columns]
    players, headings, counter = _sort_columns(columns, picked, grid.lines[0], notes)
    if not players or not len(body):
        raise notes.error("there are no names with answers under them. Check --layout.", grid.lines[0])
    names, sample = (
        [own.text or f"(column {own})" for own in players],
        [cell for own in players for cell in own.sample],
    )
    sizes = list(map(size, sample))
    has_lists = flags.separator or (2 * sizes.count(1) < len(sizes) and max(sizes) > 2)
    lists = ListStyle(sample, flags) if has_lists and flags.separator != "none" else None
    a_round_a_row = bool(lists) or flags.answers_each == 1
    settled = bool(flags.separator) or flags.answers_each == 1
    parts: list[Part] = []
    for piece in cut_into_rounds(
        _without_scores(body, players, flags, notes), header, headings, counter, notes
    ):
        if not isinstance(piece, Grid):
            parts.append(piece)
            continue
        for start, end in pairwise([0, *_round_starts(piece, counter, a_round_a_row), len(piece)]):
            # Turned on its side, it is a table with one player a row.
            turned = [[piece.columns[column.index][row] for column in players] for row in range(start, end)]
            cells = Grid(turned, np.full(len(names), piece.lines[start]))
            entries = read_cells(names, cells, lists, notes, settled)
            lines = entries.lines if lists else np.tile(piece.lines[start:end], len(names))
            parts += [Break(notes.at(piece.lines[start])), entries._replace(lines=lines)]
    return parts


def _round_starts(rows: Grid, counter: int | None, a_round_a_row: bool) -> list[int]:
    if a_round_a_row:
        return list(range(1, len(rows)))
    if counter is not None:
        return [row for row, cell in enumerate(rows.columns[counter]) if row and read_title(cell).place == 1]
    gaps: list[int] = (np.flatnonzero(np.diff(rows.lines) > 1) + 1).tolist()
    return gaps if np.diff([0, *gaps, len(rows)]).min() > 1 else []  # Not between single rows.


def _sort_columns(
    columns: list[TableColumn], picked: list[TableColumn], line: int, notes: Notes
) -> tuple[list[TableColumn], dict[Topic, int], int | None]:
    """The players' columns, those that name rounds, and the one that counts the answers."""
    players: list[TableColumn] = []
    headings, counter = {}, None
    for column in (column for column in columns if column.used or column.text):
        margin = column.text == "#" or not (players or (column.text and column.role is Role.UNKNOWN))
        titles = list(map(read_title, column.sample))
        counts = 2 * sum(title.role is Role.ANSWER and not title.round for title in titles) > len(titles)
        figures = column.role is Role.FIGURE and not column.has_words
        if column in picked:
            players.append(column)
        elif margin and column.title.topic:
            headings[column.title.topic] = column.index
        elif margin and column.role is not Role.FIGURE and (counts or column.text == "#"):
            counter = column.index
        elif margin and column.role in (Role.ID, Role.ROW_NUMBER):
            column.skip(notes)
        elif margin and not column.text and not headings and column.has_words:
            headings[Topic.ROUND] = column.index
        elif picked:
            column.skip(notes)
        elif not column.text or figures or column.role is Role.REMARK or column.text == "Letter":
            column.skip(notes)
            if column.has_words or column.text:
                notes.warn("columns", line, f"column {column} was not read as a player's.")
        else:
            players.append(column)
    for column in players:
        column.note(notes, "answers")
    return players, headings, counter


def _without_scores(rows: Grid, players: list[TableColumn], flags: Flags, notes: Notes) -> Grid:
    """A row is scores if its margin says so, or if it is all numbers, last, uncounted and under words."""
    margin = rows.columns[: players[0].index]
    skipped = [row for row in range(1, len(rows)) if any(FOOTER.fullmatch(cells[row]) for cells in margin)]
    last = [rows.columns[column.index][-1] for column in players]
    uncounted = not any(cells[-1] for cells in margin)
    if uncounted and all(map(str.isdecimal, last)) and all(column.has_words for column in players):
        skipped = sorted({*skipped, len(rows) - 1} - {0})
    skipped = [row for row in skipped if rows.lines[row] not in flags.keep_lines]
    notes.restorable.update(rows.lines[skipped].tolist())
    for row in skipped:
        notes.skip(rows.lines[row], rows.text(row), "a row of scores", "")
    return rows.take(np.delete(np.arange(len(rows)), skipped))
