"""Read answer sheets as hosts type and export them, and total their rounds."""

from visualeyes_judge.sheets._read import parse_sheet, read_sheet
from visualeyes_judge.sheets._results import ScoredRound, SheetResult
from visualeyes_judge.sheets._score import score_sheet
from visualeyes_judge.sheets._sheet import Layout, Sheet, SheetError, SheetRound

__all__ = [
    "Layout",
    "ScoredRound",
    "Sheet",
    "SheetError",
    "SheetResult",
    "SheetRound",
    "parse_sheet",
    "read_sheet",
    "score_sheet",
]
