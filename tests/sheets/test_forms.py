"""Exports from form services, and chats that are exported as tables."""

# ruff: noqa: E501

import json

import pytest

from tests.sheets.shells import answers_of, as_csv, categories_of, rounds
from visualeyes_judge.sheets import parse_sheet

ONE_EACH = rounds("Ann fig; Bo figs; Cy pear", "Ann poker; Bo poker; Cy snap")
ROWS = [["Ann", "fig", "poker"], ["Bo", "figs", "poker"], ["Cy", "pear", "snap"]]


def form(header, rows=ROWS, before="3/14/2026 20:0{n}:00"):
    return as_csv([header, *([*before.format(n=n).split(","), *row] for n, row in enumerate(rows))])


@pytest.mark.parametrize(
    "title",
    ["Card game", "Game", "Theme", "Something that someone else likes", "Name a second language", "Where are you happiest?",
     "Are you more of a poker or a snap person?", "Language", "Family", "Best response to a bluff", "Time"],
)  # fmt: skip
@pytest.mark.parametrize("answers_each", [None, 1])
def test_a_question_is_a_round_whatever_its_title_holds(title, answers_each):
    sheet = parse_sheet(form(["Timestamp", "Name", "A fruit", title]), answers_each=answers_each)
    assert (answers_of(sheet), categories_of(sheet)) == (ONE_EACH, ["A fruit", title])


@pytest.mark.parametrize(
    ("own_titles", "own_cells"),
    [
        ("ID,Start time,Completion time,Email,Name,Language", "{n},3/14/26 20:00,3/14/26 20:0{n},anonymous,,English (United Kingdom)"),
        ("ID,Startzeit,Fertigstellungszeit,E-Mail,Name,Sprache", "{n},14.3.26 20:00,14.3.26 20:0{n},anonymous,,Deutsch"),
        ("Submission ID,Respondent ID,Submitted at", "nW{n}xQz,mB{n}kLp,2026-03-14 20:0{n}:00"),
        ("#,Response Type,Submit Date (UTC),Network ID", "a8f7d6s8f7d6s8f7d6s8f{n},completed,2026-03-14 20:0{n}:00,ab12cd34ef"),
        ("SessionId,Zeitstempel", "S{n},14.03.2026 20:0{n}:00"),
    ],
)  # fmt: skip
def test_a_services_own_columns_are_neither_players_nor_rounds(own_titles, own_cells):
    sheet = parse_sheet(form([*own_titles.split(","), "Your name", "A fruit", "A game"], before=own_cells))
    assert (answers_of(sheet), sheet.warnings) == (ONE_EACH, ())


def test_id_columns_beside_a_column_for_each_player():
    assert (
        answers_of(parse_sheet("SessionId,RoundId,Ann,Bo,Cy\n1,1,fig,figs,pear\n1,2,poker,poker,snap\n"))
        == ONE_EACH
    )


@pytest.mark.parametrize("newest_first", [False, True])
def test_a_form_sent_twice_counts_the_last_time(newest_first):
    times = ["11:58 AM", "11:59 AM", "12:01 PM", "12:30 PM", "1:02 PM"]
    sent = [["ann", "kiwi", "chess"], ["Bo", "lime", ""], ROWS[2], *ROWS[:2]]
    rows = [[f"3/14/2026 {time}", *row] for time, row in zip(times, sent, strict=True)]
    sheet = parse_sheet(
        as_csv([["Timestamp", "Name", "A fruit", "A game"], *rows[:: -1 if newest_first else 1]])
    )
    assert [{name.title(): own for name, own in round_.items()} for round_ in answers_of(sheet)] == ONE_EACH
    assert ["only the last counts" in warning for warning in sheet.warnings] == [True, True]


def test_a_form_with_one_question_sent_twice():
    text = form(["Timestamp", "Name", "A fruit"], [["Ann", "kiwi"], *(row[:2] for row in ROWS)])
    assert answers_of(parse_sheet(text, answers_each=1)) == ONE_EACH[:1]


def test_namesakes_with_different_addresses_are_two_players():
    rows = [
        ["a@x.org", "Sam", "kiwi"],
        ["b@x.org", "Sam", "pear"],
        ["c@x.org", "Bo", "fig"],
        ["a@x.org", "Sam", "fig"],
    ]
    sheet = parse_sheet(form(["Timestamp", "Email Address", "Name", "A fruit"], rows), answers_each=1)
    assert answers_of(sheet) == [{"Sam (a@x.org)": ["fig"], "Sam (b@x.org)": ["pear"], "Bo": ["fig"]}]


def test_two_names_with_one_address_get_a_warning():
    rows = [["a@x.org", "Sam", "kiwi"], ["c@x.org", "Bo", "fig"], ["A@x.org", "Sammy", "fig"]]
    text = form(["Timestamp", "Email Address", "Name", "A fruit"], rows)
    assert parse_sheet(text, answers_each=1).warnings == (
        "line 2: 'Sam' has the same address as 'Sammy'. If they are one player, pass --skip-line 2.",
    )
    assert answers_of(parse_sheet(text, answers_each=1, skip_lines=[2])) == rounds("Bo fig; Sammy fig")


def test_a_yes_or_no_among_the_questions_is_a_round():
    rows = [[name, fruit, "yes", game] for name, fruit, game in ROWS]
    sheet = parse_sheet(form(["Timestamp", "Name", "A fruit", "Yes or no?", "A game"], rows), answers_each=1)
    assert answers_of(sheet) == [ONE_EACH[0], *rounds("Ann yes; Bo yes; Cy yes"), ONE_EACH[1]]


def test_a_form_in_another_language():
    rows = [[f"{row[0].lower()}@x.org", *row] for row in ROWS]
    assert (
        answers_of(
            parse_sheet(form(["Marca temporal", "Correo", "¿Cómo te llamas?", "Una fruta", "Un juego"], rows))
        )
        == ONE_EACH
    )


@pytest.mark.parametrize(
    ("cell", "answers"),
    [
        ("cat, dog\nfox", ["cat", "dog", "fox"]),
        ("Cats, Inc.\nfox", ["Cats, Inc.", "fox"]),
        ("ant, bee, cow\nfox", ["ant", "bee", "cow", "fox"]),
    ],
)
def test_a_cell_with_commas_and_a_line_break(cell, answers):
    sheet = parse_sheet(as_csv([["Name", "Pets"], ["Ann", cell], ["Bo", "cat, Cats Inc, emu"]]))
    assert sheet.rounds[0].answers["Ann"] == answers


def test_a_chat_that_is_exported_as_a_table_or_as_json():
    sent = [("Dee", "Round 1: Pets"), ("Ann", "ok, ready"), ("Ann", "cat, dog, fox"), ("Bo", "cat\ndog\nemu")]
    records = [{"date": "2026-03-14T20:00:00", "from": name, "text": text} for name, text in sent]
    for text in (
        form(["Date", "Author", "Content"], sent),
        json.dumps({"name": "Quiz", "messages": records}),
    ):
        assert answers_of(parse_sheet(text)) == rounds("Ann cat|dog|fox; Bo cat|dog|emu")
