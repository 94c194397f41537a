"""Part a table's rows into rounds: by the rows that head one, and by its round and category columns."""

import re
from collections.abc import Iterator

import numpy as np

from visualeyes_judge.sheets import _limits
from visualeyes_judge.sheets._draft import Draft
from visualeyes_judge.sheets._grid import Grid, filled_cells
from visualeyes_judge.sheets._labels import TOPICS, Label, Topic, named_game, read_label
from visualeyes_judge.sheets._names import name_key, number_values
from visualeyes_judge.sheets._sheet import Ints

# Among the answers, 'roll' or 'card' heads a round only with a colon after it.
_KEYWORDS = {"Category", "Pictures"} | {
    case(word) + ":" for word in TOPICS for case in (str.lower, str.title, str.upper)
}
_ROUND_NUMBER = re.compile(r"(?:round|rnd|rd|r)?[ .#]*0*([0-9]{1,9})(?:[.,]0+)?")


def row_label(row: list[str]) -> Label | None:
    """'Round 2: Fruit' in one cell, or 'Category' in one and 'Fruit' in the next."""
    first, *rest = [cell for cell in row if cell] or [""]
    if not rest:
        return read_label(first)
    label = read_label(f"{first.rstrip(':')}: {', '.join(rest)}")
    return (
        label if label and (len(rest) == 1 or label.topic is Topic.PICTURES or first.endswith(":")) else None
    )


def read_titles(grid: Grid, end: int, draft: Draft) -> None:
    """Take the game, the category and the roll from the rows above a header."""
    width = sum(map(bool, grid.row(end)))
    for index in range(end):
        row, line = grid.row(index), grid.lines[index]
        cells = [cell for cell in row if cell]
        if label := row_label(row):
            draft.label(label, line)
        elif draft.name_game(" ".join(cells), line):
            continue
        elif len(set(cells)) >= max(width, 3):
            draft.skip(line, ", ".join(cells))
        elif len(cells) == 1:
            draft.caption = cells[0]


def sections(body: Grid, header: list[str], labelled: bool, draft: Draft) -> Iterator[Grid]:
    """The runs of ordinary rows. Rows that head a round, or repeat the header, go to the draft."""
    start = 0
    filled = body.filled()
    repeats = _header_repeats(body, header)
    lone = np.flatnonzero(filled == 1).tolist()
    first = next((column for column in body.columns if any(column)), [])
    keyed = (
        [] if _KEYWORDS.isdisjoint(first) else [row for row, cell in enumerate(first) if cell in _KEYWORDS]
    )
    if not labelled and len(body) < 10_000:
        keyed += [row for row, cell in enumerate(first) if cell[:5].lower() == "round" and read_label(cell)]
    for row in sorted({*repeats, *lone, *keyed}):
        cells = body.row(row)
        label = None if row in repeats else row_label(cells)
        is_title = filled[row] == 1 and row + 1 in repeats
        if not (label or is_title or row in repeats):
            continue
        if row > start:
            yield body.between(start, row)
        start = row + 1
        if label:
            draft.label(label, body.lines[row])
        elif not labelled:
            draft.pause(body.lines[row], "".join(cells) if is_title else "")
    if start < len(body):
        yield body.between(start, len(body))


def rounds(body: Grid, labels: dict[Topic, int], draft: Draft) -> Iterator[Grid]:
    """Each round's rows, after telling the draft that it starts. An empty cell repeats the one above."""
    if not labels:
        yield body
        return
    keys = np.zeros(len(body), np.int64)
    for topic in (Topic.GAME, Topic.ROUND, Topic.CATEGORY):
        if topic in labels:
            numbers = _numbered(body.columns[labels[topic]], topic)
            keys = np.unique(keys * (numbers.max() + 1) + numbers, return_inverse=True)[1]
    if keys.max() >= _limits.ROUNDS:
        raise draft.error(
            f"a sheet holds at most {_limits.ROUNDS:,} rounds. Check the round column, or split the file."
        )
    order = np.argsort(keys, kind="stable")
    for rows in sorted(np.split(order, np.flatnonzero(np.diff(keys[order])) + 1), key=lambda rows: rows[0]):
        part = body.take(rows)
        line = part.lines[0]
        values = {topic: next(filter(None, part.columns[column]), "") for topic, column in labels.items()}
        if keys.max() or Topic.ROUND in values or Topic.CATEGORY in values:
            draft.label(_round_label(values.get(Topic.ROUND, "")), line)
        draft.name_game(values.get(Topic.GAME, ""), line)
        for topic in (Topic.CATEGORY, Topic.PICTURES):
            if values.get(topic):
                draft.label(Label(topic, values[topic]), line)
        yield part


def fill_down(filled: np.typing.NDArray[np.bool_]) -> Ints:
    """For each row, the nearest row at or above it that is filled, or else the first row."""
    return np.maximum.accumulate(np.where(filled, np.arange(len(filled)), 0))


def _round_label(cell: str) -> Label:
    label = read_label(cell)
    if label and label.topic is Topic.ROUND:
        return label
    return Label(Topic.ROUND, "" if _ROUND_NUMBER.fullmatch(name_key(cell)) else cell)


def _numbered(column: list[str], topic: Topic) -> Ints:
    def key(value: str) -> str:
        game = named_game(value) if topic is Topic.GAME else None
        found = _ROUND_NUMBER.fullmatch(name_key(value))
        return game or (found[1] if found else name_key(value))

    numbers, values = number_values(column)
    merged, _ = number_values(list(map(key, values)))
    return merged[numbers][fill_down(filled_cells(column))]


def _header_repeats(body: Grid, header: list[str]) -> set[int]:
    named = [(index, cell) for index, cell in enumerate(header) if cell]
    if len(named) < 2 or named[0][1] not in body.columns[named[0][0]]:
        return set()
    rows = (row for row, cell in enumerate(body.columns[named[0][0]]) if cell == named[0][1])
    return {row for row in rows if all(body.columns[i][row].lower() == cell.lower() for i, cell in named)}
