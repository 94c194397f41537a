"""One round that the tests write down in many ways."""

import csv
import io

import openpyxl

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


def answers_of(sheet):
    return [round_.answers for round_ in sheet.rounds]


def categories_of(sheet):
    return [round_.category for round_ in sheet.rounds]
