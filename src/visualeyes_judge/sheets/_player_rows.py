"""Read a table with a column of names: one answer a row, or one player a row."""

import re
from collections import defaultdict
from itertools import takewhile

import numpy as np

from visualeyes_judge._display import quoted
from visualeyes_judge.sheets._cells import a_list_each, one_answer_each
from visualeyes_judge.sheets._draft import Draft, Entries
from visualeyes_judge.sheets._grid import Grid, filled_cells
from visualeyes_judge.sheets._header import Columns, Question, choose_columns
from visualeyes_judge.sheets._headings import Role, read_heading
from visualeyes_judge.sheets._lists import mostly_lists
from visualeyes_judge.sheets._names import name_key
from visualeyes_judge.sheets._sections import fill_down, read_titles, rounds, sections
from visualeyes_judge.sheets._sheet import Layout

_FOOTER = re.compile(r"(?i)(?:grand |sub)?totals?:?|sum|average|count|(?:winners?|notes?|comments?):?")
_NO_NAME = re.compile(r"[,;:|\t]|^#|(?:\S+\s+){4}")


def read_with_header(grid: Grid, index: int, layout: Layout | None, draft: Draft) -> None:
    header, line = grid.row(index), grid.lines[index]
    above = grid.row(index - 1) if index else []
    start = index + 1
    while start < len(grid) and _is_subheader(grid.row(start), header):
        start += 1
    if start == len(grid):
        raise draft.error(
            "the table has a header and no rows under it. Add the answers, or export it again.", line
        )
    body = grid.between(start, len(grid))
    columns = choose_columns(header, above, body, line, layout, draft)
    names_rounds = len(columns.questions) > 1 and any(above[q.columns[0]] for q in columns.questions if above)
    read_titles(grid, index - names_rounds, draft)
    _read_rows(body, header, columns, layout, draft)


def read_without_header(grid: Grid, layout: Layout, draft: Draft) -> None:
    """The first column holds the names, and the others the answers."""
    used = [index for index, column in enumerate(grid.columns) if any(column)]
    if len(used) < 2:
        raise draft.error(
            "there is only one column. Put the names in the first, and the answers beside them."
        )
    start = int(np.argmax(grid.filled() > 1))
    read_titles(grid, start, draft)
    columns = Columns(used[0], [Question(None, used[1:])], {}, lists=layout is Layout.PLAYER_ROWS)
    _read_rows(grid.between(start, len(grid)), [], columns, layout, draft)


def _is_subheader(row: list[str], header: list[str]) -> bool:
    """Survey tools put a second and a third row of headings under the first."""
    if any(cell.startswith('{"ImportId"') or cell == "Open-Ended Response" for cell in row):
        return True
    same = [
        read_heading(a).role
        for a, b in zip(row, header, strict=True)
        if a and read_heading(a) == read_heading(b)
    ]
    return sum(role not in (Role.UNKNOWN, Role.ANSWER) for role in same) > 1


def _read_rows(body: Grid, header: list[str], columns: Columns, layout: Layout | None, draft: Draft) -> None:
    several = len(columns.questions) > 1
    for section in sections(body, header, bool(columns.labels), draft):
        for rows in rounds(section, columns.labels, draft):
            rows = _without_notes(rows, columns, draft)
            if not len(rows):
                continue
            cells = [[rows.columns[index] for index in question.columns] for question in columns.questions]
            lists = [len(group) == 1 and _holds_lists(rows, group[0], columns, layout) for group in cells]
            names = _names(rows, columns, len(cells[0]) == 1 and not lists[0], draft)
            for question, group, is_list in zip(columns.questions, cells, lists, strict=True):
                if several:
                    draft.start_round(rows.lines[0], question.category)
                if is_list:
                    entries = a_list_each(names, rows.lines, group[0], draft)
                else:
                    entries = one_answer_each(names, rows.lines, group, draft)
                    _check_for_lists(entries, group, layout, draft)
                draft.add(entries)
                draft.rounds[-1].category = draft.rounds[-1].category or question.category


def _holds_lists(rows: Grid, cells: list[str], columns: Columns, layout: Layout | None) -> bool:
    if layout:
        return layout is Layout.PLAYER_ROWS
    if mostly_lists(cells):
        return True
    names = rows.columns[columns.player]
    return columns.lists and all(names) and len(set(names)) == len(names)


def _check_for_lists(entries: Entries, group: list[list[str]], layout: Layout | None, draft: Draft) -> None:
    """A player may put all their answers in the first of a form's boxes."""
    if layout is Layout.ANSWER_ROWS:
        return
    first = group[0]
    together = "\n".join(first)
    if "," not in together and ";" not in together:
        return
    # One comma may be part of an answer, unless every player has only this cell.
    least = 1 if len(group) == 1 and len(set(entries.names)) == len(first) else 2
    draft.warnings.add_each(
        "unclear lists",
        [
            row
            for row, cell in enumerate(first)
            if cell.count(",") + cell.count(";") >= least and not any(other[row] for other in group[1:])
        ],
        lambda row: (
            f"{draft.unit} {entries.name_lines[row]}: {quoted(first[row])} was read as one answer. "
            "If it is several, give each its own cell."
        ),
    )


def _without_notes(rows: Grid, columns: Columns, draft: Draft) -> Grid:
    """Drop the rows that are no player's: a remark, a total, a row typed with another separator."""
    names = rows.columns[columns.player]
    answered = np.zeros(len(rows), bool)
    for question in columns.questions:
        for index in question.columns:
            answered |= filled_cells(rows.columns[index])
    notes = [
        row
        for row in np.flatnonzero(~answered).tolist()
        if not names[row] or _NO_NAME.search(names[row][:200])
    ]
    footer = takewhile(lambda row: _FOOTER.fullmatch(names[row]), reversed(range(len(rows))))
    return rows.skipping(sorted({*notes, *footer}), draft)


def _names(rows: Grid, columns: Columns, answer_rows: bool, draft: Draft) -> list[str]:
    names = rows.columns[columns.player]
    if columns.surname is not None:
        names = [f"{a} {b}".strip() for a, b in zip(names, rows.columns[columns.surname], strict=True)]
    if columns.player_id is not None:
        names = _told_apart(names, rows.columns[columns.player_id])
    if all(names):
        return names
    written = list(filter(None, names))
    if answer_rows and names[0] and len(set(written)) == len(written):
        # Each name stands once, above its player's other answers, as in merged cells.
        return [names[row] for row in fill_down(filled_cells(names)).tolist()]
    unit = draft.unit.split()[-1]
    draft.warnings.add_each(
        "rows with no name",
        np.flatnonzero(~filled_cells(names)),
        lambda row: (
            f"{draft.unit} {rows.lines[row]}: there is no name, so these answers count as "
            f"a player of their own, '({unit} {rows.lines[row]})'."
        ),
    )
    return [name or f"({unit} {line})" for name, line in zip(names, rows.lines.tolist(), strict=True)]


def _told_apart(names: list[str], ids: list[str]) -> list[str]:
    """Two players who share a name each get their id after it."""
    owners = defaultdict(set)
    for name, player_id in set(zip(names, ids, strict=True)):
        if name and player_id:
            owners[name_key(name)].add(player_id)
    shared = {name for name in set(names) if len(owners[name_key(name)]) > 1}
    return [f"{name} ({id_})" if name in shared else name for name, id_ in zip(names, ids, strict=True)]
