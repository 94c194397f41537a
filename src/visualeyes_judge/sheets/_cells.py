"""Turn the cells beside each name into that player's answers."""

import re
from itertools import chain

import numpy as np

from visualeyes_judge._display import quoted
from visualeyes_judge.sheets._draft import Draft, Entries
from visualeyes_judge.sheets._lists import check_lists, split_list, usual_separator
from visualeyes_judge.sheets._sheet import Ints

_FAILED_FORMULA = re.compile(r"#(?:NAME\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|ERROR!|SPILL!)|Err:5\d\d")
# How an export keeps a spreadsheet from reading text as a number or a formula.
_PROTECTED = re.compile(r"""="(.*)"|'([-=+@].*)""")


def one_answer_each(names: list[str], lines: Ints, columns: list[list[str]], draft: Draft) -> Entries:
    """Each cell is one answer."""
    for column in columns:
        _restore(column, lines, draft)
    texts = columns[0] if len(columns) == 1 else list(chain.from_iterable(zip(*columns, strict=True)))
    owners = np.repeat(np.arange(len(names)), len(columns))
    if "\n" in "".join(texts):
        draft.warnings.add_each(
            "cells of several lines",
            [row for row, text in enumerate(texts) if "\n" in text],
            lambda row: (
                f"{draft.unit} {lines[owners[row]]}: {quoted(texts[row])} has several lines, "
                "and was read as one answer."
            ),
        )
    return Entries(names, lines, texts, owners, lines[owners], once_each=len(columns) > 1)


def a_list_each(names: list[str], lines: Ints, cells: list[str], draft: Draft) -> Entries:
    """Each cell lists a player's answers."""
    _restore(cells, lines, draft)
    usual = usual_separator(cells)
    lists = [split_list(cell, usual) for cell in cells]
    for row, doubt in check_lists(cells, lists):
        draft.warn("unclear lists", lines[row], doubt)
    return Entries.from_lists(names, lines, lists)


def _restore(column: list[str], lines: Ints, draft: Draft) -> None:
    """Undo what a spreadsheet did to the answers, or warn where that cannot be done."""
    altered = {
        cell for cell in set(column) if cell.startswith(("#", "Err:", "=", "'")) or cell in draft.dates
    }
    for row, cell in enumerate(column) if altered else ():
        if cell not in altered:
            continue
        if cell in draft.dates:
            draft.warn(
                "dates",
                lines[row],
                f"the spreadsheet stored an answer as the date or time {cell}, and it was read as that. "
                "To keep what was typed, format the column as text.",
            )
        elif _FAILED_FORMULA.fullmatch(cell):
            column[row] = ""
            draft.warn("formulas", lines[row], f"{cell} is a spreadsheet's error, and counts as a blank.")
        elif found := _PROTECTED.fullmatch(cell):
            column[row] = found[1] or found[2] or ""
