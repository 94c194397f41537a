"""One round that the tests write down in many ways."""

import csv
import io
import re

import openpyxl

from visualeyes_judge.sheets import SheetError, parse_sheet

SHELLS = {
    "Ann": ["Turtle", "snails", "egg"],
    "Bo": ["tutrle", "Snail", "crab"],
    "Cy": ["a turtle", "turtles", "walnut"],
    "Zoë": ["Crabs", "lobster"],
}
LUNCH = {
    "Ann": ["apple", "roll"],
    "Bo": ["apples", "juice"],
    "Cy": ["pear", "juice"],
    "Zoë": ["wrap", "pear"],
}

WIDE_HEADER = ["Player", "Answer 1", "Answer 2", "Answer 3"]


def wide(answers=SHELLS):
    return [[name, *written, *[""] * (3 - len(written))] for name, written in answers.items()]


def long(answers=SHELLS):
    return [[name, answer] for name, written in answers.items() for answer in written]


def lists(answers=SHELLS, separator=", "):
    return [[name, separator.join(written)] for name, written in answers.items()]


def columns(answers=SHELLS):
    return [list(row) for row in zip(*wide(answers), strict=True)]


def lines(form="{name}: {answers}\n", separator=", ", answers=SHELLS):
    return "".join(
        form.format(name=name, answers=written, number=number)
        for number, (name, written) in enumerate(lists(answers, separator), 1)
    )


def blocks(head="{name}\n", item="- {answer}\n", gap="\n", answers=SHELLS):
    return gap.join(
        head.format(name=name)
        + "".join(item.format(answer=answer, n=n, letter="abc"[n - 1]) for n, answer in enumerate(written, 1))
        for name, written in answers.items()
    )


def as_csv(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n", **options).writerows(rows)
    return text.getvalue()


def as_workbook(**worksheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in worksheets.items():
        worksheet = workbook.create_sheet(title.replace("_", " "))
        for row in rows:
            worksheet.append([None if cell == "" else cell for cell in row])
    data = io.BytesIO()
    workbook.save(data)
    return data.getvalue()


def rounds(*texts):
    """'Ann cat|dog; Bo emu' for each round."""
    entries = ((entry.strip().partition(" ") for entry in text.split(";")) for text in texts)
    return [
        {name.replace("_", " "): own.split("|") * bool(own) for name, _, own in round_} for round_ in entries
    ]


def answers_of(sheet):
    return [round_.answers for round_ in sheet.rounds]


def categories_of(sheet):
    return [round_.category for round_ in sheet.rounds]


def attempt(content, **flags):
    """The sheet, or None if it is refused, and all that the host is told."""
    try:
        sheet = parse_sheet(content, **flags)
    except SheetError as error:
        return None, str(error)
    return sheet, " ".join(sheet.warnings)


def suggested_flags(message):
    for flag, value in re.findall(r'--(layout|separator) ("[^"]+"|[a-z-]+)', message):
        yield {flag: value.strip('"')}
    for columns in re.findall(r"(?:--answer-column \d+ ?)+", message):
        yield {"answer_columns": re.findall(r"\d+", columns)}
    for column in re.findall(r"--player-column (\d+)", message):
        yield {"player_column": column}


def read_or_settle(content, is_right):
    """The flags that read the sheet rightly: none, or some that a message named."""
    sheet, message = attempt(content)
    if sheet and is_right(sheet):
        return {}
    tried = [(flags, *attempt(content, **flags)) for flags in suggested_flags(message)]
    right = [flags for flags, settled, _ in tried if settled and is_right(settled)]
    assert right, f"{message or 'in silence'}: {sheet and answers_of(sheet)}"
    assert [flags for flags, _, told in tried if flags not in right and not told] == [], (
        "a flag is wrong in silence"
    )
    return right[0]
