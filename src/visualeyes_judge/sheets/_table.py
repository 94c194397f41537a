"""Decide which way a table runs, and read it that way."""

from visualeyes_judge.sheets._draft import Draft
from visualeyes_judge.sheets._grid import Grid
from visualeyes_judge.sheets._header import Header, find_header
from visualeyes_judge.sheets._headings import Role, read_heading
from visualeyes_judge.sheets._player_columns import has_margin, names_row, read_player_columns, shares_answers
from visualeyes_judge.sheets._player_rows import read_with_header, read_without_header
from visualeyes_judge.sheets._sheet import Layout


def is_known_table(rows: list[list[str]]) -> bool:
    """Whether a table's first rows show how to read it."""
    return bool(rows) and bool(find_header(rows) or has_margin(rows) or shares_answers(rows))


def read_table(grid: Grid, layout: Layout | None, draft: Draft) -> None:
    head = grid.head()
    if not head:
        return
    header = find_header(head)
    if layout is Layout.PLAYER_COLUMNS or (
        not layout and has_margin(head) and not _is_elsewhere(head, header)
    ):
        read_player_columns(grid, draft, guessed=not layout and not _shares_across(head))
    elif header:
        read_with_header(grid, header.row, layout, draft)
    elif layout:
        read_without_header(grid, layout, draft)
    elif shares_answers(head):
        read_player_columns(grid, draft, guessed=True)
    else:
        raise draft.error(
            "this table has no header that shows which way it runs. Add one, such as Player,Answer, "
            "or pass --layout player-rows, answer-rows or player-columns.",
            grid.lines[names_row(head)],
        )


def _is_elsewhere(head: list[list[str]], header: Header | None) -> bool:
    return header is not None and header.row != names_row(head)


def _shares_across(head: list[list[str]]) -> bool:
    """Beside a margin, the same test as without one."""
    index = names_row(head)
    players = [i for i, cell in enumerate(head[index]) if cell and read_heading(cell).role is Role.UNKNOWN]
    return shares_answers([[row[i] for i in players] for row in head[index:]])
