"""Sheets typed as text."""

import pytest

from tests.sheets.shells import LUNCH, SHELLS, answers_of, blocks, categories_of, lines
from visualeyes_judge.sheets import parse_sheet

NAME_MARKS = [
    "{name}: {answers}", "{name}:{answers}", "{name} : {answers}", "{name}：{answers}", "{name}:\t{answers}",
    "{name} - {answers}", "{name}- {answers}", "{name} -{answers}", "{name} – {answers}", "{name}—{answers}",
    "{name} -- {answers}", "{name}:- {answers}", "{name} = {answers}", "{name} -> {answers}",
    "{name} => {answers}", "{name} → {answers}", "{name} > {answers}", "{name}> {answers}",
    "{name} | {answers}", "{name}; {answers}", "{name}\t{answers}", "{name}... {answers}",
    "<{name}> {answers}", "[{name}] {answers}", "[{name}]: {answers}", "**{name}**: {answers}",
    "**{name}:** {answers}", "**{name}** {answers}", '"{name}": {answers}', "- {name}: {answers}",
    "* {name} - {answers}", "{number}. {name}: {answers}", "> {name}: {answers}", "  {name}: {answers}  ",
    "{name}: {answers},", "{name}: [{answers}]", "{name}: {answers}\n", "{name}\xa0:\xa0{answers}",
    "{name} wrote: {answers}", "{name}'s answers: {answers}", "[20:0{number}] {name}: {answers}",
    "14/03/2026, 20:0{number} - {name}: {answers}", "[14/03/2026, 8:02:1{number} PM] {name}: {answers}",
    "{name}\n{answers}", "{name}\n{answers}\n", "{name}:\n{answers}", "{name}:\n    {answers}",
    "Name: {name}\nAnswers: {answers}\n", "{name}. {answers}", "{name}) {answers}", "{name} ({answers})",
    "{name}     {answers}", '"{name}: {answers}"', "{name}:,{answers}", "{name}: {answers}  # late",
    "{name} — Today at 8:02 PM\n{answers}",
]  # fmt: skip


def read_cleanly(text):
    sheet = parse_sheet(text)
    assert sheet.warnings == ()
    return sheet


@pytest.mark.parametrize("form", NAME_MARKS)
def test_marks_after_a_name(form):
    assert answers_of(read_cleanly(lines(form + "\n"))) == [SHELLS]


@pytest.mark.parametrize(
    "separator",
    [",", " , ", "; ", ";", " | ", "|", " / ", "/", "\t", " - ", " • ", "，", "   ", ",\n     ", ",\n"],
)
def test_separators_between_answers(separator):
    assert answers_of(read_cleanly(lines(separator=separator))) == [SHELLS]


@pytest.mark.parametrize(
    "head",
    [
        "{name}\n",
        "{name}:\n",
        "## {name}\n",
        "**{name}**\n",
        "[{name}]\n",
        "{name}\n---\n",
        "{name}'s answers\n",
    ],
)
@pytest.mark.parametrize(
    "item",
    ["- {answer}", "-{answer}", "* {answer}", "• {answer}", "•\t{answer}", "– {answer}", "+ {answer}",
     "{n}. {answer}", "{n}.{answer}", "{n}) {answer}", "({n}) {answer}", "{n}: {answer}", "{n} - {answer}",
     "#{n} {answer}", "{letter}) {answer}", "{letter}. {answer}", "- [x] {answer}",
     "  {answer}", "\t{answer}",
     "  - {answer}", "{n}- {answer}", "o {answer}", "🔹 {answer}", "{answer}",
     "Answer {n}: {answer}"],
)  # fmt: skip
def test_a_name_with_a_list_under_it(head, item):
    assert answers_of(read_cleanly(blocks(head, item + "\n"))) == [SHELLS]


