"""Find a table's header among its first rows, and tell whether the players run down it or across it."""

import re
from collections import Counter
from itertools import zip_longest
from typing import NamedTuple

from visualeyes_judge.sheets._lists import matches
from visualeyes_judge.sheets._notes import Notes
from visualeyes_judge.sheets._parts import Break, Part, read_heading
from visualeyes_judge.sheets._sheet import Flags, Layout
from visualeyes_judge.sheets.chat import messages_in_rows, read_chat
from visualeyes_judge.sheets.formats import Grid
from visualeyes_judge.sheets.tables._columns import TIME, plan_columns
from visualeyes_judge.sheets.tables._player_columns import read_player_columns
from visualeyes_judge.sheets.tables._rows import cut_into_rounds, read_rows
from visualeyes_judge.sheets.tables._titles import WHO, Role, read_title, read_titles

Rows = list[list[str]]
_LONGEST_CHAT = 20_000  # Rows. More is a crowd's log, with one answer a row.
_MARGIN = (Role.ID, Role.ROW_NUMBER, Role.HEADING)
_REGULAR = 0.6  # The share of a table's rows that have several cells. Names over lists reach a half.
_TYPED_NAME = re.compile(r"[^,:]{1,60}(?:: | - )\S")  # 'Ann: cat'
_BARE_COUNT = re.compile(r"(?i)[\d\W]+|[a-z]{1,5}")
_NO_HEADER = (
    "this table has no header that shows where the names and the answers are. Add one, such as "
    "Player,Answer. Or pass --layout player-rows if each row is a player's, --layout answer-rows if each "
    "row is one answer, --layout player-columns if each column is a player's, or --player-column 1 if the "
    "top row is a header."
)


class TableSigns(NamedTuple):
    """How much some rows look like a table. Of two, the greater is the better."""

    headed: bool
    regular: bool
    share: float
    width: int


def fit(rows: Rows, flags: Flags) -> TableSigns:
    top, layout = _find_header(rows, flags)
    body = rows[top if layout else 0 :]
    body = [row for row in body if sum(map(bool, row)) > 2 or not read_heading(row[0])]
    widths = [len(row) for row in body if (len(row) if layout else sum(map(bool, row))) > 1]
    share = len(widths) / max(len(body), 1)
    # 'Ann: cat, name, word' is a player's line, however well it splits, and even under a header.
    under_names = len(body) > 1 and read_title(body[0][0]).role is Role.PLAYER
    typed = any(_TYPED_NAME.match(row[0]) for row in body[:1])
    typed |= under_names and all(": " in row[0] for row in body[1:])
    headed = bool(layout) and share >= 0.5 and not typed
    # 'time, money, love' could be a form's header, but without a column of names it is likelier a list.
    names = headed and (layout is Layout.PLAYER_COLUMNS or any(t.role in WHO for t in read_titles(rows[top])))
    return TableSigns(names, headed or share > _REGULAR, share, min(widths, default=1))


def read_table(grid: Grid, flags: Flags, notes: Notes) -> tuple[Layout, list[Part]]:
    notes.saw(grid.rows())
    grid = grid.without(flags.skip_lines, notes)
    if len(grid.columns) < 2 or not len(grid):
        raise notes.error("a table needs names and answers, under a header such as Player,Answer.")
    rows = grid.head()
    top, shown = _find_header(rows, flags)
    line, layout = grid.lines[top], flags.layout or shown
    names = [row[0] for row in rows[top:]]
    by_rows = flags.player_column or (flags.answer_columns and flags.layout is not Layout.PLAYER_COLUMNS)
    if by_rows or layout is Layout.QUESTION_COLUMNS:
        layout = Layout.PLAYER_ROWS
        if not shown and flags.layout in (None, Layout.QUESTION_COLUMNS):
            notes.warn("layouts", line, "this row was read as a header. If not, add --layout player-rows.")
            shown = layout
    elif layout and not shown and names.count(names[0]) == 1 and len(set(names)) < len(names) - 1:
        notes.warn("layouts", line, "this row was read as a player's. For a header, pass --player-column 1.")
    elif not layout:
        if not _names_across_the_top(rows[top:]):
            raise notes.error(_NO_HEADER, line)
        remedy = "If each row is a player's, pass --layout player-rows."
        notes.warn("layouts", line, f"the top row's cells were read as players, one a column. {remedy}")
    if layout in (None, Layout.PLAYER_COLUMNS):
        parts = read_player_columns(grid.between(top, len(grid)), flags, notes)
        return Layout.PLAYER_COLUMNS, _titles_above(grid, top, notes) + parts
    header, start = (rows[top], top + 1) if shown else ([""] * len(rows[top]), top)
    while shown and start < len(rows) and _is_second_header(rows[start], header):
        notes.skip(grid.lines[start], grid.text(start), "a second row of titles")
        start += 1
    if start == len(grid):
        raise notes.error("the table has a header and no rows under it. Add the answers.", line)
    above, body = rows[top - 1] if top and shown else [], grid.between(start, len(grid))
    plan = plan_columns(header, above, body, line, flags, notes)
    if (column := plan.messages) is not None and not flags.layout and len(body) <= _LONGEST_CHAT:
        messages = zip(body.lines.tolist(), body.columns[plan.player], body.columns[column], strict=True)
        return Layout.CHAT, _titles_above(grid, top, notes) + read_chat(
            messages_in_rows(messages), flags, notes
        )
    above_names_rounds = any(own.category in above for own in plan.rounds[1:])
    pieces = list(cut_into_rounds(body, header, plan.headings, plan.player, notes))
    layout, parts = read_rows(pieces, plan, flags, notes)
    return layout, _titles_above(grid, top - above_names_rounds, notes) + parts


