"""Read answer sheets as hosts type and export them, and total their rounds.

Every sheet goes through one pipeline (`_read`):

    1. formats/   bytes become lines of text, or a grid of cells
    2. typed/     the layout is decided once, from the whole file: where the names are,
       tables/    and what separates the answers (`_lists`). `_json` does the same for JSON
       chat/      each player's answers are chosen from among the talk
    3. _parts     the file is retold as plain values: a Heading, a Break, or players' Entries
    4. _rounds    those become rounds, each name gets a seat, and `_checks` looks for signs of a wrong guess
    5. _score     the rounds are scored and added up, as the classes of `_results`. `_document` is their JSON

`_season` joins several sheets into one before they are scored. `_for_hosts` gives a host's page each line as
it was read (`_marked`) and each group (`_review`). `reports/` writes the results to post.

For example:

    Friday night              Break(title="Friday night")     skipped, with a warning
    Round 1: Bands            Heading(ROUND, "Bands")         starts a round
    Ann: Queen, *NSYNC        Entries(["Ann", "Bo"], ["Queen", "*NSYNC", "AC/DC", "Queen"])
    Bo: AC/DC, Queen

Three rules keep an answer from being dropped or invented in silence:

- A mark counts only where the file uses it consistently. Above, commas separate and the colon follows a
  name, so the star and the slash are just parts of answers.
- Every line or cell ends as a name, an answer, a heading, or an item in `SheetReading.skipped`.
- Where a sheet could mean two things, a warning or an error says so and names the flag that settles it.

Readers share no state. They only write to `Notes`, which collects what the host is told and is never
consulted for a decision.
"""

from visualeyes_judge.scoring import AnswerGroup, Spelling
from visualeyes_judge.sheets._for_hosts import lines_document, review_document
from visualeyes_judge.sheets._read import parse_sheet, read_sheet
from visualeyes_judge.sheets._results import ScoredRound, SheetResult
from visualeyes_judge.sheets._score import score_sheet
from visualeyes_judge.sheets._season import join_sheets
from visualeyes_judge.sheets._sheet import Layout, Sheet, SheetError, SheetReading, SheetRound, Skipped
from visualeyes_judge.sheets.reports import results_to_post

__all__ = [
    "AnswerGroup",
    "Layout",
    "ScoredRound",
    "Sheet",
    "SheetError",
    "SheetReading",
    "SheetResult",
    "SheetRound",
    "Skipped",
    "Spelling",
    "join_sheets",
    "lines_document",
    "parse_sheet",
    "read_sheet",
    "results_to_post",
    "review_document",
    "score_sheet",
]