@pytest.mark.parametrize(
    ("head", "item"),
    [
        ("{name}\n", "- {answer}\n"),
        ("{name}\n", "  {answer}\n"),
        ("{name}:\n", "{answer}\n"),
        ("- {name}\n", "  - {answer}\n"),
        ("* {name}:\n", "    {n}. {answer}\n"),
        ("{name}\n\n", "{n}. {answer}\n\n"),
        ("1. {name}\n", "{answer}\n"),
        ("Player: {name}\n", "- {answer}\n"),
    ],
)
def test_lists_need_no_gap_between_them(head, item):
    assert answers_of(read_cleanly(blocks(head, item, gap=""))) == [SHELLS]


@pytest.mark.parametrize(
    ("typed", "answers"),
    [
        ("cat, dog, and fox", ["cat", "dog", "fox"]),
        ("1. cat 2. dog 3. fox", ["cat", "dog", "fox"]),
        ("1) cat, 2) dog, 3) fox", ["cat", "dog", "fox"]),
        ("Paris, Texas; Rome; Oslo", ["Paris, Texas", "Rome", "Oslo"]),
        ('"Paris, Texas", Rome, “Oslo”', ["Paris, Texas", "Rome", "Oslo"]),
        ("crab (hermit, king), egg", ["crab (hermit, king)", "egg"]),
        ("10,000 Maniacs, AC/DC, -40", ["10,000 Maniacs", "AC/DC", "-40"]),
        ("100,200,300", ["100", "200", "300"]),
        ("3.14, 12:30, 7-11", ["3.14", "12:30", "7-11"]),
        ("Alien: Covenant, Up, Jaws - 2", ["Alien: Covenant", "Up", "Jaws - 2"]),
        ("None, NA, null", ["None", "NA", "null"]),
        ("name, word, answer", ["name", "word", "answer"]),
        ("J. Lo, E. coli, e.e. cummings", ["J. Lo", "E. coli", "e.e. cummings"]),
        ("e. coli, o ring, ant, bee, cow", ["e. coli", "o ring", "ant", "bee", "cow"]),
        ("mac &amp; cheese, ham", ["mac &amp; cheese", "ham"]),
        ("\x1b[1;32mcat\x1b[0m, dog", ["cat", "dog"]),
        (", cat, , dog, ,", ["", "cat", "", "dog"]),
        ("🐢, 猫, ?", ["🐢", "猫", "?"]),
    ],
)
def test_what_stays_one_answer(typed, answers):
    sheet = parse_sheet(f"Ann: {typed}\nBo: cat, dog, fox\nCy: ant, bee, cow\n")
    could_be_marks = {"Jaws - 2"}
    assert len(sheet.warnings) == len(could_be_marks.intersection(answers))
    assert sheet.rounds[0].answers["Ann"] == answers


@pytest.mark.parametrize("item", ["- {answer}\n", "{answer}\n", "  {answer}\n"])
def test_listed_answers_may_look_like_anything_else(item):
    films = {
        "Ann": ["Alien: Covenant", "Monsters, Inc.", "Up"],
        "Bo": ["Jaws - The Revenge", "12:01", "round robin"],
        "Cy": ["1917", "300", "Game of Thrones"],
    }
    assert answers_of(read_cleanly(blocks(item=item, answers=films))) == [films]


@pytest.mark.parametrize(
    "name",
    [
        "Mary-Jane",
        "O'Neil",
        "J. R.",
        "Player 1",
        "P2",
        "7",
        "Team Red & Blue",
        "Ann (host)",
        "李",
        "🦊",
        "Host",
    ],
)
def test_names(name):
    assert read_cleanly(f"{name}: cat, dog\nBo: ant, bee\n").players == (name, "Bo")


