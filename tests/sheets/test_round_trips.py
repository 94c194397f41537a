"""Write any players and awkward answers in each layout, and get them back exactly or get a message."""

import json
import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.sheets.shells import (
    WIDE_HEADER,
    answers_of,
    as_csv,
    attempt,
    blocks,
    columns,
    lines,
    lists,
    long,
    wide,
)

NAMES = [
    "Ann",
    "Bo",
    "Nick",
    "Day",
    "R2",
    "Guest",
    "Mary-Jane",
    "O'Neil",
    "Dr. Who",
    "P1",
    "Q",
    "李",
    "zoë",
    "Max",
]
ANSWERS = [
    "cat", "hot dog", "Alien: Covenant", "Paris, France", "Jaws - The Revenge", "AC/DC", "#1 fan", "*NSYNC",
    "-40", "1 hour", "2 hours", "7-Eleven", "12:30", "8:02 PM", "$1,000,000", "1/2", "e. coli", "C#",
    "bonus round", "round two", "name", "answer", "time", "Theme: park", "rock and roll", '12" single',
    "pencil # 2", "a lot", "🐢", "Steins;Gate", "N/A", "50 Cent", "yes", "7", "Up", "Game over", "o ring",
    "#blessed", "3.14",
]  # fmt: skip
FULL_SHEETS = st.dictionaries(
    st.sampled_from(NAMES),
    st.lists(st.sampled_from(ANSWERS), min_size=3, max_size=3, unique=True),
    min_size=2,
    max_size=5,
)


def quoted_lists(answers):
    """As a careful typist writes a comma inside an answer."""
    return {name: [f'"{text}"' if ", " in text else text for text in own] for name, own in answers.items()}


LAYOUTS = {
    "lines": lambda answers: lines(answers=quoted_lists(answers)),
    "lines with dashes": lambda answers: lines("{name} - {answers}\n", answers=quoted_lists(answers)),
    "lines with bars": lambda answers: lines(separator=" | ", answers=answers),
    "plain blocks": lambda answers: blocks(item="{answer}\n", answers=answers),
    "names with colons": lambda answers: blocks("{name}:\n", "{answer}\n", "", answers),
    "bullets": lambda answers: blocks(gap="", answers=answers),
    "numbers": lambda answers: blocks(item="{n}. {answer}\n", answers=answers),
    "chat, time first": lambda answers: lines(
        "[20:0{number}, 14/03/2026] {name}: {answers}\n", "\n", answers
    ),
    "chat, name first": lambda answers: lines("{name} — 8:0{number} PM\n{answers}\n", "\n", answers),
    "chat, a message each": lambda answers: "".join(
        f"20:02:11 From {n} to Everyone:\n\t{a}\n" for n, a in long(answers)
    ),
    "answer rows": lambda answers: as_csv([["Player", "Answer"], *long(answers)]),
    "player rows": lambda answers: as_csv([WIDE_HEADER, *wide(answers)], "\t"),
    "a form": lambda answers: as_csv([["Name", "Name three things"], *lists(answers, "\n")]),
    "player columns": lambda answers: as_csv(
        [n, *row] for n, row in zip("#123", columns(answers), strict=True)
    ),
    "JSON": json.dumps,
}


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=50)
@given(FULL_SHEETS)
def test_a_round_comes_back_or_the_host_is_told(layout, answers):
    # Names that each stand over a time are a chat, as the reading then says.
    assume(not all(re.match(r"\d+:\d\d", own[0]) for own in answers.values()))
    sheet, told = attempt(LAYOUTS[layout](answers))
    assert told or answers_of(sheet) == [answers]


@given(FULL_SHEETS)
def test_questions_come_back_or_the_host_is_told(answers):
    sheet, told = attempt(as_csv([["Name", "Name a film", "A number", "Which band?"], *wide(answers)]))
    assert told or answers_of(sheet) == [{name: [own[n]] for name, own in answers.items()} for n in range(3)]


@pytest.mark.parametrize("layout", ["bullets", "numbers", "answer rows", "player rows", "JSON"])
@given(FULL_SHEETS)
def test_the_plainest_layouts_give_everything_back_exactly(layout, answers):
    assert answers_of(attempt(LAYOUTS[layout](answers))[0]) == [answers]