def _find_header(rows: Rows, flags: Flags) -> tuple[int, Layout | None]:
    """The row where the table starts. If that is a header, also which way it shows the players to run."""
    widths = [sum(map(bool, row)) + (not row[0]) for row in rows]  # A header's corner may be empty.
    usual = max(Counter(width for width in widths if width > 1).most_common(1), default=(2, 0))[0]
    wide = (index for index, width in enumerate(widths) if width >= max(usual - 1, min(usual, 3)))
    top = next((index for index in wide if not _is_heading(rows[index])), 0)
    named = {n.casefold() for n in (flags.player_column, *flags.answer_columns) if n and not n.isdecimal()}
    ranks = [_rank([cell for cell in row if cell], named, index - top) for index, row in enumerate(rows)]
    best = max(ranks, default=0)
    top = ranks.index(best) if best else top
    if best < 3 and _has_margin(rows[top:]):
        return top, Layout.PLAYER_COLUMNS
    empty_corner = len(rows) > top + 1 and not rows[top][0] and all(row[0] for row in rows[top + 1 :])
    # In any language, a form's header stands over a column of times.
    timed = [any(map(TIME.fullmatch, (cell[:100] for cell in row[:2]))) for row in rows[top:]]
    over_times = timed[:2] == [False, True] and all(timed[1:]) and len(rows[top]) > 2
    return top, Layout.PLAYER_ROWS if best or empty_corner or over_times else None


def _rank(cells: list[str], named: set[str], below_top: int) -> int:
    """How surely a row is a header with a column of names. Weak signs count only at the table's top."""
    roles = [title.role for title in read_titles(cells)]
    # A number or 'one' is as likely to be an answer as to stand over answers.
    worded = [role for role, cell in zip(roles, cells, strict=True) if not _BARE_COUNT.fullmatch(cell)]
    if len(cells) < 2:
        return 0
    if named.intersection(map(str.casefold, cells)) or {Role.PLAYER, Role.ANSWER} <= set(roles):
        return 3
    if Role.ANSWER in worded and not set(roles).isdisjoint(WHO):
        return 2
    like_a_form = roles[0] in (*WHO, Role.FIGURE) or Role.EMAIL in roles or Role.ANSWER in worded
    return int(below_top <= 0 if Role.PLAYER in roles else below_top == 0 and like_a_form)


def _has_margin(rows: Rows) -> bool:
    """Whether names stand across the top row, beside a first column that counts answers or names rounds."""
    used = [column for column in zip_longest(*rows, fillvalue="") if any(column)]
    while len(used) > 3 and all(read_title(own[0]).role in _MARGIN and own[0] for own in used[:2]):
        del used[0]  # 'SessionId, RoundId, Ann, Bo'
    if len(used) < 3 or len(rows) < 2:
        return False
    (corner, *margin), *others = used[::-1] if used[-1][0] == "#" else used
    titles = read_titles([column[0] for column in others])
    if 2 * sum(title.role is Role.ANSWER or title.prompt for title in titles) >= len(titles):
        return False
    everywhere = Counter(cell for column in others for cell in set(column[1:]) if cell)
    for column, title in zip(others, titles, strict=True):
        # A player may be called Who, but a column of names shares nothing with the answers.
        if title.role in WHO and 2 * sum(everywhere[cell] > 1 for cell in column[1:]) < len(margin):
            return False
    role, filled = read_title(corner).role, list(filter(None, margin))
    counted = 2 * sum(read_title(cell).role is Role.ANSWER for cell in filled) > len(filled)
    if role is Role.PLAYER:  # 'Player, Ann, Bo' over 'Answer 1, cat, dog'
        return counted and not any(map(str.isdecimal, filled))
    if corner:
        numbered = role in (Role.ROW_NUMBER, Role.ANSWER) and (counted or margin[0].startswith("1"))
        return numbered or role is Role.HEADING
    return counted or matches(row[1:] for row in rows[1:]) > matches(column[1:] for column in others)


def _names_across_the_top(rows: Rows) -> bool:
    """With no margin to show it: the first column's answers come again in others, and no top cell does."""
    first, *others = list(zip(*(row for row in rows if row != rows[0]), strict=True)) or [()]
    rest = [cell for column in others for cell in column]
    return matches([first, rest]) < matches([[*first, *rest]]) == matches([[*rows[0], *first, *rest]])


def _is_heading(row: list[str]) -> bool:
    """'Round 2, Lunch' or 'Category:, Lunch', but not the header 'Round, Name'."""
    cells = list(filter(None, row))
    return len(cells) == 2 and bool(read_heading("\t".join(cells))) and read_title(cells[1]).role not in WHO


def _is_second_header(row: list[str], header: list[str]) -> bool:
    """Survey tools put further rows of titles under the first, and people put 1, 2, 3 under a round."""
    if any(cell.startswith('{"ImportId"') or cell == "Open-Ended Response" for cell in row):
        return True
    roles = [(read_title(a).role, read_title(b).role) for a, b in zip(row, header, strict=True) if a]
    same = sum(own is above not in (Role.UNKNOWN, Role.ANSWER) for own, above in roles)
    places = all(own is Role.ANSWER and above not in WHO for own, above in roles)
    return same > 1 or (places and not all(header))


def _titles_above(grid: Grid, end: int, notes: Notes) -> list[Part]:
    parts: list[Part] = []
    for row in range(end):
        place, heading = notes.at(grid.lines[row]), read_heading(grid.text(row, "\t"))
        wide = sum(map(bool, grid.row(row))) > 2  # It may be a player's row.
        parts.append(heading._replace(place=place) if heading else Break(place, grid.text(row), not wide))
    return parts