@pytest.mark.parametrize(
    "heading",
    ["Round {n}: {c}", "ROUND {n} - {c}", "Round #{n} ({c})", "## Round {n} — {c}", "=== Round {n}: {c} ===",
     "Round {n}\nCategory: {c}", "Category: {c}", "**Round {n}:** {c}", "R{n}: {c}", "Round {n} of 2. {c}",
     "Question {n}: {c}", "Topic - {c}", "Round {n}: Category: {c}", "Category: {c}\nRound {n}", "# {c}",
     "[Round {n}] {c}", "{n}. Category: {c}"],
)  # fmt: skip
@pytest.mark.parametrize("style", [lines, blocks])
def test_round_headings(heading, style):
    first, second = heading.format(n=1, c="Shells"), heading.format(n=2, c="Lunch")
    sheet = parse_sheet(f"{first}\n{style()}\n{second}\n{style(answers=LUNCH)}")
    assert answers_of(sheet) == [SHELLS, LUNCH]
    assert categories_of(sheet) == ["Shells", "Lunch"]


@pytest.mark.parametrize("style", [lines, blocks])
def test_bare_titles_part_rounds_when_the_same_players_follow(style):
    sheet = parse_sheet(f"Things with a shell\n{style()}\nThings for lunch:\n{style(answers=LUNCH)}")
    assert answers_of(sheet) == [SHELLS, LUNCH]
    assert categories_of(sheet) == ["Things with a shell", "Things for lunch"]


@pytest.mark.parametrize("gap", ["\n", "-----\n"])
def test_a_gap_parts_rounds_with_a_warning(gap):
    sheet = parse_sheet(lines() + gap + lines(answers=LUNCH))
    assert answers_of(sheet) == [SHELLS, LUNCH]
    assert "a new round was started" in sheet.warnings[0]


@pytest.mark.parametrize(
    "title", ["Game: Eye to Eye", "game = eye-to-eye", "# Eye 2 Eye night", "EYE TO EYE, 14 March"]
)
def test_a_sheet_names_its_game(title):
    sheet = read_cleanly(f"{title}\n{lines()}")
    assert (sheet.game, answers_of(sheet)) == ("eye-to-eye", [SHELLS])


@pytest.mark.parametrize(
    "title",
    ["Friday night", "Date: March 14, 2026", "Game night: 14 March", "Players: Ann, Bo, Cy, Zoë", "Host: Dee",
     "Game: Scrabble", "Our game at the lake, typed up by Dee", "Things with a shell:",
     "Exported 2026-03-14 20:02"],
)  # fmt: skip
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "sheet", [lines(), lines("- {name}: {answers}\n"), blocks(), blocks("{name}:\n", "{answer}\n")]
)
def test_a_title_is_no_player(title, gap, sheet):
    read = parse_sheet(title + gap + sheet)
    assert answers_of(read) == [SHELLS]
    assert [warning[:7] for warning in read.warnings] == ["line 1:"]


@pytest.mark.parametrize("roll", ["dog, sun, tree", "dog sun tree", "dog; sun; tree"])
def test_pictures_above_or_below_the_answers(roll):
    for text in (f"Pictures: {roll}\n{lines()}", f"{lines()}Dice rolled: {roll}\n"):
        sheet = read_cleanly(text)
        assert sheet.game == "visualeyes"
        assert [round_.pictures for round_ in sheet.rounds] == [("dog", "sun", "tree")]


def test_pictures_as_a_run_of_emoji():
    assert parse_sheet("Roll: 🐶☀️🌳\nAnn: dogwood").rounds[0].pictures == ("🐶", "☀️", "🌳")


def test_names_match_across_rounds_however_they_are_typed():
    sheet = read_cleanly("Round 1\nZoë  Ann: cat\nBo: dog\nRound 2\nZOE\u0308 ann: ant\n@Ｂｏ.: bee\n")
    assert sheet.players == ("Zoë Ann", "Bo")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Ann: cat, dog\nBo cat dog\nCy: ant, bee", "line 2: 'Bo cat dog' was not understood"),
        ("Ann: cat, dog\nBo cat, dog\nCy: ant, bee", "line 2: 'Bo cat, dog' was not understood"),
        ("Ann\n- cat\ndog\n\nBo\n- ant", "line 3: 'dog' was not understood"),
        ("Ann: cat\nBo: dog\nann: fox", "line 3: 'Ann' is already in this round, at line 1"),
        ("Round 1\nAnn: cat\nBo: dog\nRound 2\nAnn: ant", "line 4: 'Bo' is missing from round 2"),
        ("Ann: cat, dog\nBo:\nCy: ant, bee", "line 2: 'Bo' was read as a player with no answers"),
        ("Ann\n- cat\n\nBo\n\nCy\n- ant", "line 4: 'Bo' was read as a player with no answers"),
        ("Ann: cat, dog and fox\nBo: ant, bee, cow", "line 1: 'dog and fox' was read as one answer"),
        ("Ann: cat dog fox\nBo: ant, bee, cow", "line 1: 'cat dog fox' was read as one answer"),
        ("Ann: cat, dog\nScores: Ann 2, Bo 1", "line 2: 'Scores: Ann 2, Bo 1' was read as a note"),
        ("Round 1\nAnn: cat\nRound 2: Fruit", "line 3: this round has no players"),
        ("Ann: cat, ox, dog Bo: ant, bee\nCy: cow, fox", "line 1: 'dog Bo: ant' was read as one answer"),
    ],
)
def test_warnings_name_the_line(text, warning):
    assert [found[: len(warning)] for found in parse_sheet(text).warnings] == [warning]


def test_a_flood_of_warnings_is_counted():
    warnings = parse_sheet("Ann: cat, dog\n" * 101).warnings
    assert len(warnings) == 21
    assert warnings[-1] == "80 more repeated names are not listed."


def test_a_dash_in_a_name_and_a_colon_in_an_answer():
    assert read_cleanly("Reds - Ann: cat, dog\nReds - Bo: ant, bee").players == ("Reds - Ann", "Reds - Bo")
    sheet = read_cleanly("Ann - Alien: Covenant, Up\nBo - Jaws, Up")
    assert answers_of(sheet) == [{"Ann": ["Alien: Covenant", "Up"], "Bo": ["Jaws", "Up"]}]


@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_list_that_starts_beside_the_name(gap):
    assert answers_of(read_cleanly(blocks("{name}: ", "{answer}\n", gap))) == [SHELLS]


@pytest.mark.parametrize(
    ("title", "form"), [("\n{n}. {c}", "{name}: {answers}\n"), ("{c}:", "  {name}: {answers}\n")]
)
def test_numbered_and_nested_categories(title, form):
    rounds = [(1, "Shells", SHELLS), (2, "Lunch", LUNCH)]
    sheet = parse_sheet("".join(title.format(n=n, c=c) + "\n" + lines(form, answers=a) for n, c, a in rounds))
    assert (answers_of(sheet), categories_of(sheet)) == ([SHELLS, LUNCH], ["Shells", "Lunch"])


def test_comments_are_skipped_quietly():
    assert answers_of(read_cleanly(f"# Typed by Dee\n// on Friday\n{lines()}# Dee: left, early\n")) == [
        SHELLS
    ]


def test_typed_lines_under_a_tables_header():
    assert answers_of(parse_sheet("Player,Answer 1,Answer 2,Answer 3\n" + lines())) == [SHELLS]


def test_typed_lines_saved_as_csv():
    assert answers_of(read_cleanly(lines('"{name}: {answers}"\n', '","'))) == [SHELLS]


def test_a_list_of_one_bullet():
    sheet = parse_sheet("Ann\n1 - Rome\n2 - Oslo\nBo\n1 - Paris, Texas\n")
    assert answers_of(sheet) == [{"Ann": ["Rome", "Oslo"], "Bo": ["Paris, Texas"]}]
    assert answers_of(read_cleanly(lines("{name}\n- {answers}\n"))) == [SHELLS]


def test_bare_numbers_are_bullets_only_if_every_list_counts_and_then_with_a_warning():
    sheet = parse_sheet(blocks(item="{n} {answer}\n"))
    assert answers_of(sheet) == [SHELLS]
    assert "--separator none" in sheet.warnings[0]


def test_a_slip_between_separators_is_split_with_a_warning():
    sheet = parse_sheet("Ann: cat, dog; fox\nBo: cat, dog, emu\nCy: ant, bee, cow\n")
    assert sheet.rounds[0].answers["Ann"] == ["cat", "dog", "fox"]
    assert sheet.warnings[0].startswith("line 1: 'cat, dog; fox' was split at ';' and ','")


def test_a_dash_and_a_colon_on_every_line_get_a_warning():
    assert "end at its dash" in parse_sheet("Ann - Reds: cat, dog\nBo - Reds: cat, emu\n").warnings[0]


def test_a_player_who_looks_like_a_note_is_kept_by_a_flag():
    text = "Ann: cat, dog\nTime: cat, emu\n"
    assert "--layout lines" in parse_sheet(text).warnings[0]
    assert parse_sheet(text, layout="lines").players == ("Ann", "Time")


@pytest.mark.parametrize(
    "item", ["- {answer}\n", "* {answer}\n", "• {answer}\n", "{n}. {answer}\n", "{n}) {answer}\n"]
)
@pytest.mark.parametrize("gap", ["\n", ""])
def test_an_empty_bullet_is_a_blank(item, gap):
    answers = {"Ann": ["", "cat", "dog"], "Bo": ["cat", "", "emu"], "Cy": ["ant", "bee", "cow"]}
    assert answers_of(read_cleanly(blocks(item=item, gap=gap, answers=answers))) == [answers]


@pytest.mark.parametrize("typed", ["cat, dog and fox", "cat dog fox"])
def test_a_list_is_split_at_and_or_spaces_if_others_wrote_the_parts(typed):
    sheet = parse_sheet(f"Ann: {typed}\nBo: cat, dog, emu\n")
    assert sheet.rounds[0].answers["Ann"] == ["cat", "dog", "fox"]
    assert "was read as several answers" in sheet.warnings[0]


@pytest.mark.parametrize("separator", ['";"', "';'", "“;”"])
def test_a_separator_may_come_with_its_quotes(separator):
    assert answers_of(parse_sheet(lines(separator="; "), separator=separator)) == [SHELLS]


def test_a_separator_that_no_list_has_gets_a_warning():
    assert "no list has the separator 'comma'" in parse_sheet(lines(), separator="comma").warnings[0]


@pytest.mark.parametrize(
    "style",
    [blocks(item="{n}. {answer}\n"), "Questions\n1. Slow\n2. Small\n\n" + blocks(item="{n}) {answer}\n")],
)
def test_with_one_answer_each_a_numbered_list_has_one_for_each_round(style):
    rounds = [{name: own[place : place + 1] for name, own in SHELLS.items()} for place in range(3)]
    assert answers_of(parse_sheet(style, answers_each=1)) == rounds


def test_a_number_that_is_left_out_is_a_round_that_is_missed():
    sheet = parse_sheet("Ann\n1. fig\n3. snap\n\nBo: 1. fig 2. red 3. snap\n", answers_each=1)
    assert [round_.answers["Ann"] for round_ in sheet.rounds] == [["fig"], [], ["snap"]]


def test_a_whole_list_that_is_written_again_replaces_the_first():
    sheet = parse_sheet("Ann: ant, bee, cow\nBo: cat, dog, emu\nAnn: cat, dog, fox\n")
    assert sheet.rounds[0].answers["Ann"] == ["cat", "dog", "fox"]
    assert sheet.warnings == ("line 1: 'Ann' answered again at line 3, and only the last counts.",)


@pytest.mark.parametrize(
    "heading",
    ["Fast Play", "Round 2: Fast Play", "## Round 2 (fast play)", "Mode: Fast Play", "VisualEyes: Fast Play"],
)
def test_a_round_headed_fast_play_gets_a_warning(heading):
    sheet = parse_sheet(f"Round 1: Slow Play\n{lines()}\n{heading}\n{lines(answers=LUNCH)}")
    assert answers_of(sheet) == [SHELLS, LUNCH]
    assert sheet.warnings[0].startswith("line 7: a sheet cannot show who was first in Fast Play")
